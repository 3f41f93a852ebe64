package format

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
	"strings"

	"github.com/puzzlepress/puzzlepress/generate/puzzle/plaintext"
)

const (
	// streamBlock is how much streamLines reads and decodes at a time.
	streamBlock = 64 << 10
	// maxStreamBlock caps what must be held at once: one line, or a whole file in UTF-16.
	maxStreamBlock = 64 << 20
)

// streamLines yields the lines of r as they arrive, decoded and without their ends. An error ends them.
func streamLines(r io.Reader) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		blocks := bufio.NewScanner(r)
		blocks.Buffer(make([]byte, streamBlock), maxStreamBlock)
		blocks.Split(wholeLines)
		for blocks.Scan() {
			text, err := plaintext.Decode(blocks.Bytes())
			if err != nil {
				yield("", err)
				return
			}
			for line := range strings.Lines(text) {
				if !yield(strings.TrimSuffix(line, "\n"), nil) {
					return
				}
			}
		}
		if err := blocks.Err(); errors.Is(err, bufio.ErrTooLong) {
			yield("", errors.New("it runs for more than 64 MB with no line end in UTF-8: save it as plain text in UTF-8"))
		} else if err != nil {
			yield("", err)
		}
	}
}

// wholeLines takes all the lines that have ended. UTF-16 cannot be cut by its bytes, so that waits for the end.
func wholeLines(data []byte, atEOF bool) (advance int, block []byte, err error) {
	advance = len(data)
	if !atEOF {
		// Its mark starts with 0xFE or 0xFF, and a Latin character has a zero byte.
		if len(data) < 2 || data[0] >= 0xFE || data[0] == 0 || data[1] == 0 {
			return 0, nil, nil
		}
		advance = bytes.LastIndexByte(data, '\n') + 1
	}
	if advance == 0 {
		return 0, nil, nil
	}
	return advance, data[:advance], nil
}
