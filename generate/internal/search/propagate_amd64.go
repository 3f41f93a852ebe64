//go:build !purego

package search

import "golang.org/x/sys/cpu"

func (b *bands) propagate() bool {
	if cpu.X86.HasAVX2 {
		return propagateAVX2(b)
	}
	return b.propagatePortable()
}

//go:noescape
func propagateAVX2(b *bands) bool
