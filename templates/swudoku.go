package templates

import (
	"strconv"

	"github.com/a-h/templ"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"
)

const (
	swudokuSide = 9
	swudokuBox  = 3
)

func swudokuView(s *puzzle.Swudoku) kindView {
	return kindView{
		facts: joinFacts("Perfect in "+strconv.Itoa(s.Perfect), inWords(s.Difficulty)),
		blurb: "Swap tiles to solve the sudoku.",
		rows:  swudokuSide, columns: swudokuSide,
		rules: swudokuRules(), encore: swudokuEncore(),
		game:      func(string) templ.Component { return swudokuGame(s) },
		thumbnail: func(d *drawing) { d.swudoku(s) },
		secret:    func() any { return swudokuSecret{s.Start, s.Solution, s.Swaps, s.Bands()} },
	}
}

// swudokuSecret is the SwudokuSecret of js/swudoku/game.js.
type swudokuSecret struct {
	Start    string        `json:"start"`
	Solution string        `json:"solution"`
	Swaps    [][2]int      `json:"swaps"`
	Bands    []puzzle.Band `json:"bands"`
}

func bandRange(band puzzle.Band) string {
	from := strconv.Itoa(band.From)
	switch band.To {
	case 0:
		return from + "+"
	case band.From:
		return from
	}
	return from + "–" + strconv.Itoa(band.To)
}
