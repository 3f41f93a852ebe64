package crossword

import (
	"math"

	"github.com/puzzlepress/puzzlepress/generate/crossword/internal/words"
)

// Outlook is what a word list can be expected to fill, if its letters fell independently.
type Outlook struct {
	// Coincidence is the chance that two letters drawn from the list are the same.
	Coincidence float64
	// Sizes has an item for each length of word in the list, from the shortest.
	Sizes []SizeOdds
}

// SizeOdds are the chances of a perfect grid, a square with no blocks. They are
// logarithms to base 10, because they soon leave the range of a float64.
type SizeOdds struct {
	Size, Words int
	// LogProbability is for a random stack of words having a word in every column.
	LogProbability float64
	// LogExpected is for the number of perfect grids.
	LogExpected float64
	// LogSeconds is for the time to meet one by trying a million random stacks a second.
	LogSeconds float64
}

// Odds reckons the chances of perfect grids from the lists' letter frequencies.
func Odds(lists Lists) (Outlook, error) {
	index, err := lists.index(0)
	if err != nil {
		return Outlook{}, err
	}
	outlook := Outlook{Coincidence: coincidence(index)}
	for size, count := range index.Counts() {
		if count > 0 {
			outlook.Sizes = append(outlook.Sizes, sizeOdds(outlook.Coincidence, size, count))
		}
	}
	return outlook, nil
}

func coincidence(index *words.Index) (sum float64) {
	var counts [words.MaxLetters]int
	total := 0
	for length := range words.MaxLength + 1 {
		table := index.Table(length)
		total += table.Count * length
		for _, letter := range table.Rows[:table.Count*length] {
			counts[letter]++
		}
	}
	for _, count := range counts {
		sum += math.Pow(float64(count)/float64(total), 2)
	}
	return sum
}

func sizeOdds(coincidence float64, size, count int) SizeOdds {
	s, n := float64(size), float64(count)
	// This is 1 − (1 − p^S)^N, which as written would round to 0 once p^S is under 1e-16.
	column := -math.Expm1(n * math.Log1p(-math.Pow(coincidence, s)))
	stack := s * math.Log10(column)
	return SizeOdds{Size: size, Words: count, LogProbability: stack, LogExpected: s*math.Log10(n) + stack, LogSeconds: -stack - 6}
}
