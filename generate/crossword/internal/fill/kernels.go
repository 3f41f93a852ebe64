package fill

import (
	"math/bits"

	"github.com/puzzlepress/puzzlepress/generate/crossword/internal/words"
)

// letterSets has a set for each position of a slot.
type letterSets = [words.MaxLength + 1]words.Letters

// filterColumn writes the members of a bitset whose letter in the column is allowed, and counts them.
func filterColumn(to, from []uint64, column []byte, allowed words.Letters) (count int) {
	for i, block := range from {
		letters := (*[64]byte)(column[i*64:])
		for rest := block; rest != 0; rest &= rest - 1 {
			member := bits.TrailingZeros64(rest) % 64
			block ^= uint64(^allowed) >> (letters[member] % 64) & 1 << member
		}
		to[i] = block
		count += bits.OnesCount64(block)
	}
	return count
}

// filterList writes the words that have only allowed letters, counts them, and adds their letters to used.
func filterList(to, from []words.Word, table *words.Table, allowed, used *letterSets) (count int) {
	for _, word := range from {
		spelling, fits := table.Spelling(word), words.Letters(1)
		for position, letter := range spelling {
			fits &= allowed[position] >> (letter % 64)
		}
		if fits != 0 {
			to[count] = word
			count++
			for position, letter := range spelling {
				used[position] |= 1 << (letter % 64)
			}
		}
	}
	return count
}

// listMembers writes a bitset's members, which must be as many as the list is long.
func listMembers(list []words.Word, set []uint64) {
	count := 0
	for i, block := range set {
		for ; block != 0; block &= block - 1 {
			list[count] = words.Word(i*64 + bits.TrailingZeros64(block))
			count++
		}
	}
}
