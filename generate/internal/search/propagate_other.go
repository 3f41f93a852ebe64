//go:build !amd64 || purego

package search

func (b *bands) propagate() bool { return b.propagatePortable() }
