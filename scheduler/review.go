package scheduler

import (
	"slices"
	"strings"
	"unicode"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/generate/crossword"
	"github.com/puzzlepress/puzzlepress/generate/puzzle"
	"github.com/puzzlepress/puzzlepress/site"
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
		return swastikaWarnings(candidate) // A retired series has no house rules.
	}
	order, err := w.orderAfter(day, crossword.MemoryDays)
	if err == nil {
		warnings, err = w.maker.Review(order, candidate)
	}
	if err != nil {
		return append(swastikaWarnings(candidate), "it could not be checked against the house rules: "+err.Error())
	}
	return append(warnings, w.printWarnings(day, candidate)...)
}

// swastikaWarnings is the part of a review that needs no series, words or archive.
func swastikaWarnings(candidate puzzle.Puzzle) []string {
	if warning, found := generate.SwastikaWarning(candidate); found {
		return []string{warning}
	}
	return nil
}

// printWarnings tells of characters that the PDF will lack, while there is time to change them.
func (w *workshop) printWarnings(day puzzle.Record, candidate puzzle.Puzzle) []string {
	grid, ok := candidate.(*puzzle.Crossword)
	if !ok {
		return nil
	}
	texts := []string{grid.Title, grid.Author, grid.Copyright, grid.Notes}
	for _, entry := range grid.Entries {
		texts = append(texts, entry.Answer, entry.Clue)
	}
	// Setting a PDF is too slow to do for every crossword of a calendar.
	if !strings.ContainsFunc(strings.Join(texts, ""), func(r rune) bool { return r > unicode.MaxLatin1 && !strings.ContainsRune("‘’“”–—…", r) }) {
		return nil
	}
	day.Kind, day.Puzzle = grid.Kind(), grid
	_, warnings, err := site.PDF(w.config.Site, day)
	if err != nil {
		return []string{"it could not be printed: " + err.Error()}
	}
	for i, warning := range warnings {
		if _, fault, named := strings.Cut(warning, day.Date.String()+": "); named {
			warnings[i] = fault
		}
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
