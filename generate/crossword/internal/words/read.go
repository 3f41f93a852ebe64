package words

import (
	"io"
	"strconv"
	"strings"

	"github.com/puzzlepress/puzzlepress/generate/puzzle/plaintext"
)

// MaxListBytes is the size of the largest list, some five million answers.
const MaxListBytes = 64 << 20

// Entry is a line of a word list.
type Entry struct {
	// Answer is folded; Written is as the list has it, with its spaces and accents.
	Answer, Written string
	// Score is DefaultScore unless Scored.
	Score  int
	Scored bool
	Clue   string
	Line   int
}

// Read returns a list's entries in order, repeats included, and a note for each reason why lines were skipped.
func Read(r io.Reader) (entries []Entry, notes []string, err error) {
	data, err := plaintext.ReadAll(r, MaxListBytes)
	if err != nil {
		return nil, nil, err
	}
	text, err := plaintext.Decode(data)
	for i, line := range strings.Split(text, "\n") {
		fields := append(strings.SplitN(line, ";", 3), "", "")
		entry := Entry{Answer: plaintext.Fold(fields[0]), Written: fields[0], Score: DefaultScore, Clue: fields[2], Line: i + 1}
		if score, err := strconv.Atoi(fields[1]); err == nil {
			entry.Score, entry.Scored = score, true
		}
		if entry.Answer != "" {
			entries = append(entries, entry)
		}
	}
	return entries, nil, err
}
