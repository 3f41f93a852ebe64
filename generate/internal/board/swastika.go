package board

import "github.com/puzzlepress/puzzlepress/generate/internal/swastika"

// MayDrawSwastika reports whether a generator must not set these cells apart from the rest.
func (s *Shape) MayDrawSwastika(cells Set) bool {
	return swastika.NewGrid(s.Size, s.Size, func(row, column int) bool { return cells.Has(row*MaxSize + column) }).IsSuspect()
}
