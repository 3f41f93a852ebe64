package search

import (
	"math"

	"github.com/puzzlepress/puzzlepress/generate/internal/board"
)

// MaxCountable is the largest size whose grids can be counted in moments.
const MaxCountable = 6

// CountGrids counts the complete grids of a shape no larger than MaxCountable.
//
// Relabelling the digits turns any first row into 1, 2, 3..., so it searches with that row and multiplies.
// Without boxes, reordering the other rows does the same for the first column.
func CountGrids(shape *board.Shape) int64 {
	var givens board.Grid
	relabellings, reorderings := int64(1), int64(1)
	for i := range shape.Size {
		givens[i] = board.Only(i)
		relabellings *= int64(i + 1)
		if i > 0 && !shape.HasBoxes() {
			givens[i] = givens[i].With(i * board.MaxSize)
			reorderings *= int64(i)
		}
	}
	s := plainSearch{shape: shape, limit: math.MaxInt}
	s.run(candidatesOf(shape, &givens), shape.Cells)
	return int64(s.found) * relabellings * reorderings
}
