package printout

import (
	"fmt"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"
)

type sudoku struct{ *puzzle.Sudoku }

func (s sudoku) grid(solved bool) grid {
	g := grid{rows: s.Size(), columns: s.Size(), cells: make([]cell, len(s.Givens))}
	g.boxRows, g.boxColumns = s.Box()
	for i := range g.cells {
		if given := s.Givens[i] != '.'; given || solved {
			g.cells[i] = cell{text: s.Solution[i : i+1], bold: given}
		}
	}
	return g
}

func (s sudoku) blocks(p *piece, r room) []block {
	size, units := s.Size(), "row and column"
	if s.Boxes {
		units = "row, column and box"
	}
	width, side := r.square(size)
	rules := fmt.Sprintf("Put 1 to %d once in every %s.", size, units)
	return []block{r.card(p.heading(width, p.facts(size, size, s.Difficulty), ""), s.grid(false).block(side), r.rules(sans, rules, width))}
}

func (sudoku) solutionCell(base length) length { return base * 5 / 4 }
func (sudoku) solutionKey() string             { return "" }

// square returns the width of a sudoku's block and the side of its cells.
// A small grid has larger cells, for a child's hand, but is smaller in all.
func (r room) square(size int) (width, side length) {
	const aloneWidth, largestSmall, snugPercent = 440 * pt, 6, 88
	if r.fit == alone {
		return aloneWidth, aloneWidth / length(size)
	}
	whole := halfWidth
	if size <= largestSmall {
		whole = halfWidth * length(size+15) / 32
	}
	if r.fit == snug {
		whole = whole * snugPercent / 100
	}
	return halfWidth, whole / length(size)
}

// card puts a grid between its heading and its rules.
func (r room) card(heading, picture block, rules ...block) block {
	return stack(heading, picture, space(5*pt), stack(rules...))
}

func (r room) rules(face func(length) style, text string, width length) block {
	size := 8 * pt
	if r.fit == alone {
		size = 11 * pt
	}
	return newLabel(text, face(size), width).block(width)
}
