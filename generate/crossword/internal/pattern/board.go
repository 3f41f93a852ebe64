package pattern

import (
	"iter"
	"math/bits"
)

// line is a set of cells in a row or a column, one bit for each.
type line = uint64

// board is a set of cells, held both by rows and by columns so that either is one machine word.
type board struct {
	width, height int
	rows, columns [MaxSide]line
}

func fullBoard(width, height int) board {
	b := board{width: width, height: height}
	for y := range height {
		b.rows[y] = 1<<width - 1
	}
	for x := range width {
		b.columns[x] = 1<<height - 1
	}
	return b
}

func (b *board) inside(x, y int) bool { return x >= 0 && x < b.width && y >= 0 && y < b.height }

func (b *board) has(x, y int) bool { return b.inside(x, y) && b.rows[y]>>x&1 != 0 }

// put adds a cell to the set or removes it.
func (b *board) put(x, y int, member bool) {
	if b.has(x, y) != member {
		b.rows[y] ^= 1 << x
		b.columns[x] ^= 1 << y
	}
}

// putPair also puts the cell's image under a half turn.
func (b *board) putPair(x, y int, member bool) {
	b.put(x, y, member)
	b.put(b.width-1-x, b.height-1-y, member)
}

func (b *board) count() (cells int) {
	for _, row := range b.rows[:b.height] {
		cells += bits.OnesCount64(row)
	}
	return cells
}

// connected reports whether the set is one piece that reaches every row and column.
func (b *board) connected() bool {
	var reached [MaxSide + 2]line // Row y is at y+1, between empty margins.
	reached[1] = b.rows[0] & -b.rows[0]
	for grew := true; grew; {
		grew = false
		for y, row := range b.rows[:b.height] {
			spread := (reached[y] | reached[y+1] | reached[y+2]) & row
			for before := line(0); spread != before; {
				before, spread = spread, (spread|spread<<1|spread>>1)&row
			}
			grew = grew || spread != reached[y+1]
			reached[y+1] = spread
		}
	}
	var columns line
	for y, row := range b.rows[:b.height] {
		if row == 0 || reached[y+1] != row {
			return false
		}
		columns |= row
	}
	return columns == 1<<b.width-1
}

// grid returns the pattern whose open cells are the set.
func (b *board) grid() Grid {
	grid := Blank(b.width, b.height)
	for cell := range grid.Cells {
		if !b.has(cell%b.width, cell/b.width) {
			grid.Cells[cell] = Block
		}
	}
	return grid
}

// runs yields the start and length of each run of cells in a line.
func runs(cells line) iter.Seq2[int, int] {
	return func(yield func(start, length int) bool) {
		for cells != 0 {
			start := bits.TrailingZeros64(cells)
			length := bits.TrailingZeros64(^(cells >> start))
			if !yield(start, length) {
				return
			}
			cells &= cells + 1<<start
		}
	}
}

// shortRuns returns the cells in runs of one or two.
func shortRuns(cells line) line {
	starts := cells & (cells >> 1) & (cells >> 2)
	return cells &^ (starts | starts<<1 | starts<<2)
}
