package logic

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/puzzlepress/puzzlepress/generate/internal/board"
)

// Step is one deduction: it places a digit or removes candidates, never both.
type Step struct {
	Technique string
	Rating    Rating
	// Pattern holds the cells that show the deduction. A plain single has none.
	Pattern board.Set
	// Places says that the step puts Digit in Cell.
	Places      bool
	Cell, Digit int
	Remove      board.Grid

	// reason is a sentence in which {digits}, {any digit}, {cells}, {any cell} and {unit} stand for the fields.
	reason string
	digits board.Digits
	unit   *board.Unit
}

// removing adds every one of the digits in these cells to the candidates that the step removes.
func (s *Step) removing(digits board.Digits, cells board.Set) *Step {
	for digit := range digits.All() {
		s.Remove[digit] = s.Remove[digit].Or(cells)
	}
	return s
}

// placing makes the step one that places a digit.
func (s *Step) placing(digit, cell int) *Step {
	s.Places, s.Digit, s.Cell, s.Remove = true, digit, cell, board.Grid{}
	return s
}

// String explains the step in plain words.
func (s *Step) String() string {
	reason := s.reason
	for _, field := range [...][2]string{
		{"{digits}", digitList(s.digits, "and")}, {"{any digit}", digitList(s.digits, "or")},
		{"{cells}", cellList(s.Pattern, "and")}, {"{any cell}", cellList(s.Pattern, "or")},
	} {
		reason = strings.Replace(reason, field[0], field[1], 1)
	}
	if s.unit != nil {
		reason = strings.Replace(reason, "{unit}", s.unit.String(), 1)
	}
	return fmt.Sprintf("%s (%.1f): %s, so %s.", s.Technique, s.Rating.Float(), reason, s.conclusion())
}

func (s *Step) conclusion() string {
	if s.Places {
		return fmt.Sprintf("%s is %d", board.CellName(s.Cell), s.Digit+1)
	}
	var removals []string
	left := s.Remove
	for first := range left {
		cells := left[first]
		if cells.Empty() {
			continue
		}
		// Digits that leave the same cells are named together.
		var digits board.Digits
		for digit := range left {
			if left[digit] == cells {
				digits, left[digit] = digits|1<<digit, board.Set{}
			}
		}
		removals = append(removals, digitList(digits, "and")+" from "+cellList(cells, "and"))
	}
	return "remove " + strings.Join(removals, "; ")
}

func digitList(digits board.Digits, conjunction string) string {
	var names []string
	for digit := range digits.All() {
		names = append(names, strconv.Itoa(digit+1))
	}
	return list(names, conjunction)
}

func cellList(cells board.Set, conjunction string) string {
	var names []string
	for cell := range cells.All() {
		names = append(names, board.CellName(cell))
	}
	return list(names, conjunction)
}

func list(names []string, conjunction string) string {
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " " + conjunction + " " + names[last]
	}
	return strings.Join(names, "")
}
