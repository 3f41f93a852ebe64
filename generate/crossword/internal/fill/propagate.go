package fill

import (
	"math/bits"

	"github.com/puzzlepress/puzzlepress/generate/crossword/internal/words"
)

func (s *solver) enqueue(slot *slot) {
	if !slot.queued {
		slot.queued = true
		s.queue = append(s.queue, slot)
	}
}

// dequeue takes the smallest domain, which is the cheapest to revise and the likeliest to fail.
func (s *solver) dequeue() *slot {
	best, size := 0, s.queue[0].size
	for i, slot := range s.queue {
		if slot.size < size {
			best, size = i, slot.size
		}
	}
	slot, last := s.queue[best], len(s.queue)-1
	s.queue[best], s.queue, slot.queued = s.queue[last], s.queue[:last], false
	return slot
}

// fail blames a slot and drops the pending work. It returns false, for its callers to pass on.
func (s *solver) fail(slot *slot) bool {
	slot.failures++
	for _, waiting := range s.queue {
		waiting.queued = false
	}
	s.queue, s.fresh = s.queue[:0], s.fresh[:0]
	return false
}

// restrict leaves the cell at a slot's position with fewer letters, and queues the slots through it.
func (s *solver) restrict(slot *slot, position int, letters words.Letters) {
	s.setLetters(&slot.links[position], letters)
	s.notify(slot, int32(position), letters)
}

// setLetters changes a cell and queues the crossing slot alone.
func (s *solver) setLetters(link *link, letters words.Letters) {
	s.cellTrail = append(s.cellTrail, savedLetters{link.cell, s.letters[link.cell]})
	s.letters[link.cell] = letters
	if link.crossing != nil {
		s.notify(link.crossing, link.position, letters)
	}
}

func (s *solver) notify(slot *slot, position int32, letters words.Letters) {
	if !slot.narrow {
		if letters.Count() > StaleLetters {
			return
		}
		s.save(slot)
		slot.stale |= 1 << position
	}
	s.enqueue(slot)
}

// tell limits a slot's cells to the letters that its words have, and reports whether each has one left.
func (s *solver) tell(slot *slot, used []words.Letters) bool {
	for position := range slot.links {
		link := &slot.links[position]
		if letters := s.letters[link.cell]; letters&^used[position] != 0 {
			if letters &= used[position]; letters == 0 {
				return s.fail(slot)
			}
			s.setLetters(link, letters)
		}
	}
	return true
}

// propagate revises the queued slots until all agree, and reports whether every slot has a word left.
func (s *solver) propagate() bool {
	for {
		switch {
		case len(s.queue) > 0:
			if slot := s.dequeue(); !s.revise(slot) {
				return s.fail(slot)
			}
		case len(s.fresh) > 0:
			slot := s.fresh[len(s.fresh)-1]
			if s.fresh = s.fresh[:len(s.fresh)-1]; !s.place(slot) {
				return false
			}
		default:
			return true
		}
	}
}

func (s *solver) revise(slot *slot) bool {
	if !slot.narrow {
		if s.reviseWide(slot); slot.size > NarrowSize {
			return true
		}
		s.makeNarrow(slot)
	}
	var allowed, used [words.MaxLength + 1]words.Letters
	for position, link := range slot.links {
		allowed[position] = s.letters[link.cell]
	}
	from, to := s.ownList(slot)
	slot.size = int32(filterList(to, from, slot.table, &allowed, &used))
	if int(slot.at)+len(to) == len(s.lists) {
		s.lists = s.lists[:slot.at+slot.size]
	}
	if slot.size == 0 {
		return false
	}
	if slot.size == 1 && !slot.placed {
		slot.placed = true
		s.fresh = append(s.fresh, slot)
	}
	for position := range slot.links {
		if used[position] != allowed[position] {
			s.setLetters(&slot.links[position], used[position])
		}
	}
	return true
}

func (s *solver) reviseWide(slot *slot) {
	if slot.stale == 0 {
		return
	}
	from, to := s.ownBitset(slot)
	for ; slot.stale != 0; slot.stale &= slot.stale - 1 {
		position := bits.TrailingZeros64(slot.stale)
		slot.size = int32(filterColumn(to, from, slot.table.Column(position), s.letters[slot.links[position].cell]))
		from = to
	}
}

// place submits a slot's last word to the caller's rule, and takes it from the other slots.
func (s *solver) place(slot *slot) bool {
	word := s.first(slot)
	if s.options.Allow != nil {
		id := slot.table.ID(word)
		if !s.options.Allow(id, s.placed) {
			return s.fail(slot)
		}
		s.placed = append(s.placed, id)
	}
	if s.options.AllowRepeats {
		return true
	}
	for _, peer := range slot.peers {
		// A wide peer is spared the copy: it meets this word again when its own is placed.
		if peer != slot && peer.narrow && !s.remove(peer, word) {
			return false
		}
	}
	return true
}
