package pattern

import (
	"math/bits"

	"github.com/puzzlepress/puzzlepress/generate/crossword/internal/fixed"
)

const (
	// blockCost is the unit of a pattern's cost: the price of one more block.
	blockCost = 16
	// excessCost is the starting price of each word, block or slot beyond a limit.
	excessCost = 3 * blockCost
	// clumpCost is the price of a square of four blocks, which editors dislike.
	clumpCost = 12 * blockCost
	// barCost is the price of each block past the third in a straight line; walls cut a grid into separate puzzles.
	barCost = 6 * blockCost
	// threeCost is the price of a three-letter slot, where the stalest answers live.
	threeCost = blockCost / 2
	// crossingBits is what a crossing takes from the logarithm of the number of fills, with a margin:
	// two letters agree about once in sixteen times.
	crossingBits = 4*fixed.Bit + fixed.Bit/2
)

// judge prices patterns. A slot with N candidates gives log N bits of freedom, shared among its cells,
// and each crossing takes some away. A patch of cells with less than none is hard to fill.
type judge struct {
	spec  Spec
	frame *frame
	// freedom is what a slot of each length gives each of its cells.
	freedom [MaxSide + 1]int
	// balance is each cell's freedom less its crossing.
	balance [MaxSide][MaxSide]int
	lengths [MaxSide + 1]int
}

func newJudge(spec Spec, f *frame) *judge {
	supply := spec.Supply
	if supply == nil {
		supply = everydaySupply()
	}
	j := &judge{spec: spec, frame: f}
	j.spec.Supply = make([]int, MaxSide+1)
	copy(j.spec.Supply, supply)
	for length, count := range j.spec.Supply {
		if length > 0 && count > 0 {
			j.freedom[length] = fixed.Log2(count) / length
		}
	}
	j.freedom[1] = P2 // An unchecked cell has no crossing to pay for.
	return j
}

// american returns a pattern's cost, and how far it is outside the limits.
func (j *judge) american(open *board) (cost, excess int) {
	j.survey(open)
	blocks := open.width*open.height - open.count()
	return j.hardness(open, (open.height-1)/2) + blocks*blockCost + clumps(open)*clumpCost + bars(open)*barCost + j.lengths[3]*threeCost, j.excess(blocks)
}

// survey counts the slots by length and finds each cell's balance.
func (j *judge) survey(open *board) {
	clear(j.lengths[:])
	for y, row := range open.rows[:open.height] {
		balance := j.balance[y][:open.width]
		clear(balance)
		for start, length := range runs(row) {
			j.lengths[length]++
			share := j.freedom[length] - P2
			if j.frame.open.rows[y]>>start&3 == 3 { // A theme entry leaves no choice.
				share = -P2
			}
			for x := start; x < start+length; x++ {
				balance[x] = share
			}
		}
	}
	for x, column := range open.columns[:open.width] {
		for start, length := range runs(column) {
			j.lengths[length]++
			for y := start; y < start+length; y++ {
				j.balance[y][x] += j.freedom[length]
			}
		}
	}
}

// hardness sums the squared shortfall of every 3×3 patch that starts in the top rows. Half are enough in a symmetric pattern.
func (j *judge) hardness(open *board, rows int) (total int) {
	for y := range rows {
		var left, middle int
		for x := range open.width {
			right := j.balance[y][x] + j.balance[y+1][x] + j.balance[y+2][x]
			shortfall := min(0, left+middle+right)
			total += shortfall * shortfall
			left, middle = middle, right
		}
	}
	return total * blockCost / (P1 * fixed.Bit * fixed.Bit) // A patch four bits short is worth a block.
}

func (j *judge) excess(blocks int) (excess int) {
	spec := &j.spec
	slots, long := 0, 0
	var themed [MaxSide + 1]int
	for _, p := range j.frame.placements {
		themed[len(p.letters)]++
	}
	for length := 2; length <= max(spec.Width, spec.Height); length++ {
		count := j.lengths[length]
		slots += count
		if length >= LongSlot {
			long += count
		}
		excess += max(0, count-themed[length]-spec.Supply[length])
	}
	return excess + max(0, slots-spec.MaxWords, spec.MinWords-slots) + max(0, blocks-spec.MaxBlocks, spec.MinBlocks-blocks) +
		max(0, j.lengths[3]-spec.MaxThrees) + max(0, spec.MinLong-long)
}

// clumps counts the squares of four blocks.
func clumps(open *board) (count int) {
	for y := 1; y < open.height; y++ {
		both := (1<<open.width - 1) &^ (open.rows[y-1] | open.rows[y])
		count += bits.OnesCount64(both & (both >> 1))
	}
	return count
}

// bars counts the straight lines of four blocks.
func bars(open *board) (count int) {
	for y, row := range open.rows[:open.height] {
		blocks := (1<<open.width - 1) &^ row
		count += bits.OnesCount64(blocks & (blocks >> 1) & (blocks >> 2) & (blocks >> 3))
		if y >= 3 {
			count += bits.OnesCount64(blocks &^ (open.rows[y-1] | open.rows[y-2] | open.rows[y-3]))
		}
	}
	return count
}

var P1, P2 = 12, 300
