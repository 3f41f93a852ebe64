// Package puzzle holds the documents that the press stores and publishes, and the checks of their rules.
// The checks share no code with the generators, so that a generator's fault cannot hide itself.
package puzzle

import "fmt"

// Kind names a sort of puzzle.
type Kind string

// The kinds of puzzle.
const (
	KindCrossword Kind = "crossword"
	KindSudoku    Kind = "sudoku"
	KindSwudoku   Kind = "swudoku"
)

// Puzzle is a *Crossword, a *Sudoku or a *Swudoku.
type Puzzle interface {
	Kind() Kind
	// Check returns the first rule of its kind that the puzzle breaks.
	Check() error
}

func emptyPuzzle(kind Kind) (Puzzle, error) {
	switch kind {
	case KindCrossword:
		return new(Crossword), nil
	case KindSudoku:
		return new(Sudoku), nil
	case KindSwudoku:
		return new(Swudoku), nil
	}
	return nil, fmt.Errorf("unknown kind of puzzle %q", kind)
}
