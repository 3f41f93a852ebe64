package daily

import (
	"slices"
	"unicode/utf8"

	"github.com/puzzlepress/puzzlepress/generate/crossword/internal/bank"
	"github.com/puzzlepress/puzzlepress/generate/crossword/internal/pattern"
	"github.com/puzzlepress/puzzlepress/generate/crossword/internal/words"
)

// palette is the answers that one day may use under one set of rules, scored for that day.
type palette struct {
	*job
	rules rules
	index *words.Index
	// seeds has the long phrases, by length.
	seeds [words.MaxLength + 1][]words.ID
}

// keptScore is far above any real score, so that the filler keeps an answer wherever it can.
const keptScore = 250

func (j *job) newPalette(r rules) *palette {
	p := &palette{job: j, rules: r}
	p.index = j.bank.Index.Select(func(id words.ID, _ int) (int, bool) {
		answer := &j.bank.Answers[id]
		if j.isFixed[id] {
			return keptScore, true
		}
		if !p.admits(id) {
			return 0, false
		}
		if length := utf8.RuneCountInString(answer.Letters); length >= pattern.LongSlot && answer.Tags.Has(bank.Phrase) {
			p.seeds[length] = append(p.seeds[length], id)
		}
		return j.appeal(answer), true
	})
	p.rules.spec.Supply, p.rules.spec.Fits = p.index.Counts(), p.index.Fits
	return p
}

func (p *palette) admits(id words.ID) bool {
	a := &p.bank.Answers[id]
	gap := p.history.answerGap(a.Letters)
	switch {
	case len(a.Clues) == 0 || p.excluded[a.Letters]:
		return false
	case p.rules.restAnswers && (gap <= answerRestDays || slices.Contains(p.brief.Memory.SameDay, a.Letters)):
		return false
	case p.rules.restClues && gap <= clueRestDays && !p.history.hasRestedClue(a):
		return false
	case p.rules.soundClues && a.SelfClued:
		return false
	}
	for _, q := range p.rules.quotas {
		if q.most == 0 && a.Tags.Has(q.tag) {
			return false
		}
	}
	return !p.rules.distinctStems || !slices.ContainsFunc(p.fixed, func(fixed words.ID) bool { return p.bank.Stems(fixed).Shares(p.bank.Stems(id)) })
}

// appeal is an answer's score for the day. It steers the filler away from the answers
// that quotas limit, from those seen lately, and on easy days from those with no easy clue.
func (j *job) appeal(a *bank.Answer) int {
	const (
		weakScore                       = 42
		endsInSCost, glueCost, nameCost = 5, 6, 3
		// A long entry is remembered for months, and a short one hardly noticed.
		longRepeatCost, shortRepeatCost = 40, 8
	)
	// A solver minds a weak answer more than a good one pleases.
	score := min(a.Score, 100) - max(0, weakScore-a.Score)
	if a.Tags.Has(bank.EndsInS) {
		score -= endsInSCost
	}
	if a.Tags.Has(bank.Abbreviation | bank.Partial | bank.Foreign | bank.Rare) {
		score -= glueCost
	}
	if a.Tags.Has(bank.Name) {
		score -= nameCost
	}
	easiest := slices.MinFunc(a.Clues, func(x, y bank.Clue) int { return x.Difficulty - y.Difficulty }).Difficulty
	score -= (easiest - bank.Easy) * j.level.clueMix[0] / 16

	if gap := j.history.answerGap(a.Letters); len(a.Letters) >= pattern.LongSlot && gap < never {
		score -= longRepeatCost * (2*never - gap) / (2 * never)
	} else if gap <= clueRestDays {
		score -= shortRepeatCost * (2*clueRestDays - gap) / (2 * clueRestDays)
	}
	return score
}

// allow is the filler's veto: no shared stem, and no quota passed.
func (p *palette) allow(id words.ID, placed []words.ID) bool {
	answers := p.bank.Answers
	answer := &answers[id]
	for _, q := range p.rules.quotas {
		if !answer.Tags.Has(q.tag) {
			continue
		}
		count := 0
		for _, other := range placed {
			if answers[other].Tags.Has(q.tag) {
				count++
			}
		}
		if count >= q.most {
			return false
		}
	}
	// The palette has nothing that shares a stem with a fixed answer, but for other fixed ones.
	if p.rules.distinctStems && !p.isFixed[id] {
		stems := p.bank.Stems(id)
		for _, other := range placed {
			if stems.Shares(p.bank.Stems(other)) {
				return false
			}
		}
	}
	return true
}
