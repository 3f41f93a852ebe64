package templates

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"github.com/a-h/templ"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"
)

// kindView is all that the pages need from a kind of puzzle.
type kindView struct {
	// facts give the size and level; blurb is a line about the puzzle.
	facts, blurb  string
	rows, columns int
	timed         bool
	// tools go in the page's heading, options in its menu, and encore under the result. Any may be nil.
	tools, options, encore templ.Component
	game                   func(lang string) templ.Component
	rules                  templ.Component
	thumbnail              func(*drawing)
	// secret is what the player's script needs and the reader must not see.
	secret func() any
}

func viewOf(p puzzle.Puzzle) kindView {
	switch p := p.(type) {
	case *puzzle.Crossword:
		return crosswordView(p)
	case *puzzle.Sudoku:
		return sudokuView(p)
	case *puzzle.Swudoku:
		return swudokuView(p)
	}
	panic(fmt.Sprintf("no view of a %T", p))
}

var fixedParts sync.Map

// sameFor renders only once a part that is the same on every page of a kind. A long rebuild has thousands of them.
func sameFor(kind puzzle.Kind, name string, part templ.Component) templ.Component {
	key := [2]string{string(kind), name}
	if rendered, found := fixedParts.Load(key); found {
		return rendered.(templ.Component)
	}
	rendered := templ.Raw(templ.ToGoHTML(context.Background(), part))
	fixedParts.Store(key, rendered)
	return rendered
}

func sizeText(rows, columns int) string { return strconv.Itoa(columns) + "×" + strconv.Itoa(rows) }

// joinFacts leaves out those that are empty.
func joinFacts(facts ...string) string {
	known := make([]string, 0, len(facts))
	for _, fact := range facts {
		if fact != "" {
			known = append(known, fact)
		}
	}
	return strings.Join(known, " · ")
}

// leadOf picks the puzzle to show large: the biggest, where there are four others to stand beside it. It is -1 for none.
func leadOf(items []Item) int {
	if len(items) < 5 {
		return -1
	}
	lead, most := 0, 0
	for i, item := range items {
		if view := viewOf(item.Record.Puzzle); view.rows*view.columns > most {
			lead, most = i, view.rows*view.columns
		}
	}
	return lead
}

func (s *Site) contents(day Day) string {
	names := make([]string, len(day.Items))
	for i, item := range day.Items {
		names[i] = s.Name(item.Record.Listing)
	}
	return strings.Join(names, ", ") + "."
}

// playerData is the PageData of js/page.js.
type playerData struct {
	Key      string `json:"key"`
	Name     string `json:"name"`
	Site     string `json:"site"`
	Number   int    `json:"number"`
	Revision int    `json:"revision"`
	Lang     string `json:"lang"`
	Preview  bool   `json:"preview,omitempty"`
	Sealed   sealed `json:"sealed"`
}

func (s *Site) playerData(f frame, r puzzle.Record, view kindView) playerData {
	return playerData{
		Key: progressKey(r.Listing), Name: s.Name(r.Listing), Site: s.Title, Number: r.Number, Revision: r.Revision,
		Lang: s.puzzleLang(), Preview: f.preview, Sealed: sealed{view.secret()},
	}
}

// sealed keeps a solution from a glance at the page's source. It is no cipher: js/page.js undoes it.
type sealed struct{ secret any }

func (s sealed) MarshalText() ([]byte, error) {
	data, err := json.Marshal(s.secret)
	for i := range data {
		data[i] ^= byte(i*151 + 89)
	}
	return base64.StdEncoding.AppendEncode(nil, data), err
}

func (s *Site) puzzleFrame(path string, r puzzle.Record) frame {
	view := viewOf(r.Puzzle)
	f := s.frameAt(path, s.Name(r.Listing)+", "+s.LongDate(r.Date), view.facts+". "+view.blurb)
	f.canonical, f.kind = PuzzlePath(r.Date, r.Series), r.Puzzle.Kind()
	return f
}

func (s *Site) previewFrame(r puzzle.Record) frame {
	f := s.puzzleFrame("", r)
	f.unlisted, f.preview = true, true
	return f
}
