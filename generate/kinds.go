package generate

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"
	"github.com/puzzlepress/puzzlepress/generate/sudoku"
	"github.com/puzzlepress/puzzlepress/generate/swudoku"
)

// kind is all that the press needs to know of one sort of puzzle.
type kind struct {
	name puzzle.Kind
	// settings are the config keys that apply to it.
	settings []string
	validate func(Order) error
	make     func(context.Context, *Maker, Order) (puzzle.Puzzle, []string, error)
	review   func(*Maker, Order, puzzle.Puzzle) ([]string, error)
	// pictures are what is searched for a swastika.
	pictures func(puzzle.Puzzle) []picture
}

var kinds = []kind{
	{
		name:     puzzle.KindCrossword,
		settings: []string{"size", "difficulty", "themed"},
		validate: func(o Order) error { return o.brief().Validate() },
		make:     makeCrossword,
		review:   reviewCrossword,
		pictures: crosswordPictures,
	},
	{
		name:     puzzle.KindSudoku,
		settings: []string{"size", "boxes", "symmetry", "difficulty"},
		validate: func(o Order) error { return o.sudokuOptions().Validate() },
		make:     makeSudoku,
		review:   reviewSudoku,
		pictures: sudokuPictures,
	},
	{
		name:     puzzle.KindSwudoku,
		settings: []string{"correct", "difficulty"},
		validate: func(o Order) error { return o.swudokuOptions().Validate() },
		make:     makeSwudoku,
		review:   func(*Maker, Order, puzzle.Puzzle) ([]string, error) { return nil, nil },
		pictures: swudokuPictures,
	},
}

func kindNamed(name puzzle.Kind) (kind, error) {
	var names []string
	for _, k := range kinds {
		if k.name == name {
			return k, nil
		}
		names = append(names, string(k.name))
	}
	return kind{}, fmt.Errorf("unknown kind %q: choose from %s", name, strings.Join(names, ", "))
}

// SettingsOf returns the config keys that apply to a kind, or an error for an unknown kind.
func SettingsOf(name puzzle.Kind) ([]string, error) {
	k, err := kindNamed(name)
	return slices.Clone(k.settings), err
}

// Validate says why no puzzle of the kind can have these settings.
func Validate(name puzzle.Kind, settings Settings) error {
	k, err := kindNamed(name)
	if err != nil {
		return err
	}
	return k.validate(Order{Settings: settings})
}

// sudokuOptions always names a level, because a published puzzle must need no guessing.
func (o Order) sudokuOptions() sudoku.Options {
	s := o.Settings
	return sudoku.Options{Size: s.Size, NoBoxes: s.NoBoxes, Symmetry: s.Symmetry, Difficulty: cmp.Or(s.Difficulty, "easy")}
}

func makeSudoku(ctx context.Context, _ *Maker, o Order) (puzzle.Puzzle, []string, error) {
	p, err := sudoku.New(ctx, o.sudokuOptions(), o.random())
	return p, nil, err
}

func reviewSudoku(_ *Maker, o Order, p puzzle.Puzzle) (warnings []string, err error) {
	s := p.(*puzzle.Sudoku)
	if usual := cmp.Or(o.Settings.Size, 9); s.Size() != usual {
		warnings = append(warnings, fmt.Sprintf("it is %d×%[1]d, where the series has %d×%[2]d", s.Size(), usual))
	}
	if s.Difficulty == "beyond" {
		warnings = append(warnings, "it is harder than fiendish, so readers may have to guess and hints run out")
	}
	return warnings, nil
}

func (o Order) swudokuOptions() swudoku.Options {
	return swudoku.Options{Correct: o.Settings.Correct, Difficulty: o.Settings.Difficulty}
}

func makeSwudoku(ctx context.Context, _ *Maker, o Order) (puzzle.Puzzle, []string, error) {
	p, err := swudoku.New(ctx, o.swudokuOptions(), o.random())
	return p, nil, err
}

// Complete adds to an imported puzzle what a file does not carry, such as a sudoku's grade and hints.
// It refuses one that does not have exactly one solution.
func Complete(p puzzle.Puzzle) (puzzle.Puzzle, error) {
	switch p := p.(type) {
	case *puzzle.Sudoku:
		solved, err := sudoku.Complete(p.Givens, p.Boxes)
		if err == nil && p.Solution != "" && p.Solution != solved.Solution {
			return nil, fmt.Errorf("the file's solution does not follow from its givens, which give %s", solved.Solution)
		}
		return solved, err
	case *puzzle.Swudoku:
		return swudoku.Complete(p.Start, p.Solution)
	}
	return p, nil
}
