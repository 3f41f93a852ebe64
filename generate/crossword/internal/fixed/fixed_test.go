package fixed

import (
	"math"
	"testing"
)

func TestLogarithmsAreCloseAndInvert(t *testing.T) {
	for n := uint64(1); n < 1<<50; n += n/7 + 1 {
		log := Log2(n)
		if low := math.Log2(float64(n)) - float64(log)/Bit; low < 0 || low > 0.11 {
			t.Errorf("Log2(%d) is %.3f bits low", n, low)
		}
		if back := Exp2(log); back > n || back < n-n/Bit-1 {
			t.Errorf("Exp2(Log2(%d)) = %d", n, back)
		}
	}
}
