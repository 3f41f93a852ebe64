// Package printout lays puzzles out for paper, as PDF pages and as SVG grids.
//
// Each puzzle becomes a block of known size; blocks stand side by side in rows, and rows fill pages.
package printout

import (
	"fmt"
	"strings"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"
)

// Item is a puzzle with the name that readers know it by, such as "Crossword #12". The puzzle must pass its Check.
type Item struct {
	Title  string
	Date   puzzle.Date
	Puzzle puzzle.Puzzle
}

// Edition returns a day's puzzles as a PDF on "a4" or "letter" paper, followed by the solutions of an earlier day.
// The warnings name what could not be printed as it was written. No text makes it fail.
func Edition(publisher string, date puzzle.Date, paper string, puzzles, solutions []Item) (pdf []byte, warnings []string, err error) {
	j, err := newJob(publisher, date, paper)
	if err != nil {
		return nil, nil, err
	}
	today, err := j.prepare(puzzles)
	if err != nil {
		return nil, nil, err
	}
	earlier, err := j.prepare(solutions)
	if err != nil {
		return nil, nil, err
	}
	pdf = j.render(j.fewestPages(today, earlier))
	return pdf, j.warnings, nil
}

// Single returns one puzzle as a PDF, with its solution on the next page.
func Single(publisher, paper string, item Item) (pdf []byte, warnings []string, err error) {
	j, err := newJob(publisher, item.Date, paper)
	if err != nil {
		return nil, nil, err
	}
	pieces, err := j.prepare([]Item{item})
	if err != nil {
		return nil, nil, err
	}
	pdf = j.render(append(j.paginate(j.puzzleRows(pieces, alone)), page{j.solutionAlone(pieces[0])}))
	return pdf, j.warnings, nil
}

// job is one PDF in the making.
type job struct {
	paper
	report
	publisher string
	date      puzzle.Date
}

func newJob(publisher string, date puzzle.Date, paperName string) (*job, error) {
	j := &job{publisher: publisher, date: date}
	switch strings.ToLower(paperName) {
	case "a4", "":
		j.paper = a4
	case "letter":
		j.paper = letter
	default:
		return nil, fmt.Errorf("unknown paper %q: choose a4 or letter", paperName)
	}
	return j, nil
}

// piece is a puzzle with the text that can be printed for it.
type piece struct {
	kind
	title string
	date  puzzle.Date
	// report takes the puzzle's warnings.
	report *subject
	solved grid
}

// kind is all that print needs from a kind of puzzle.
type kind interface {
	grid(solved bool) grid
	// blocks lays the puzzle out with all its text. There is more than one block only where a page is too small.
	blocks(p *piece, room room) []block
	// solutionCell returns the side of a cell in the solution, given that of a large crossword's.
	solutionCell(base length) length
	// solutionKey explains the marks in the solution, if it has any.
	solutionKey() string
}

func kindOf(p puzzle.Puzzle) (kind, error) {
	switch p := p.(type) {
	case *puzzle.Crossword:
		return &crossword{Crossword: p}, nil
	case *puzzle.Sudoku:
		return sudoku{p}, nil
	case *puzzle.Swudoku:
		return swudoku{p}, nil
	}
	return nil, fmt.Errorf("cannot print a %T", p)
}

func (j *job) prepare(items []Item) ([]*piece, error) {
	pieces := make([]*piece, len(items))
	for i, item := range items {
		k, err := kindOf(item.Puzzle)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", item.Title, err)
		}
		report := &subject{report: &j.report, name: item.Title + " of " + item.Date.String()}
		pieces[i] = &piece{kind: k, title: report.printable("the series' title", item.Title), date: item.Date, report: report}
	}
	return pieces, nil
}
