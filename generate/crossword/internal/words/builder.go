package words

import (
	"bytes"
	"fmt"
	"hash/maphash"
	"math"
	"math/bits"
	"slices"
	"unicode/utf8"
)

const latinLetters = 26

// Builder gathers answers for an Index. Its zero value is ready.
type Builder struct {
	piles [MaxLength + 1]pile
	// others are the letters beyond A to Z, whose codes follow those until Index closes the gaps.
	others   []rune
	overflow bool
	added    ID
}

// pile holds answers of one length in the order of their arrival.
type pile struct {
	letters []byte
	tags    []tag
}

// Add takes a folded answer. One that no grid can hold uses up an ID and is left out.
func (b *Builder) Add(answer string, score int) {
	id := b.added
	b.added++
	length := utf8.RuneCountInString(answer)
	if length == 0 || length > MaxLength {
		return
	}
	pile := &b.piles[length]
	for _, letter := range answer {
		pile.letters = append(pile.letters, b.code(letter))
	}
	pile.tags = append(pile.tags, tag{id, int32(min(max(score, math.MinInt32), math.MaxInt32))})
}

func (b *Builder) code(letter rune) byte {
	if 'A' <= letter && letter <= 'Z' {
		return byte(letter - 'A')
	}
	at := slices.Index(b.others, letter)
	if at < 0 {
		if len(b.others) == MaxLetters {
			b.overflow = true
			return 0
		}
		at, b.others = len(b.others), append(b.others, letter)
	}
	return byte(latinLetters + at)
}

// Index uses up the builder. It fails if the answers have more than MaxLetters different letters.
func (b *Builder) Index() (*Index, error) {
	alphabet := Alphabet("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	if len(b.others) > 0 {
		alphabet = b.dropUnused(append(alphabet, b.others...))
	}
	if b.overflow || len(alphabet) > MaxLetters {
		return nil, fmt.Errorf("the words have more than %d different letters, such as %q: keep to one script",
			MaxLetters, string(b.others[max(0, len(b.others)-5):]))
	}
	for length := 1; length <= MaxLength; length++ {
		b.piles[length].dropOverridden(length)
	}
	return newIndex(alphabet, &b.piles), nil
}

// dropUnused gives new codes to the letters that occur, and returns their alphabet.
func (b *Builder) dropUnused(alphabet Alphabet) (kept Alphabet) {
	var used [256]bool
	for _, pile := range b.piles {
		for _, code := range pile.letters {
			used[code] = true
		}
	}
	var recode [256]byte
	for code, letter := range alphabet {
		if used[code] {
			recode[code], kept = byte(len(kept)), append(kept, letter)
		}
	}
	for _, pile := range b.piles {
		for i, code := range pile.letters {
			pile.letters[i] = recode[code]
		}
	}
	return kept
}

func (p *pile) spelling(i, length int) []byte { return p.letters[i*length:][:length] }

func (p *pile) ascends(length int) bool {
	for i := 1; i < len(p.tags); i++ {
		if bytes.Compare(p.spelling(i-1, length), p.spelling(i, length)) >= 0 {
			return false
		}
	}
	return true
}

// dropOverridden keeps one of each answer, in its first place and with its last tag.
func (p *pile) dropOverridden(length int) {
	if p.ascends(length) {
		return
	}
	seed := maphash.MakeSeed()
	seen := make([]int32, 2<<bits.Len(uint(len(p.tags)))) // Open addressing; a place plus one, or 0.
	wrap, kept := uint64(len(seen)-1), 0
	for i, tag := range p.tags {
		spelling := p.spelling(i, length)
		at := maphash.Bytes(seed, spelling) & wrap
		for seen[at] != 0 && !bytes.Equal(p.spelling(int(seen[at]-1), length), spelling) {
			at = (at + 1) & wrap
		}
		if seen[at] == 0 {
			copy(p.spelling(kept, length), spelling)
			kept++
			seen[at] = int32(kept)
		}
		p.tags[seen[at]-1] = tag
	}
	p.letters, p.tags = p.letters[:kept*length], p.tags[:kept]
}
