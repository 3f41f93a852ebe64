package daily

import (
	"slices"

	"github.com/puzzlepress/puzzlepress/generate/crossword/internal/bank"
)

// reserved is what a theme keeps out of the fill and its clues.
type reserved struct {
	words []string
	stems []*bank.Stems
}

func (r reserved) with(b *bank.Bank, texts ...string) reserved {
	for _, text := range texts {
		parts := bank.Words(text)
		if len(parts) == 0 {
			continue
		}
		answer := bank.Unlisted(text)
		r.stems = append(slices.Clip(r.stems), b.StemsOf(&answer))
		for _, word := range append(parts, answer.Letters) {
			if len(word) >= shortestAnswer && word != "THE" && word != "AND" && word != "FOR" && !slices.Contains(r.words, word) {
				r.words = append(slices.Clip(r.words), word)
			}
		}
	}
	return r
}

func (r reserved) sharesStem(stems *bank.Stems) bool {
	return slices.ContainsFunc(r.stems, stems.Shares)
}

func (r reserved) isIn(clue string) bool {
	return len(r.words) > 0 && slices.ContainsFunc(bank.Words(clue), func(word string) bool {
		return slices.ContainsFunc(r.words, func(own string) bool { return bank.Inflects(own, word) })
	})
}
