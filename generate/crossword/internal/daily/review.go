package daily

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/puzzlepress/puzzlepress/generate/crossword/internal/bank"
	"github.com/puzzlepress/puzzlepress/generate/crossword/internal/pattern"
	"github.com/puzzlepress/puzzlepress/generate/puzzle"
)

// notes gathers the lines of a review.
type notes []string

func (n *notes) addIf(fault bool, format string, args ...any) {
	if fault {
		*n = append(*n, fmt.Sprintf(format, args...))
	}
}

func named(entry puzzle.Entry) string { return entry.Label() + " " + entry.Answer }

// bothOfTheme excuses what two entries have in common, since a theme may repeat on purpose.
func bothOfTheme(a, b puzzle.Entry) bool { return a.Theme && b.Theme }

// Review returns what an editor should know of a crossword, the gravest first.
func Review(b *bank.Bank, c *puzzle.Crossword, brief Brief) []string {
	j := &job{brief: brief, bank: b, history: newHistory(brief.Memory)}
	var n notes
	for _, entry := range c.Entries {
		denied := b.Deny.Find(entry.Clue)
		n.addIf(b.Deny.Find(entry.Answer) != "", "%s is on the deny list", named(entry))
		n.addIf(denied != "", "the clue of %s holds %s, which is on the deny list", entry.Label(), denied)
		n.addIf(slices.Contains(brief.Memory.Banned, entry.Answer), "%s is banned", named(entry))
		isOurs := slices.ContainsFunc(b.Describe(entry.Answer).Clues, func(clue bank.Clue) bool { return clue.Text == entry.Clue })
		n.addIf(isPlaceholder(entry.Clue) && !isOurs, "%s has the placeholder clue %q", named(entry), entry.Clue)
		for _, label := range crossReferences(entry.Clue) {
			_, err := c.Find(label)
			n.addIf(err != nil, "the clue of %s has a cross-reference to %s, which the grid lacks", entry.Label(), label)
		}
	}
	for _, use := range brief.Memory.ThemeUses {
		n.addIf(c.Theme != nil && use.ID == c.Theme.ID, "its theme also runs on %s", use.Date)
	}
	rows, columns := c.Size()
	n.addIf(rows != brief.size() || columns != brief.size(), "its size is %d×%d, where the series has %d×%[3]d", columns, rows, brief.size())
	n = append(n, shapeFaults(c)...)
	return append(n, j.brokenRules(c)...)
}

func isPlaceholder(clue string) bool {
	parts := bank.Words(clue)
	if len(parts) == 0 {
		return strings.Trim(clue, "-–—?._*[]() ") == ""
	}
	return slices.Contains([]string{"TBD", "TBA", "TODO", "TK", "XXX", "CLUE", "NOCLUE", "PLACEHOLDER", "CLUEHERE", "BLANKCLUE"}, strings.Join(parts, ""))
}

var referencePattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)\b((?:\d+-?(?:,? and |,? or |, | & |/))*\d+)[- ](across|down)\b`)
})

// crossReferences finds the entries named in a clue such as "With 17- and 23-Across, a proverb".
func crossReferences(clue string) (labels []string) {
	for _, match := range referencePattern().FindAllStringSubmatch(clue, -1) {
		for _, number := range strings.FieldsFunc(match[1], func(r rune) bool { return r < '0' || r > '9' }) {
			labels = append(labels, number+"-"+match[2])
		}
	}
	return labels
}

// shapeFaults says how a guest's grid departs from the American style.
func shapeFaults(c *puzzle.Crossword) (n notes) {
	grid := pattern.FromRows(c.Solution...)
	crossings, short := make([]int, len(grid.Cells)), 0
	for _, slot := range grid.Slots() {
		if slot.Length < shortestAnswer {
			short++
		}
		for position := range slot.Length {
			crossings[slot.Cell(position)]++
		}
	}
	symmetric, unchecked := true, 0
	for cell, letter := range grid.Cells {
		symmetric = symmetric && (letter == pattern.Block) == (grid.Cells[len(grid.Cells)-1-cell] == pattern.Block)
		if crossings[cell] == 1 {
			unchecked++
		}
	}
	n.addIf(!symmetric, "its blocks are not symmetric")
	n.addIf(unchecked > 0, "it has unchecked cells: %d", unchecked)
	n.addIf(short > 0, "it has entries of two letters: %d", short)
	reached := grid.Around(grid.Slots()[0], len(grid.Cells))
	n.addIf(slices.ContainsFunc(reached.Cells, func(r rune) bool { return r != pattern.Open && r != pattern.Block }), "its blocks cut it into separate parts")
	return n
}

// brokenRules returns the house rules that a crossword does not meet.
func (j *job) brokenRules(c *puzzle.Crossword) []string {
	rows, columns := c.Size()
	r := houseRules(max(rows, columns))
	var n notes
	var threes, long, phrases int
	stems := make([]*bank.Stems, len(c.Entries))
	for i, entry := range c.Entries {
		answer := j.bank.Describe(entry.Answer)
		if phrase := phraseOf(c, entry); phrase != entry.Answer {
			answer = bank.Unlisted(phrase)
		}
		stems[i] = j.bank.StemsOf(&answer)
		switch length := utf8.RuneCountInString(entry.Answer); {
		case length == shortestAnswer:
			threes++
		case length >= pattern.LongSlot:
			// One that the bank does not know is the editor's choice, and most likely a phrase.
			if long++; answer.Tags.Has(bank.Phrase) || len(answer.Clues) == 0 || entry.Theme {
				phrases++
			}
		}
		for earlier := range i {
			if stems[i].Shares(stems[earlier]) && !bothOfTheme(entry, c.Entries[earlier]) {
				n = append(n, named(entry)+" may share a stem with "+named(c.Entries[earlier]))
			}
		}
		gap, clueGap := j.history.of(entry.Answer).inSeries, j.history.of(entry.Answer).withClue(entry.Clue).inSeries
		if answer.Tags.Has(bank.Own) && j.brief.OwnAnswers > 0 {
			gap, clueGap = never, never // They come round as often as the publisher asks.
		}
		n.addIf(answer.GivenAwayBy(entry.Clue), "the clue of %s holds its own answer", named(entry))
		n.addIf(gap <= answerRestDays, "%s also runs within %d days", named(entry), answerRestDays)
		n.addIf(gap > answerRestDays && clueGap <= clueRestDays, "%s also runs with this clue within %d days", named(entry), clueRestDays)
	}
	if rows >= fullSize {
		blocks := pattern.FromRows(c.Solution...).Blocks()
		n.addIf(len(c.Entries) > r.spec.MaxWords, "it has %d words; the limit is %d", len(c.Entries), r.spec.MaxWords)
		n.addIf(blocks > r.spec.MaxBlocks, "it has %d blocks; the limit is %d", blocks, r.spec.MaxBlocks)
		n.addIf(threes > r.spec.MaxThrees, "it has %d entries of three letters; the limit is %d", threes, r.spec.MaxThrees)
		n.addIf(long < r.spec.MinLong, "it has %d long entries; the least is %d", long, r.spec.MinLong)
		n.addIf(phrases < r.phrases, "it has %d long phrases; the least is %d", phrases, r.phrases)
	}
	n.addIf(j.echoes(c), "it shares most of its answers with another day's puzzle")
	own := j.countTagged(c, bank.Own)
	n.addIf(own < j.ownWanted(), "it has %d of your own answers, and %d are wanted", own, j.ownWanted())
	for _, q := range r.quotas {
		count := j.countTagged(c, q.tag)
		n.addIf(count > q.most, "it has %d %s; the limit is %d", count, q.what, q.most)
	}
	return n
}

func (j *job) countTagged(c *puzzle.Crossword, tag bank.Tags) (count int) {
	for _, entry := range c.Entries {
		if !entry.Theme && j.bank.Describe(entry.Answer).Tags.Has(tag) {
			count++
		}
	}
	return count
}
