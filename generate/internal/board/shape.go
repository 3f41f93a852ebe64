// Package board is the geometry that the sudoku solver, grader and generators share.
//
// A unit is a row, column or box, and holds each digit once. A cell's peers share a unit with it.
// A given is a digit printed at the start; a candidate is a digit that a cell may still hold.
// Every size lies in the top left corner of a 9×9, so a cell's number is always row*9 + column.
package board

import (
	"fmt"
	"sync"
)

// The sizes of a grid.
const (
	MinSize  = 3
	MaxSize  = 9
	MaxCells = MaxSize * MaxSize
)

// UnitKind tells boxes, rows and columns apart.
type UnitKind int

// The kinds of unit.
const (
	Box UnitKind = iota
	Row
	Column
)

func (k UnitKind) String() string { return [...]string{"box", "row", "column"}[k] }

// Unit is a group of cells that holds each digit once.
type Unit struct {
	Cells Set
	Kind  UnitKind
	Index int
}

func (u Unit) String() string { return fmt.Sprintf("%s %d", u.Kind, u.Index+1) }

// Shape is a grid's size with its units and peers. It is shared, and never changes.
type Shape struct {
	Size  int
	Cells Set
	// Units is Boxes, Rows and Columns in that order, and Lines is the last two.
	Units, Boxes, Rows, Columns, Lines []Unit
	Peers                              [MaxCells]Set
	// UnitsOf has the cells of each cell's box, if any, row and column.
	UnitsOf [MaxCells][3]Set
}

// CanHaveBoxes reports whether a grid of this size divides into boxes.
func CanHaveBoxes(size int) bool { return size == 4 || size == 6 || size == 9 }

var shapes [MaxSize + 1][2]struct {
	once  sync.Once
	shape *Shape
}

// Of returns the shape of a size from MinSize to MaxSize. It has boxes if they are wanted and fit.
func Of(size int, boxes bool) *Shape {
	boxes = boxes && CanHaveBoxes(size)
	slot := &shapes[size][0]
	if boxes {
		slot = &shapes[size][1]
	}
	slot.once.Do(func() { slot.shape = newShape(size, boxes) })
	return slot.shape
}

// Classic returns the 9×9 with boxes.
func Classic() *Shape { return Of(MaxSize, true) }

func newShape(size int, boxes bool) *Shape {
	s := &Shape{Size: size, Cells: rectangle(0, 0, size, size)}
	if boxes {
		height := 2
		if size == MaxSize {
			height = 3
		}
		width := size / height
		for i := range size {
			s.Units = append(s.Units, Unit{rectangle(i/height*height, i%height*width, height, width), Box, i})
		}
	}
	for i := range size {
		s.Units = append(s.Units, Unit{rectangle(i, 0, 1, size), Row, i})
	}
	for i := range size {
		s.Units = append(s.Units, Unit{rectangle(0, i, size, 1), Column, i})
	}
	firstRow := len(s.Units) - 2*size
	s.Boxes, s.Lines = s.Units[:firstRow], s.Units[firstRow:]
	s.Rows, s.Columns = s.Lines[:size], s.Lines[size:]
	for _, unit := range s.Units {
		for cell := range unit.Cells.All() {
			s.Peers[cell] = s.Peers[cell].Or(unit.Cells.Without(cell))
			s.UnitsOf[cell][unit.Kind] = unit.Cells
		}
	}
	return s
}

func rectangle(top, left, height, width int) (cells Set) {
	for i := range height * width {
		cells = cells.With((top+i/width)*MaxSize + left + i%width)
	}
	return cells
}

// HasBoxes reports whether the shape has boxes as well as rows and columns.
func (s *Shape) HasBoxes() bool { return len(s.Boxes) > 0 }

// IsClassic reports whether the shape is the 9×9 with boxes.
func (s *Shape) IsClassic() bool { return len(s.Boxes) == MaxSize }

// SeeAll returns the cells that are peers of every one of these.
func (s *Shape) SeeAll(cells Set) Set {
	seeing := s.Cells
	for cell := range cells.All() {
		seeing = seeing.And(s.Peers[cell])
	}
	return seeing
}

// Index returns a cell's place in the grid's text, which has Size cells to a row.
func (s *Shape) Index(cell int) int { return cell/MaxSize*s.Size + cell%MaxSize }

func (s *Shape) String() string {
	if CanHaveBoxes(s.Size) && !s.HasBoxes() {
		return fmt.Sprintf("%d×%[1]d without boxes", s.Size)
	}
	return fmt.Sprintf("%d×%[1]d", s.Size)
}

// CellName returns the solvers' usual name for a cell, such as r1c9.
func CellName(cell int) string { return fmt.Sprintf("r%dc%d", cell/MaxSize+1, cell%MaxSize+1) }
