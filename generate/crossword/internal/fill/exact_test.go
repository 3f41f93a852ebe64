package fill

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/generate/crossword/internal/pattern"
	"github.com/puzzlepress/puzzlepress/generate/crossword/internal/words"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// lexicon has scores by answer. An answer's ID is its place in alphabetical order.
type lexicon map[string]int

func lexiconOf(answers string) lexicon {
	l := lexicon{}
	for _, answer := range strings.Fields(answers) {
		l[answer] = 50
	}
	return l
}

func randomLexicon(rng *rand.Rand, alphabet string, longest, each int) lexicon {
	l, letters := lexicon{}, []rune(alphabet)
	for length := 2; length <= longest; length++ {
		for range each {
			answer := make([]rune, length)
			for i := range answer {
				answer[i] = letters[rng.IntN(len(letters))]
			}
			l[string(answer)] = rng.IntN(100)
		}
	}
	return l
}

func (l lexicon) answers() []string { return slices.Sorted(maps.Keys(l)) }

func (l lexicon) index(t testing.TB) *words.Index {
	t.Helper()
	var builder words.Builder
	for _, answer := range l.answers() {
		builder.Add(answer, l[answer])
	}
	index, err := builder.Index()
	if err != nil {
		t.Fatal(err)
	}
	return index
}

// runsOf returns the cells of every run of two or more, without the help of Grid.Slots.
func runsOf(grid pattern.Grid) (runs [][]int) {
	for _, way := range [][4]int{{grid.Height, grid.Width, grid.Width, 1}, {grid.Width, 1, grid.Height, grid.Width}} {
		for line := range way[0] {
			var run []int
			for at := range way[2] + 1 {
				if cell := line*way[1] + at*way[3]; at < way[2] && grid.Cells[cell] != '#' {
					run = append(run, cell)
					continue
				}
				if len(run) > 1 {
					runs = append(runs, run)
				}
				run = nil
			}
		}
	}
	return runs
}

func spell(cells []rune, run []int) string {
	letters := make([]rune, len(run))
	for i, cell := range run {
		letters[i] = cells[cell]
	}
	return string(letters)
}

// bruteForce tries every word in every run, and returns the number of fills and the best score.
func bruteForce(grid pattern.Grid, l lexicon, repeats bool) (fills uint64, best int) {
	runs, answers := runsOf(grid), l.answers()
	var extend func(cells []rune, chosen []string, score int)
	extend = func(cells []rune, chosen []string, score int) {
		if len(chosen) == len(runs) {
			fills, best = fills+1, max(best, score)
			return
		}
		run, candidates := runs[len(chosen)], answers
		if given := spell(grid.Cells, run); !strings.Contains(given, ".") {
			candidates = []string{given}
		}
		for _, answer := range candidates {
			fits := len(answer) == len(run) && (repeats || !slices.Contains(chosen, answer))
			for i := 0; fits && i < len(run); i++ {
				fits = cells[run[i]] == '.' || cells[run[i]] == rune(answer[i])
			}
			if fits {
				next := slices.Clone(cells)
				for i, cell := range run {
					next[cell] = rune(answer[i])
				}
				extend(next, append(chosen, answer), score+l[answer])
			}
		}
	}
	extend(grid.Cells, nil, 0)
	return fills, best
}

// verify checks a result against the grid and the words, and returns its entries.
func verify(t *testing.T, grid pattern.Grid, l lexicon, repeats bool, result Result) (entries []string) {
	t.Helper()
	for cell, given := range grid.Cells {
		if got := result.Grid.Cells[cell]; got == '.' || given != '.' && got != given {
			t.Fatalf("cell %d is wrong in\n%s\nfor\n%s", cell, result.Grid, grid)
		}
	}
	score := 0
	for _, run := range runsOf(grid) {
		entry := spell(result.Grid.Cells, run)
		if _, listed := l[entry]; !listed && entry != spell(grid.Cells, run) || !repeats && slices.Contains(entries, entry) {
			t.Fatalf("%s is unlisted or repeated in\n%s", entry, result.Grid)
		}
		entries, score = append(entries, entry), score+l[entry]
	}
	if score != result.Score {
		t.Fatalf("the score is %d, not %d", score, result.Score)
	}
	return entries
}

// isOnePiece reports whether one round of polish can reach all of a small filled grid.
func isOnePiece(filled pattern.Grid) bool {
	slots := filled.Slots()
	return len(slots) > 0 && strings.Trim(string(filled.Around(slots[0], len(filled.Cells)).Cells), ".#") == ""
}

func TestSmallCasesMatchBruteForce(t *testing.T) {
	fillable := 0
	for seed := range uint64(1200) {
		rng := seeded(seed)
		grid, repeats := pattern.Blank(2+rng.IntN(3), 1+rng.IntN(4)), seed%3 == 0
		for cell := range grid.Cells {
			grid.Cells[cell] = rune("...........###AB"[rng.IntN(16)])
		}
		l := randomLexicon(rng, "ABC", 4, 2+rng.IntN(20))
		index, options := l.index(t), Options{AllowRepeats: repeats, Polish: int(seed % 2 * 40)}
		want, best := bruteForce(grid, l, repeats)
		if got, err := Count(t.Context(), index, grid, options); got != want || err != nil {
			t.Fatalf("seed %d: counted %d, %v; want %d", seed, got, err, want)
		}
		result, err := Fill(t.Context(), index, grid, options, rng)
		if errors.Is(err, ErrNoFill) != (want == 0) {
			t.Fatalf("seed %d: %v, with %d fills", seed, err, want)
		}
		if want > 0 {
			fillable++
			if verify(t, grid, l, repeats, result); options.Polish > 0 && isOnePiece(result.Grid) && result.Score != best {
				t.Errorf("seed %d: polished to %d, but the best is %d", seed, result.Score, best)
			}
		}
	}
	if fillable < 300 || fillable > 1000 {
		t.Errorf("%d cases have a fill: too lopsided to test much", fillable)
	}
}

// Lists this long start as bitsets, which the small cases never reach.
func TestWideDomainsMatchBruteForce(t *testing.T) {
	for seed := range uint64(2) {
		l := randomLexicon(seeded(seed), "ABCDEFGHIJKLMNOPQRST", 4, 520)
		grid := pattern.FromRows("A...", ".##.", ".##C", "....")
		want, _ := bruteForce(grid, l, false)
		if got, _ := Count(t.Context(), l.index(t), grid, Options{}); got != want || want == 0 {
			t.Errorf("seed %d: counted %d, want %d", seed, got, want)
		}
	}
}

// Near the threshold of fillability the search restarts often, and must still miss nothing.
func TestRestartsLoseNoFill(t *testing.T) {
	grid, restarted := pattern.Blank(5, 5), map[bool]int{}
	for seed := range uint64(30) {
		l := randomLexicon(seeded(seed), "ABCDEFGH", 5, 185)
		index := l.index(t)
		fills, _ := Count(t.Context(), index, grid, Options{})
		result, err := Fill(t.Context(), index, grid, Options{}, seeded(seed))
		if (err == nil) != (fills > 0) {
			t.Fatalf("seed %d: %v, with %d fills", seed, err, fills)
		}
		if result.Steps > 4*len(grid.Cells) {
			restarted[err == nil]++
		}
	}
	if restarted[true] < 3 || restarted[false] < 3 {
		t.Errorf("too few cases restarted: %v", restarted)
	}
}
