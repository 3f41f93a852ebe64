package templates

import (
	"context"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/a-h/templ"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"
)

// Thumbnail draws a puzzle unsolved, as a decorative inline SVG of class "thumbnail". It needs no stylesheet.
func Thumbnail(p puzzle.Puzzle) templ.Component {
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error {
		view := viewOf(p)
		d := drawing{svg: make([]byte, 0, usualDrawing), rows: view.rows, columns: view.columns}
		d.add(`<svg class="thumbnail" aria-hidden="true" font-size="6" text-anchor="middle" viewBox="0 0 `, d.columns*unit, d.rows*unit)
		d.add(`">`)
		view.thumbnail(&d)
		d.add(`</svg>`)
		_, err := w.Write(d.svg)
		return err
	})
}

const (
	// unit is the side of a cell in a drawing.
	unit = 10
	// usualDrawing is room enough for any default puzzle, in bytes.
	usualDrawing = 2560
)

// drawing is SVG built from numbers and digits alone, so nothing in it needs escaping.
type drawing struct {
	svg           []byte
	rows, columns int
}

// add appends markup, then numbers with spaces between them.
func (d *drawing) add(markup string, numbers ...int) {
	d.svg = append(d.svg, markup...)
	for i, number := range numbers {
		if i > 0 {
			d.svg = append(d.svg, ' ')
		}
		d.svg = strconv.AppendInt(d.svg, int64(number), 10)
	}
}

func (d *drawing) crossword(c *puzzle.Crossword) {
	d.paper()
	d.firstWord(c.Solution[0])
	d.add(`<path class="blocks" d="`)
	for row, letters := range c.Solution {
		for column, letter := range []rune(letters) {
			if letter == puzzle.Block {
				d.add("M", column*unit, row*unit)
				d.add("h10v10h-10z")
			}
		}
	}
	d.add(`"/>`)
	d.rules("thin", 1, 1)
	d.rules("thick", d.rows, d.columns)
}

// firstWord lights the top row's first word as the player will, so that even a grid without blocks looks like a crossword.
func (d *drawing) firstWord(row string) {
	rest := strings.TrimLeft(row, string(puzzle.Block))
	word, _, _ := strings.Cut(rest, string(puzzle.Block))
	if word == "" {
		return
	}
	start := (len(row) - len(rest)) * unit
	d.add(`<path class="lit" fill="#d2deea" d="M`, start, 0)
	d.add("h", utf8.RuneCountInString(word)*unit)
	d.add("v10H", start)
	d.add(`z"/><path class="chosen" fill="#ffd84d" d="M`, start, 0)
	d.add(`h10v10h-10z"/>`)
}

func (d *drawing) sudoku(s *puzzle.Sudoku) {
	d.paper()
	d.rules("thin", 1, 1)
	if rows, columns := s.Box(); rows > 0 {
		d.rules("thick", rows, columns)
	} else {
		d.rules("thick", d.rows, d.columns)
	}
	d.digits(s.Givens)
}

func (d *drawing) swudoku(s *puzzle.Swudoku) {
	d.paper()
	d.tiles(s, false, `class="wrong" stroke="#e4e0d6" stroke-linecap="square" stroke-width="8.2"`)
	d.tiles(s, true, `class="placed" stroke="#f7c948" stroke-linecap="round" stroke-width="8.6"`)
	d.rules("thick", swudokuBox, swudokuBox)
}

// tiles draws those in place, or the others, as lines of no length: only their square or round caps show.
func (d *drawing) tiles(s *puzzle.Swudoku, placed bool, attributes string) {
	digits := []byte(s.Start)
	d.add(`<path ` + attributes + ` d="`)
	for cell := range digits {
		if (s.Start[cell] == s.Solution[cell]) == placed {
			d.add("M", cell%d.columns*unit+unit/2, cell/d.columns*unit+unit/2)
			d.add("h0")
		} else {
			digits[cell] = '.'
		}
	}
	d.add(`"/>`)
	d.digits(string(digits))
}

func (d *drawing) paper() { d.add(`<rect width="100%" height="100%" fill="#fff"/>`) }

// rules draws a line after every so many rows and columns, and round the edge.
func (d *drawing) rules(class string, everyRows, everyColumns int) {
	d.add(`<path class="` + class + `" stroke="#555" vector-effect="non-scaling-stroke" d="`)
	for row := 0; row <= d.rows; row += everyRows {
		d.add("M", 0, row*unit)
		d.add("H", d.columns*unit)
	}
	for column := 0; column <= d.columns; column += everyColumns {
		d.add("M", column*unit, 0)
		d.add("V", d.rows*unit)
	}
	d.add(`"/>`)
}

// digits writes each row as one text with a position for every digit.
func (d *drawing) digits(cells string) {
	const baseline = 7
	digits, centres := make([]byte, 0, d.columns), make([]int, 0, d.columns)
	for row := range d.rows {
		digits, centres = digits[:0], centres[:0]
		for column, digit := range []byte(cells[row*d.columns:][:d.columns]) {
			if digit >= '1' && digit <= '9' {
				digits, centres = append(digits, digit), append(centres, column*unit+unit/2)
			}
		}
		if len(digits) > 0 {
			d.add(`<text y="`, row*unit+baseline)
			d.add(`" x="`, centres...)
			d.add(`">` + string(digits) + `</text>`)
		}
	}
}
