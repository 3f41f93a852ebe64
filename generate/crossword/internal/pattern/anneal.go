package pattern

import (
	"math/bits"
	"math/rand/v2"
)

// ways are the four steps to a neighbouring cell.
var ways = [...][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}

// anneal returns the last pattern within the limits that a cooling random walk meets.
// Taking the last and not the cheapest keeps small grids varied.
func anneal(open board, rng *rand.Rand, judge func(*board) (cost, excess int), move func(*board) bool) (best board, found bool) {
	const (
		movesPerCell = 16 // More gives slightly easier patterns, in proportion to the time.
		hot, cold    = 12 * blockCost, 2 * blockCost
	)
	cost, excess := judge(&open)
	best, found = open, excess == 0 && open.connected()
	moves := movesPerCell * open.width * open.height
	for left := moves; left > 0; left-- {
		next := open
		if !move(&next) || next.rows == open.rows {
			continue
		}
		// The limits tighten as the walk cools. Leading zeros are a geometric stand-in for Boltzmann's law.
		strictness := excessCost + 4*excessCost*(moves-left)/moves
		tolerance := (cold + (hot-cold)*left/moves) * (bits.LeadingZeros32(rng.Uint32())*4 + rng.IntN(4)) / 4
		nextCost, nextExcess := judge(&next)
		if nextCost-cost+(nextExcess-excess)*strictness > tolerance || !next.connected() {
			continue
		}
		if open, cost, excess = next, nextCost, nextExcess; excess == 0 {
			best, found = open, true
		}
	}
	return best, found
}

// pickCell returns a random cell. Blocks are few and most good moves start at one, so it looks harder for them.
func pickCell(open *board, rng *rand.Rand) (x, y int) {
	for tries := rng.IntN(8); ; tries-- {
		if x, y = rng.IntN(open.width), rng.IntN(open.height); tries == 0 || !open.has(x, y) {
			return x, y
		}
	}
}

// settle restores the frame's blocks in a symmetric pattern, and blocks unwanted cells until there are none.
// It reports whether the frame's open cells survive.
func (f *frame) settle(open *board, unwanted func(lines []line, at int) line) bool {
	rows, columns := open.rows[:open.height], open.columns[:open.width]
	for changed := true; changed; {
		changed = false
		for y := range (open.height + 1) / 2 {
			for cells := unwanted(rows, y) | rows[y]&f.blocked.rows[y]; cells != 0; cells &= cells - 1 {
				open.putPair(bits.TrailingZeros64(cells), y, false)
				changed = true
			}
		}
		for x := range (open.width + 1) / 2 {
			for cells := unwanted(columns, x); cells != 0; cells &= cells - 1 {
				open.putPair(x, bits.TrailingZeros64(cells), false)
				changed = true
			}
		}
	}
	for y, row := range rows {
		if f.open.rows[y]&^row != 0 {
			return false
		}
	}
	return rows[0] != 0
}
