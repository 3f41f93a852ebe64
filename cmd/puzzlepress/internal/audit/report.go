package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"
)

// table prints figures beside their limits, and counts the limits broken.
type table struct {
	*tabwriter.Writer
	faults int
}

func (t *table) row(name string, figure any, limit string, holds bool) {
	if !holds {
		t.faults++
		limit += "  BROKEN"
	}
	fmt.Fprintf(t, "%s\t%v\t%s\n", name, figure, limit)
}

func (t *table) atMost(name string, figures []int, limit int) {
	if len(figures) > 0 {
		t.row(name, spread(figures), fmt.Sprint("at most ", limit), slices.Max(figures) <= limit)
	}
}

func (t *table) atLeast(name string, figures []int, limit int) {
	if len(figures) > 0 {
		t.row(name, spread(figures), fmt.Sprint("at least ", limit), slices.Min(figures) >= limit)
	}
}

func sum(figures []int) (total int) {
	for _, figure := range figures {
		total += figure
	}
	return total
}

func mean(figures []int) float64 { return float64(sum(figures)) / float64(max(1, len(figures))) }

func spread(figures []int) string {
	if slices.Min(figures) == slices.Max(figures) {
		return fmt.Sprint(figures[0])
	}
	return fmt.Sprintf("%d to %d, mean %.1f", slices.Min(figures), slices.Max(figures), mean(figures))
}

func each(issues []issue, measure func(issue) int) (figures []int) {
	for _, i := range issues {
		figures = append(figures, measure(i))
	}
	return figures
}

// entries counts, in each issue, the entries that match.
func entries(issues []issue, match func(puzzle.Entry) bool) []int {
	return each(issues, func(i issue) int {
		return len(slices.DeleteFunc(slices.Clone(i.Entries), func(e puzzle.Entry) bool { return !match(e) }))
	})
}

func only(issues []issue, keep func(issue) bool) []issue {
	return slices.DeleteFunc(slices.Clone(issues), func(i issue) bool { return !keep(i) })
}

func words(i issue) int { return len(i.Entries) }

func (s *simulation) report(w io.Writer) (faults int) {
	t := &table{Writer: tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)}
	clues := 0
	for _, l := range s.bank {
		clues += len(l.difficulty)
	}
	t.row("bank", fmt.Sprintf("%d answers, %d clues", len(s.bank), clues), "", true)
	s.reportShapes(t)
	for _, name := range seriesNames {
		s.reportWords(t, name)
		s.reportRepeats(t, name)
	}
	s.reportWeek(t)
	t.atMost("house rules given up", []int{s.concessions}, 0)
	// These two depend on the machine, so they are shown and not judged.
	t.row("CPU for a day's two crosswords", (s.cpu / time.Duration(s.days)).Round(time.Millisecond), "aim: 1s", true)
	t.row("CPU for loading the bank", s.load.Round(100*time.Microsecond), "aim: 30ms", true)
	_ = t.Flush()
	return t.faults
}

func (s *simulation) reportShapes(t *table) {
	for _, limits := range []struct{ size, words, blocks, threes, long int }{{15, 78, 40, 22, 4}, {17, 102, 54, 28, 6}} {
		grids := only(s.series["crossword"], func(i issue) bool { return len(i.Solution) == limits.size })
		name := fmt.Sprintf("%d×%[1]d ", limits.size)
		t.atMost(name+"words", each(grids, words), limits.words)
		t.atMost(name+"blocks", each(grids, func(i issue) int { return strings.Count(strings.Join(i.Solution, ""), "#") }), limits.blocks)
		t.atMost(name+"three-letter entries", entries(grids, func(e puzzle.Entry) bool { return len(e.Answer) == 3 }), limits.threes)
		t.atLeast(name+"entries of 9 or more", entries(grids, func(e puzzle.Entry) bool { return len(e.Answer) >= 9 }), limits.long)
		t.atLeast(name+"long phrases", entries(grids, func(e puzzle.Entry) bool { return len(e.Answer) >= 9 && len(s.bank[e.Answer].words) > 1 }), 2)
		patterns := map[string]bool{}
		for _, grid := range grids {
			patterns[strings.Map(func(r rune) rune { return min(r, 'A') }, strings.Join(grid.Solution, ""))] = true
		}
		t.atMost(name+"patterns used again", []int{len(grids) - len(patterns)}, 0)
	}
}

func (s *simulation) reportWords(t *table, series string) {
	issues, from := s.series[series], roots(s.bank)
	abbreviations, partials := 4, 2
	if series == "mini" {
		abbreviations, partials = 1, 1
	}
	t.atMost(series+": abbreviations", entries(issues, func(e puzzle.Entry) bool { return s.bank[e.Answer].has("abbr") }), abbreviations)
	t.atMost(series+": partials", entries(issues, func(e puzzle.Entry) bool { return s.bank[e.Answer].has("partial") }), partials)
	t.atMost(series+": clues that hold their answer", entries(issues, func(e puzzle.Entry) bool { return holdsAnswer(e.Clue, e.Answer) }), 0)
	t.atMost(series+": answers with one stem", each(issues, func(i issue) (shared int) {
		owner := map[string]string{}
		for _, entry := range i.Entries {
			for _, word := range s.bank[entry.Answer].words {
				for _, root := range from[word] {
					if other := owner[root]; other != "" && other != entry.Answer && root != "THE" && root != "AND" {
						fmt.Fprintf(t, "  %s\t%s and %s\t\n", i.date, other, entry.Answer)
						shared++
					}
					owner[root] = entry.Answer
				}
			}
		}
		return shared
	}), 0)
	plurals := entries(issues, func(e puzzle.Entry) bool {
		return strings.HasSuffix(e.Answer, "S") && !strings.HasSuffix(e.Answer, "SS")
	})
	share := 100 * float64(sum(plurals)) / float64(sum(each(issues, words)))
	t.row(series+": answers that end in one S", fmt.Sprintf("%.1f%%", share), "at most 18%", share <= 18)
	t.atLeast(series+": quality", each(issues, func(i issue) int { return i.Quality }), 1)
}

func (s *simulation) reportRepeats(t *table, series string) {
	nearest := func(key func(puzzle.Entry) string) (gaps []int, distinct int) {
		last := map[string]puzzle.Date{}
		for _, i := range s.series[series] {
			for _, entry := range i.Entries {
				if before, seen := last[key(entry)]; seen {
					gaps = append(gaps, int(i.date-before))
				}
				last[key(entry)] = i.date
			}
		}
		return gaps, len(last)
	}
	gaps, distinct := nearest(func(e puzzle.Entry) string { return e.Answer })
	t.atLeast(series+": days between uses of an answer", gaps, 8)
	gaps, _ = nearest(func(e puzzle.Entry) string { return e.Answer + "\t" + e.Clue })
	t.atLeast(series+": days between uses of a clue", gaps, 31)
	t.row(series+": different answers", distinct, "", true)
}

func (s *simulation) reportWeek(t *table) {
	for day := range 7 {
		weekday := time.Weekday((day + 1) % 7)
		issues := only(s.series["crossword"], func(i issue) bool { return i.date.Weekday() == weekday })
		var difficulties, scores []int
		for _, i := range issues {
			for _, entry := range i.Entries {
				difficulties, scores = append(difficulties, s.bank[entry.Answer].difficulty[entry.Clue]), append(scores, s.bank[entry.Answer].score)
			}
		}
		rare := entries(issues, func(e puzzle.Entry) bool { return s.bank[e.Answer].has("rare") })
		t.row(weekday.String(), fmt.Sprintf("%.1f words, %.1f rare, score %.1f, clues %.2f", mean(each(issues, words)), mean(rare), mean(scores), mean(difficulties)), "", true)
	}
}

func (s *simulation) printPuzzles(w io.Writer) {
	for day := range s.days {
		for _, name := range seriesNames {
			i := s.series[name][day]
			fmt.Fprintf(w, "%s %s, quality %d\n%s\n", i.date.Format("Monday 2006-01-02"), name, i.Quality, strings.Join(i.Solution, "\n"))
			for _, entry := range i.Entries {
				fmt.Fprintf(w, "%s %s: %s\n", entry.Label(), entry.Answer, entry.Clue)
			}
			fmt.Fprintln(w)
		}
	}
}
