// Package fixed has logarithms in integers, so that choices which rest on them are the same on every processor.
package fixed

import "math/bits"

// Bit is the logarithm of 2.
const Bit = 64

// Log2 returns the logarithm of a positive number below 2^56. It is linear between
// powers of two, and so at most a tenth of a Bit low.
func Log2[N int | int32 | uint64](n N) int {
	whole := bits.Len64(uint64(n)) - 1
	return whole*Bit + int(uint64(n)*Bit>>(whole&63)) - Bit
}

// Exp2 is the inverse of Log2, rounded down.
func Exp2(log int) uint64 {
	if log < 0 {
		return 0
	}
	return uint64(Bit+log%Bit) << (log / Bit) / Bit
}
