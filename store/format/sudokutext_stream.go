package format

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/puzzlepress/puzzlepress/generate/puzzle/plaintext"
)

const (
	// longestLine is in bytes of UTF-8, and is also how much streamLines reads and decodes at a time.
	longestLine = 64 << 10
	// longestUTF16 caps a file that must be held whole.
	longestUTF16 = 64 << 20
)

var errLongLine = fmt.Errorf("longer than the limit of %d KB: write one puzzle, or one row, to a line", longestLine>>10)

// streamLines yields the lines of r as they arrive, decoded and without their ends. An error ends them.
func streamLines(r io.Reader) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		blocks, cutter, lines := bufio.NewScanner(r), new(lineCutter), 0
		blocks.Buffer(make([]byte, longestLine), longestUTF16)
		blocks.Split(cutter.wholeLines)
		for blocks.Scan() {
			text, err := plaintext.Decode(blocks.Bytes())
			if err != nil {
				yield("", err)
				return
			}
			for line := range strings.Lines(text) {
				if line, lines = strings.TrimSuffix(line, "\n"), lines+1; len(line) > longestLine {
					yield("", fmt.Errorf("line %d is %w", lines, errLongLine))
					return
				}
				if !yield(line, nil) {
					return
				}
			}
		}
		switch err := blocks.Err(); {
		case errors.Is(err, errLongLine) && cutter.ended > 0: // The lines before it are not yet decoded.
			yield("", fmt.Errorf("one of its lines is %w", err))
		case errors.Is(err, errLongLine):
			yield("", fmt.Errorf("line %d is %w", lines+1, err))
		case errors.Is(err, bufio.ErrTooLong):
			yield("", fmt.Errorf("it is larger than the limit of %d MB for UTF-16: save it in UTF-8", longestUTF16>>20))
		case err != nil:
			yield("", err)
		}
	}
}

// lineCutter remembers how far it has looked, so that input that comes in small pieces is searched once.
type lineCutter struct {
	// searched and ended are lengths of the data that waits: all that was seen, and up to its last line end.
	searched, ended int
}

// wholeLines takes all the lines that have ended. UTF-16 cannot be cut by its bytes, so that waits for the end.
func (c *lineCutter) wholeLines(data []byte, atEOF bool) (advance int, block []byte, err error) {
	if at := bytes.LastIndexAny(data[c.searched:], "\r\n"); at >= 0 {
		c.ended = c.searched + at + 1
	}
	c.searched = len(data)
	switch {
	case atEOF:
		advance = len(data)
	case len(data) < 2 || data[0] >= 0xFE || data[0] == 0 || data[1] == 0:
		// The mark of UTF-16 starts with 0xFE or 0xFF, and a Latin character has a zero byte.
	case data[len(data)-1] == '\r': // Its LF may be still to come.
		advance = bytes.LastIndexAny(data[:len(data)-1], "\r\n") + 1
	default:
		advance = c.ended
	}
	if advance == 0 {
		if len(data)-c.ended > 2*(longestLine+2) { // UTF-16 has two bytes for a character, and for its mark.
			return 0, nil, errLongLine
		}
		return 0, nil, nil
	}
	*c = lineCutter{}
	return advance, data[:advance], nil
}
