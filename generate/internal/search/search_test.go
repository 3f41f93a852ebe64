package search

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/generate/internal/board"
)

// naiveCount counts solutions up to two by trying digits in the most constrained cell. It shares nothing with the solvers.
func naiveCount(cells []byte, size, boxHeight int) int {
	cell, digits := -1, []byte(nil)
	for i := range cells {
		if cells[i] != '.' {
			continue
		}
		if free := freeDigits(cells, i, size, boxHeight); cell < 0 || len(free) < len(digits) {
			cell, digits = i, free
		}
	}
	if cell < 0 {
		return 1
	}
	count := 0
	for i := 0; i < len(digits) && count < 2; i++ {
		cells[cell] = digits[i]
		count += naiveCount(cells, size, boxHeight)
	}
	cells[cell] = '.'
	return min(count, 2)
}

func freeDigits(cells []byte, cell, size, boxHeight int) []byte {
	var used [256]bool
	row, column := cell/size, cell%size
	for i := range size {
		used[cells[row*size+i]], used[cells[i*size+column]] = true, true
		if boxHeight > 0 {
			width := size / boxHeight
			used[cells[(row-row%boxHeight+i/width)*size+column-column%width+i%width]] = true
		}
	}
	return slices.DeleteFunc([]byte("123456789"[:size]), func(digit byte) bool { return used[digit] })
}

var testShapes = []struct{ size, boxHeight int }{{3, 0}, {4, 0}, {4, 2}, {5, 0}, {6, 0}, {6, 2}, {7, 0}, {9, 3}}

func minimalPuzzle(shape *board.Shape, symmetry board.Symmetry, random *rand.Rand) (solution board.Grid, givens board.Set) {
	solution = RandomGrid(shape, random)
	return solution, Dig(shape, &solution, shape.Cells, shape.Orbits(symmetry), 0, random)
}

func TestSolveAgreesWithNaiveSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var seen [3]int
	for _, s := range testShapes {
		shape := board.Of(s.size, s.boxHeight > 0)
		for range 60 {
			solution, givens := minimalPuzzle(shape, board.Symmetry{}, random)
			grid := solution.Keep(givens)
			cells := []byte(shape.Format(&grid))
			// Blanking or rewriting one cell gives puzzles with none, one and many solutions.
			cell := random.IntN(len(cells))
			cells[cell] = '.'
			choices := append(freeDigits(cells, cell, s.size, s.boxHeight), '.')
			cells[cell] = choices[random.IntN(len(choices))]

			_, grid, _ = board.Parse(string(cells), s.boxHeight > 0)
			_, got := Solve(shape, &grid)
			if want := naiveCount(cells, s.size, s.boxHeight); got != want {
				t.Fatalf("%s %s: %d solutions, want %d", shape, cells, got, want)
			}
			seen[got]++
		}
	}
	if slices.Min(seen[:]) < 20 {
		t.Errorf("the cases had 0, 1 and 2 solutions %v times", seen)
	}
}

func TestDigLeavesOneSolutionAndNoOrbitToSpare(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for _, s := range testShapes {
		shape := board.Of(s.size, s.boxHeight > 0)
		for _, symmetry := range board.Symmetries {
			solution, givens := minimalPuzzle(shape, symmetry, random)
			count := func(cells board.Set) int {
				grid := solution.Keep(cells)
				return naiveCount([]byte(shape.Format(&grid)), s.size, s.boxHeight)
			}
			if count(givens) != 1 {
				t.Fatalf("%s, %s: the solution is not unique", shape, symmetry.Name)
			}
			for _, orbit := range shape.Orbits(symmetry) {
				if orbit.Within(givens) && count(givens.Minus(orbit)) == 1 {
					t.Fatalf("%s, %s: %s could be removed", shape, symmetry.Name, board.CellName(orbit.First()))
				}
			}
		}
	}
}

// A seed gives the same puzzle on every processor only if both kinds of propagation stop at the same state.
func TestAssemblyMatchesPortableCode(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	shape := board.Classic()
	outcomes := map[bool]int{}
	for range 2000 {
		solution, givens := minimalPuzzle(shape, board.Symmetry{}, random)
		for range random.IntN(12) {
			givens = givens.Rest()
		}
		grid := solution.Keep(givens)
		candidates := candidatesOf(shape, &grid)
		var fast bands
		fast.load(&candidates)
		for alive := true; alive; {
			portable := fast
			alive = fast.propagate()
			if portable.propagatePortable() != alive || alive && portable != fast {
				t.Fatalf("from %s they reach\n%v and\n%v", shape.Format(&grid), fast, portable)
			}
			outcomes[alive]++
			for range 12 {
				fast.candidates[random.IntN(9)][random.IntN(3)] &^= 1 << random.IntN(bandCells)
			}
		}
	}
	if outcomes[true] < 2000 {
		t.Errorf("too few states survived to be compared: %v", outcomes)
	}
}

func TestSolveClassicOnNotoriousGrids(t *testing.T) {
	for name, test := range map[string]struct {
		givens string
		want   int
	}{
		"Inkala 2012":         {"8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..", 1},
		"Norvig's impossible": {".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........", 0},
		"Norvig's hard1":      {".....6....59.....82....8....45........3........6..3.54...325..6..................", 2},
		"empty":               {strings.Repeat(".", 81), 2},
		"clash in a triad":    {"11" + strings.Repeat(".", 79), 0},
		"clash in a column":   {"1" + strings.Repeat(".", 71) + "1........", 0},
		"all ones":            {strings.Repeat("1", 81), 0},
		"stray character":     {"?" + strings.Repeat(".", 80), 0},
	} {
		if _, got := SolveClassic(test.givens); got != test.want {
			t.Errorf("%s: %d solutions, want %d", name, got, test.want)
		}
	}
}
