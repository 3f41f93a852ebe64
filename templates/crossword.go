package templates

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/a-h/templ"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"
)

func crosswordView(c *puzzle.Crossword) kindView {
	rows, columns := c.Size()
	return kindView{
		facts: joinFacts(sizeText(rows, columns), inWords(c.Difficulty)), blurb: crosswordBlurb(c),
		rows: rows, columns: columns, timed: true,
		tools: crosswordTools(), options: crosswordOptions(), rules: crosswordRules(),
		game:      func(lang string) templ.Component { return crosswordGame(c, lang) },
		thumbnail: func(d *drawing) { d.crossword(c) },
		secret:    func() any { return crosswordSecret{c.Solution, c.Rebus, themeSecretOf(c)} },
	}
}

// crosswordSecret is the CrosswordSecret of js/crossword/layout.js.
type crosswordSecret struct {
	Rows  []string       `json:"rows"`
	Rebus []puzzle.Rebus `json:"rebus,omitempty"`
	Theme *themeSecret   `json:"theme,omitempty"`
}

// themeSecret is the ThemeSecret of js/crossword/layout.js.
type themeSecret struct {
	Entries  []int    `json:"entries"`
	Revealer int      `json:"revealer"`
	Story    []string `json:"story"`
}

func themeSecretOf(c *puzzle.Crossword) *themeSecret {
	if c.Theme == nil || len(c.Theme.Phrases) == 0 {
		return nil
	}
	secret := &themeSecret{Entries: []int{}, Revealer: -1, Story: []string{"The theme answers are " + strings.Join(c.Theme.Phrases, ", ") + "."}}
	if c.Theme.Idea != "" {
		secret.Story = []string{c.Theme.Idea, strings.Join(c.Theme.Phrases, " · ")}
	}
	for i, entry := range c.Entries {
		if entry.Theme {
			secret.Entries = append(secret.Entries, i)
		}
		if entry.Revealer {
			secret.Revealer = i
		}
	}
	return secret
}

// crosswordBlurb is the title and author, or else the first clue as a taste.
func crosswordBlurb(c *puzzle.Crossword) string {
	if credit := joinFacts(c.Title, c.Author); credit != "" || len(c.Entries) == 0 {
		return credit
	}
	first := c.Entries[0]
	return strconv.Itoa(first.Number) + " " + inWords(string(first.Direction)) + ": " + first.Clue
}

type square struct {
	number         int
	block, circled bool
}

// squaresOf numbers the grid in one pass. Crossword.Slots would allocate for every slot, which shows in a long rebuild.
func squaresOf(c *puzzle.Crossword) [][]square {
	rows, columns := c.Size()
	grid := make([][]square, rows)
	for row, letters := range c.Solution {
		grid[row] = make([]square, 0, columns)
		for _, letter := range letters {
			grid[row] = append(grid[row], square{block: letter == puzzle.Block})
		}
	}
	open := func(row, column int) bool {
		return row >= 0 && row < rows && column >= 0 && column < columns && !grid[row][column].block
	}
	number := 0
	for row := range rows {
		for column := range columns {
			startsAcross := !open(row, column-1) && open(row, column+1)
			startsDown := !open(row-1, column) && open(row+1, column)
			if open(row, column) && (startsAcross || startsDown) {
				number++
				grid[row][column].number = number
			}
		}
	}
	for _, cell := range c.Circles {
		grid[cell.Row][cell.Column].circled = true
	}
	return grid
}

// printSettings are the type sizes and column counts of css/crossword.css for printed clues, largest first.
var printSettings = [...]struct{ points, columns int }{{11, 3}, {10, 3}, {9, 4}, {8, 4}, {7, 5}, {6, 6}, {5, 7}}

// printPoints returns the largest type in which the clues fit under the grid, on A4 and on Letter.
func printPoints(c *puzzle.Crossword) int {
	// In points: A4's text width, the height that Letter has left under the grid, and the gap between columns.
	const width, height, gap = 527, 330, 10
	// The notes stand over the grid, in lines of 12 points and about 110 letters.
	notes := 12 * (1 + printedLength(c.Notes)/110 + strings.Count(c.Notes, "\n"))
	lengths := make([]int, len(c.Entries))
	for i, entry := range c.Entries {
		lengths[i] = printedLength(entry.Clue)
	}
	for _, setting := range printSettings {
		// A character averages a little under half an em, a ragged edge wastes the rest, and the number takes two ems.
		perLine := 2 * ((width+gap)/setting.columns - gap - 2*setting.points) / setting.points
		// In tenths of an em: a line is 12 high, and 2 part one clue from the next. The two headings come to 60.
		tenths := 60
		for _, length := range lengths {
			tenths += 12*(length/perLine+1) + 2
		}
		if tenths*setting.points/10/setting.columns+notes <= height {
			return setting.points
		}
	}
	return printSettings[len(printSettings)-1].points
}

// printedLength measures text in small Latin letters. Capitals and other alphabets are wider, and East Asian characters twice as wide.
func printedLength(text string) int {
	const firstEastAsian = '\u2e80'
	quarters := 0
	for _, r := range text {
		switch {
		case r >= firstEastAsian:
			quarters += 8
		case r > unicode.MaxLatin1 || 'A' <= r && r <= 'Z':
			quarters += 5
		default:
			quarters += 4
		}
	}
	return quarters / 4
}
