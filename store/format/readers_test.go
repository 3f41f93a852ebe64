package format_test

import (
	"encoding/binary"
	"encoding/json"
	"html"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"

	"github.com/puzzlepress/puzzlepress/generate/testdata/testenv"
)

// reading is what testdata/readers.mjs reports for each reader.
type reading struct {
	Squares [][]string
	Circles []int
	Clues   map[string]string
}

func readingOf(c *puzzle.Crossword) reading {
	want := reading{Squares: c.Squares(), Circles: []int{}, Clues: make(map[string]string)}
	_, columns := c.Size()
	for _, cell := range c.Circles {
		want.Circles = append(want.Circles, cell.Row*columns+cell.Column)
	}
	for _, entry := range c.Entries {
		want.Clues[entry.Label()] = entry.Clue
	}
	return want
}

func fullSize() *puzzle.Crossword {
	rows := strings.Fields(`
		....#.....#.... ....#.....#.... ..........#.... ###....#....... ......#....#...
		...#.....#..... .....#......### ....#.....#.... ###......#..... .....#.....#...
		...#....#...... .......#....### ....#.......... ....#.....#.... ....#.....#....`)
	for r, row := range rows {
		letters := []byte(row)
		for column := range letters {
			if letters[column] == '.' {
				letters[column] = byte('A' + (r*7+column*column)%26)
			}
		}
		rows[r] = string(letters)
	}
	return clued(puzzle.Crossword{Solution: rows, Title: "Full size"})
}

func TestIndependentReadersFindEveryAnswerAndClue(t *testing.T) {
	modules := os.Getenv("PUZZLEPRESS_NODE_MODULES")
	testenv.Program(t, "node")
	if modules == "" {
		testenv.Missing(t, "PUZZLEPRESS_NODE_MODULES is not set to the packages of .ci/package.json")
	}
	for name, c := range map[string]*puzzle.Crossword{"themed": themed(), "full size": fullSize()} {
		c.Entries[2].Clue, c.Entries[3].Clue = "It’s—so…", "🍕 topping"
		readings := readIndependently(t, modules, c)
		wantEqual(t, len(readings), 4)
		for reader, got := range readings {
			t.Run(name+"/"+reader, func(t *testing.T) {
				want := readingOf(c)
				if strings.HasSuffix(reader, " puz") {
					want.Clues[c.Entries[2].Label()], want.Clues[c.Entries[3].Label()] = "It's--so...", "[slice of pizza] topping"
				}
				if strings.HasSuffix(reader, " ipuz") {
					for label, clue := range got.Clues {
						got.Clues[label] = html.UnescapeString(clue)
					}
				}
				wantEqual(t, got, want)
			})
		}
	}
}

func readIndependently(t *testing.T, modules string, c *puzzle.Crossword) (readings map[string]reading) {
	t.Helper()
	stem := filepath.Join(t.TempDir(), "puzzle")
	for _, name := range crosswordFormats {
		wantEqual(t, os.WriteFile(stem+"."+name, export(t, name, c), 0o600), nil)
	}
	node := exec.CommandContext(t.Context(), "node", filepath.Join("testdata", "readers.mjs"), modules, stem)
	node.Stderr = t.Output()
	output, err := node.Output()
	wantEqual(t, err, nil)
	wantEqual(t, json.Unmarshal(output, &readings), nil)
	return readings
}

func TestPuzChecksumsAreRight(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		checkPuzSums(t, export(t, "puz", crosswords(latinSquares, anyText).Draw(t, "crossword")))
	})
}

// The checker itself is held to files that other programs wrote.
func TestCorpusPassesTheChecksumChecker(t *testing.T) {
	files := corpusFiles(t)
	for _, name := range []string{"kotwords-test.puz", "kotwords-test-solved.puz", "puzpy-unicode.puz", "exolve-test-3x3.puz"} {
		checkPuzSums(t, files[name])
	}
}

// checkPuzSums checks every checksum of a file of version 1.3 or later. The npm readers check none.
func checkPuzSums(t tester, file []byte) {
	t.Helper()
	sum := func(data string) (sum uint16) {
		for _, b := range []byte(data) {
			sum = (sum>>1 | sum<<15) + uint16(b)
		}
		return sum
	}
	at := func(data string, offset int) uint16 { return binary.LittleEndian.Uint16([]byte(data[offset:])) }
	data := string(file)
	cells, clues := int(data[0x2C])*int(data[0x2D]), int(at(data, 0x2E))
	texts := strings.SplitN(data[0x34+2*cells:], "\x00", clues+5)
	text := ""
	for i, field := range texts[:clues+4] {
		if text += field; field != "" && (i < 3 || i == clues+3) {
			text += "\x00"
		}
	}
	parts := []string{data[0x2C:0x34], data[0x34:][:cells], data[0x34+cells:][:cells], text}
	wantEqual(t, at(data, 0), sum(strings.Join(parts, "")))
	wantEqual(t, at(data, 0x0E), sum(parts[0]))
	for i, part := range parts {
		wantEqual(t, uint16(data[0x10+i]^"ICHE"[i])|uint16(data[0x14+i]^"ATED"[i])<<8, sum(part))
	}
	for sections := texts[clues+4]; sections != ""; sections = sections[9+at(sections, 4):] {
		wantEqual(t, at(sections, 6), sum(sections[8:][:at(sections, 4)]))
	}
}
