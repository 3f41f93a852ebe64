package fill

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/puzzlepress/puzzlepress/generate/crossword/internal/pattern"
	"github.com/puzzlepress/puzzlepress/generate/crossword/internal/words"
)

// slot is an entry to be chosen.
type slot struct {
	domain
	table *words.Table
	// letters has each cell's possible letters. A crossing slot holds a copy, so that each is one vector.
	letters *letterSets
	links   []link
	// peers are the slots of the same length, this one included.
	peers []*slot
	// urgency is how soon the search should turn to the slot, as of the last choice.
	urgency int
	queued  bool
	// number is the place in the grid's Slots.
	number int
}

// link is a position in a slot.
type link struct {
	cell int32
	// failures grows when a slot runs out of words through a change in this cell.
	failures int32
	// position is the cell's place in the crossing slot, which is nil for an unchecked cell.
	position int32
	crossing *slot
}

type solver struct {
	ctx     context.Context
	index   *words.Index
	grid    pattern.Grid
	options Options
	rng     *rand.Rand

	shapes []pattern.Slot
	slots  []*slot
	// used is where a filter reports.
	used letterSets
	// given has the word in each of shapes that the grid spells out; such slots are not among slots.
	given      []words.ID
	givenScore int

	*memory
	// era changes with every mark, and tells whether a domain has been saved since.
	era int
	// owned is the last mark: what lies above it in memory may be overwritten.
	owned mark
	queue []*slot
	// fresh has the slots that are down to one word, which has yet to join placed.
	fresh  []*slot
	placed []words.ID

	path             branch
	abandoned        []branch
	steps, stepLimit int
	stopped          error
	appetite         appetite
	// sample is room for some of a wide domain's words.
	sample []words.Word
	// floor is the score that a fill must beat while polishing.
	floor     int
	polishing bool
	// best has a word for each of slots.
	best []words.Word
}

var memories = sync.Pool{New: func() any { return new(memory) }}

func newSolver(ctx context.Context, index *words.Index, grid pattern.Grid, options Options, rng *rand.Rand) *solver {
	s := &solver{ctx: ctx, index: index, grid: grid, options: options, rng: rng, shapes: grid.Slots(), era: 1}
	s.memory = memories.Get().(*memory)
	s.linkSlots()
	return s
}

func (s *solver) release() {
	s.reset()
	memories.Put(s.memory)
}

func (s *solver) isGiven(shape pattern.Slot) bool {
	for position := range shape.Length {
		if s.grid.Cells[shape.Cell(position)] == pattern.Open {
			return false
		}
	}
	return true
}

func (s *solver) givenLetters(cell int) words.Letters {
	if s.grid.Cells[cell] == pattern.Open {
		return s.index.Alphabet.All()
	}
	if code, known := s.index.Alphabet.Code(s.grid.Cells[cell]); known {
		return 1 << code
	}
	return 0
}

// linkSlots makes a slot for each shape that has an open cell.
func (s *solver) linkSlots() {
	var byLength [words.MaxLength + 1][]*slot
	first := make([]link, len(s.grid.Cells))
	slots, links := make([]slot, len(s.shapes)), make([]link, 2*len(s.grid.Cells))
	letters := make([]words.Letters, len(links)+len(letterSets{}))
	for number, shape := range s.shapes {
		if s.isGiven(shape) {
			continue
		}
		this := &slots[number]
		*this = slot{table: s.index.Table(shape.Length), links: links[:shape.Length], number: number}
		this.size, links = int32(this.table.Count), links[shape.Length:]
		this.letters, letters = (*letterSets)(letters), letters[shape.Length:]
		for position := range this.links {
			cell := shape.Cell(position)
			this.letters[position] = s.givenLetters(cell)
			here, other := link{cell: int32(cell), position: int32(position), crossing: this}, first[cell]
			this.links[position], first[cell] = link{cell: int32(cell), position: other.position, crossing: other.crossing}, here
			if other.crossing != nil {
				other.crossing.links[other.position] = here
			}
		}
		s.slots, byLength[shape.Length] = append(s.slots, this), append(byLength[shape.Length], this)
	}
	for _, slot := range s.slots {
		slot.peers = byLength[len(slot.links)]
	}
}

// start makes the domains agree with the given letters, and returns a *Failure if they cannot.
func (s *solver) start() error {
	for _, slot := range s.slots {
		if slot.table.Count == 0 || slot.table.Count < len(slot.peers) && !s.options.AllowRepeats {
			return &Failure{ErrNoFill, s.shapes[slot.number], TooFew}
		}
	}
	for _, slot := range s.slots {
		if !s.open(slot) {
			return &Failure{ErrNoFill, s.shapes[slot.number], NoMatch}
		}
		s.enqueue(slot)
	}
	if err := s.placeGiven(); err != nil {
		return err
	}
	ok := true
	for _, answer := range s.options.Exclude {
		ok = ok && s.exclude([]rune(answer))
	}
	if !ok || !s.propagate() {
		return s.failure(ErrNoFill)
	}
	return nil
}

func (s *solver) placeGiven() error {
	s.given = slices.Repeat([]words.ID{words.None}, len(s.shapes))
	seen := map[string]bool{}
	for number, shape := range s.shapes {
		if !s.isGiven(shape) {
			continue
		}
		answer := s.grid.Entry(shape)
		if seen[answer] && !s.options.AllowRepeats {
			return &Failure{ErrNoFill, shape, Repeated}
		}
		seen[answer] = true
		if word, listed := s.index.Find([]rune(answer)); listed {
			table := s.index.Table(shape.Length)
			s.given[number], s.placed = table.ID(word), append(s.placed, table.ID(word))
			s.givenScore += table.Score(word)
			if !s.options.AllowRepeats && !s.exclude([]rune(answer)) {
				return s.failure(ErrNoFill)
			}
		}
	}
	return nil
}

// exclude takes an answer from every slot, and reports whether all have words left.
func (s *solver) exclude(answer []rune) bool {
	word, listed := s.index.Find(answer)
	for _, slot := range s.slots {
		if listed && len(slot.links) == len(answer) && !s.remove(slot, word) {
			return false
		}
	}
	return true
}

func (s *slot) failures() (total int) {
	for _, link := range s.links {
		total += int(link.failures)
	}
	return total
}

// failure blames the slot that has failed most.
func (s *solver) failure(cause error) *Failure {
	worst := slices.MaxFunc(s.slots, func(a, b *slot) int { return a.failures() - b.failures() })
	return &Failure{cause, s.shapes[worst.number], Crossings}
}

// keep records the fill that the domains now spell.
func (s *solver) keep() {
	s.best, s.floor = s.best[:0], 0
	for _, slot := range s.slots {
		word := s.list(slot)[0]
		s.best = append(s.best, word)
		s.floor += slot.table.Score(word)
	}
}

func (s *solver) result() Result {
	result := Result{Grid: s.grid.Clone(), Words: s.given, Score: s.givenScore + s.floor, Steps: s.steps}
	for cell, letter := range result.Grid.Cells {
		if letter == pattern.Open { // A cell in no slot may hold any letter.
			result.Grid.Cells[cell] = s.index.Alphabet[0]
		}
	}
	for i, slot := range s.slots {
		result.Words[slot.number] = slot.table.ID(s.best[i])
		for position, code := range slot.table.Spelling(s.best[i]) {
			result.Grid.Cells[slot.links[position].cell] = s.index.Alphabet[code]
		}
	}
	return result
}
