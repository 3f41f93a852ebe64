package loops

import "math/bits"

// An ordering of the digits bounds the number of loops by the number of arcs that run backwards in it.
type ordering struct {
	rank     [digitCount]uint8
	backward int
}

// cost is 1 for an arc that runs backwards, and otherwise 0.
func (o *ordering) cost(from, to int) int {
	if o.rank[from] > o.rank[to] {
		return 1
	}
	return 0
}

// bestOrdering finds the ordering with the fewest backward arcs, by dynamic programming over sets of digits.
// Each digit has as many arcs in as out, so moving the last digit to the front changes nothing:
// one digit can be fixed last, and the counts for the other eight fit in the bytes of a word.
func (g *graph) bestOrdering() (best ordering) {
	digits := make([]int, 0, digitCount)
	for digit := range digitCount {
		if g.out[digit] != 0 {
			digits = append(digits, digit)
		}
	}
	if len(digits) == 0 {
		return best
	}
	last, free := digits[len(digits)-1], digits[:len(digits)-1]

	// Byte i of into[set] counts the arcs from free[i] into the set.
	var into [256]uint64
	for j, to := range free {
		for i, from := range free {
			into[1<<j] |= uint64(g.arcs[from][to]) << (8 * i)
		}
		best.backward += int(g.arcs[last][to])
	}
	// cheapest[set] has the fewest backward arcs within the set, above three bits for the digit that then comes last.
	var cheapest [256]uint16
	all := uint8(1<<len(free) - 1)
	for set := uint8(1); set-1 < all; set++ {
		counts := into[set&(set-1)] + into[set&-set]
		into[set] = counts
		lowest := ^uint16(0)
		for rest := set; rest != 0; rest &= rest - 1 {
			i := uint(bits.TrailingZeros8(rest)) & 7
			lowest = min(lowest, cheapest[set^1<<i]&^7+uint16(uint8(counts>>(8*i)))<<3+uint16(i))
		}
		cheapest[set] = lowest
	}

	best.backward += int(cheapest[all] >> 3)
	best.rank[last] = digitCount
	for set := all; set != 0; set ^= 1 << (cheapest[set] & 7) {
		best.rank[free[cheapest[set]&7]] = uint8(bits.OnesCount8(set))
	}
	return best
}
