package main

import (
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"
	"github.com/puzzlepress/puzzlepress/scheduler"
	"github.com/puzzlepress/puzzlepress/store/format"
)

func standing(listing puzzle.Listing) string {
	if listing.Released {
		return "released"
	}
	return "queued"
}

// printRecord writes a puzzle and its solution for an editor to read.
func printRecord(w io.Writer, r puzzle.Record) {
	heading := new(strings.Builder)
	name := r.Series
	if r.Number > 0 { // A dry run on an empty day has no number yet.
		name += fmt.Sprintf(" #%d", r.Number)
	}
	fmt.Fprintf(heading, "%s, %s, revision %d (%s)\n", name, r.Date.Format("Monday 2006-01-02"), r.Revision, standing(r.Listing))
	fmt.Fprintln(heading, printable(scheduler.Describe(r.Puzzle)))
	printField(heading, "Note", r.Note)
	switch p := r.Puzzle.(type) {
	case *puzzle.Crossword:
		fmt.Fprint(w, heading)
		printCrossword(w, p)
	case *puzzle.Sudoku:
		// All but the givens is a comment, so that import can read this back.
		fmt.Fprintf(w, "%s\n%s\n%s", commented(heading.String()), digitRows(p.Givens, p.Boxes), commented("Solution\n"+digitRows(p.Solution, p.Boxes)))
	case *puzzle.Swudoku:
		fmt.Fprintf(w, "%s\nStart\n%s\nSolution\n%s", heading, digitRows(p.Start, true), digitRows(p.Solution, true))
	}
}

func printField(w io.Writer, name, value string) {
	if value != "" {
		fmt.Fprintf(w, "%s: %s\n", name, printable(value))
	}
}

func printCrossword(w io.Writer, c *puzzle.Crossword) {
	printField(w, "Title", c.Title)
	if c.Theme != nil {
		printField(w, "Theme", strings.Join(c.Theme.Phrases, ", "))
		printField(w, "Idea", c.Theme.Idea)
	}
	printField(w, "Author", c.Author)
	printField(w, "Copyright", c.Copyright)
	printField(w, "Notes", c.Notes)
	fmt.Fprintln(w)
	for _, row := range c.Solution {
		fmt.Fprintln(w, " ", strings.Join(strings.Split(row, ""), " "))
	}
	width := 0
	for _, entry := range c.Entries {
		width = max(width, len([]rune(entry.Answer)))
	}
	headings := map[puzzle.Direction]string{puzzle.Across: "Across", puzzle.Down: "Down"}
	for i, entry := range c.Entries {
		if i == 0 || entry.Direction != c.Entries[i-1].Direction {
			fmt.Fprintf(w, "\n%s\n", headings[entry.Direction])
		}
		fmt.Fprintf(w, "%5s  %-*s  %s\n", entry.Label(), width, entry.Answer, printable(entry.Clue))
	}
}

// digitRows lays out a stored grid, which has passed its checks and so cannot be refused.
func digitRows(digits string, boxes bool) string {
	rows, _, _ := format.Write("text", &puzzle.Sudoku{Givens: digits, Boxes: boxes}, format.About{})
	return string(rows)
}

func commented(text string) string {
	var lines strings.Builder
	for line := range strings.Lines(text) {
		lines.WriteString("# " + strings.TrimPrefix(line, "# "))
	}
	return lines.String()
}

func printDifferences(w io.Writer, before, after puzzle.Puzzle) {
	for _, line := range scheduler.Differences(before, after) {
		fmt.Fprintln(w, "   ", printable(line))
	}
}

// printable keeps an imported file's text from driving the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
