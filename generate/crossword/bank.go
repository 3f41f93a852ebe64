package crossword

import (
	"bufio"
	"context"
	"io"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/puzzlepress/puzzlepress/generate/crossword/internal/bank"
	"github.com/puzzlepress/puzzlepress/generate/crossword/internal/daily"
	"github.com/puzzlepress/puzzlepress/generate/puzzle"
)

type (
	// Sources say where a Bank's answers come from: NoBuiltin, Files and Deny.
	Sources = bank.Sources
	// Brief says what clued crossword is wanted: its Size, Difficulty and Themes, and the Memory of its series.
	Brief = daily.Brief
	// Theme is an Answer that the editor wants, perhaps with its Clue.
	Theme = daily.Theme
	// Memory is what a crossword must not repeat: Nearby days, used Patterns, and Banned and SameDay answers.
	Memory = daily.Memory
	// Neighbour is the Crossword of another day, so many Days away.
	Neighbour = daily.Neighbour
)

// MemoryDays is how far a Memory should reach on each side of its day.
const MemoryDays = daily.MemoryDays

// Bank is a set of answers with their clues, from which the daily crosswords are made. It is safe for concurrent use.
type Bank struct{ answers *bank.Bank }

// LoadBank reads the sources. It leaves out answers with no clue, and all that the deny list names.
func LoadBank(sources Sources) (*Bank, error) {
	answers, err := bank.Load(sources)
	if err != nil {
		return nil, err
	}
	return &Bank{answers}, nil
}

// Warnings say which lines of the sources were left out, and why.
func (b *Bank) Warnings() []string { return b.answers.Warnings }

// Construct returns the best of several clued crosswords, and a warning for each house rule that it had to give up.
func (b *Bank) Construct(ctx context.Context, brief Brief, rng *rand.Rand) (*puzzle.Crossword, []string, error) {
	return daily.Construct(ctx, b.answers, brief, rng)
}

// Replace refills the smallest region that rids a crossword of the given entries, and keeps every other answer and clue.
// The brief's themes, if any, are the answers to put in those slots.
func (b *Bank) Replace(ctx context.Context, old *puzzle.Crossword, entries []int, brief Brief, rng *rand.Rand) (*puzzle.Crossword, []string, error) {
	return daily.Replace(ctx, b.answers, old, entries, brief, rng)
}

// Review returns what an editor should know of a crossword: denied words, placeholder clues, broken house rules.
func (b *Bank) Review(c *puzzle.Crossword, brief Brief) []string {
	return daily.Review(b.answers, c, brief)
}

// Clues returns the bank's clues for an answer.
func (b *Bank) Clues(answer string) (clues []string) {
	for _, clue := range b.answers.Describe(answer).Clues {
		clues = append(clues, clue.Text)
	}
	return clues
}

// Print writes a line for each clue, with tabs between answer, score, clue, difficulty, spaced answer and tags.
func (b *Bank) Print(w io.Writer) error {
	out := bufio.NewWriterSize(w, 64<<10)
	for _, a := range b.answers.Answers {
		score, spaced, tags := strconv.Itoa(a.Score), strings.ToUpper(a.Written), a.Tags.String()
		for _, clue := range a.Clues {
			line := out.AvailableBuffer()
			for _, field := range [...]string{a.Letters, score, clue.Text, strconv.Itoa(clue.Difficulty), spaced} {
				line = append(append(line, field...), '\t')
			}
			_, _ = out.Write(append(append(line, tags...), '\n')) // Flush returns the error.
		}
	}
	return out.Flush()
}
