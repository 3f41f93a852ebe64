package words

import "strings"

// Lists mix CSV's quoting with quotes that belong to a clue, so encoding/csv would either refuse them or lose the quotes.

// split returns a line's cells without their surrounding spaces.
func split(line string, separator byte) []string {
	cells := make([]string, 0, 3)
	quotesAll := strings.HasPrefix(line, `"`)
	for more := true; more; {
		var cell string
		cell, line, more = cutCell(line, separator, quotesAll)
		cells = append(cells, cell)
	}
	return cells
}

// cutCell returns a line's first cell. Outside comma-separated files, quotes that CSV did not need belong to the text.
func cutCell(line string, separator byte, quotesAll bool) (cell, rest string, more bool) {
	if inner, after, closed := cutQuoted(strings.TrimLeft(line, " "), separator); closed &&
		(quotesAll || separator == ',' || inner == "" || isNumber(inner) || strings.ContainsAny(inner, string(separator)+`"`)) {
		rest, more = strings.CutPrefix(after, string(separator))
		return strings.TrimSpace(inner), rest, more
	}
	cell, rest, more = strings.Cut(line, string(separator))
	return strings.TrimSpace(cell), rest, more
}

// cutQuoted reads a cell that is quoted from end to end, with any inner quotes doubled.
func cutQuoted(line string, separator byte) (inner, after string, closed bool) {
	if !strings.HasPrefix(line, `"`) {
		return "", "", false
	}
	for at := 1; at < len(line); at++ {
		if strings.HasPrefix(line[at:], `""`) {
			at++
		} else if line[at] == '"' {
			after = strings.TrimLeft(line[at+1:], " ")
			return strings.ReplaceAll(line[1:at], `""`, `"`), after, after == "" || after[0] == separator
		}
	}
	return "", "", false
}

// restOfLine returns everything from a column on: a last cell, typed by hand, may hold the separator.
func restOfLine(line string, separator byte, column int) string {
	quotesAll := strings.HasPrefix(line, `"`)
	for range column {
		_, line, _ = cutCell(line, separator, quotesAll)
	}
	line = strings.Trim(line, " "+string(separator))
	if cell, _, _ := cutCell(line, separator, quotesAll); strings.HasPrefix(line, `"`) && !strings.HasPrefix(line, cell) {
		return cell
	}
	return line
}

// splitOffScore reads "WORD 50".
func splitOffScore(line string) []string {
	line = strings.TrimSpace(line)
	if at := strings.LastIndexByte(line, ' '); at > 0 && isNumber(line[at+1:]) {
		return []string{strings.TrimSpace(line[:at]), line[at+1:]}
	}
	return []string{line}
}
