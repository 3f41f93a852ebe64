package templates

import (
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"
)

func sudokuView(s *puzzle.Sudoku) kindView {
	size, units := s.Size(), "row or column."
	if s.Boxes {
		units = "line or box."
	}
	return kindView{
		facts: joinFacts(sizeText(size, size), inWords(strings.Replace(s.Difficulty, "beyond", "beyond fiendish", 1))),
		blurb: "No digit twice in a " + units,
		rows:  size, columns: size, timed: true,
		options: sudokuOptions(), rules: sudokuRules(),
		game:      func(string) templ.Component { return sudokuGame(s) },
		thumbnail: func(d *drawing) { d.sudoku(s) },
		secret:    func() any { return sudokuSecretOf(s) },
	}
}

// sudokuSecret is the SudokuSecret of js/sudoku/game.js.
type sudokuSecret struct {
	Givens   string `json:"givens"`
	Solution string `json:"solution"`
	Box      [2]int `json:"box"`
	Path     []hint `json:"path"`
}

// hint is a step of the path. A candidate is written as ten times its cell plus its digit, which keeps the page light.
type hint struct {
	Technique string `json:"technique"`
	Cells     []int  `json:"cells"`
	Place     int    `json:"place,omitempty"`
	Remove    []int  `json:"remove,omitempty"`
}

// sudokuSecretOf leaves out the steps that show no pattern: they are singles, which the player finds for itself.
func sudokuSecretOf(s *puzzle.Sudoku) sudokuSecret {
	secret := sudokuSecret{Givens: s.Givens, Solution: s.Solution, Path: []hint{}}
	secret.Box[0], secret.Box[1] = s.Box()
	for _, step := range s.Path {
		if len(step.Cells) == 0 && len(step.Remove) == 0 {
			continue
		}
		h := hint{Technique: step.Technique, Cells: append([]int{}, step.Cells...)}
		if step.Place != nil {
			h.Place = 10*step.Place.Cell + step.Place.Digit
		}
		for _, candidate := range step.Remove {
			h.Remove = append(h.Remove, 10*candidate.Cell+candidate.Digit)
		}
		secret.Path = append(secret.Path, h)
	}
	return secret
}

// boxShape is "2x3" for boxes of two rows and three columns, and "0x0" for none.
func boxShape(s *puzzle.Sudoku) string {
	rows, columns := s.Box()
	return strconv.Itoa(rows) + "x" + strconv.Itoa(columns)
}
