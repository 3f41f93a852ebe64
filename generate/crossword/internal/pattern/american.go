package pattern

import (
	"math/bits"
	"math/rand/v2"
)

// American makes a pattern that is symmetric under a half turn and connected, with every cell in two slots
// of at least three letters. It anneals toward patterns that are easy to fill and have few needless blocks.
// A try takes a few milliseconds at 15×15, and may end in ErrNoPattern.
func American(spec Spec, rng *rand.Rand) (Grid, error) {
	f, ok := newFrame(spec, layout{
		allows: func(p placement) bool { return p.length >= 3 },
		viable: func(f *frame) bool { open := fullBoard(spec.Width, spec.Height); return f.settle(&open) },
	}, rng)
	open := fullBoard(spec.Width, spec.Height)
	if !ok || !f.settle(&open) {
		return Grid{}, ErrNoPattern
	}
	judge := newJudge(spec, &f)
	best, ok := anneal(open, rng, judge.american, func(open *board) bool {
		moveBlocks(open, rng)
		return f.settle(open)
	})
	if !ok {
		return Grid{}, ErrNoPattern
	}
	return f.writeInto(best.grid()), nil
}

// anneal returns the last pattern within the limits that a cooling random walk meets.
// Taking the last and not the cheapest keeps small grids varied.
func anneal(open board, rng *rand.Rand, judge func(*board) (cost, excess int), move func(*board) bool) (best board, found bool) {
	const (
		movesPerCell = 16 // More gives slightly easier patterns, in proportion to the time.
		hot, cold    = 12 * blockCost, 2 * blockCost
	)
	cost, excess := judge(&open)
	best, found = open, excess == 0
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

// moveBlocks adds a block, or takes away a block or its whole bar and perhaps adds one nearby.
func moveBlocks(open *board, rng *rand.Rand) {
	x, y := rng.IntN(open.width), rng.IntN(open.height)
	for tries := rng.IntN(6); tries > 0 && open.has(x, y); tries-- { // Blocks are rare, so look harder for them.
		x, y = rng.IntN(open.width), rng.IntN(open.height)
	}
	if open.has(x, y) {
		open.putPair(x, y, false)
		return
	}
	open.putPair(x, y, true)
	if rng.IntN(2) == 0 {
		for _, way := range [...][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			for x, y := x+way[0], y+way[1]; open.inside(x, y) && !open.has(x, y); x, y = x+way[0], y+way[1] {
				open.putPair(x, y, true)
			}
		}
	}
	if x, y = x+rng.IntN(3)-1, y+rng.IntN(3)-1; open.inside(x, y) && rng.IntN(4) > 0 {
		open.putPair(x, y, false)
	}
}

// settle restores the frame's blocks and blocks every run of under three cells.
// It reports whether the frame's open cells survive.
func (f *frame) settle(open *board) bool {
	for changed := true; changed; {
		changed = false
		for y := range (open.height + 1) / 2 {
			for cells := shortRuns(open.rows[y]) | open.rows[y]&f.blocked.rows[y]; cells != 0; cells &= cells - 1 {
				open.putPair(bits.TrailingZeros64(cells), y, false)
				changed = true
			}
		}
		for x := range (open.width + 1) / 2 {
			for cells := shortRuns(open.columns[x]); cells != 0; cells &= cells - 1 {
				open.putPair(x, bits.TrailingZeros64(cells), false)
				changed = true
			}
		}
	}
	for y, row := range f.open.rows[:open.height] {
		if row&^open.rows[y] != 0 {
			return false
		}
	}
	return open.rows[0] != 0
}
