package printout_test

import (
	"encoding/xml"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"
	"github.com/puzzlepress/puzzlepress/site/internal/fixture"
	"github.com/puzzlepress/puzzlepress/site/internal/printout"
)

type svgShape struct {
	X      float64 `xml:"x,attr"`
	Y      float64 `xml:"y,attr"`
	Fill   string  `xml:"fill,attr"`
	Anchor string  `xml:"text-anchor,attr"`
	Text   string  `xml:",chardata"`
}

func (s svgShape) cell() puzzle.Cell { return puzzle.Cell{Row: int(s.Y) / 28, Column: int(s.X) / 28} }

type svgFile struct {
	Title   string     `xml:"title"`
	Rects   []svgShape `xml:"rect"`
	Lines   []svgShape `xml:"path"`
	Circles []svgShape `xml:"circle"`
	Texts   []svgShape `xml:"text"`
	Others  []xml.Name `xml:",any"`
}

func readSVG(t *testing.T, it printout.Item, solved bool) (file svgFile) {
	t.Helper()
	data, err := printout.SVG(it, solved)
	if err == nil {
		err = xml.Unmarshal(data, &file)
	}
	if err != nil || len(file.Others) > 0 {
		t.Fatalf("%v, strange elements %v", err, file.Others)
	}
	return file
}

// texts returns what stands in the middles and in the corners of cells.
func (f svgFile) texts() (middles, corners map[puzzle.Cell]string) {
	middles, corners = map[puzzle.Cell]string{}, map[puzzle.Cell]string{}
	for _, text := range f.Texts {
		if text.Anchor == "middle" {
			middles[text.cell()] = text.Text
		} else {
			corners[text.cell()] = text.Text
		}
	}
	return middles, corners
}

func TestSVGOfAnEmptyCrossword(t *testing.T) {
	c := fixture.Crossword("SEAS", "A#RO", "DUE#")
	c.Circles = []puzzle.Cell{{Row: 1, Column: 2}}
	file := readSVG(t, item("Mini #1", c), false)
	middles, corners := file.texts()
	if len(middles) > 0 || len(corners) != 5 || corners[puzzle.Cell{Row: 1, Column: 2}] != "4" || corners[puzzle.Cell{Row: 2}] != "5" {
		t.Errorf("letters %v, numbers %v", middles, corners)
	}
	var blocks []puzzle.Cell
	for _, rect := range file.Rects {
		if rect.Fill == "#000000" {
			blocks = append(blocks, rect.cell())
		}
	}
	if !slices.Equal(blocks, []puzzle.Cell{{Row: 1, Column: 1}, {Row: 2, Column: 3}}) || len(file.Circles) != 1 || len(file.Lines) != 2+3 {
		t.Errorf("blocks %v, %d circles, %d lines", blocks, len(file.Circles), len(file.Lines))
	}
}

func TestSVGKeepsTextAsText(t *testing.T) {
	const markup = `</text><script>"&amp;"</script>`
	c := fixture.Crossword("<&", "日🐝")
	c.Rebus = []puzzle.Rebus{{Text: markup}}
	file := readSVG(t, item(markup, c), true)
	middles, _ := file.texts()
	for row, squares := range c.Squares() {
		for column, want := range squares {
			if got := middles[puzzle.Cell{Row: row, Column: column}]; got != want {
				t.Errorf("row %d, column %d has %q, want %q", row, column, got, want)
			}
		}
	}
	if file.Title != markup+", solution" {
		t.Errorf("title %q", file.Title)
	}
}

// The printed solution must be a perfect game by the printed rules.
func TestSwudokuLoopsGiveThePerfectScore(t *testing.T) {
	it := item("Swudoku", fixture.Swudoku())
	inPlace, tiles := readSVG(t, it, false).texts()
	solution, letters := readSVG(t, it, true).texts()
	if len(inPlace)+len(tiles) != 81 || len(letters) != len(tiles) {
		t.Fatalf("%d tiles in place, %d not, %d in loops", len(inPlace), len(tiles), len(letters))
	}
	held, needed := map[string][]string{}, map[string][]string{}
	for cell, loop := range letters {
		held[loop], needed[loop] = append(held[loop], tiles[cell]), append(needed[loop], solution[cell])
	}
	sorted := func(digits []string) string { return strings.Join(slices.Sorted(slices.Values(digits)), "") }
	for loop := range held {
		if sorted(held[loop]) != sorted(needed[loop]) {
			t.Errorf("loop %s holds %v and needs %v", loop, held[loop], needed[loop])
		}
	}
	if swaps := len(tiles) - len(held); swaps != fixture.Swudoku().Perfect {
		t.Errorf("the loops take %d swaps", swaps)
	}
}
