// Package hooked is the tests' own idea of a hooked cross. It is slow and plain, and shares no code with the detector.
package hooked

import "strings"

// Cross is an upright hooked cross. Hand is 1 or -1.
type Cross struct{ Row, Column, Arm, Hook, Hand int }

// Cells returns the row and column of each cell, the centre first.
func (c Cross) Cells() [][2]int {
	cells := [][2]int{{c.Row, c.Column}}
	for _, way := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
		row, column := c.Row, c.Column
		for step := range c.Arm + c.Hook {
			if step == c.Arm {
				way = [2]int{c.Hand * way[1], -c.Hand * way[0]}
			}
			row, column = row+way[0], column+way[1]
			cells = append(cells, [2]int{row, column})
		}
	}
	return cells
}

// Draw returns a grid of '.' that has '#' in the cross's cells.
func (c Cross) Draw(width, height int) []string {
	cells := []byte(strings.Repeat(".", width*height))
	for _, cell := range c.Cells() {
		cells[cell[0]*width+cell[1]] = '#'
	}
	return Rows(string(cells), width)
}

// Rows cuts a grid's cells into rows.
func Rows(cells string, width int) (rows []string) {
	for ; cells != ""; cells = cells[width:] {
		rows = append(rows, cells[:width])
	}
	return rows
}

// All returns every cross that fits a grid, with arms of two cells or more.
func All(width, height int) (crosses []Cross) {
	for row := range height {
		for column := range width {
			room := min(row, column, height-1-row, width-1-column)
			for arm := 2; arm <= room; arm++ {
				for hook := 1; hook <= room; hook++ {
					crosses = append(crosses, Cross{row, column, arm, hook, 1}, Cross{row, column, arm, hook, -1})
				}
			}
		}
	}
	return crosses
}

// In reports whether some cross has no '.' among its cells, or, unless needsCentre, none but its centre.
func In(rows []string, needsCentre bool) bool {
	for _, cross := range All(len(rows[0]), len(rows)) {
		if cross.Hook > 1 {
			continue // A longer hook holds the shortest.
		}
		whole := true
		for i, cell := range cross.Cells() {
			whole = whole && (rows[cell[0]][cell[1]] != '.' || i == 0 && !needsCentre)
		}
		if whole {
			return true
		}
	}
	return false
}
