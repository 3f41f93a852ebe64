package bank

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"unicode"

	"github.com/puzzlepress/puzzlepress/generate/crossword/internal/words"
)

// addFile takes in a publisher's list. Its clues for an answer replace those of earlier files, and unless joining the bank's too.
func (b *Bank) addFile(path string, joining bool) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	entries, notes, err := words.Read(file)
	if err != nil {
		return err
	}
	for _, note := range notes {
		b.Warnings = append(b.Warnings, path+": "+note)
	}
	clued := map[words.ID]bool{}
	for _, entry := range entries {
		id, known := b.ids[entry.Answer]
		if !known {
			id = words.ID(len(b.Answers))
			b.ids[entry.Answer], b.Answers = id, append(b.Answers, newAnswer(oneLine(entry.Written), entry.Score))
		}
		answer := &b.Answers[id]
		if entry.Scored {
			answer.Score = entry.Score
		}
		if clue := (Clue{Text: oneLine(entry.Clue), Difficulty: Easy, Own: true}); clue.Text != "" {
			if !clued[id] {
				answer.Clues = slices.DeleteFunc(answer.Clues, func(old Clue) bool { return old.Own || !joining })
				clued[id], answer.SelfClued, answer.Tags = true, len(answer.Clues) == 0, answer.Tags|Own
			}
			answer.SelfClued = answer.SelfClued && answer.GivenAwayBy(clue.Text)
			answer.Clues = append(slices.DeleteFunc(answer.Clues, func(old Clue) bool { return old.Text == clue.Text }), clue)
		}
	}
	return nil
}

func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || unicode.IsControl(r) }), " ")
}

// dropUnusable removes what must never be published: answers with no clue, and what the deny list names.
// A score of 0 or less removes an answer too. A test holds the built-in bank to the built-in deny list.
func (b *Bank) dropUnusable(deniesMore bool) {
	var unclued, unwanted, denied []string
	b.Answers = slices.DeleteFunc(b.Answers, func(a Answer) bool {
		if len(a.Clues) == 0 {
			unclued = append(unclued, a.Letters)
		} else if a.Score <= 0 {
			unwanted = append(unwanted, a.Letters)
		}
		return len(a.Clues) == 0 || a.Score <= 0
	})
	kept := b.Answers[:0]
	for _, a := range b.Answers {
		a.Clues = slices.DeleteFunc(a.Clues, func(clue Clue) bool { return (deniesMore || clue.Own) && b.Deny.Find(clue.Text) != "" })
		if len(a.Clues) == 0 || (deniesMore || a.Tags.Has(Own)) && b.Deny.Find(a.Written) != "" {
			denied = append(denied, a.Letters)
		} else {
			kept = append(kept, a)
		}
	}
	b.Answers = kept
	b.number()
	b.warnOf(unclued, "they have no clue")
	b.warnOf(unwanted, "they score 0 or less")
	b.warnOf(denied, "they or their clues are on the deny list")
}

func (b *Bank) warnOf(answers []string, reason string) {
	const examples = 5
	if len(answers) > 0 {
		b.Warnings = append(b.Warnings, fmt.Sprintf("answers left out because %s: %d, such as %s",
			reason, len(answers), strings.Join(answers[:min(len(answers), examples)], ", ")))
	}
}
