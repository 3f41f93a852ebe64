// Package format reads and writes the files in which puzzles travel: .puz, ipuz, .jpz and .xd
// for crosswords, and ipuz and plain text for sudokus.
package format

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"
	"github.com/puzzlepress/puzzlepress/generate/puzzle/plaintext"
)

const (
	// maxFileSize caps a file, packed or unpacked. The largest grid takes 300 kB; the rest is room for pictures.
	maxFileSize = 4 << 20
	// maxParts caps the values, tags and lines of a text, because each costs its parser far more than
	// its own bytes. The largest grid has about 20,000.
	maxParts = 100_000
)

var errUnknownFormat = errors.New("it is not a puzzle file: give a crossword as .puz, ipuz, .jpz or .xd, or a sudoku as ipuz or text")

// About is what an exported file says of its edition. Any field may be empty.
type About struct {
	// Title stands in where the puzzle has none of its own.
	Title     string
	Publisher string
	Date      puzzle.Date
}

// Read reads one puzzle, in whichever format the content shows.
//
// A crossword passes its Check, and an empty clue in it has become "-". A sudoku has its Givens and Boxes,
// and its Solution if the file has one; it is not solved here, so it may have no solution or many.
// The warnings tell of wrong checksums and of whatever could not be carried over.
func Read(r io.Reader) (p puzzle.Puzzle, warnings []string, err error) {
	data, err := plaintext.ReadAll(r, maxFileSize)
	if err != nil {
		return nil, nil, err
	}
	var log warningLog
	if p, err = readAny(data, &log); err != nil {
		return nil, nil, err
	}
	return p, log, nil
}

func readAny(data []byte, log *warningLog) (puzzle.Puzzle, error) {
	if bytes.HasPrefix(data, []byte(zipMagic)) {
		return readZippedJPZ(data, log)
	}
	if start := bytes.Index(data, []byte(puzMagic)) - puzMagicOffset; start >= 0 {
		return readPuz(data[start:], log)
	}
	text, err := plaintext.Decode(data)
	if err != nil {
		return nil, errUnknownFormat
	}
	switch start := strings.TrimSpace(text); {
	case start == "":
		return nil, errors.New("it is empty")
	case isIpuz(text):
		return readIpuz(text, log)
	case isXD(start):
		return readXD(text, log)
	case isJPZ(start):
		return readJPZ(text, log)
	case strings.HasPrefix(start, "<ACROSS PUZZLE"):
		return nil, errors.New("it is in Across Lite's text format: save it as .puz")
	}
	return readOneSudoku(text)
}

// checkParts refuses a text that would take too much memory to parse.
func checkParts(text string) error {
	parts := 0
	for _, mark := range []string{",", "[", "{", "<", "=", "\n"} {
		parts += strings.Count(text, mark)
	}
	if parts > maxParts {
		return fmt.Errorf("it has more than %d values, tags and lines, which is too many for one puzzle", maxParts)
	}
	return nil
}

// Write exports a crossword as "puz", "ipuz", "jpz" or "xd", or a sudoku as "ipuz" or "text".
// The same arguments give the same bytes. The warnings tell of whatever the format made it change.
// It fails for a Swudoku, and for a grid that the format cannot hold, such as a Greek one in .puz.
func Write(name string, p puzzle.Puzzle, about About) (data []byte, warnings []string, err error) {
	var log warningLog
	switch p := p.(type) {
	case *puzzle.Crossword:
		data, err = writeCrossword(name, *p, about, &log)
	case *puzzle.Sudoku:
		data, err = writeSudoku(name, p, about)
	default:
		err = fmt.Errorf("a Swudoku cannot be written as %s: no puzzle file format holds one, so use json", name)
	}
	if err != nil {
		return nil, nil, err
	}
	return data, log, nil
}

func writeCrossword(name string, c puzzle.Crossword, about About, log *warningLog) ([]byte, error) {
	if err := c.Check(); err != nil {
		return nil, err
	}
	if c.Title == "" {
		c.Title = about.Title
	}
	switch name {
	case "puz":
		return writePuz(&c, about, log)
	case "ipuz":
		return writeIpuzCrossword(&c, about)
	case "jpz":
		return writeJPZ(&c, about)
	case "xd":
		return writeXD(&c, about, log), nil
	}
	return nil, fmt.Errorf("a crossword cannot be written as %s: use puz, ipuz, jpz or xd", name)
}

func writeSudoku(name string, s *puzzle.Sudoku, about About) ([]byte, error) {
	if !isSquare(len(s.Givens)) || s.Solution != "" && len(s.Solution) != len(s.Givens) {
		return nil, errors.New("the sudoku is not a square from 3×3 to 9×9")
	}
	switch name {
	case "ipuz":
		return writeIpuzSudoku(s, about)
	case "text":
		return writeSudokuRows(s), nil
	}
	return nil, fmt.Errorf("a sudoku cannot be written as %s: use ipuz or text", name)
}
