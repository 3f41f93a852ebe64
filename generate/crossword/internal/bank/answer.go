// Package bank holds the answers and clues of the daily crosswords: the built-in ones, and a publisher's own.
package bank

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlepress/puzzlepress/generate/puzzle/plaintext"
)

// Answer is a word or phrase with its clues.
type Answer struct {
	// Letters are as a grid has them. Written keeps the spaces.
	Letters, Written string
	// Score is how glad a solver is to meet it: 50 for an everyday word.
	Score int
	Tags  Tags
	Clues []Clue
	// SelfClued marks a publisher's answer that each of its clues gives away.
	SelfClued bool
}

// Clue is a clue with its difficulty, from Easy to Hard.
type Clue struct {
	Text       string
	Difficulty int
	// American marks a clue that needs American knowledge, or has an American spelling.
	American bool
	// Own marks a clue from the publisher's files.
	Own bool
}

// The difficulties of a clue.
const (
	Easy = 1 + iota
	Medium
	Hard
)

// Tags say what sort of answer it is.
type Tags uint16

// The tags. The last three are not written in the bank: two follow from the spelling, and Own marks an answer that the publisher has clued.
const (
	Name Tags = 1 << iota
	Abbreviation
	Partial
	Foreign
	Rare
	American
	Phrase
	Own
	EndsInS
)

var tagNames = []string{"name", "abbr", "partial", "foreign", "rare", "us", "phrase", "own"}

// Has reports whether any of the given tags is set.
func (t Tags) Has(tags Tags) bool { return t&tags != 0 }

func (t Tags) String() string {
	var names []string
	for i, name := range tagNames {
		if t.Has(1 << i) {
			names = append(names, name)
		}
	}
	return strings.Join(names, ",")
}

func newAnswer(written string, score int) Answer {
	a := Answer{Letters: fold(written), Written: written, Score: score}
	if strings.Contains(written, " ") {
		a.Tags |= Phrase
	}
	if strings.HasSuffix(a.Letters, "S") && !strings.HasSuffix(a.Letters, "SS") {
		a.Tags |= EndsInS
	}
	return a
}

// fold is plaintext.Fold with a short cut for plain letters, which is most of the time that loading takes.
func fold(written string) string {
	letters := make([]byte, 0, 32)
	for _, b := range []byte(written) {
		switch upper := b &^ ('a' - 'A'); {
		case 'A' <= upper && upper <= 'Z':
			letters = append(letters, upper)
		case b != ' ':
			return plaintext.Fold(written)
		}
	}
	return string(letters)
}

// parseLine reads "answer|score|tags|1 Clue|2us Clue". It takes the room for the clues from the spare capacity given.
func parseLine(line string, spare *[]Clue) (Answer, error) {
	written, rest, _ := strings.Cut(line, "|")
	scoreText, rest, _ := strings.Cut(rest, "|")
	tags, clues, ok := strings.Cut(rest, "|")
	score, err := strconv.Atoi(scoreText)
	if !ok || err != nil {
		return Answer{}, fmt.Errorf("%q is not answer|score|tags|clues", line)
	}
	a := newAnswer(written, score)
	for tag := range strings.SplitSeq(tags, ",") {
		if i := slices.Index(tagNames, tag); i >= 0 {
			a.Tags |= 1 << i
		} else if tag != "" {
			return a, fmt.Errorf("%s has the unknown tag %q", written, tag)
		}
	}
	a.Clues = *spare
	for clue := range strings.SplitSeq(clues, "|") {
		mark, text, _ := strings.Cut(clue, " ")
		level, american := strings.CutSuffix(mark, "us")
		if text == "" || len(level) != 1 || level[0] < '0'+Easy || level[0] > '0'+Hard {
			return a, fmt.Errorf("%s has the clue %q, which must begin with a difficulty from 1 to 3 and a space", written, clue)
		}
		a.Clues = append(a.Clues, Clue{Text: text, Difficulty: int(level[0] - '0'), American: american})
	}
	a.Clues, *spare = slices.Clip(a.Clues), a.Clues[len(a.Clues):]
	return a, nil
}
