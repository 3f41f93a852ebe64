package main

import (
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"
	"github.com/puzzlepress/puzzlepress/scheduler"
)

func standing(listing puzzle.Listing) string {
	if listing.Released {
		return "released"
	}
	return "queued"
}

// printRecord writes a puzzle and its solution for an editor to read.
func printRecord(w io.Writer, r puzzle.Record) {
	fmt.Fprintf(w, "%s #%d, %s, revision %d (%s)\n", r.Series, r.Number, r.Date.Format("Monday 2006-01-02"), r.Revision, standing(r.Listing))
	fmt.Fprintln(w, printable(scheduler.Describe(r.Puzzle)))
	printField(w, "Note", r.Note)
	switch p := r.Puzzle.(type) {
	case *puzzle.Crossword:
		printCrossword(w, p)
	case *puzzle.Sudoku:
		printDigits(w, "Puzzle", p)
	case *puzzle.Swudoku:
		printDigits(w, "Start", &puzzle.Sudoku{Givens: p.Start, Solution: p.Solution, Boxes: true})
	}
}

func printField(w io.Writer, name, value string) {
	if value != "" {
		fmt.Fprintf(w, "%s: %s\n", name, printable(value))
	}
}

func printCrossword(w io.Writer, c *puzzle.Crossword) {
	printField(w, "Title", c.Title)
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

// printDigits writes the givens beside the solution.
func printDigits(w io.Writer, heading string, s *puzzle.Sudoku) {
	size := s.Size()
	boxRows, boxColumns := s.Box()
	spaced := func(digits string, row int) (line string) {
		for column, digit := range digits[row*size : (row+1)*size] {
			if boxColumns > 0 && column > 0 && column%boxColumns == 0 {
				line += " |"
			}
			line += " " + string(digit)
		}
		return line
	}
	width := len(spaced(s.Givens, 0)) + 5
	fmt.Fprintf(w, "\n  %-*sSolution\n", width, heading)
	for row := range size {
		if boxRows > 0 && row > 0 && row%boxRows == 0 {
			fmt.Fprintln(w)
		}
		fmt.Fprintf(w, " %-*s%s\n", width, spaced(s.Givens, row), spaced(s.Solution, row))
	}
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
