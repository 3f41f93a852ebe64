package daily

import (
	"slices"
	"sync/atomic"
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
	// freeClues remembers hasFreeClue, which is too slow to ask of every answer: 1 for yes and -1 for no.
	freeClues []atomic.Int32
}

// keptScore is far above any real score, so that the filler keeps an answer wherever it can.
const keptScore = 250

func (j *job) newPalette(r rules) *palette {
	p := &palette{job: j, rules: r, freeClues: make([]atomic.Int32, len(j.bank.Answers))}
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
	case p.rules.restAnswers && p.isResting(a.Letters):
		return false
	case p.rules.restClues && gap <= clueRestDays && !p.history.hasRestedClue(a):
		return false
	case p.rules.soundClues && a.SelfClued:
		return false
	case len(p.reserved.stems) > 0 && p.reserved.sharesStem(p.bank.Stems(id)):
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

// hasFreeClue reports whether an answer has a clue that may run today and holds no word of the theme.
func (p *palette) hasFreeClue(id words.ID) bool {
	if len(p.reserved.words) == 0 {
		return true
	}
	known := &p.freeClues[id]
	if answer := &p.bank.Answers[id]; known.Load() == 0 {
		verdict := int32(-1)
		for _, clue := range answer.Clues {
			if !p.reserved.isIn(clue.Text) && (!p.rules.restClues || p.history.clueGap(answer.Letters, clue.Text) > clueRestDays) {
				verdict = 1
			}
		}
		known.Store(verdict)
	}
	return known.Load() > 0
}

// allow is the filler's veto: no shared stem, no quota passed, and no clue that gives the theme away.
func (p *palette) allow(id words.ID, placed []words.ID) bool {
	answers := p.bank.Answers
	answer := &answers[id]
	if p.rules.soundClues && !p.isFixed[id] && !p.hasFreeClue(id) {
		return false
	}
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
