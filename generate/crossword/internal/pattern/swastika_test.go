package pattern

import (
	"errors"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/generate/testdata/hooked"
)

func TestNoStyleFinishesASwastika(t *testing.T) {
	for _, cross := range hooked.All(11, 9) {
		open := fullBoard(11, 9)
		for _, cell := range cross.Cells() {
			open.put(cell[1], cell[0], false)
		}
		if grid, err := new(frame).finish(&open); !errors.Is(err, ErrNoPattern) {
			t.Fatalf("let through\n%s", grid)
		}
	}
}

// Customary patterns have too few blocks to draw one often. Unchecked, several of these would.
func TestBlockyPatternsDrawNoSwastika(t *testing.T) {
	spec := Spec{Width: 21, Height: 21, MinBlocks: 250, MaxBlocks: 260, MaxWords: 441, MaxThrees: 441}
	for seed := range uint64(12) {
		if rows := draw(t, Free, spec, seed); hooked.In(rows, false) {
			t.Errorf("seed %d drew\n%s", seed, strings.Join(rows, "\n"))
		}
	}
}
