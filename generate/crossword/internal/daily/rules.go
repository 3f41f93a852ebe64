package daily

import (
	"github.com/puzzlepress/puzzlepress/generate/crossword/internal/bank"
	"github.com/puzzlepress/puzzlepress/generate/crossword/internal/pattern"
)

// fullSize is the least side of a grid that has long entries and never repeats its pattern.
const fullSize = 13

// quota limits the answers that have a tag.
type quota struct {
	tag  bank.Tags
	what string
	most int
}

// rules are what a grid must meet.
type rules struct {
	spec   pattern.Spec
	quotas []quota
	// phrases is how many of the long entries must be phrases.
	phrases int

	newPattern, restAnswers, restClues, distinctStems, soundClues bool
}

// houseRules are the published limits for a size.
func houseRules(size int) rules {
	r := rules{spec: pattern.Newspaper(size, size), restAnswers: true, restClues: true, distinctStems: true, soundClues: true}
	abbreviations, partials := 1, 1
	if area := size * size; size >= fullSize {
		// These lines pass through 78 words and 40 blocks at 15×15, and 102 and 54 at 17×17.
		r.spec.MaxWords, r.spec.MaxBlocks = area*3/8-6, area*7/32-9
		r.spec.MaxThrees, r.spec.MinLong = area/10, size-11
		r.phrases, r.newPattern = 2, true
		abbreviations, partials = 4, 2
	} else if size > 7 {
		abbreviations = 2
	}
	r.quotas = []quota{
		{bank.Abbreviation, "abbreviations", abbreviations},
		{bank.Partial, "partials", partials},
		{bank.EndsInS, "answers that end in S", max(1, r.spec.MaxWords*17/100)},
	}
	return r
}

// tightened adds the level's taste to the house rules.
func (r rules) tightened(l level) rules {
	words := r.spec.MaxWords
	if r.spec.Width >= fullSize {
		r.spec.MaxWords -= l.fewerWords
		r.spec.MaxBlocks -= 2 + l.fewerWords/2
	}
	r.quotas = append([]quota{
		{bank.Rare, "rare answers", (words*l.rarePerHundred + 40) / 100},
		{bank.Name, "names", max(2, words*12/100)},
		{bank.Foreign, "foreign words", max(1, words*3/100)},
		{bank.Abbreviation | bank.Partial, "abbreviations and partials", max(1, words*5/100)},
	}, r.quotas...)
	return r
}

// concessions returns the rules to try in turn. Each gives up one more than the last, the softest first.
func concessions(size int, l level, themed bool) []rules {
	r := houseRules(size)
	steps := []rules{r.tightened(l), r}
	var (
		phrases     = func() { r.phrases = 0 }
		clueRest    = func() { r.restClues = false }
		quotas      = func() { r.quotas = nil }
		longEntries = func() { r.phrases, r.spec.MinLong, r.spec.MaxThrees = 0, 0, size*size }
		answerRest  = func() { r.restAnswers, r.newPattern = false, false }
		shape       = func() { r.spec.MaxWords, r.spec.MaxBlocks = size*size, size*size*3/10 }
		stems       = func() { r.distinctStems, r.soundClues = false, false }
	)
	order := []func(){phrases, clueRest, quotas, longEntries, answerRest, shape, stems}
	if themed {
		// A theme strains the pattern more than the words, and is itself the day's long entries.
		aFewBlocks := func() {
			longEntries()
			r.spec.MaxWords, r.spec.MaxBlocks = r.spec.MaxWords+2, r.spec.MaxBlocks+4
		}
		order = []func(){aFewBlocks, aFewBlocks, shape, clueRest, quotas, answerRest, stems}
	}
	for _, giveUp := range order {
		giveUp()
		steps = append(steps, r)
	}
	return steps
}
