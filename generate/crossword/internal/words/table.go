package words

import (
	"bytes"
	"cmp"
	"slices"
)

// Word is a place in a Table.
type Word uint32

// Padding is how far past a word or a column a vector may read.
const Padding = 64

// Table holds the answers of one length as letter codes, the highest scores first. Callers only read it.
type Table struct {
	Length, Count int
	// Rows has the words end to end, then Padding.
	Rows []byte
	// Grades has each word's score on a scale from 0 to Grades-1.
	Grades []uint8
	// Used has the letters that occur at each position.
	Used    []Letters
	columns []byte
	tags    []tag
}

// tag is what a table knows of a word beside its spelling.
type tag struct {
	id    ID
	score int32
}

// Spelling returns a word's letter codes.
func (t *Table) Spelling(word Word) []byte { return t.Rows[int(word)*t.Length:][:t.Length] }

// Column returns every word's letter at one position, then at least Padding more bytes.
func (t *Table) Column(position int) []byte { return t.columns[position*t.Count:] }

// Score returns a word's score.
func (t *Table) Score(word Word) int { return int(t.tags[word].score) }

// ID returns a word's name outside the table.
func (t *Table) ID(word Word) ID { return t.tags[word].id }

func newTable(length int, from pile, scale scale) *Table {
	count := len(from.tags)
	table := &Table{
		Length: length, Count: count,
		Rows: make([]byte, count*length+Padding), columns: make([]byte, count*length+Padding),
		Grades: make([]uint8, count), Used: make([]Letters, length), tags: make([]tag, count),
	}
	for i, place := range placesByScore(from.tags) {
		copy(table.Spelling(place), from.letters[i*length:])
		table.tags[place] = from.tags[i]
	}
	for word, tag := range table.tags {
		if word > 0 && tag.score == table.tags[word-1].score {
			table.Grades[word] = table.Grades[word-1]
		} else {
			table.Grades[word] = scale.grade(tag.score)
		}
	}
	for position := range length {
		var used Letters
		column, rows := table.Column(position)[:count], table.Rows[position:]
		for word := range column {
			letter := rows[word*length]
			column[word] = letter
			used |= 1 << (letter % MaxLetters)
		}
		table.Used[position] = used
	}
	return table
}

func (t *Table) find(spelling []byte) (Word, bool) {
	for from := 0; ; {
		at := bytes.Index(t.Rows[from:t.Count*t.Length], spelling)
		if at < 0 {
			return 0, false
		}
		if from += at; from%t.Length == 0 {
			return Word(from / t.Length), true
		}
		from++
	}
}

// placesByScore returns where each word goes in a stable sort by falling score.
func placesByScore(tags []tag) []Word {
	places := make([]Word, len(tags))
	var next [256]Word // A counting sort serves the usual scales.
	for _, tag := range tags {
		if uint32(tag.score) >= uint32(len(next)) {
			return placesByAnyScore(tags)
		}
		next[tag.score]++
	}
	var start Word
	for score := len(next) - 1; score >= 0; score-- {
		start, next[score] = start+next[score], start
	}
	for i, tag := range tags {
		places[i] = next[tag.score]
		next[tag.score]++
	}
	return places
}

func placesByAnyScore(tags []tag) []Word {
	order, places := make([]int, len(tags)), make([]Word, len(tags))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(cmp.Compare(tags[b].score, tags[a].score), a-b) })
	for place, i := range order {
		places[i] = Word(place)
	}
	return places
}

// scale is the range of a list's scores, outliers aside.
type scale struct{ low, high int64 }

func newScale(piles *[MaxLength + 1]pile) scale {
	const samplesPerLength = 64 // Enough to place the ends of the scale within a grade.
	var sample []int32
	for _, pile := range piles {
		for i := 0; i < len(pile.tags); i += len(pile.tags)/samplesPerLength + 1 {
			sample = append(sample, pile.tags[i].score)
		}
	}
	if len(sample) == 0 {
		return scale{}
	}
	slices.Sort(sample)
	outliers := len(sample) / 50
	return scale{int64(sample[outliers]), int64(sample[len(sample)-1-outliers])}
}

func (s scale) grade(score int32) uint8 {
	if s.low == s.high {
		return uint8((1 + cmp.Compare(int64(score), s.low)) * (Grades - 1) / 2)
	}
	return uint8((min(max(int64(score), s.low), s.high) - s.low) * (Grades - 1) / (s.high - s.low))
}
