// Package daily constructs a day's crossword: it seeds patterns with lively entries,
// fills and clues several candidates, and keeps the best.
//
// Effort is counted in the filler's steps and candidates are numbered,
// so the same brief and random source give the same puzzle on any machine.
package daily

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/puzzlepress/puzzlepress/generate/crossword/internal/bank"
	"github.com/puzzlepress/puzzlepress/generate/crossword/theme"
	"github.com/puzzlepress/puzzlepress/generate/puzzle"
)

const (
	// An answer, and an answer with the same clue, stay away from a series for this many days.
	answerRestDays, clueRestDays = 7, 30
	// MemoryDays is how far a brief should look on each side. Past the rests it keeps long entries fresh.
	MemoryDays = 120

	smallestSize, usualSize, largestSize = 4, 15, 21
)

// Brief says what crossword is wanted.
type Brief struct {
	// Size is the side of the square; 0 is 15.
	Size int
	// Difficulty is a level from "easy" to "fiendish"; "" is easy.
	Difficulty string
	// Themes are an editor's entries, from top to bottom.
	Themes []Theme
	// ThemeSets are tried in turn if there are no Themes. If none can be set, the crossword is themeless.
	ThemeSets []*theme.Set
	// Insist has house rules give way to a theme, as they always do to an editor's entries and a publisher's dated theme.
	Insist bool
	Memory Memory
}

// Theme is an entry that the editor wants. With no clue of its own it takes one from the bank.
type Theme struct{ Answer, Clue string }

// Memory is what a crossword must not repeat.
type Memory struct {
	// Nearby are the series' other days, within MemoryDays.
	Nearby []Neighbour
	// Patterns has the PatternID of each grid that the series has used.
	Patterns map[uint64]bool
	Banned   []string
	// SameDay has the answers of the day's other crosswords, which the same reader will solve.
	SameDay []string
	// ThemeUses are the themes of the press's other crosswords, oldest first.
	ThemeUses []puzzle.ThemeUse
}

// Neighbour is another day's crossword. Days is negative for an earlier one.
type Neighbour struct {
	Days      int
	Crossword *puzzle.Crossword
}

// level is what a difficulty means for words, clues and pattern.
type level struct {
	name string
	// clueMix is the percentage of clues wanted at each difficulty, from bank.Easy.
	clueMix [3]int
	// rarePerHundred limits the answers that a casual solver may not know.
	rarePerHundred int
	// fewerWords is how far below the limit the word count of a 15×15 should be, which opens the pattern.
	fewerWords int
}

var levels = []level{
	{"easy", [3]int{100, 0, 0}, 2, 0},
	{"medium", [3]int{35, 60, 5}, 4, 0},
	{"hard", [3]int{5, 55, 40}, 6, 2},
	{"expert", [3]int{0, 20, 80}, 7, 4},
	{"fiendish", [3]int{0, 0, 100}, 8, 4},
}

func (b Brief) size() int { return cmp.Or(b.Size, usualSize) }

func (b Brief) level() (level, error) {
	var names []string
	for _, l := range levels {
		if l.name == cmp.Or(b.Difficulty, "easy") {
			return l, nil
		}
		names = append(names, l.name)
	}
	return levels[0], fmt.Errorf("a crossword has no difficulty %q: choose from %s", b.Difficulty, strings.Join(names, ", "))
}

// Validate says why no crossword can meet the brief's size or difficulty.
func (b Brief) Validate() error {
	if b.size() < smallestSize || b.size() > largestSize {
		return fmt.Errorf("a daily crossword's size is from %d to %d, not %d", smallestSize, largestSize, b.Size)
	}
	_, err := b.level()
	return err
}

// history has the distance in days to the nearest use of each answer, and of each answer with a clue.
type history struct {
	answers map[string]int
	clues   map[[2]string]int
}

func newHistory(nearby []Neighbour) history {
	h := history{map[string]int{}, map[[2]string]int{}}
	for _, neighbour := range nearby {
		days := max(neighbour.Days, -neighbour.Days)
		for _, entry := range neighbour.Crossword.Entries {
			h.answers[entry.Answer] = min(days, h.answerGap(entry.Answer))
			h.clues[[2]string{entry.Answer, entry.Clue}] = min(days, h.clueGap(entry.Answer, entry.Clue))
		}
	}
	return h
}

// never is the gap of what has not been used.
const never = MemoryDays + 1

func (h history) answerGap(answer string) int { return cmp.Or(h.answers[answer], never) }

func (h history) clueGap(answer, clue string) int {
	return cmp.Or(h.clues[[2]string{answer, clue}], never)
}

func (h history) hasRestedClue(a *bank.Answer) bool {
	for _, clue := range a.Clues {
		if h.clueGap(a.Letters, clue.Text) > clueRestDays {
			return true
		}
	}
	return false
}
