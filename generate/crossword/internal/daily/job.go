package daily

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/puzzlepress/puzzlepress/generate/crossword/internal/bank"
	"github.com/puzzlepress/puzzlepress/generate/crossword/internal/words"
)

// shortestAnswer is the least that an American grid holds.
const shortestAnswer = 3

// job is a brief made ready for searching. It does not change once the search has begun.
type job struct {
	brief   Brief
	level   level
	bank    *bank.Bank
	history history
	// fixed are the answers that may stand whatever the rules say: a theme, or the rest of a grid under repair.
	fixed    []words.ID
	isFixed  map[words.ID]bool
	excluded map[string]bool
	// themes are the brief's answers, folded; themeClues are the clues that came with them.
	themes     []string
	themeClues map[string]string
}

// newJob checks the brief. The kept answers are fixed, as the themes are.
func newJob(b *bank.Bank, brief Brief, kept []string) (j *job, err error) {
	j = &job{
		brief: brief, bank: b, history: newHistory(brief.Memory.Nearby),
		isFixed: map[words.ID]bool{}, excluded: map[string]bool{}, themeClues: map[string]string{},
	}
	if j.level, err = brief.level(); err != nil {
		return nil, err
	}
	for _, answer := range brief.Memory.Banned {
		j.excluded[answer] = true
	}
	if err := j.readThemes(); err != nil {
		return nil, err
	}
	for _, theme := range brief.Themes {
		kept = append(slices.Clip(kept), theme.Answer)
	}
	if j.bank, err = b.With(kept); err != nil {
		return nil, err
	}
	for _, written := range kept {
		if id, ok := j.bank.Find(j.bank.Describe(written).Letters); ok && !j.isFixed[id] {
			j.fixed, j.isFixed[id] = append(j.fixed, id), true
		}
	}
	return j, nil
}

func (j *job) readThemes() error {
	var unclued []string
	for _, theme := range j.brief.Themes {
		answer := j.bank.Describe(theme.Answer)
		denied := j.bank.Deny.Find(theme.Answer) + j.bank.Deny.Find(theme.Clue)
		stranger := strings.IndexFunc(answer.Letters, func(r rune) bool { return !slices.Contains(j.bank.Index.Alphabet, r) })
		switch {
		case utf8.RuneCountInString(answer.Letters) < shortestAnswer:
			return fmt.Errorf("the entry %q has fewer than %d letters", theme.Answer, shortestAnswer)
		case stranger >= 0:
			return fmt.Errorf("the entry %q has %q, which no answer could cross: spell it out", theme.Answer, []rune(answer.Letters[stranger:])[0])
		case denied != "":
			return fmt.Errorf("the entry %q or its clue holds %s, which is on the deny list", theme.Answer, denied)
		case j.excluded[answer.Letters]:
			return fmt.Errorf("%s is banned: 'ban --lift' takes that back", answer.Letters)
		case slices.Contains(j.themes, answer.Letters):
			return fmt.Errorf("the entry %s is given twice", answer.Letters)
		case theme.Clue != "":
			j.themeClues[answer.Letters] = theme.Clue
		case len(answer.Clues) == 0:
			unclued = append(unclued, "'"+theme.Answer+"=Your clue'")
		}
		j.themes = append(j.themes, answer.Letters)
	}
	if len(unclued) > 0 {
		return fmt.Errorf("the bank has no clue for some entries, so give each its own: %s", strings.Join(unclued, ", "))
	}
	return nil
}
