package printout

import (
	"fmt"
	"unicode"
	"unicode/utf8"

	"github.com/puzzlepress/puzzlepress/site/internal/printout/internal/pdf"
)

// paper is a size of page, with the way that dates are written where it is used.
type paper struct {
	width, height length
	dateLayout    string
}

var (
	a4     = paper{59528, 84189, "Monday 2 January 2006"}
	letter = paper{612 * pt, 792 * pt, "Monday, January 2, 2006"}
)

const (
	// bodyWidth is the same on both papers, and leaves at least 13 mm at each side.
	bodyWidth = 520 * pt
	// margin, above and below, is more than any office printer needs.
	margin         = 34 * pt
	mastheadHeight = 42 * pt
	// gutter parts two puzzles side by side, and rowGap two rows of them.
	gutter    = 24 * pt
	rowGap    = 14 * pt
	halfWidth = (bodyWidth - gutter) / 2
	hairline  = pt / 2
	// mostHeadingLines stops a title from taking the room of its puzzle.
	mostHeadingLines = 3
)

func (p paper) bodyHeight() length { return p.height - 2*margin - mastheadHeight }

// pdfCanvas adds anchored text to a page.
type pdfCanvas struct{ *pdf.Page }

func (c pdfCanvas) Write(x, y length, s style, text string) {
	if s.anchor != left {
		x -= s.width(text) * length(s.anchor) / 2
	}
	c.Text(x, y, s.face, s.size, s.tint, text)
}

func (j *job) render(pages []page) []byte {
	document, x, masthead := pdf.New(j.width, j.height), (j.width-bodyWidth)/2, j.masthead()
	if len(pages) == 0 {
		pages = []page{{}}
	}
	for i, body := range pages {
		document.AddPage(func(sheet *pdf.Page) {
			c := pdfCanvas{sheet}
			stack(masthead, stack(body...)).draw(c, x, margin)
			if len(pages) > 1 {
				c.Write(x+bodyWidth, j.height-margin+12*pt, sans(7*pt).grey().at(right), fmt.Sprintf("Page %d of %d", i+1, len(pages)))
			}
		})
	}
	return document.Finish(joinFacts(j.publisher, j.date.Format(j.dateLayout)), j.publisher)
}

// masthead heads every page, since the sheets of an edition get handed round.
func (j *job) masthead() block {
	const place, largest, smallest, baseline = "the site's title", 24 * pt, 11 * pt, 20 * pt
	report := subject{report: &j.report, name: "The edition of " + j.date.String()}
	name, date, dateStyle := report.printable(place, j.publisher), j.date.Format(j.dateLayout), sans(10*pt).at(right)
	width := bodyWidth - dateStyle.width(date) - gutter
	nameStyle := headline(largest, name).within(width-pt, name)
	nameStyle.size = max(nameStyle.size, smallest)
	title := report.label(place, name, nameStyle, width, 1)
	return block{bodyWidth, mastheadHeight, func(c canvas, x, y length) {
		title.draw(c, x, y+baseline-nameStyle.baseline())
		c.Write(x+bodyWidth, y+baseline, dateStyle, date)
		c.Fill(box{X: x, Y: y + baseline + 8*pt, Width: bodyWidth, Height: 2 * pt}, black)
		c.Fill(box{X: x, Y: y + baseline + 11*pt + hairline, Width: bodyWidth, Height: hairline}, black)
	}}
}

// heading names a puzzle, with a few facts at the right and any byline beneath.
func (p *piece) heading(width length, facts, byline string) block {
	const spaceBelow = 5 * pt
	factsStyle := sans(8*pt+pt/2).grey().at(right).within(width/2, facts)
	title := p.report.label("the series' title", p.title, headline(14*pt, p.title), width-factsStyle.width(facts)-8*pt, mostHeadingLines)
	credit := p.report.label("the line with the title and author", byline, sans(10*pt), width, mostHeadingLines)
	return block{width, title.height() + credit.height() + spaceBelow, func(c canvas, x, y length) {
		title.draw(c, x, y)
		c.Write(x+width, y+title.style.baseline(), factsStyle, facts)
		credit.draw(c, x, y+title.height())
	}}
}

// facts gives a puzzle's size and its level, if it has one.
func (p *piece) facts(rows, columns int, difficulty string) string {
	return joinFacts(fmt.Sprintf("%d×%d", columns, rows), p.level(difficulty))
}

func (p *piece) level(difficulty string) string {
	if first, size := utf8.DecodeRuneInString(difficulty); size > 0 {
		difficulty = string(unicode.ToUpper(first)) + difficulty[size:]
	}
	return p.report.printable("the difficulty", difficulty)
}
