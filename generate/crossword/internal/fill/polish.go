package fill

import (
	"github.com/puzzlepress/puzzlepress/generate/crossword/internal/pattern"
)

// ceiling returns a score that no fill from the present domains can beat.
func (s *solver) ceiling() (total int) {
	for _, slot := range s.slots {
		total += slot.table.Score(s.first(slot))
	}
	return total
}

// adopt takes a filled grid as the best so far, and reports whether it is a fill.
func (s *solver) adopt(filled pattern.Grid) bool {
	defer s.undo(s.mark())
	if !s.impose(filled) {
		return false
	}
	s.keep()
	return true
}

// impose sets every cell that has a letter in the grid.
func (s *solver) impose(grid pattern.Grid) bool {
	for _, slot := range s.slots {
		for position, link := range slot.links {
			if code, known := s.index.Alphabet.Code(grid.Cells[link.cell]); known && s.letters[link.cell] != 1<<code {
				if s.letters[link.cell]>>code&1 == 0 {
					return s.fail(slot)
				}
				s.restrict(slot, position, 1<<code)
			}
		}
	}
	return s.propagate()
}

// polish empties the cells around a weak word, round after round, and looks for a better way to fill them.
func (s *solver) polish(rounds int) {
	if rounds == 0 || len(s.slots) == 0 {
		return
	}
	s.polishing, s.appetite = true, appetiteFor(40)
	for ; rounds > 0 && s.ctx.Err() == nil; rounds-- {
		weak := s.rng.IntN(len(s.slots))
		for range 3 {
			if i := s.rng.IntN(len(s.slots)); s.slots[i].table.Score(s.best[i]) < s.slots[weak].table.Score(s.best[weak]) {
				weak = i
			}
		}
		root := s.mark()
		s.stepLimit = s.steps + 200
		if s.impose(s.result().Grid.Around(s.shapes[s.slots[weak].number], 1+s.rng.IntN(3))) && s.search() == found {
			s.keep()
		}
		s.undo(root)
	}
}
