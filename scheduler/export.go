package scheduler

import (
	"fmt"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"
	"github.com/puzzlepress/puzzlepress/site"
	"github.com/puzzlepress/puzzlepress/store/format"
)

// ExportFormats returns the names that Export takes. Not every kind of puzzle fits each.
func ExportFormats() []string { return []string{"puz", "ipuz", "xd", "jpz", "pdf", "svg"} }

// Export writes a puzzle as a file for a solver's app or the print desk. Only an SVG leaves out the solution, unless solved.
func (p *Press) Export(record puzzle.Record, name string, solved bool) (data []byte, warnings []string, err error) {
	config := p.Config().Site
	switch name {
	case "pdf":
		return site.PDF(config, record)
	case "svg":
		data, err = site.SVG(record, solved)
		return data, nil, err
	}
	title := record.Series
	for _, series := range config.Series {
		if series.Name == record.Series {
			title = series.Title
		}
	}
	return format.Write(name, record.Puzzle, format.About{Title: fmt.Sprintf("%s #%d", title, record.Number), Publisher: config.Title, Date: record.Date})
}
