package desk

import (
	"strconv"
	"sync"
)

// shelfSize is far more than the tabs that a few editors keep open.
const shelfSize = 256

// shelf keeps the newest few things in memory, from one request to a later one.
type shelf[T any] struct {
	mutex sync.Mutex
	items map[string]T
	count int
}

func (s *shelf[T]) put(item T) (id string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.items == nil {
		s.items = map[string]T{}
	}
	s.count++
	id = strconv.Itoa(s.count)
	s.items[id] = item
	delete(s.items, strconv.Itoa(s.count-shelfSize))
	return id
}

func (s *shelf[T]) get(id string) (item T, ok bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	item, ok = s.items[id]
	return item, ok
}

func (s *shelf[T]) remove(id string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	delete(s.items, id)
}
