package board

import "fmt"

// Grid holds, for each digit, the cells where it is placed or where it is a candidate.
type Grid [MaxSize]Set

// Filled returns the cells that hold any digit.
func (g *Grid) Filled() (cells Set) {
	for digit := range g {
		cells = cells.Or(g[digit])
	}
	return cells
}

// Keep returns the grid with all but these cells made blank.
func (g *Grid) Keep(cells Set) (kept Grid) {
	for digit := range g {
		kept[digit] = g[digit].And(cells)
	}
	return kept
}

// At returns the digits in a cell.
func (g *Grid) At(cell int) (digits Digits) {
	for digit := range g {
		if g[digit].Has(cell) {
			digits |= 1 << digit
		}
	}
	return digits
}

// Parse reads a digit or '.' for each cell, and takes the size from their number.
// It does not look for clashes.
func Parse(text string, boxes bool) (*Shape, Grid, error) {
	var grid Grid
	size := MaxSize
	for size > MinSize && size*size > len(text) {
		size--
	}
	if size*size != len(text) {
		return nil, grid, fmt.Errorf("%d cells make no square from 3×3 to 9×9: a 9×9 has 81", len(text))
	}
	for i, char := range []byte(text) {
		if char == '.' {
			continue
		}
		cell, digit := i/size*MaxSize+i%size, int(char-'1')
		if digit >= size {
			return nil, grid, fmt.Errorf("%s holds %q, but a %d×%[3]d takes 1 to %[3]d, or '.' for a blank", CellName(cell), char, size)
		}
		grid[digit] = grid[digit].With(cell)
	}
	return Of(size, boxes), grid, nil
}

// Format writes a digit or '.' for each cell.
func (s *Shape) Format(grid *Grid) string {
	var text [MaxCells]byte
	for i := range text {
		text[i] = '.'
	}
	for digit := range grid {
		for cell := range grid[digit].All() {
			text[s.Index(cell)] = byte('1' + digit)
		}
	}
	return string(text[:s.Size*s.Size])
}

// Clash returns an error that names a digit placed twice in one unit, or nil.
func (s *Shape) Clash(grid *Grid) error {
	// Lines come first, so that a box is blamed only when the grid would be sound without boxes.
	for _, units := range [][]Unit{s.Lines, s.Boxes} {
		for _, unit := range units {
			for digit := range grid {
				if cells := grid[digit].And(unit.Cells); cells.Count() > 1 {
					return fmt.Errorf("the givens clash: %s has a %d at both %s and %s",
						unit, digit+1, CellName(cells.First()), CellName(cells.Rest().First()))
				}
			}
		}
	}
	return nil
}
