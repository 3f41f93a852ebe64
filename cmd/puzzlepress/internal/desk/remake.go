package desk

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/generate/crossword"
	"github.com/puzzlepress/puzzlepress/generate/puzzle"
	"github.com/puzzlepress/puzzlepress/generate/puzzle/plaintext"
	"github.com/puzzlepress/puzzlepress/generate/sudoku"
	"github.com/puzzlepress/puzzlepress/scheduler"
)

// themeRows is what most themes need. The page can add more.
const themeRows = 3

func (d *day) showRemake() error { return d.render(d.remakePage(scheduler.Remake{})) }

func (d *day) remake() error {
	remake := scheduler.Remake{Difficulty: d.field("difficulty")}
	clues := d.r.PostForm["clue"]
	for i, answer := range d.r.PostForm["answer"] {
		theme := crossword.Theme{Answer: strings.TrimSpace(answer)}
		if i < len(clues) {
			theme.Clue = strings.TrimSpace(clues[i])
		}
		if theme != (crossword.Theme{}) {
			remake.Themes = append(remake.Themes, theme)
		}
	}
	if err := d.proposeRemake(remake); err != nil {
		d.refuse(err)
		return d.render(d.remakePage(remake))
	}
	return nil
}

func (d *day) proposeRemake(remake scheduler.Remake) error {
	if err := d.checkOwnAnswers(remake.Themes); err != nil {
		return err
	}
	c := candidate{title: "A new puzzle", varies: true}
	if len(remake.Replace) > 0 {
		c.title, c.entry = "A new answer for "+remake.Replace[0], remake.Replace[0]
	}
	c.draft = func(ctx context.Context, press *scheduler.Press, target scheduler.Target, draw int) (scheduler.Change, error) {
		drawn := remake
		drawn.Draw = draw
		return press.Regenerate(ctx, target, drawn)
	}
	return d.propose(c, d.target())
}

// checkOwnAnswers finds the faults whose way out the scheduler would give as a command line.
func (d *day) checkOwnAnswers(themes []crossword.Theme) error {
	if len(themes) == 0 {
		return nil
	}
	var asked puzzle.Crossword
	for _, theme := range themes {
		asked.Entries = append(asked.Entries, puzzle.Entry{Answer: plaintext.Fold(theme.Answer), Clue: theme.Clue})
	}
	bank, err := d.press.Clues(&asked)
	if err != nil {
		return err
	}
	bans, err := d.press.Archive().Bans()
	if err != nil {
		return err
	}
	var unclued []string
	for _, entry := range asked.Entries {
		switch {
		case entry.Answer == "":
			return fmt.Errorf("the answer for the clue “%s” has no letters", entry.Clue)
		case slices.Contains(bans, entry.Answer):
			return fmt.Errorf("%s is banned: you can allow it again under Banned words", entry.Answer)
		case entry.Clue == "" && len(bank[entry.Answer]) == 0:
			unclued = append(unclued, entry.Answer)
		}
	}
	if len(unclued) > 0 {
		return fmt.Errorf("the bank has no clue for %s, so please write your own", strings.Join(unclued, " or "))
	}
	return nil
}

func (d *day) settings() generate.Settings { return d.series.Settings[d.current.Date.Weekday()] }

// levels are the difficulties that the day's kind and size can have. A sudoku's are all that there are.
func (d *day) levels() []string {
	return slices.DeleteFunc(slices.Clone(sudoku.Difficulties()), func(level string) bool {
		settings := d.settings()
		settings.Difficulty = level
		return generate.Validate(d.series.Kind, settings) != nil
	})
}

func (d *day) usualLevel() string {
	if level := d.settings().Difficulty; level != "" {
		return "As usual on a " + d.current.Date.Weekday().String() + ": " + strings.ToLower(levelName(level))
	}
	return "As usual"
}

func withBlankRows(themes []crossword.Theme) []crossword.Theme {
	return slices.Concat(themes, make([]crossword.Theme, max(1, themeRows-len(themes))))
}
