package fill

import (
	"math"
	"math/bits"

	"github.com/puzzlepress/puzzlepress/generate/crossword/internal/words"
)

type outcome int

const (
	exhausted outcome = iota
	found
	interrupted
)

func appetiteFor(greed int) *[words.Grades]uint32 {
	var weights [words.Grades]uint32
	weight := uint32(1 << 12)
	for grade := words.Grades - 1; grade >= 0; grade-- {
		weights[grade] = max(1, weight)
		weight = weight * uint32(100-greed) / 100
	}
	return &weights
}

// solve restarts the search with a growing allowance, and less regard for scores each time.
func (s *solver) solve() error {
	allowance, greed := len(s.grid.Cells)*2, 30
	for {
		s.appetite, s.stepLimit = appetiteFor(greed), s.steps+allowance
		root := s.mark()
		switch s.search() {
		case found:
			return nil
		case exhausted:
			return s.failure(ErrNoFill)
		}
		if s.stopped != nil {
			return s.failure(s.stopped)
		}
		s.undo(root)
		allowance, greed = allowance+allowance/8, greed*7/8
	}
}

// step counts a letter tried, and reports whether the search may go on.
func (s *solver) step() bool {
	s.steps++
	if s.steps%256 == 0 {
		s.stopped = s.ctx.Err()
	}
	if s.options.Steps > 0 && s.steps > s.options.Steps && !s.polishing {
		s.stopped = ErrSteps
	}
	return s.stopped == nil && s.steps <= s.stepLimit
}

func (s *solver) search() outcome {
	for {
		if s.polishing && s.ceiling() <= s.floor {
			return exhausted
		}
		slot, position := s.chooseCell()
		if slot == nil {
			return found
		}
		if !s.step() {
			return interrupted
		}
		letters, letter := s.letters[slot.links[position].cell], s.chooseLetter(slot, position)
		before := s.mark()
		if s.restrict(slot, position, letter); s.propagate() {
			if outcome := s.search(); outcome != exhausted {
				return outcome
			}
		}
		s.undo(before)
		if s.restrict(slot, position, letters&^letter); !s.propagate() {
			return exhausted
		}
	}
}

func (s *solver) count() (fills uint64, err error) {
	s.stepLimit = math.MaxInt
	var visit func()
	visit = func() {
		slot, position := s.chooseCell()
		if slot == nil {
			fills++
			return
		}
		for letters := s.letters[slot.links[position].cell]; letters != 0 && s.step(); letters &= letters - 1 {
			before := s.mark()
			if s.restrict(slot, position, letters&-letters); s.propagate() {
				visit()
			}
			s.undo(before)
		}
	}
	if visit(); s.stopped != nil {
		return fills, s.failure(s.stopped)
	}
	return fills, nil
}

func tighter(a, b *slot) bool {
	return b == nil || a != nil && int(a.size)*b.failures < int(b.size)*a.failures
}

// chooseCell returns the undecided cell where the tightest slot meets its tightest crossing, or nil if all are decided.
func (s *solver) chooseCell() (best *slot, position int) {
	for _, slot := range s.slots {
		if slot.size > 1 && tighter(slot, best) {
			best = slot
		}
	}
	if best == nil {
		return nil, 0
	}
	position = -1
	for i, link := range best.links {
		if !s.letters[link.cell].Single() && (position < 0 || tighter(link.crossing, best.links[position].crossing)) {
			position = i
		}
	}
	return best, position
}

type tally [words.MaxLetters]uint32

func (s *solver) tally(slot *slot, position int, votes *tally) {
	column, grades := slot.table.Column(position), slot.table.Grades
	if slot.narrow {
		for _, word := range s.list(slot) {
			votes[column[word]%64] += s.appetite[grades[word]%words.Grades]
		}
		return
	}
	sample := ^uint64(0)
	for size, shift := slot.size, 32; size > 1000 && shift > 0; size, shift = size/2, shift/2 {
		sample >>= shift
	}
	for i, block := range s.bitset(slot) {
		for block &= sample; block != 0; block &= block - 1 {
			word := i*64 + bits.TrailingZeros64(block)
			votes[column[word]%64] += s.appetite[grades[word]%words.Grades]
		}
	}
}

// chooseLetter returns the letter that leaves the most, and best, pairs of words through a cell, give or take chance.
func (s *solver) chooseLetter(slot *slot, position int) (best words.Letters) {
	link := slot.links[position]
	var own, crossing tally
	s.tally(slot, position, &own)
	if link.crossing != nil {
		s.tally(link.crossing, int(link.position), &crossing)
	}
	var most uint64
	for letters := s.letters[link.cell]; letters != 0; letters &= letters - 1 {
		code := letters.First()
		if promise := uint64(own[code]+1) * uint64(crossing[code]+1) * (64 + s.rng.Uint64()%128); promise > most {
			best, most = 1<<code, promise
		}
	}
	return best
}
