package puzzle

import (
	"errors"
	"fmt"
	"math/bits"
)

// Check returns the first rule broken: the solution must be valid, the only one,
// and agree with the givens, their symmetry and every step of the path.
func (s *Sudoku) Check() error {
	size := s.Size()
	if size < 3 || size > 9 || len(s.Givens) != size*size || len(s.Solution) != size*size {
		return fmt.Errorf("%d givens and a solution of %d cells make no square from 3×3 to 9×9", len(s.Givens), len(s.Solution))
	}
	if rows, _ := s.Box(); s.Boxes && rows == 0 {
		return fmt.Errorf("a %d×%[1]d has no boxes", size)
	}
	solved := newBoard(s)
	for cell, digit := range []byte(s.Solution) {
		if digit < '1' || int(digit-'0') > size || solved.free(cell)&(1<<(digit-'0')) == 0 {
			return fmt.Errorf("the solution cannot have %q at %s", digit, cellName(cell, size))
		}
		solved.toggle(cell, 1<<(digit-'0'))
		if given := s.Givens[cell]; given != '.' && given != digit {
			return fmt.Errorf("the given at %s differs from the solution", cellName(cell, size))
		}
	}
	if err := s.checkSymmetry(); err != nil {
		return err
	}
	if err := s.checkPath(); err != nil {
		return err
	}
	start := newBoard(s)
	var blanks []int
	for cell, given := range []byte(s.Givens) {
		if given == '.' {
			blanks = append(blanks, cell)
		} else {
			start.toggle(cell, 1<<(given-'0'))
		}
	}
	if start.countToTwo(blanks) > 1 {
		return errors.New("the givens have more than one solution")
	}
	return nil
}

func cellName(cell, size int) string {
	return fmt.Sprintf("row %d, column %d", cell/size+1, cell%size+1)
}

func (s *Sudoku) checkSymmetry() error {
	size := s.Size()
	last := size - 1
	for cell, given := range []byte(s.Givens) {
		r, c := cell/size, cell%size
		mirror, flip := r*size+last-c, (last-r)*size+c
		diagonal, antidiagonal := c*size+r, (last-c)*size+last-r
		var images []int
		switch s.Symmetry {
		case "none":
		case "rotate180":
			images = []int{size*size - 1 - cell}
		case "rotate90":
			images = []int{c*size + last - r}
		case "mirror":
			images = []int{mirror}
		case "flip":
			images = []int{flip}
		case "diagonal":
			images = []int{diagonal}
		case "antidiagonal":
			images = []int{antidiagonal}
		case "both-mirrors":
			images = []int{mirror, flip}
		case "both-diagonals":
			images = []int{diagonal, antidiagonal}
		case "dihedral":
			images = []int{mirror, diagonal}
		default:
			return fmt.Errorf("unknown symmetry %q", s.Symmetry)
		}
		for _, image := range images {
			if (given == '.') != (s.Givens[image] == '.') {
				return fmt.Errorf("%s breaks the symmetry %s", cellName(cell, size), s.Symmetry)
			}
		}
	}
	return nil
}

func (s *Sudoku) checkPath() error {
	inGrid := func(cell int) bool { return cell >= 0 && cell < len(s.Solution) }
	isTrue := func(c Candidate) bool { return inGrid(c.Cell) && int(s.Solution[c.Cell]-'0') == c.Digit }
	for i, step := range s.Path {
		sound := step.Place == nil || isTrue(*step.Place)
		for _, removed := range step.Remove {
			sound = sound && inGrid(removed.Cell) && !isTrue(removed)
		}
		for _, cell := range step.Cells {
			sound = sound && inGrid(cell)
		}
		if !sound {
			return fmt.Errorf("step %d of the path (%s) contradicts the solution", i+1, step.Technique)
		}
	}
	return nil
}

// board is a plain backtracking solver: for each row, column and box, a bit for each digit in use.
type board struct {
	digits uint16
	units  [][3]int
	used   [3][9]uint16
}

func newBoard(s *Sudoku) *board {
	size := s.Size()
	boxRows, boxColumns := s.Box()
	b := &board{digits: 1<<(size+1) - 2}
	for cell := range size * size {
		row, column := cell/size, cell%size
		box := row
		if boxRows > 0 {
			box = row/boxRows*boxRows + column/boxColumns
		}
		b.units = append(b.units, [3]int{row, column, box})
	}
	return b
}

func (b *board) free(cell int) uint16 {
	units := b.units[cell]
	return b.digits &^ (b.used[0][units[0]] | b.used[1][units[1]] | b.used[2][units[2]])
}

func (b *board) toggle(cell int, digit uint16) {
	for kind, unit := range b.units[cell] {
		b.used[kind][unit] ^= digit
	}
}

// countToTwo counts the ways to fill the blanks, and stops at the second.
func (b *board) countToTwo(blanks []int) int {
	if len(blanks) == 0 {
		return 1
	}
	for i, cell := range blanks {
		if bits.OnesCount16(b.free(cell)) < bits.OnesCount16(b.free(blanks[0])) {
			blanks[0], blanks[i] = cell, blanks[0]
		}
	}
	count := 0
	for free := b.free(blanks[0]); free != 0 && count < 2; free &= free - 1 {
		b.toggle(blanks[0], free&-free)
		count += b.countToTwo(blanks[1:])
		b.toggle(blanks[0], free&-free)
	}
	return count
}
