package format

import (
	"fmt"
	"slices"
)

// warningLog collects warnings in order, each once.
type warningLog []string

func (l *warningLog) add(format string, args ...any) {
	if warning := fmt.Sprintf(format, args...); !slices.Contains(*l, warning) {
		*l = append(*l, warning)
	}
}
