package printout

import (
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlepress/puzzlepress/site/internal/printout/internal/typeface"
)

// report collects warnings, each once however many layouts are tried.
type report struct {
	warnings []string
}

// subject adds warnings about one thing, such as "Crossword #12 of 2027-01-04".
type subject struct {
	report *report
	name   string
	// places counts those where characters were replaced.
	places int
}

func (s *subject) warnf(format string, args ...any) {
	if warning := s.name + ": " + fmt.Sprintf(format, args...); !slices.Contains(s.report.warnings, warning) {
		s.report.warnings = append(s.report.warnings, warning)
	}
}

// printable returns what the fonts can draw of a text, and warns of the difference.
func (s *subject) printable(place, text string) string {
	text, replacements := typeface.Printable(text)
	s.replaced(place, replacements)
	return text
}

// These keep the warnings for a puzzle in another script to a few short lines.
const (
	mostNamed  = 4
	mostPlaces = 10
)

func (s *subject) replaced(place string, replacements []typeface.Replacement) {
	if len(replacements) == 0 {
		return
	}
	if s.places++; s.places > mostPlaces {
		s.warnf("the PDF's font lacks characters in other places too")
		return
	}
	var named []string
	for _, r := range replacements {
		description := fmt.Sprintf("%q for %#U", r.Printed, r.Character)
		if slices.Contains(named, description) {
			continue
		}
		if len(named) == mostNamed {
			named = append(named, "and more")
			break
		}
		named = append(named, description)
	}
	s.warnf("the PDF's font lacks characters in %s, and prints %s", place, strings.Join(named, ", "))
}

// label sets a heading in at most so many lines, and warns if that cuts it short.
func (s *subject) label(place, text string, st style, width length, mostLines int) label {
	l := newLabel(text, st, width)
	if len(l.lines) > mostLines {
		s.warnf("%s is too long for the PDF, which cuts it short", place)
		l = newLabel(text, st, width-st.width(ellipsis))
		l.lines = l.lines[:mostLines]
		l.lines[mostLines-1] += ellipsis
	}
	return l
}

const ellipsis = "…"
