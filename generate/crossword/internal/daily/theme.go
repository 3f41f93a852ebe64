package daily

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/puzzlepress/puzzlepress/generate/crossword/internal/bank"
	"github.com/puzzlepress/puzzlepress/generate/crossword/theme"
	"github.com/puzzlepress/puzzlepress/generate/puzzle"
)

// dayTheme is a theme as one day may use it: without the entries that are banned or denied.
type dayTheme struct {
	*theme.Set
	// isBuiltin holds it to a newspaper's standard. An editor's theme has no title and no ID.
	isBuiltin, isEditors bool
	entries              []themeEntry
	revealer             *themeEntry
	// leftOut says why each missing entry is missing.
	leftOut []error
}

type themeEntry struct {
	theme.Entry
	letters    string
	length     int
	isRevealer bool
	// stale marks an entry that readers have met, in this theme's last run or lately as fill.
	stale bool
	// stems keep two entries of a built-in theme from repeating a word. A publisher's may mean to.
	stems *bank.Stems
}

func newThemeEntry(e theme.Entry) themeEntry {
	letters := e.Letters()
	return themeEntry{Entry: e, letters: letters, length: utf8.RuneCountInString(letters)}
}

func (e themeEntry) sharesLink(other themeEntry) bool {
	return e.letters == other.letters || e.Link != "" && e.Link == other.Link
}

func (e themeEntry) excludes(other themeEntry) bool {
	return e.sharesLink(other) || e.stems != nil && e.stems.Shares(other.stems)
}

func (t *dayTheme) all() []themeEntry {
	if t.revealer == nil {
		return t.entries
	}
	return append(slices.Clip(t.entries), *t.revealer)
}

func (t *dayTheme) has(answer string) bool {
	return slices.ContainsFunc(t.all(), func(e themeEntry) bool { return e.letters == answer })
}

// editorsTheme uses all of an editor's entries, in their order.
func (j *job) editorsTheme() *dayTheme {
	t := &dayTheme{Set: &theme.Set{Ordered: true}, isEditors: true}
	for _, entry := range j.brief.Themes {
		t.entries = append(t.entries, newThemeEntry(theme.Entry{Answer: entry.Answer, Clue: entry.Clue}))
	}
	return t
}

// themeOf leaves out the entries that cannot run, and fails if the theme depends on one.
func (j *job) themeOf(set *theme.Set) (*dayTheme, error) {
	t := &dayTheme{Set: set, isBuiltin: !set.IsOwn()}
	if denied := j.bank.Deny.Find(set.Title + " " + set.Idea); denied != "" {
		return nil, fmt.Errorf("its title or idea holds %s, which is on the deny list", denied)
	}
	var ran []string
	for _, use := range j.brief.Memory.ThemeUses {
		if use.ID == set.ID() {
			ran = use.Answers
		}
	}
	for i, written := range set.All() {
		entry := newThemeEntry(written)
		entry.isRevealer = i == len(set.Entries)
		entry.stale = !entry.isRevealer && (slices.Contains(ran, entry.letters) || j.history.of(entry.letters).anywhere <= yearDays)
		if answer := bank.Unlisted(entry.Answer); t.isBuiltin {
			entry.stems = j.bank.StemsOf(&answer)
		}
		err := j.checkEntry(Theme{entry.Answer, entry.Clue})
		if size := j.brief.size(); entry.length > size {
			err = errTooLong(entry.letters, size)
		} else if t.isBuiltin && !j.brief.Insist && j.isResting(entry.letters) {
			err = fmt.Errorf("%s also runs within %d days", entry.letters, answerRestDays)
		}
		hasAlternative := entry.Link != "" && slices.ContainsFunc(set.Entries, func(e theme.Entry) bool {
			return e.Link == entry.Link && j.checkEntry(Theme{e.Answer, e.Clue}) == nil && e != written
		})
		switch {
		case err != nil && (entry.isRevealer || set.Ordered && !hasAlternative):
			return nil, err
		case err != nil:
			t.leftOut = append(t.leftOut, err)
		case entry.isRevealer:
			t.revealer = &entry
		default:
			t.entries = append(t.entries, entry)
		}
	}
	if len(t.entries) == 0 {
		return nil, t.leftOut[0]
	}
	return t, nil
}

// withTheme returns the job that sets a theme. Its spares count too, since any of them may yet be chosen.
func (j job) withTheme(t *dayTheme) *job {
	j.theme = t
	for _, entry := range t.all() {
		j.reserved = j.reserved.with(j.bank, entry.Answer, entry.Circled)
	}
	return &j
}

// reserved is what a theme keeps out of the fill and its clues.
type reserved struct {
	words []string
	stems []*bank.Stems
}

func (r reserved) with(b *bank.Bank, texts ...string) reserved {
	for _, text := range texts {
		parts := bank.Words(text)
		if len(parts) == 0 {
			continue
		}
		answer := bank.Unlisted(text)
		r.stems = append(slices.Clip(r.stems), b.StemsOf(&answer))
		for _, word := range append(parts, answer.Letters) {
			if len(word) >= shortestAnswer && word != "THE" && word != "AND" && word != "FOR" && !slices.Contains(r.words, word) {
				r.words = append(slices.Clip(r.words), word)
			}
		}
	}
	return r
}

func (r reserved) sharesStem(stems *bank.Stems) bool {
	return slices.ContainsFunc(r.stems, stems.Shares)
}

func (r reserved) isIn(clue string) bool {
	return len(r.words) > 0 && slices.ContainsFunc(bank.Words(clue), func(word string) bool {
		return slices.ContainsFunc(r.words, func(own string) bool { return bank.Inflects(own, word) })
	})
}

// mark flags, clues and circles the theme's entries that are new to a crossword, which are those with no clue yet.
func (t *dayTheme) mark(c *puzzle.Crossword) {
	note := puzzle.Theme{Idea: t.Idea}
	if c.Theme != nil {
		note = puzzle.Theme{ID: c.Theme.ID, Idea: c.Theme.Idea}
	} else if !t.isEditors {
		c.Title, note.ID = t.Title, t.ID()
	}
	var marked []*puzzle.Entry
	c.Circles = slices.Clone(c.Circles)
	all := t.all()
	for i, slot := range c.Slots() {
		entry := &c.Entries[i]
		at := slices.IndexFunc(all, func(e themeEntry) bool { return e.letters == entry.Answer })
		if entry.Theme {
			note.Phrases = append(note.Phrases, phraseOf(c, *entry))
		}
		if at < 0 || entry.Clue != "" {
			continue
		}
		entry.Theme, entry.Revealer, entry.Clue = true, all[at].isRevealer, all[at].Clue
		marked, note.Phrases = append(marked, entry), append(note.Phrases, strings.ToUpper(all[at].Answer))
		for _, position := range all[at].Circles() {
			c.Circles = append(c.Circles, slot.Cells[position])
		}
	}
	slices.SortFunc(c.Circles, func(a, b puzzle.Cell) int { return cmp.Or(a.Row-b.Row, a.Column-b.Column) })
	for _, entry := range marked {
		entry.Clue = strings.NewReplacer(
			"{entries}", cite(c, func(e puzzle.Entry) bool { return e.Theme && !e.Revealer && e.Answer != entry.Answer }),
			"{revealer}", cite(c, func(e puzzle.Entry) bool { return e.Revealer }),
		).Replace(entry.Clue)
	}
	c.Theme = &note
}

// phraseOf returns an entry's answer with the spaces that its theme gave it.
func phraseOf(c *puzzle.Crossword, entry puzzle.Entry) string {
	if entry.Theme && c.Theme != nil {
		for _, phrase := range c.Theme.Phrases {
			if bank.Unlisted(phrase).Letters == entry.Answer {
				return phrase
			}
		}
	}
	return entry.Answer
}

// cite names entries as a clue does: "17-, 24- and 50-Across".
func cite(c *puzzle.Crossword, wanted func(puzzle.Entry) bool) string {
	cited := slices.DeleteFunc(slices.Clone(c.Entries), func(e puzzle.Entry) bool { return !wanted(e) })
	directions := map[puzzle.Direction]string{puzzle.Across: "Across", puzzle.Down: "Down"}
	var text strings.Builder
	for i, entry := range cited {
		left := len(cited) - 1 - i
		text.WriteString(strconv.Itoa(entry.Number) + "-")
		if left == 0 || cited[i+1].Direction != entry.Direction {
			text.WriteString(directions[entry.Direction])
		}
		text.WriteString([]string{"", " and ", ", "}[min(left, 2)])
	}
	return text.String()
}
