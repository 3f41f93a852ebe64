package printout

import (
	"strconv"
	"strings"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"
)

type crossword struct {
	*puzzle.Crossword
	// laidOut is the first layout made. It is costly, and a snug edition has no need of another.
	laidOut []block
}

func (c *crossword) grid(solved bool) grid {
	rows, columns := c.Size()
	g := grid{rows: rows, columns: columns, cornerPercent: 29, cells: make([]cell, rows*columns)}
	at := func(place puzzle.Cell) *cell { return &g.cells[place.Row*columns+place.Column] }
	for row, squares := range c.Squares() {
		for column, square := range squares {
			if cell := at(puzzle.Cell{Row: row, Column: column}); square == "" {
				cell.tint = black
			} else if solved {
				cell.text = square
			}
		}
	}
	for _, place := range c.Circles {
		at(place).circled = true
	}
	if !solved {
		for _, slot := range c.Slots() {
			at(slot.Cells[0]).corner = strconv.Itoa(slot.Number)
		}
	}
	return g
}

func (c *crossword) solutionCell(base length) length {
	if rows, columns := c.Size(); max(rows, columns) <= largestMini {
		return base * 3 / 2
	}
	return base
}

func (*crossword) solutionKey() string { return "" }

const (
	// largestMini is the side of the largest grid whose solution is worth printing larger than the rest.
	largestMini = 7
	// largestShared is the side of the largest grid that is tried in part of a page, and sharedHeight the most that it may take.
	largestShared = 11
	sharedHeight  = 320 * pt
)

func (c *crossword) blocks(p *piece, r room) []block {
	if c.laidOut == nil {
		c.laidOut = c.layOut(p, r)
	}
	return c.laidOut
}

// layOut takes the smallest space in which the crossword is comfortable: a quarter of a page, half of one, or all.
func (c *crossword) layOut(p *piece, r room) []block {
	g, clues := c.grid(false), c.story(p.report)
	facts, byline := p.facts(g.rows, g.columns, c.Difficulty), c.byline(p.report)
	setter := setter{grid: g, story: clues, lines: make([]line, 0, 2*len(clues))}
	if r.fit != alone && max(g.rows, g.columns) <= largestShared {
		for _, width := range []length{halfWidth, bodyWidth} {
			if s := setter.best(width, sharedHeight, comfortableType, comfortableType); s.merit() >= comfortableType {
				return []block{stack(p.heading(width, facts, byline), setter.balanced(s))}
			}
		}
	}
	heading := p.heading(bodyWidth, facts, byline)
	height := r.height - heading.height
	if s := setter.best(bodyWidth, height, smallestType, largestType); s.merit() > 0 {
		return []block{stack(heading, setter.balanced(s))}
	}
	p.report.warnf("the clues are too long for one page of the PDF, and run on to the next")
	blocks := setter.runOn(height)
	for i := range blocks {
		blocks[i] = stack(heading, blocks[i])
	}
	return blocks
}

func (c *crossword) byline(report *subject) string {
	author := report.printable("the author", c.Author)
	if author != "" && !strings.HasPrefix(strings.ToLower(author), "by ") {
		author = "By " + author
	}
	return joinFacts(report.printable("the title", c.Title), author)
}

// story returns all that flows round the grid: the notes, the clues and the copyright.
func (c *crossword) story(report *subject) story {
	paragraphs := make(story, 0, len(c.Entries)+4)
	for line := range strings.Lines(c.Notes) {
		paragraphs = paragraphs.with(note, "", report.printable("the notes", line))
	}
	var direction puzzle.Direction
	for _, entry := range c.Entries {
		if entry.Direction != direction {
			direction = entry.Direction
			paragraphs = paragraphs.with(subhead, "", strings.ToUpper(string(direction)))
		}
		paragraphs = paragraphs.with(clue, strconv.Itoa(entry.Number), report.printable(entry.Label(), entry.Clue))
	}
	return paragraphs.with(smallPrint, "", report.printable("the copyright", c.Copyright))
}
