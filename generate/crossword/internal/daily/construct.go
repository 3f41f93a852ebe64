package daily

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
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
	// candidates is how many grids are built for one to be kept. More of them raise quality faster than more polish does.
	candidates = 8
	// A candidate may try this many patterns, with this many fills each, of this many steps for each cell.
	patternsPerCandidate, fillsPerPattern, stepsPerCell = 40, 2, 3
	// themeEffort multiplies the patterns for a theme, which most of them cannot hold.
	themeEffort = 2
	// leastSteps is for small grids, which have few patterns to move on to.
	leastSteps = 600
	// polishPerWord is the number of rounds of polish for each answer of a candidate.
	polishPerWord = 1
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
	try := func(r rules) *puzzle.Crossword { return j.newPalette(r).bestCandidate(ctx, rng) }
	if best := try(ladder[0]); best != nil {
		return best
	}
	// The loosest rules come next: if they fail twice, those between are not worth their time.
	loosest := ladder[len(ladder)-1]
	fallback := try(loosest)
	if fallback == nil {
		if fallback = try(loosest); fallback == nil {
			return nil
		}
	}
	for _, r := range ladder[1 : len(ladder)-1] {
		if best := try(r); best != nil {
			return best
		}
	}
	return fallback
}

// bestCandidate builds the candidates side by side, each from its own random source. The earlier wins a tie.
func (p *palette) bestCandidate(ctx context.Context, rng *rand.Rand) (best *puzzle.Crossword) {
	if !p.hasEnough() {
		return nil
	}
	marquee := p.marqueeLength(rng)
	built := make([]*puzzle.Crossword, candidates)
	panics := make([]any, candidates)
	var group sync.WaitGroup
	for i := range built {
		own := rand.New(rand.NewPCG(rng.Uint64(), rng.Uint64()))
		group.Go(func() {
			defer func() { panics[i] = recover() }()
			built[i] = p.candidate(ctx, marquee, own)
		})
	}
	group.Wait()
	for i, candidate := range built {
		if panics[i] != nil {
			panic(panics[i]) // Here the caller can recover from it.
		}
		if candidate != nil && (best == nil || candidate.Quality > best.Quality) {
			best = candidate
		}
	}
	return best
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

// candidate returns the first grid that it can fill, polished and clued, or nil.
// Many short searches on fresh patterns find one much sooner than a long search does.
func (p *palette) candidate(ctx context.Context, marquee int, rng *rand.Rand) *puzzle.Crossword {
	spec := p.rules.spec
	options := fill.Options{Steps: max(stepsPerCell*spec.Width*spec.Height, leastSteps), Allow: p.allow}
	tries := patternsPerCandidate
	if len(p.themes) > 0 {
		tries *= themeEffort
	}
	for try := range tries {
		if spec.Theme = p.themes; marquee > 0 && try < tries/2 {
			spec.Theme = p.marqueePair(marquee, rng)
		}
		if ctx.Err() != nil {
			return nil
		}
		blank, err := pattern.American(spec, rng)
		if err != nil || p.rules.newPattern && p.brief.Memory.Patterns[(&puzzle.Crossword{Solution: blank.Rows()}).PatternID()] {
			continue
		}
		options.Polish = polishPerWord * len(blank.Slots())
		for range fillsPerPattern {
			seeded, ok := p.seed(blank, rng)
			if !ok {
				break
			}
			filled, err := fill.Fill(ctx, p.index, seeded, options, rng)
			if err == nil && !slices.Contains(filled.Words, words.None) {
				return p.mend(ctx, seeded, p.dress(filled.Grid, nil, rng), rng)
			}
		}
	}
	return nil
}

// explainFailure says what the words lack, by the counts with which grids of each sort begin to fill.
func (j *job) explainFailure() error {
	size := j.brief.size()
	needed := []int{3: 300, 4: 900, 5: 1200, 6: 900, 7: 600}
	if size < 8 {
		needed = []int{3: 100, 4: 400, 5: 500, 6: 900, 7: 1200}
	}
	counts := j.bank.Index.Counts()
	var lacks []string
	for length := shortestAnswer; length < len(needed) && length <= size; length++ {
		if counts[length] < needed[length] {
			lacks = append(lacks, fmt.Sprintf("%d of %d letters, where it needs about %d", counts[length], length, needed[length]))
		}
	}
	switch {
	case len(lacks) > 0:
		return fmt.Errorf("the word list is too small for a %d×%[1]d crossword. Of answers with a clue it has %s", size, strings.Join(lacks, "; "))
	case len(j.themes) > 0:
		return fmt.Errorf("found no %d×%[1]d grid round %s: try fewer entries, or pairs of equal length", size, strings.Join(j.themes, ", "))
	}
	return fmt.Errorf("found no %d×%[1]d grid among %d answers with a clue: add more of 3 to 7 letters, above all with common letters", size, len(j.bank.Answers))
}
