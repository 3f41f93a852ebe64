package scheduler

import (
	"slices"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"
)

// Review returns, for each record, what an editor should know before it runs:
// a denied word, a placeholder clue, a broken house rule.
func (p *Press) Review(records ...puzzle.Record) [][]string {
	shop := p.newWorkshop(p.Config())
	warnings := make([][]string, len(records))
	for i, record := range records {
		warnings[i] = shop.review(record, record.Puzzle)
	}
	return warnings
}

// Clues returns the bank's clues for each answer of a crossword.
func (p *Press) Clues(grid *puzzle.Crossword) (map[string][]string, error) {
	bank, err := p.newWorkshop(p.Config()).maker.Bank()
	if err != nil {
		return nil, err
	}
	clues := map[string][]string{}
	for _, entry := range grid.Entries {
		clues[entry.Answer] = bank.Clues(entry.Answer)
	}
	return clues, nil
}

// review judges a puzzle for a record's day. Its own failure is one more warning, and stops no edit.
func (w *workshop) review(day puzzle.Record, candidate puzzle.Puzzle) (warnings []string) {
	if !slices.ContainsFunc(w.config.Series, func(series Series) bool { return series.Name == day.Series }) {
		return nil // A retired series has no house rules.
	}
	order, err := w.orderAfter(day)
	if err == nil {
		warnings, err = w.maker.Review(order, candidate)
	}
	if err != nil {
		return []string{"it could not be checked against the house rules: " + err.Error()}
	}
	return warnings
}

// newWarnings leaves out what was already true of the current revision.
func (w *workshop) newWarnings(current puzzle.Record, candidate puzzle.Puzzle) []string {
	warnings := w.review(current, candidate)
	if len(warnings) == 0 {
		return nil
	}
	known := w.review(current, current.Puzzle)
	return slices.DeleteFunc(warnings, func(warning string) bool { return slices.Contains(known, warning) })
}
