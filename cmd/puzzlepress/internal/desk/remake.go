package desk

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/generate/crossword"
	"github.com/puzzlepress/puzzlepress/generate/crossword/theme"
	"github.com/puzzlepress/puzzlepress/generate/puzzle"
	"github.com/puzzlepress/puzzlepress/generate/puzzle/plaintext"
	"github.com/puzzlepress/puzzlepress/generate/sudoku"
	"github.com/puzzlepress/puzzlepress/scheduler"
)

// themeRows is what most themes need. The page can add more.
const themeRows = 4

// noTheme is the value of the choice for a themeless puzzle. No theme has it as its ID.
const noTheme = "none"

func (d *day) showRemake() error { return d.render(d.remakePage(scheduler.Remake{})) }

func (d *day) remake() error {
	remake := scheduler.Remake{Difficulty: d.field("difficulty"), ThemeName: d.field("theme")}
	if remake.ThemeName == noTheme {
		remake.ThemeName, remake.Themeless = "", true
	}
	clues := d.r.PostForm["clue"]
	for i, answer := range d.r.PostForm["answer"] {
		entry := crossword.Theme{Answer: strings.TrimSpace(answer)}
		if i < len(clues) {
			entry.Clue = strings.TrimSpace(clues[i])
		}
		if entry != (crossword.Theme{}) {
			remake.Themes = append(remake.Themes, entry)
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
	for _, entry := range themes {
		asked.Entries = append(asked.Entries, puzzle.Entry{Answer: plaintext.Fold(entry.Answer), Clue: entry.Clue})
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

// themeGroup is some of the themes on offer.
type themeGroup struct {
	name string
	sets []*theme.Set
}

// offeredThemes groups the unused themes that suit the day. Without them the form still works.
func (d *day) offeredThemes() (groups []themeGroup) {
	sets, _ := d.press.Themes(d.current.Date, d.current.Series)
	for _, set := range sets {
		name := cmp.Or(themeTypeNames[set.Type], capital(set.Type))
		switch grid, _ := d.current.Puzzle.(*puzzle.Crossword); {
		case grid != nil && grid.Theme != nil && grid.Theme.ID == set.ID():
			groups = slices.Insert(groups, 0, themeGroup{"The same theme in a new grid", []*theme.Set{set}})
			continue
		case !set.When.IsZero():
			name = "For this date"
		case set.IsOwn():
			name = "Your own"
		}
		if i := slices.IndexFunc(groups, func(g themeGroup) bool { return g.name == name }); i >= 0 {
			groups[i].sets = append(groups[i].sets, set)
		} else {
			groups = append(groups, themeGroup{name, []*theme.Set{set}})
		}
	}
	return groups
}

var themeTypeNames = map[string]string{
	"link": "Linked words", "category": "Something in common", "pattern": "Letter patterns", "hidden": "Hidden words",
	"anagram": "Anagrams", "pun": "Puns", "change": "Changed letters", "sound": "Changed sounds",
}

func themeLabel(set *theme.Set) string { return strings.TrimSuffix(set.Title+": "+set.Idea, ": ") }

func withBlankRows(themes []crossword.Theme) []crossword.Theme {
	return slices.Concat(themes, make([]crossword.Theme, max(1, themeRows-len(themes))))
}
