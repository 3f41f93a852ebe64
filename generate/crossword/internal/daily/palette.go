package daily

import (
	"math"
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
	// seededOnly has the publisher's answers that may stand only when their turn puts them in.
	seededOnly map[words.ID]bool
	// freeClues remembers hasFreeClue, which is too slow to ask of every answer: 1 for yes and -1 for no.
	freeClues []atomic.Int32
}

// keptScore is far above any real score, so that the filler keeps an answer wherever it can.
const keptScore = 250

func (j *job) newPalette(r rules) *palette {
	p := &palette{job: j, rules: r, seededOnly: map[words.ID]bool{}, freeClues: make([]atomic.Int32, len(j.bank.Answers))}
	p.index = j.bank.Index.Select(func(id words.ID, _ int) (int, bool) {
		answer := &j.bank.Answers[id]
		if j.isFixed[id] {
			return keptScore, true
		}
		if isDue := len(j.due) > 0 && answer.Tags.Has(bank.Own) && !j.excluded[answer.Letters]; !p.admits(id) {
			if isDue { // The filler must know it, to count it and keep its stem once seeded, but not choose it.
				p.seededOnly[id] = true
			}
			return 0, isDue
		}
		length, score := utf8.RuneCountInString(answer.Letters), j.appeal(answer)
		if length >= pattern.LongSlot && answer.Tags.Has(bank.Phrase) {
			p.seeds[length] = append(p.seeds[length], id)
		}
		if r.spec.Stacked && length >= pattern.StackWidth && score > words.DefaultScore {
			score += (score - words.DefaultScore) / 2 // An open grid is judged by its long entries.
		}
		return score, true
	})
	p.rules.spec.Supply, p.rules.spec.Fits = p.index.Counts(), p.index.Fits
	return p
}

func (p *palette) admits(id words.ID) bool {
	a := &p.bank.Answers[id]
	used := p.history.of(a.Letters)
	switch {
	case len(a.Clues) == 0 || p.excluded[a.Letters]:
		return false
	case p.rules.restAnswers && p.isResting(a.Letters):
		return false
	case p.rules.restClues && !used.hasRestedClue(a.Clues):
		return false
	case p.rules.restLong && used.anywhere <= yearDays && utf8.RuneCountInString(a.Letters) >= pattern.LongSlot:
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
	return !p.rules.distinctStems || len(p.fixed) == 0 || !p.sharesStem(id, p.fixed)
}

// appeal is an answer's score for the day. It steers the filler away from the answers
// that quotas limit, from those seen lately, and from those with no fresh clue for the day.
func (j *job) appeal(a *bank.Answer) int {
	const (
		weakScore                       = 42
		endsInSCost, glueCost, nameCost = 5, 6, 3
		// spentCost is for an answer whose freshest clue ran yesterday. It puts the answer below all but the poorest.
		spentCost = 30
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
	used, cheapest := j.history.of(a.Letters), math.MaxInt
	for _, clue := range a.Clues {
		cheapest = min(cheapest, j.level.misfit(clue.Difficulty)+spentCost*staleness(used.withClue(clue.Text).anywhere)/100)
	}
	return score - cheapest - repeatCost(utf8.RuneCountInString(a.Letters), used.anywhere)
}

// repeatCost is for meeting an answer again after a gap. A long entry is remembered for years, and a short one for weeks.
func repeatCost(length, gap int) int {
	const long, middling, short = 40, 10, 8
	switch {
	case length >= pattern.LongSlot:
		return long * staleness(gap) / 100
	case length > 5:
		return middling * staleness(gap) / 100
	}
	return short * max(0, 2*clueRestDays-gap) / (2 * clueRestDays)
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
			if !p.reserved.isIn(clue.Text) && (!p.rules.restClues || p.history.of(answer.Letters).withClue(clue.Text).inSeries > clueRestDays) {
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
	if answer.Tags.Has(bank.Own) && p.seededOnly[id] {
		return false
	}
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
	return !p.rules.distinctStems || p.isFixed[id] || !p.sharesStem(id, placed)
}

func (p *palette) sharesStem(id words.ID, others []words.ID) bool {
	stems := p.bank.Stems(id)
	for _, other := range others {
		if stems.Shares(p.bank.Stems(other)) {
			return true
		}
	}
	return false
}
