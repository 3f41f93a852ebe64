//go:build !amd64 || purego

package fill

import "github.com/puzzlepress/puzzlepress/generate/crossword/internal/words"

func filterColumn(to, from []uint64, column []byte, allowed words.Letters) int {
	return filterColumnPortable(to, from, column, allowed)
}

func filterList(to, from []words.Word, table *words.Table, stale uint64, allowed, used *letterSets) (int, uint64) {
	return filterListPortable(to, from, table, stale, allowed, used)
}
