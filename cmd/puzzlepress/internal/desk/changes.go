package desk

import (
	"reflect"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"
	"github.com/puzzlepress/puzzlepress/scheduler"
)

// comparison is how one revision differs from the one before it.
type comparison struct {
	// summary is set where there is nothing to compare entry by entry.
	summary string
	rows    []difference
}

// difference is an entry or a fact that has changed.
type difference struct {
	label    string
	was, now wording
}

// wording has no answer for a fact.
type wording struct{ answer, text string }

func compareChange(change scheduler.Change) comparison {
	return compare(change.Before.Puzzle, change.After.Puzzle)
}

// compare takes nil for the puzzle of a day that had none.
func compare(before, after puzzle.Puzzle) (c comparison) {
	switch {
	case reflect.DeepEqual(before, after):
		return comparison{summary: "The puzzle is the same."}
	case before == nil || before.Kind() != after.Kind():
		return comparison{summary: "A new puzzle: " + summary(after)}
	}
	if earlier := earlierForm(before, after); earlier == nil {
		c.summary = "A different puzzle altogether."
	} else {
		for i, entry := range after.(*puzzle.Crossword).Entries {
			if old := earlier.Entries[i]; old != entry {
				c.rows = append(c.rows, difference{entry.Label(), wording{old.Answer, old.Clue}, wording{entry.Answer, entry.Clue}})
			}
		}
	}
	oldFacts := factsOf(before)
	for i, f := range factsOf(after) {
		if f != oldFacts[i] {
			c.rows = append(c.rows, difference{f.label, wording{text: oldFacts[i].value}, wording{text: f.value}})
		}
	}
	return c
}

// earlierForm returns the crossword before, if the one after has the same blocks and keeps one of its answers.
func earlierForm(before, after puzzle.Puzzle) *puzzle.Crossword {
	old, _ := before.(*puzzle.Crossword)
	grid, _ := after.(*puzzle.Crossword)
	if old == nil || grid == nil || old.PatternID() != grid.PatternID() {
		return nil
	}
	for i, entry := range grid.Entries {
		if entry.Answer == old.Entries[i].Answer {
			return old
		}
	}
	return nil
}
