package swastika

import "math/bits"

// Grid is a rectangle of cells, some of them marked: givens, blocks or tiles of one colour.
type Grid struct {
	width int
	// rows have one bit for each cell, so that a whole row of centres is tried at once.
	rows []uint64
}

// NewGrid returns a grid of up to 64 columns. Rows and columns count from 0.
func NewGrid(width, height int, isMarked func(row, column int) bool) Grid {
	rows := make([]uint64, height)
	for row := range rows {
		for column := range width {
			var mark uint64
			if isMarked(row, column) {
				mark = 1
			}
			rows[row] |= mark << column
		}
	}
	return Grid{width, rows}
}

// Square is a part of a grid. Its top row and left column count from 0.
type Square struct{ Top, Left, Side int }

func (g Grid) marksIn(s Square) (marks int) {
	for row := range s.Side {
		marks += bits.OnesCount64(g.rowOf(s, row))
	}
	return marks
}

func (g Grid) isMirrored(s Square) bool {
	for row := range s.Side / 2 {
		if g.rowOf(s, row) != g.rowOf(s, s.Side-1-row) {
			return false
		}
	}
	return true
}

func (g Grid) rowOf(s Square, row int) uint64 { return g.rows[s.Top+row] >> s.Left & (1<<s.Side - 1) }

func (g Grid) percentMarked() int {
	marks := 0
	for _, row := range g.rows {
		marks += bits.OnesCount64(row)
	}
	return 100 * marks / (g.width * len(g.rows))
}
