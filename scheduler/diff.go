package scheduler

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"
)

// Differences says in plain lines how one puzzle differs from the one before it, which may be nil.
func Differences(before, after puzzle.Puzzle) []string {
	if reflect.DeepEqual(before, after) {
		return []string{"no change"}
	}
	old, _ := before.(*puzzle.Crossword)
	if grid, ok := after.(*puzzle.Crossword); ok && old != nil && old.PatternID() == grid.PatternID() {
		lines, kept := entryDifferences(old, grid)
		if !slices.Equal(old.Circles, grid.Circles) {
			lines = append(lines, fmt.Sprintf("circles changed: %d → %d", len(old.Circles), len(grid.Circles)))
		}
		if lines = append(lines, creditDifferences(old, grid)...); kept && len(lines) > 0 {
			return lines
		}
	}
	if before == nil {
		return []string{"new: " + Describe(after)}
	}
	return []string{"was: " + Describe(before), "now: " + Describe(after)}
}

// entryDifferences compares grids of one pattern, and reports whether any answer was kept.
func entryDifferences(before, after *puzzle.Crossword) (lines []string, kept bool) {
	for i, entry := range after.Entries {
		old := before.Entries[i]
		kept = kept || old.Answer == entry.Answer
		switch {
		case old.Answer != entry.Answer:
			lines = append(lines, fmt.Sprintf("%s %s → %s: %s", entry.Label(), old.Answer, entry.Answer, entry.Clue))
		case old.Clue != entry.Clue:
			lines = append(lines, fmt.Sprintf("%s %s: %s → %s", entry.Label(), entry.Answer, old.Clue, entry.Clue))
		}
	}
	return lines, kept
}

func creditDifferences(before, after *puzzle.Crossword) (lines []string) {
	for _, field := range []struct{ name, old, text string }{
		{"title", before.Title, after.Title}, {"author", before.Author, after.Author},
		{"copyright", before.Copyright, after.Copyright}, {"notes", before.Notes, after.Notes},
	} {
		if field.old != field.text {
			lines = append(lines, fmt.Sprintf("%s: %q → %q", field.name, field.old, field.text))
		}
	}
	return lines
}

// Describe sums up a puzzle in a line.
func Describe(p puzzle.Puzzle) string {
	switch p := p.(type) {
	case *puzzle.Crossword:
		rows, columns := p.Size()
		line := fmt.Sprintf("%d×%d crossword, %d words, %s %s", columns, rows, len(p.Entries), p.Entries[0].Label(), p.Entries[0].Answer)
		if p.Theme != nil && p.Title != "" {
			line += fmt.Sprintf(", theme %q", p.Title)
		}
		if p.Difficulty != "" {
			line += ", " + p.Difficulty
		}
		if p.Quality != 0 {
			line += fmt.Sprintf(", quality %d", p.Quality)
		}
		return line
	case *puzzle.Sudoku:
		level := p.Difficulty
		if p.Rating != 0 {
			level += fmt.Sprintf(" (%.1f)", p.Rating)
		}
		return fmt.Sprintf("%d×%[1]d sudoku, %s, symmetry %s, top row %s", p.Size(), level, p.Symmetry, p.Givens[:p.Size()])
	case *puzzle.Swudoku:
		return fmt.Sprintf("Swudoku, %s, perfect score %d, %d tiles misplaced, top row %s", p.Difficulty, p.Perfect, p.Misplaced(), p.Start[:9])
	}
	return string(p.Kind())
}
