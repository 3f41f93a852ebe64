package daily

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/puzzlepress/puzzlepress/generate/crossword/internal/bank"
	"github.com/puzzlepress/puzzlepress/generate/crossword/internal/fill"
	"github.com/puzzlepress/puzzlepress/generate/crossword/internal/pattern"
	"github.com/puzzlepress/puzzlepress/generate/crossword/internal/words"
	"github.com/puzzlepress/puzzlepress/generate/puzzle"
)

const (
	// An editor is waiting, so each region gets a search of well under a second.
	repairSteps, repairPolish = 8000, 150
	// nearReach is how far a repair may spread before it sooner gives up a soft rule.
	nearReach = 6
)

// repair is the search for the smallest change that rids a grid of some entries.
type repair struct {
	*palette
	old     *puzzle.Crossword
	targets []int
	// pinned has the letters that must not change: rebus entries and the editor's new answers.
	pinned pattern.Grid
}

// Replace returns the crossword without the answers of the given entries, changed as little as it can.
// The brief's themes, if any, are the answers to put there. Every other answer that stays keeps its clue.
func Replace(ctx context.Context, b *bank.Bank, old *puzzle.Crossword, entries []int, brief Brief, rng *rand.Rand) (*puzzle.Crossword, []string, error) {
	var kept, names []string
	for i, entry := range old.Entries {
		if slices.Contains(entries, i) {
			names = append(names, entry.Label()+" "+entry.Answer)
		} else {
			kept = append(kept, entry.Answer)
		}
	}
	j, err := newJob(b, brief, kept)
	if err != nil {
		return nil, nil, err
	}
	for _, entry := range entries {
		j.excluded[old.Entries[entry].Answer] = true
	}
	r := &repair{old: old, targets: entries}
	if r.pinned, err = j.pin(old, entries); err != nil {
		return nil, nil, err
	}
	rows, columns := old.Size()
	house, lenient := j.rulesForRepair(old), rules{distinctStems: true, soundClues: true}
	for _, stage := range []struct {
		rules       rules
		least, most int
	}{{house, 0, nearReach}, {house, nearReach + 1, rows + columns}, {lenient, 0, rows + columns}, {rules{}, 0, rows + columns}} {
		r.palette = j.newPalette(stage.rules)
		if best := r.smallest(ctx, stage.least, stage.most, rng); best != nil && ctx.Err() == nil {
			known := j.brokenRules(old)
			return best, slices.DeleteFunc(j.brokenRules(best), func(rule string) bool { return slices.Contains(known, rule) }), nil
		}
		if err := ctx.Err(); err != nil {
			return nil, nil, err
		}
	}
	if len(j.themes) > 0 {
		return nil, nil, fmt.Errorf("found no way to refill round %s: try another answer", strings.Join(j.themes, " and "))
	}
	return nil, nil, fmt.Errorf("found no way to refill round %s: make the whole puzzle anew", strings.Join(names, " and "))
}

// rulesForRepair are the house rules, with room for what the grid has already.
func (j *job) rulesForRepair(old *puzzle.Crossword) rules {
	rows, _ := old.Size()
	r := houseRules(rows)
	for i, q := range r.quotas {
		r.quotas[i].most = max(q.most, j.countTagged(old, q.tag))
	}
	return r
}

func (j *job) pin(old *puzzle.Crossword, targets []int) (pattern.Grid, error) {
	grid := pattern.FromRows(old.Solution...)
	pinned, slots := pattern.Blank(grid.Width, grid.Height), grid.Slots()
	for i, slot := range slots {
		if spelled := grid.Entry(slot); spelled != old.Entries[i].Answer {
			if slices.Contains(targets, i) {
				return pinned, fmt.Errorf("%s holds a rebus, which cannot be refilled: import a corrected file", old.Entries[i].Label())
			}
			pinned.Write(slot, spelled)
		}
	}
	if len(j.themes) > 0 && len(j.themes) != len(targets) {
		return pinned, fmt.Errorf("%d entries are to be replaced, and %d new answers are given: give one for each, or none", len(targets), len(j.themes))
	}
	for i, answer := range j.themes {
		slot, entry := slots[targets[i]], old.Entries[targets[i]]
		if length := utf8.RuneCountInString(answer); length != slot.Length {
			return pinned, fmt.Errorf("%s has %d letters, and %s has room for %d", answer, length, entry.Label(), slot.Length)
		}
		if !fits(answer, pinned.Entry(slot)) {
			return pinned, fmt.Errorf("%s does not fit %s, where a crossing entry must stay", answer, entry.Label())
		}
		pinned.Write(slot, answer)
	}
	return pinned, nil
}

// smallest widens the region until it fills, and once more, since a wider one may need fewer changes.
func (r *repair) smallest(ctx context.Context, leastReach, mostReach int, rng *rand.Rand) (best *puzzle.Crossword) {
	whole := pattern.FromRows(r.old.Solution...)
	slots := whole.Slots()
	consider := func(region pattern.Grid) {
		c := r.refill(ctx, region, rng)
		if c != nil && (best == nil || r.changes(c) < r.changes(best) || r.changes(c) == r.changes(best) && c.Quality > best.Quality) {
			best = c
		}
	}
	if slot := slots[r.targets[0]]; leastReach == 0 && len(r.targets) == 1 {
		for position := range slot.Length {
			region := whole.Clone()
			region.Cells[slot.Cell(position)] = pattern.Open
			consider(region)
		}
	}
	var previous pattern.Grid
	for reach := leastReach; reach <= mostReach; reach += 1 + reach/nearReach {
		region := whole
		for _, target := range r.targets {
			region = region.Around(slots[target], reach)
		}
		found := best != nil
		if slices.Equal(region.Cells, previous.Cells) {
			break
		}
		if consider(region); found {
			break
		}
		previous = region
	}
	return best
}

func (r *repair) refill(ctx context.Context, region pattern.Grid, rng *rand.Rand) *puzzle.Crossword {
	region = region.Clone()
	for cell, letter := range r.pinned.Cells {
		if letter != pattern.Open {
			region.Cells[cell] = letter
		}
	}
	// A guest's grid may repeat an answer on purpose, so only the slots being filled are barred from it.
	allow := func(id words.ID, placed []words.ID) bool { return !slices.Contains(placed, id) && r.allow(id, placed) }
	options := fill.Options{Steps: repairSteps, Polish: repairPolish, Allow: allow, AllowRepeats: true}
	for _, target := range r.targets {
		options.Exclude = append(options.Exclude, r.old.Entries[target].Answer)
	}
	filled, err := fill.Fill(ctx, r.index, region, options, rng)
	if err != nil {
		return nil
	}
	c := r.dress(filled.Grid, r.old, rng)
	for i, entry := range c.Entries {
		// The filler takes a slot that is all given as it stands, and may move an unclued answer to another slot.
		changed := entry.Answer != r.old.Entries[i].Answer
		if changed && (filled.Words[i] == words.None || entry.Clue == "" || r.excluded[entry.Answer] || isRepeated(c, i)) {
			return nil
		}
		if !changed && len(r.themes) == 0 && slices.Contains(r.targets, i) {
			return nil
		}
	}
	return c
}

func isRepeated(c *puzzle.Crossword, entry int) bool {
	own := c.Entries[entry]
	return slices.ContainsFunc(c.Entries, func(other puzzle.Entry) bool { return other != own && other.Answer == own.Answer })
}

func (r *repair) changes(c *puzzle.Crossword) (count int) {
	for i, entry := range c.Entries {
		if entry.Answer != r.old.Entries[i].Answer {
			count++
		}
	}
	return count
}
