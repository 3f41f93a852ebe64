package printout

import (
	"fmt"
	"strings"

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
	rules, facts := fmt.Sprintf("Put 1 to %d once in every %s.", size, units), p.facts(size, size, strings.Replace(s.Difficulty, "beyond", "beyond fiendish", 1))
	if size > largestForChildren || r.fit == alone {
		return []block{r.square(p, facts, s.grid(false), rules, "")}
	}
	// A child's grid has large cells, but leaves room at its side for the rules in large type.
	picture := s.grid(false).block(r.gridWidth() * 2 / 3 / length(size))
	width := halfWidth - picture.width - columnGap
	return []block{stack(p.heading(halfWidth, facts, ""), beside(columnGap, picture, newLabel(rules, sans(11*pt), width).block(width)))}
}

const largestForChildren = 6

func (sudoku) solutionCell(base length) length { return base * 5 / 4 }
func (sudoku) solutionKey() string             { return "" }

// gridWidth is that of a 9×9: its cells are 9.7 mm, or 8.5 mm when snug, or 17 mm alone.
func (r room) gridWidth() length {
	switch r.fit {
	case snug:
		return 216 * pt
	case alone:
		return 441 * pt
	}
	return halfWidth
}

// square puts a square grid between its heading and its rules, which may end in a bold line.
func (r room) square(p *piece, facts string, g grid, rules, lastLine string) block {
	width, size := r.gridWidth(), 8*pt
	if r.fit == alone {
		size = 11 * pt
	}
	return stack(
		p.heading(width, facts, ""),
		g.block(width/length(g.columns)),
		space(size*2/3),
		newLabel(rules, sans(size), max(width, halfWidth)).block(max(width, halfWidth)),
		newLabel(lastLine, bold(size), width).block(width),
	)
}
