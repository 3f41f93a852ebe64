package board

// Symmetry is a named group of turns and reflections that a pattern of givens can share.
type Symmetry struct {
	Name  string
	moves []move
}

// A move takes a row and a column to their image. last is the number of the last row.
type move func(row, column, last int) (int, int)

func halfTurn(row, column, last int) (int, int)     { return last - row, last - column }
func quarterTurn(row, column, last int) (int, int)  { return column, last - row }
func mirror(row, column, last int) (int, int)       { return row, last - column }
func flip(row, column, last int) (int, int)         { return last - row, column }
func diagonal(row, column, _ int) (int, int)        { return column, row }
func antidiagonal(row, column, last int) (int, int) { return last - column, last - row }

// Symmetries lists each symmetry before those that it implies.
var Symmetries = []Symmetry{
	{"dihedral", []move{mirror, diagonal}},
	{"rotate90", []move{quarterTurn}},
	{"both-mirrors", []move{mirror, flip}},
	{"both-diagonals", []move{diagonal, antidiagonal}},
	{"rotate180", []move{halfTurn}},
	{"mirror", []move{mirror}},
	{"flip", []move{flip}},
	{"diagonal", []move{diagonal}},
	{"antidiagonal", []move{antidiagonal}},
	{"none", nil},
}

// SymmetryNamed finds a symmetry by its name.
func SymmetryNamed(name string) (Symmetry, bool) {
	for _, symmetry := range Symmetries {
		if symmetry.Name == name {
			return symmetry, true
		}
	}
	return Symmetry{}, false
}

// Orbits divides the cells into the groups that the symmetry makes all given or all blank.
func (s *Shape) Orbits(symmetry Symmetry) []Set {
	orbits := make([]Set, 0, s.Size*s.Size)
	for rest := s.Cells; !rest.Empty(); {
		orbit := s.closure(Set{}, rest.First(), symmetry)
		orbits = append(orbits, orbit)
		rest = rest.Minus(orbit)
	}
	return orbits
}

func (s *Shape) closure(orbit Set, cell int, symmetry Symmetry) Set {
	if orbit.Has(cell) {
		return orbit
	}
	orbit = orbit.With(cell)
	for _, move := range symmetry.moves {
		row, column := move(cell/MaxSize, cell%MaxSize, s.Size-1)
		orbit = s.closure(orbit, row*MaxSize+column, symmetry)
	}
	return orbit
}

// SymmetryOf returns the richest symmetry that the cells have.
func (s *Shape) SymmetryOf(cells Set) (richest Symmetry) {
	for _, richest = range Symmetries {
		var whole Set
		for cell := range cells.All() {
			whole = s.closure(whole, cell, richest)
		}
		if whole == cells {
			break
		}
	}
	return richest
}
