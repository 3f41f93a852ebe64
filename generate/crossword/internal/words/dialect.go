package words

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/puzzlepress/puzzlepress/generate/puzzle/plaintext"
)

const (
	// sampleLines is how many lines decide a list's dialect.
	sampleLines = 60
	// mostTitles is how many lines of text may come before a header.
	mostTitles = 8
	// separators are in order of trust: the later ones are also punctuation.
	separators = "\t;|,:="
	absent     = -1
)

// dialect is how one list lays out its lines.
type dialect struct {
	// separator is 0 if most lines have only a word.
	separator byte
	// preamble is the number of lines up to the last title or header.
	preamble int
	// header is the line that names the columns, if there is one; without it only the word's column is fixed.
	header            string
	word, score, clue int
}

func isBlank(line string) bool { return strings.Trim(line, " \u00a0\t\r\x1a;,|\"") == "" }

func isComment(line string) bool {
	line = strings.TrimLeft(line, ` "`)
	return strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//") || len(line) <= len(`sep=;"`) && strings.HasPrefix(line, "sep=")
}

func newDialect(lines []string) dialect {
	var sample []string
	var numbers []int
	for i, line := range lines {
		if len(sample) < mostTitles {
			if d, ok := headerDialect(line); ok {
				d.preamble = i + 1
				return d
			}
		}
		if !isBlank(line) && !isComment(line) {
			sample, numbers = append(sample, line), append(numbers, i+1)
		}
	}
	d := dialect{separator: commonSeparator(sample), score: absent, clue: absent}
	rows := make([][]string, len(sample))
	for i, line := range sample {
		rows[i] = d.cells(line)
	}
	// Row numbers, scores or an empty margin may come before the word.
	for d.word < 3 && most(rows, func(row []string) bool { return len(row) > d.word+1 && !hasLetter(row[d.word]) }) {
		d.word++
	}
	if titles := d.countTitles(rows); titles > 0 {
		d.preamble = numbers[titles-1]
	} else if len(rows) > 1 && numbers[1] > numbers[0]+1 && numbers[len(rows)-1]-numbers[1] == len(rows)-2 && isHeading(rows) {
		d.preamble = numbers[0]
	}
	return d
}

// headerDialect reads a line that names the column of words and another.
func headerDialect(line string) (dialect, bool) {
	for _, separator := range []byte(separators) {
		if strings.IndexByte(line, separator) < 0 {
			continue
		}
		d := dialect{separator: separator, header: line}
		names := d.cells(line)
		d.word, d.clue = slices.IndexFunc(names, namesWords), slices.IndexFunc(names, namesClues)
		d.score = slices.IndexFunc(names, namesScores)
		if d.word != absent && (d.score != absent || d.clue != absent) && !slices.ContainsFunc(names, isNumber) {
			return d, true
		}
	}
	return dialect{}, false
}

func namesWords(cell string) bool {
	return isAmong(cell, "WORD ANSWER ENTRY ENTRIE SOLUTION TERM PHRASE WORDLIST MOT REPONSE WORT PALABRA PAROLA СЛОВО")
}

func namesScores(cell string) bool {
	return isAmong(cell, "SCORE RATING POINT WEIGHT VALUE QUALITY FREQUENCY PUNKTE")
}

func namesClues(cell string) bool {
	return isAmong(cell, "CLUE HINT DEFINITION QUESTION INDICE HINWEIS FRAGE PISTA DEFINICION DEFINIZIONE ОПРЕДЕЛЕНИЕ")
}

// isAmong ignores case, a plural's S and a remark in brackets.
func isAmong(cell, names string) bool {
	name, _, _ := strings.Cut(cell, "(")
	return strings.Contains(" "+names+" ", " "+strings.TrimSuffix(plaintext.Fold(name), "S")+" ")
}

func most[T any](items []T, holds func(T) bool) bool { return 2*count(items, holds) > len(items) }

func count[T any](items []T, holds func(T) bool) (n int) {
	for _, item := range items {
		if holds(item) {
			n++
		}
	}
	return n
}

func commonSeparator(lines []string) (best byte) {
	mostLines := len(lines) / 2
	for _, separator := range []byte(separators) {
		if n := count(lines, func(line string) bool { return len(split(line, separator)) > 1 }); n > mostLines {
			best, mostLines = separator, n
		}
	}
	if best == 0 && most(lines, func(line string) bool { return len(splitOffScore(line)) > 1 }) {
		return ' '
	}
	return best
}

// countTitles returns how many leading rows are plainly unlike all the rest.
func (d dialect) countTitles(rows [][]string) (titles int) {
	filled := func(row []string) int { return count(row, func(cell string) bool { return cell != "" }) }
	scored := func(row []string) bool { return slices.ContainsFunc(row, isNumber) }
	for titles < len(rows) && (filled(rows[titles]) == 1 && strings.ContainsAny(strings.Join(rows[titles], ""), " :") ||
		filled(rows[titles]) == 0) {
		titles++
	}
	rest := rows[titles:]
	if len(rest) < 2 || d.separator == 0 || titles > len(rest) {
		titles, rest = 0, rows
	}
	if len(rest) < 3 {
		return titles
	}
	first, others := rest[0], rest[1:]
	if filled(first) > 1 && len(first) == len(others[0]) && !scored(first) && count(others, scored) == len(others) ||
		filled(first) == 1 && len(first) > d.word && namesWords(first[d.word]) && standsApart(first[d.word], others, d.word) {
		titles++
	}
	return titles
}

// standsApart reports whether a word above a column breaks the column's case or its alphabetical order.
func standsApart(word string, rows [][]string, column int) bool {
	var below []string
	for _, row := range rows {
		if len(row) > column {
			below = append(below, row[column])
		}
	}
	shape := func(word string) [2]bool {
		return [2]bool{word == strings.ToUpper(word), word == strings.ToLower(word)}
	}
	return !slices.ContainsFunc(below, func(other string) bool { return shape(other) == shape(word) }) ||
		len(below) > 5 && slices.IsSorted(below) && word > below[0]
}

// isHeading reports whether the first row is one cell with spaces in a list whose words have none.
func isHeading(rows [][]string) bool {
	spaced := func(row []string) bool { return strings.Contains(row[0], " ") }
	return len(rows[0]) == 1 && spaced(rows[0]) && !slices.ContainsFunc(rows[1:], spaced)
}

// isPlain reports whether a line of a word and perhaps a number means just that.
func (d dialect) isPlain() bool { return d.word == 0 && (d.header == "" || d.score == 1) }

func (d dialect) plainSeparator() byte { return cmp.Or(d.separator, ';') }

// separatorIn allows for lines that depart from the list's habit, as when two lists are joined.
func (d dialect) separatorIn(line string) byte {
	if d.separator != 0 && d.separator != ' ' && strings.IndexByte(line, d.separator) >= 0 {
		return d.separator
	}
	for i := range len(line) {
		if c := line[i]; c == '\t' || c == ';' || c == ',' && (!strings.HasPrefix(line[i:], ", ") || isNumber(line[i+2:])) && !strings.ContainsAny(line, "\t;") {
			return c
		}
	}
	return d.plainSeparator()
}

func (d dialect) cells(line string) []string {
	if separator := d.separatorIn(line); separator != ' ' {
		return split(line, separator)
	}
	return splitOffScore(line)
}

// parse returns a line's entry, yet to be folded, or what is wrong with the line.
func (d dialect) parse(line string) (entry Entry, fault string) {
	if d.word == 0 && d.header == "" {
		line = strings.TrimLeft(line, " \t")
	}
	cells := d.cells(line)
	cell := func(column int) string {
		if column == absent || column >= len(cells) {
			return ""
		}
		return cells[column]
	}
	score, clue := d.score, d.clue
	if d.header == "" {
		score, clue = guessColumns(cells, d.word)
	}
	entry = Entry{Written: cell(d.word), Score: DefaultScore, Clue: cell(clue)}
	if text := cell(score); text != "" {
		if entry.Score, entry.Scored = parseScore(text); !entry.Scored {
			return entry, "the score is not a number"
		}
	}
	if separator := d.separatorIn(line); entry.Clue != "" && separator != '\t' && clue > max(score, d.word) && clue < len(cells)-1 &&
		(d.header == "" || clue == len(split(d.header, d.separator))-1) {
		entry.Clue = restOfLine(line, separator, clue)
	}
	return entry, ""
}

// guessColumns takes the first number for the score, and the first text after the word for the clue.
func guessColumns(cells []string, word int) (score, clue int) {
	score, clue = absent, absent
	for column := word + 1; column < len(cells); column++ {
		switch {
		case score == absent && isNumber(cells[column]) && (clue == absent || column == len(cells)-1):
			score = column
		case clue == absent && cells[column] != "":
			clue = column
		}
	}
	if score == absent && word > 0 && len(cells) == word+1 && isNumber(cells[word-1]) {
		score = word - 1
	}
	return score, clue
}

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

func isNumber(text string) bool {
	_, ok := parseScore(text)
	return ok
}

// parseScore rounds a decimal, written with a point or a comma.
func parseScore(text string) (int, bool) {
	if text == "" || strings.Trim(text, "0123456789+-.,Ee") != "" || text[0] > '9' {
		return 0, false
	}
	score, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return int(math.Round(min(max(score, math.MinInt32), math.MaxInt32))), err == nil
}
