package site

import (
	"cmp"
	"fmt"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"
	"github.com/puzzlepress/puzzlepress/site/internal/printout"
	"github.com/puzzlepress/puzzlepress/templates"
)

// PDF returns a puzzle ready to print, with its solution on the next page.
// The warnings name what could not be printed as it was written, such as a character that the font lacks.
func PDF(cfg Config, record puzzle.Record) (data []byte, warnings []string, err error) {
	item, err := checkedPrintItem(cfg.Series, record)
	if err != nil {
		return nil, nil, err
	}
	return printout.Single(cmp.Or(cfg.Title, "Puzzles"), cfg.Paper, item)
}

// SVG returns a puzzle's grid, empty or solved, for a layout program.
func SVG(record puzzle.Record, solved bool) ([]byte, error) {
	item, err := checkedPrintItem(nil, record)
	if err != nil {
		return nil, err
	}
	return printout.SVG(item, solved)
}

func checkedPrintItem(series []Series, record puzzle.Record) (printout.Item, error) {
	if record.Puzzle == nil {
		return printout.Item{}, fmt.Errorf("%s %s has no puzzle to print", record.Date, record.Series)
	}
	if err := record.Puzzle.Check(); err != nil {
		return printout.Item{}, fmt.Errorf("cannot print %s %s: %w", record.Date, record.Series, err)
	}
	names := templates.Site{SeriesTitles: map[string]string{}}
	for _, s := range series {
		names.SeriesTitles[s.Name] = s.Title
	}
	return printout.Item{Title: names.Name(record.Listing), Date: record.Date, Puzzle: record.Puzzle}, nil
}
