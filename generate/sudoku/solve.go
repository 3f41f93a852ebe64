package sudoku

import (
	"errors"

	"github.com/puzzlepress/puzzlepress/generate/internal/board"
	"github.com/puzzlepress/puzzlepress/generate/internal/logic"
	"github.com/puzzlepress/puzzlepress/generate/internal/search"
	"github.com/puzzlepress/puzzlepress/generate/puzzle"
)

// The errors for well-formed givens that are not a proper puzzle.
var (
	ErrNoSolution    = errors.New("the sudoku has no solution: look for a mistyped given")
	ErrManySolutions = errors.New("the sudoku has more than one solution: add a given")
)

// Solve returns the only solution, or ErrNoSolution or ErrManySolutions.
// Any other error names what is wrong with the givens themselves, such as two that clash.
// boxes has no effect on a size that cannot have them.
func Solve(givens string, boxes bool) (solution string, err error) {
	var count int
	classic := boxes && len(givens) == board.MaxCells
	if classic {
		// This solver needs no parsing, which is then done only to explain a failure.
		solution, count = search.SolveClassic(givens)
	}
	if count == 0 {
		shape, grid, err := board.Parse(givens, boxes)
		if err != nil {
			return "", err
		}
		if err := shape.Clash(&grid); err != nil {
			return "", err
		}
		if !classic {
			solution, count = search.Solve(shape, &grid)
		}
	}
	return solution, [...]error{ErrNoSolution, nil, ErrManySolutions}[count]
}

// Complete solves and grades a puzzle made elsewhere, and finds its symmetry. Its errors are those of Solve.
// A puzzle beyond the grader has the Difficulty "beyond", no Rating, and a Path that stops short.
func Complete(givens string, boxes bool) (*puzzle.Sudoku, error) {
	shape, grid, solution, err := parseProper(givens, boxes)
	if err != nil {
		return nil, err
	}
	if grid.Filled() == shape.Cells {
		return nil, errors.New("the sudoku has no blank cell: give the puzzle, not its solution")
	}
	completed := describe(shape, grid, solution)
	completed.Symmetry = shape.SymmetryOf(grid.Filled()).Name
	return completed, nil
}

// Grade is how hard a puzzle is for a person.
type Grade struct {
	// Rating is that of the hardest step, on Sudoku Explainer's scale, and Technique is that step's.
	// Both are zero where the puzzle is beyond the grader, or has no blank.
	Rating    float64
	Technique string
	// Difficulty is one of Difficulties, or "beyond".
	Difficulty string
}

// Rate grades a puzzle. If explain is not nil it is given each step in plain words. The errors are those of Solve.
func Rate(givens string, boxes bool, explain func(step string)) (Grade, error) {
	shape, grid, _, err := parseProper(givens, boxes)
	if err != nil {
		return Grade{}, err
	}
	if explain == nil {
		return grade(shape, grid, nil), nil
	}
	return grade(shape, grid, func(step *logic.Step) { explain(step.String()) }), nil
}

func parseProper(givens string, boxes bool) (shape *board.Shape, grid board.Grid, solution string, err error) {
	if solution, err = Solve(givens, boxes); err == nil {
		shape, grid, err = board.Parse(givens, boxes)
	}
	return shape, grid, solution, err
}

func grade(shape *board.Shape, givens board.Grid, visit func(*logic.Step)) Grade {
	rating, technique := logic.Start(shape, givens, board.Grid{}).Solve(logic.Hardest, visit)
	g := Grade{Technique: technique, Difficulty: rating.Level()}
	if rating != logic.Beyond {
		g.Rating = rating.Float()
	}
	if blanks := shape.Cells.Minus(givens.Filled()); blanks.Count() == shape.Size {
		if _, ok := oneInEachLine(shape, nil, blanks); ok {
			g.Difficulty = firstSteps
		}
	}
	return g
}

// describe returns a proper puzzle's document, all but its symmetry.
func describe(shape *board.Shape, givens board.Grid, solution string) *puzzle.Sudoku {
	s := &puzzle.Sudoku{Givens: shape.Format(&givens), Solution: solution, Boxes: shape.HasBoxes()}
	g := grade(shape, givens, func(step *logic.Step) { s.Path = append(s.Path, storedStep(shape, step)) })
	s.Difficulty, s.Rating = g.Difficulty, g.Rating
	return s
}

func storedStep(shape *board.Shape, step *logic.Step) puzzle.Step {
	stored := puzzle.Step{Technique: step.Technique}
	for cell := range step.Pattern.All() {
		stored.Cells = append(stored.Cells, shape.Index(cell))
	}
	if step.Places {
		stored.Place = &puzzle.Candidate{Cell: shape.Index(step.Cell), Digit: step.Digit + 1}
	}
	for digit, cells := range step.Remove {
		for cell := range cells.All() {
			stored.Remove = append(stored.Remove, puzzle.Candidate{Cell: shape.Index(cell), Digit: digit + 1})
		}
	}
	return stored
}
