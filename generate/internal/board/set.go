package board

import (
	"iter"
	"math/bits"
)

// Set is a set of cells. It is two words, not an array, so that it stays in registers.
type Set struct{ low, high uint64 }

// Only returns the set of one cell.
func Only(cell int) Set {
	return Set{1 << uint(cell), 1 << uint(cell-64)}
}

// With returns s and one more cell.
func (s Set) With(cell int) Set { return s.Or(Only(cell)) }

// Without returns s less one cell.
func (s Set) Without(cell int) Set { return s.Minus(Only(cell)) }

// And returns the cells in both sets.
func (s Set) And(t Set) Set { return Set{s.low & t.low, s.high & t.high} }

// Or returns the cells in either set.
func (s Set) Or(t Set) Set { return Set{s.low | t.low, s.high | t.high} }

// Minus returns the cells of s that are not in t.
func (s Set) Minus(t Set) Set { return Set{s.low &^ t.low, s.high &^ t.high} }

// Empty reports whether s has no cell.
func (s Set) Empty() bool { return s.low|s.high == 0 }

// Has reports whether the cell is in s.
func (s Set) Has(cell int) bool { return s.Meets(Only(cell)) }

// Meets reports whether the sets share a cell.
func (s Set) Meets(t Set) bool { return s.low&t.low|s.high&t.high != 0 }

// Within reports whether every cell of s is in t.
func (s Set) Within(t Set) bool { return s.Minus(t).Empty() }

// Count returns the number of cells.
func (s Set) Count() int { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

// First returns the lowest cell of a set that is not empty.
func (s Set) First() int {
	if s.low != 0 {
		return bits.TrailingZeros64(s.low)
	}
	return 64 + bits.TrailingZeros64(s.high)
}

// Rest returns s without its lowest cell.
func (s Set) Rest() Set {
	if s.low != 0 {
		return Set{s.low & (s.low - 1), s.high}
	}
	return Set{0, s.high & (s.high - 1)}
}

// All yields the cells in ascending order.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; !rest.Empty() && yield(rest.First()); {
			rest = rest.Rest()
		}
	}
}

// Bands returns the set as three words of three rows each.
func (s Set) Bands() (top, middle, bottom uint32) {
	const band = 1<<27 - 1
	return uint32(s.low & band), uint32(s.low >> 27 & band), uint32(s.low>>54 | s.high<<10)
}

// FromBands is the inverse of Bands.
func FromBands(top, middle, bottom uint32) Set {
	return Set{uint64(top) | uint64(middle)<<27 | uint64(bottom)<<54, uint64(bottom) >> 10}
}

// Digits is a set of digits. Digits count from 0 here: bit 0 is the digit printed as 1.
type Digits uint16

// Has reports whether the digit is in d.
func (d Digits) Has(digit int) bool { return d>>uint(digit)&1 != 0 }

// Count returns the number of digits.
func (d Digits) Count() int { return bits.OnesCount16(uint16(d)) }

// First returns the lowest digit of a set that is not empty.
func (d Digits) First() int { return bits.TrailingZeros16(uint16(d)) }

// All yields the digits in ascending order.
func (d Digits) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := d; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}
