package testenv

import (
	"runtime"
	"testing"
)

// Allocates fails a test if the work asks for more than so many megabytes in all. No other test may run meanwhile.
func Allocates(t testing.TB, megabytes uint64, work func()) {
	t.Helper()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	if spent := (after.TotalAlloc - before.TotalAlloc) >> 20; spent > megabytes {
		t.Errorf("it allocated %d MB, want at most %d", spent, megabytes)
	}
}

// Endless is a reader that repeats its Text for ever.
type Endless struct {
	Text string
	// Given counts the bytes read so far.
	Given int
}

func (e *Endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = e.Text[(e.Given+i)%len(e.Text)]
	}
	e.Given += len(p)
	return len(p), nil
}
