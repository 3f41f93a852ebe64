package store

import (
	"iter"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"
)

// Query selects records. Its zero value selects every current revision.
type Query struct {
	From, To puzzle.Date
	Series   string
	// Kind, if set, is that of the current revision.
	Kind puzzle.Kind
	// Superseded adds the revisions that are no longer current.
	Superseded bool
}

// batchDays is how much Records reads under one lock: a slow reader must hold up neither writers nor memory.
const batchDays = 32

// Records yields what the query selects, by date, series and revision. It ends after an error.
func (a *Archive) Records(query Query) iter.Seq2[puzzle.Record, error] {
	if query.To == 0 {
		query.To = Forever
	}
	return func(yield func(puzzle.Record, error) bool) {
		for rest := query; rest.From <= rest.To; {
			batch, err := read(a, func(t tables) ([]puzzle.Record, error) { return t.takeBatch(&rest) })
			if err != nil {
				yield(puzzle.Record{}, err)
				return
			}
			for _, record := range batch {
				if !yield(record, nil) {
					return
				}
			}
		}
	}
}

// takeBatch reads the first days of a query, and moves the query past them.
func (t tables) takeBatch(query *Query) (records []puzzle.Record, err error) {
	end := min(query.From+batchDays-1, query.To)
	listings, err := t.listings(query.From, end)
	if err != nil {
		return nil, err
	}
	for _, listing := range listings {
		if query.Series != "" && listing.Series != query.Series || query.Kind != "" && listing.Kind != query.Kind {
			continue
		}
		first := listing.Revision
		if query.Superseded {
			first = 1
		}
		if records, err = t.appendRevisions(records, listing, first); err != nil {
			return nil, err
		}
	}
	if query.From, err = t.after(query.Series, end); query.From == 0 {
		query.From = query.To + 1
	}
	return records, err
}
