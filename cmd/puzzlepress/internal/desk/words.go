package desk

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"
)

func capital(text string) string {
	if text == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// sentence dresses an error or a warning, which begin in lower case and have no full stop.
func sentence(text string) string { return capital(strings.TrimSuffix(text, ".")) + "." }

func counted(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", count, noun)
}

func levelName(level string) string { return capital(strings.ReplaceAll(level, "-", " ")) }

func symmetryName(symmetry string) string {
	return cmp.Or(map[string]string{"rotate180": "Half turn", "rotate90": "Quarter turn"}[symmetry], levelName(symmetry))
}

func standingName(released bool) string {
	if released {
		return "Released"
	}
	return "Queued"
}

// actionName says what made a revision.
func actionName(action string) string {
	return cmp.Or(map[string]string{
		"generate": "Made by the press", "regenerate": "Remade", "clue": "Clue changed",
		"import": "Uploaded", "revert": "Earlier revision restored", "ban": "Banned word replaced",
	}[action], capital(action))
}

// fact is a labelled line about a puzzle.
type fact struct{ label, value string }

// factsOf lists what an editor wants to know of a puzzle, its difficulty and size first. A value may be empty.
func factsOf(p puzzle.Puzzle) []fact {
	size := func(columns, rows int) fact { return fact{"Size", fmt.Sprintf("%d×%d", columns, rows)} }
	switch p := p.(type) {
	case *puzzle.Crossword:
		rows, columns := p.Size()
		theme := cmp.Or(p.Theme, new(puzzle.Theme))
		return []fact{
			{"Difficulty", levelName(p.Difficulty)}, size(columns, rows), {"Words", fmt.Sprint(len(p.Entries))},
			{"Title", p.Title}, {"Theme", strings.Join(theme.Phrases, ", ")}, {"Idea", theme.Idea},
			{"Author", p.Author}, {"Copyright", p.Copyright}, {"Notes", p.Notes},
		}
	case *puzzle.Sudoku:
		rating := "Past the grader's scale"
		if p.Rating != 0 {
			rating = fmt.Sprintf("%.1f", p.Rating)
		}
		return []fact{
			{"Difficulty", levelName(p.Difficulty)}, size(p.Size(), p.Size()), {"Rating", rating},
			{"Givens", fmt.Sprint(len(p.Givens) - strings.Count(p.Givens, "."))}, {"Symmetry", symmetryName(p.Symmetry)},
		}
	case *puzzle.Swudoku:
		return []fact{
			{"Difficulty", levelName(p.Difficulty)}, {"Perfect score", counted(p.Perfect, "swap")},
			{"Out of place", counted(p.Misplaced(), "tile")},
		}
	}
	return nil
}

// summary is a puzzle's first two facts, for the calendar.
func summary(p puzzle.Puzzle) string {
	const shown = 2
	var values []string
	for i, f := range factsOf(p) {
		if i < shown && f.value != "" {
			values = append(values, f.value)
		}
	}
	return strings.Join(values, " · ")
}

func (v *visit) seriesTitle(series string) string { return v.site.Name(puzzle.Listing{Series: series}) }

// longName names a puzzle away from its own page.
func (v *visit) longName(listing puzzle.Listing) string {
	return v.seriesTitle(listing.Series) + ", " + v.site.LongDate(listing.Date)
}
