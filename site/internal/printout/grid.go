package printout

import "github.com/puzzlepress/puzzlepress/site/internal/printout/internal/pdf"

// canvas is a PDF page or an SVG.
type canvas interface {
	Fill(area box, tint pdf.Tint)
	Frame(area box, thickness length)
	Line(x1, y1, x2, y2, thickness length)
	Circle(x, y, radius, thickness length)
	// Write draws a line of text with y at its baseline.
	Write(x, y length, s style, text string)
}

// grid is the picture of any kind of puzzle.
type grid struct {
	rows, columns int
	// boxRows and boxColumns are the size of a sudoku's boxes, or 0.
	boxRows, boxColumns int
	cells               []cell
	// cornerPercent is the size of the type in a cell's corner, as a share of the cell.
	cornerPercent length
}

type cell struct {
	// text stands in the middle, and corner at the top left.
	text, corner  string
	tint          pdf.Tint
	circled, bold bool
}

// largestCorner leaves a very large cell free for writing.
const largestCorner = 12 * pt

// The thickness of a grid's lines follows the size of its cells, but a press loses anything under 0.3 pt.
func thinLine(side length) length  { return min(max(side/60, 30), 60) }
func thickLine(side length) length { return min(max(side/14, 90), 240) }

func (g grid) size(side length) (width, height length) {
	return length(g.columns) * side, length(g.rows) * side
}

// draw puts the grid's top left corner at x, y, with cells of some side.
func (g grid) draw(c canvas, x, y, side length) {
	place := func(i int) box {
		return box{X: x + length(i%g.columns)*side, Y: y + length(i/g.columns)*side, Width: side, Height: side}
	}
	for i, cell := range g.cells {
		if cell.tint != 0 {
			c.Fill(place(i), cell.tint)
		}
		if at := place(i); cell.circled {
			c.Circle(at.X+side/2, at.Y+side/2, side/2-thinLine(side)/2, thinLine(side))
		}
	}
	for i, cell := range g.cells {
		if cell.corner != "" {
			drawCorner(c, place(i), cell, sans(min(side*g.cornerPercent/100, largestCorner)))
		}
	}
	g.drawLines(c, x, y, side)
	for i, cell := range g.cells {
		if cell.text != "" {
			drawCentre(c, place(i), cell)
		}
	}
}

func (g grid) drawLines(c canvas, x, y, side length) {
	width, height := g.size(side)
	thickness := func(i, inBox int) length {
		if inBox > 0 && i%inBox == 0 {
			return thickLine(side)
		}
		return thinLine(side)
	}
	for row := 1; row < g.rows; row++ {
		c.Line(x, y+length(row)*side, x+width, y+length(row)*side, thickness(row, g.boxRows))
	}
	for column := 1; column < g.columns; column++ {
		c.Line(x+length(column)*side, y, x+length(column)*side, y+height, thickness(column, g.boxColumns))
	}
	c.Frame(box{X: x, Y: y, Width: width, Height: height}, thickLine(side))
}

func drawCorner(c canvas, at box, cell cell, s style) {
	inset := at.Width * 8 / 100
	if cell.circled {
		// The ring would run through the number, so a patch of white breaks it.
		c.Fill(box{X: at.X, Y: at.Y, Width: inset*3/2 + s.width(cell.corner), Height: inset*3/2 + s.capHeight()}, 0)
	}
	c.Write(at.X+inset, at.Y+inset+s.capHeight(), s, cell.corner)
}

func drawCentre(c canvas, at box, cell cell) {
	s, middle := sans(at.Width*72/100), at.Y+at.Height/2
	if cell.bold {
		s = bold(at.Width * 66 / 100)
	}
	if cell.corner != "" {
		s.size, middle = at.Width*62/100, at.Y+at.Height*62/100
	}
	s = s.within(at.Width*86/100, cell.text).at(centre)
	c.Write(at.X+at.Width/2, middle+s.capHeight()/2, s, cell.text)
}
