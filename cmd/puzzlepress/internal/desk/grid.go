package desk

import (
	"strings"
	"unicode/utf8"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"
)

// The measures of a drawn grid, in its own units.
const (
	squareSide = 40
	letterSize = 22
	// rebusRoom is shared out among the letters of a rebus, so that they fit across their square.
	rebusRoom = 46
)

// square is a white square of a drawn crossword.
type square struct {
	x, y, number int
	text         string
	// entries are the IDs of the entries that run through it, across first.
	entries          []string
	circled, changed bool
}

func (s square) fontSize() int { return min(letterSize, rebusRoom/utf8.RuneCountInString(s.text)) }

func (s square) entryList() string { return strings.Join(s.entries, " ") }

// squaresOf lays out a solved grid, and marks where it differs from an earlier one, which may be nil.
func squaresOf(grid, earlier *puzzle.Crossword) (squares []square) {
	texts := grid.Squares()
	earlierTexts := texts
	if earlier != nil {
		earlierTexts = earlier.Squares()
	}
	places := map[puzzle.Cell]int{}
	for row := range texts {
		for column, text := range texts[row] {
			if text != "" {
				places[puzzle.Cell{Row: row, Column: column}] = len(squares)
				squares = append(squares, square{x: column * squareSide, y: row * squareSide, text: text, changed: text != earlierTexts[row][column]})
			}
		}
	}
	for i, slot := range grid.Slots() {
		squares[places[slot.Cells[0]]].number = slot.Number
		for _, cell := range slot.Cells {
			s := &squares[places[cell]]
			s.entries = append(s.entries, entryID(grid.Entries[i].Label()))
		}
	}
	for _, cell := range grid.Circles {
		if place, ok := places[cell]; ok {
			squares[place].circled = true
		}
	}
	return squares
}

// solved returns a sudoku's or a Swudoku's solution as a puzzle that a thumbnail can draw.
func solved(p puzzle.Puzzle) puzzle.Puzzle {
	switch p := p.(type) {
	case *puzzle.Sudoku:
		return &puzzle.Sudoku{Givens: p.Solution, Boxes: p.Boxes}
	case *puzzle.Swudoku:
		return &puzzle.Sudoku{Givens: p.Solution, Boxes: true}
	}
	return p
}
