package generate

import (
	"fmt"

	"github.com/puzzlepress/puzzlepress/generate/internal/board"
	"github.com/puzzlepress/puzzlepress/generate/internal/swastika"
	"github.com/puzzlepress/puzzlepress/generate/puzzle"
)

// SwastikaWarning says where the givens, blocks or tiles of a puzzle that has passed its Check draw a swastika.
// It needs no words, and takes microseconds. Review gives the same warning.
func SwastikaWarning(p puzzle.Puzzle) (warning string, found bool) {
	k, err := kindNamed(p.Kind())
	if err != nil {
		return "", false
	}
	for _, picture := range k.pictures(p) {
		if at, found := picture.grid.Find(); found {
			return fmt.Sprintf("its %s draw a swastika, in rows %d to %d and columns %d to %d",
				picture.marks, at.Top+1, at.Top+at.Side, at.Left+1, at.Left+at.Side), true
		}
	}
	return "", false
}

// A picture is a set of a puzzle's cells that look alike before it is played.
type picture struct {
	// marks is an editor's word for the cells.
	marks string
	grid  swastika.Grid
}

func crosswordPictures(p puzzle.Puzzle) []picture {
	c := p.(*puzzle.Crossword)
	height, width := c.Size()
	cells := make([][]rune, height)
	for row := range cells {
		cells[row] = []rune(c.Solution[row])
	}
	return []picture{{"blocks", swastika.NewGrid(width, height, func(row, column int) bool { return cells[row][column] == puzzle.Block })}}
}

func sudokuPictures(p puzzle.Puzzle) []picture {
	s := p.(*puzzle.Sudoku)
	size := s.Size()
	return []picture{{"givens", swastika.NewGrid(size, size, func(row, column int) bool { return s.Givens[row*size+column] != '.' })}}
}

// swudokuPictures has the tiles out of place too, since they have a colour of their own.
func swudokuPictures(p puzzle.Puzzle) []picture {
	const size = board.MaxSize
	s := p.(*puzzle.Swudoku)
	isInPlace := func(row, column int) bool { return s.Start[row*size+column] == s.Solution[row*size+column] }
	return []picture{
		{"tiles in place", swastika.NewGrid(size, size, isInPlace)},
		{"tiles out of place", swastika.NewGrid(size, size, func(row, column int) bool { return !isInPlace(row, column) })},
	}
}
