//go:build !unix

package main

import (
	"runtime/metrics"
	"time"
)

// processCPU returns the runtime's estimate of the time spent in Go code so far.
func processCPU() time.Duration {
	sample := []metrics.Sample{{Name: "/cpu/classes/user:cpu-seconds"}}
	metrics.Read(sample)
	return time.Duration(sample[0].Value.Float64() * float64(time.Second))
}
