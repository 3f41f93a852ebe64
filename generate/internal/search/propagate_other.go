package search

func (b *bands) propagate() bool { return b.propagatePortable() }
