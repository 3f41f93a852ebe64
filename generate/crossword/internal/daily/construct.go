package daily

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"unicode/utf8"

	"github.com/puzzlepress/puzzlepress/generate/crossword/internal/bank"
	"github.com/puzzlepress/puzzlepress/generate/crossword/internal/fill"
	"github.com/puzzlepress/puzzlepress/generate/crossword/internal/pattern"
	"github.com/puzzlepress/puzzlepress/generate/crossword/internal/words"
	"github.com/puzzlepress/puzzlepress/generate/puzzle"
)

// These share out about half a CPU second for a 15×15.
const (
	// drafts is how many grids are begun for one to be kept. More of them raise quality faster than more polish does.
	// Small grids are cheap and get more. One draft in draftsPerFinalist is finished.
	drafts, smallDrafts, draftsPerFinalist = 6, 12, 3
	// A candidate may try this many patterns, with this many fills each, of this many steps for each cell.
	patternsPerCandidate, fillsPerPattern, stepsPerCell = 40, 2, 3
	// themeEffort multiplies the patterns for a theme, which most of them cannot hold.
	themeEffort = 2
	// tokenPatterns are enough for a list that is far too small, which fills only if it has few different letters.
	tokenPatterns = 2
	// leastSteps is for small grids, which have few patterns to move on to.
	leastSteps = 600
	// These are the rounds of polish for each hundred answers.
	draftPolish, finalPolish = 25, 100
)

// Construct returns the best of several crosswords, and a line for each house rule that it had to give up.
func Construct(ctx context.Context, b *bank.Bank, brief Brief, rng *rand.Rand) (*puzzle.Crossword, []string, error) {
	if err := brief.Validate(); err != nil {
		return nil, nil, err
	}
	j, err := newJob(b, brief, nil)
	if err != nil {
		return nil, nil, err
	}
	for _, theme := range j.themes {
		if length := utf8.RuneCountInString(theme); length > brief.size() {
			return nil, nil, fmt.Errorf("the entry %s has %d letters, and the grid is %d×%[3]d", theme, length, brief.size())
		}
	}
	best := j.search(ctx, rng)
	if err := ctx.Err(); err != nil {
		return nil, nil, err
	}
	if best == nil {
		return nil, nil, j.explainFailure()
	}
	return best, j.brokenRules(best), nil
}

// search returns a crossword under the strictest rules that it can meet, or nil.
func (j *job) search(ctx context.Context, rng *rand.Rand) *puzzle.Crossword {
	ladder := concessions(j.brief.size(), j.level, len(j.themes) > 0)
	return climb(ladder, func(r rules) *puzzle.Crossword { return j.newPalette(r).bestCandidate(ctx, rng) })
}

// climb finds the strictest rules that try can meet. A failure costs seconds, so each
// stretch of the ladder is first tried at its loose end: if that fails, the rest is not worth its time.
func climb(ladder []rules, try func(rules) *puzzle.Crossword) *puzzle.Crossword {
	if best := try(ladder[0]); best != nil {
		return best
	}
	// A thin list fails under every rule until the pattern may have more blocks.
	roomier := slices.IndexFunc(ladder, func(r rules) bool { return r.spec.MaxBlocks > ladder[1].spec.MaxBlocks })
	if roomier < 0 {
		roomier = len(ladder) - 1
	}
	// The loosest rules get a second chance, since the day depends on them.
	for _, stretch := range [][]rules{ladder[1:roomier], ladder[roomier:], ladder[len(ladder)-1:]} {
		last := len(stretch) - 1
		fallback := try(stretch[last])
		if fallback == nil {
			continue
		}
		for _, r := range stretch[:last] {
			if best := try(r); best != nil {
				return best
			}
		}
		return fallback
	}
	return nil
}

// candidate is a crossword in the making.
type candidate struct {
	*puzzle.Crossword
	// seeded is its pattern with the entries that must stay.
	seeded pattern.Grid
	filled fill.Result
	rng    *rand.Rand
}

// bestCandidate drafts several crosswords, each from its own random source, and finishes the most promising.
func (p *palette) bestCandidate(ctx context.Context, rng *rand.Rand) *puzzle.Crossword {
	if !p.hasEnough() {
		return nil
	}
	marquee := p.marqueeLength(rng)
	field := make([]candidate, drafts)
	if p.brief.size() < fullSize {
		field = make([]candidate, smallDrafts)
	}
	for i := range field {
		field[i].rng = rand.New(rand.NewPCG(rng.Uint64(), rng.Uint64()))
	}
	field = advance(field, len(field)/draftsPerFinalist, func(c *candidate) { p.draft(ctx, c, marquee) })
	if field = advance(field, 1, func(c *candidate) { p.finish(ctx, c) }); len(field) == 0 {
		return nil
	}
	return field[0].Crossword
}

// advance works on the candidates side by side, and returns the best so many. The earlier wins a tie.
func advance(field []candidate, keep int, work func(*candidate)) []candidate {
	panics := make([]any, len(field))
	var group sync.WaitGroup
	for i := range field {
		group.Go(func() {
			defer func() { panics[i] = recover() }()
			work(&field[i])
		})
	}
	group.Wait()
	if cause := cmp.Or(panics...); cause != nil {
		panic(cause) // Here the caller can recover from it.
	}
	field = slices.DeleteFunc(field, func(c candidate) bool { return c.Crossword == nil })
	slices.SortStableFunc(field, func(a, b candidate) int { return b.Quality - a.Quality })
	return field[:min(keep, len(field))]
}

// hasEnough spares the search when the list plainly cannot meet the rules.
func (p *palette) hasEnough() bool {
	spec := p.rules.spec
	var all, long, phrases int
	for length := shortestAnswer; length <= spec.Width; length++ {
		all, phrases = all+spec.Supply[length], phrases+len(p.seeds[length])
		if length >= pattern.LongSlot {
			long += spec.Supply[length]
		}
	}
	return all >= 2*spec.Width && long >= spec.MinLong && phrases >= p.rules.phrases
}

// draft gives a candidate the first grid that it can fill, lightly polished and clued, if there is one.
// Many short searches on fresh patterns find one much sooner than a long search does.
func (p *palette) draft(ctx context.Context, c *candidate, marquee int) {
	spec, rng := p.rules.spec, c.rng
	options := fill.Options{Steps: max(stepsPerCell*spec.Width*spec.Height, leastSteps), Allow: p.allow}
	tries := patternsPerCandidate
	if p.isFarTooSmall() {
		tries = tokenPatterns
	} else if len(p.themes) > 0 {
		tries *= themeEffort
	}
	for try := range tries {
		if spec.Theme = p.themes; marquee > 0 && try < tries/2 {
			spec.Theme = p.marqueePair(marquee, rng)
		}
		if ctx.Err() != nil {
			return
		}
		blank, err := pattern.American(spec, rng)
		if err != nil || p.rules.newPattern && p.brief.Memory.Patterns[(&puzzle.Crossword{Solution: blank.Rows()}).PatternID()] {
			continue
		}
		options.Polish = draftPolish * len(blank.Slots()) / 100
		for range fillsPerPattern {
			seeded, ok := p.seed(blank, rng)
			if !ok {
				break
			}
			filled, err := fill.Fill(ctx, p.index, seeded, options, rng)
			if err == nil && !slices.Contains(filled.Words, words.None) {
				c.seeded, c.filled, c.Crossword = seeded, filled, p.dress(filled.Grid, nil, rng)
				return
			}
		}
	}
}

// finish polishes a draft further, clues it afresh and mends its blemishes.
func (p *palette) finish(ctx context.Context, c *candidate) {
	options := fill.Options{Polish: finalPolish * len(c.Entries) / 100, Allow: p.allow}
	polished := fill.Polish(ctx, p.index, c.seeded, c.filled, options, c.rng)
	c.Crossword = p.mend(ctx, c.seeded, p.dress(polished.Grid, nil, c.rng), c.rng)
}
