package printout

import (
	"fmt"
	"strconv"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"
)

// swudoku is played on paper without moving a tile: the reader solves the sudoku that the tiles in place make,
// and then parts the others into loops. A loop of n tiles takes n−1 swaps, so the most loops give the perfect score.
type swudoku struct{ *puzzle.Swudoku }

const swudokuSide = 9

func (s swudoku) grid(solved bool) grid {
	g := grid{rows: swudokuSide, columns: swudokuSide, boxRows: 3, boxColumns: 3, cornerPercent: 34, cells: make([]cell, len(s.Start))}
	var loops []string
	if solved {
		loops, g.cornerPercent = s.loopLetters(), 38
	}
	for i := range g.cells {
		switch {
		case s.Start[i] == s.Solution[i]:
			g.cells[i] = cell{text: s.Start[i : i+1], bold: true, tint: shade}
		case solved:
			g.cells[i] = cell{text: s.Solution[i : i+1], corner: loops[i]}
		default:
			g.cells[i] = cell{corner: s.Start[i : i+1]}
		}
	}
	return g
}

// loopLetters names the loops of the perfect game in reading order, and returns the name for each misplaced cell.
func (s swudoku) loopLetters() []string {
	// Enough for 40 loops of two, the most that 81 tiles can make. None looks like a digit or another of them.
	const letters = "abcdefghjkmnpqrstuvwxyzABDEFGHJLMNQRTYΔΩ"
	partners := make([][]int, len(s.Start))
	for _, swap := range s.Swaps {
		a, b := swap[0], swap[1]
		partners[a], partners[b] = append(partners[a], b), append(partners[b], a)
	}
	names, unused := make([]string, len(s.Start)), []rune(letters)
	var name func(cell int, letter string)
	name = func(cell int, letter string) {
		if names[cell] == "" {
			names[cell] = letter
			for _, partner := range partners[cell] {
				name(partner, letter)
			}
		}
	}
	for cell := range names {
		if names[cell] == "" && partners[cell] != nil {
			name(cell, string(unused[0]))
			unused = unused[1:]
		}
	}
	return names
}

func (s swudoku) blocks(p *piece, r room) []block {
	rules := fmt.Sprintf("Solve the sudoku of shaded tiles. Then make loops: move a small digit to a cell that needs it, "+
		"then that cell’s small digit, and so on back to the start. Move each once. Your swaps are %d minus your loops.", s.Misplaced())
	facts := joinFacts(fmt.Sprintf("Perfect in %d", s.Perfect), p.level(s.Difficulty))
	return []block{r.square(p, facts, s.grid(false), rules, s.scale())}
}

// scale lists the bands of scores.
func (s swudoku) scale() (scale string) {
	for _, band := range s.Bands() {
		swaps := strconv.Itoa(band.From)
		if band.To == 0 {
			break
		}
		if band.To > band.From {
			swaps += "–" + strconv.Itoa(band.To)
		}
		scale = joinFacts(scale, band.Name+" "+swaps)
	}
	return scale
}

// solutionCell leaves room for a loop's letter beside the digit.
func (swudoku) solutionCell(base length) length { return max(base*3/2, 12*pt) }

func (s swudoku) solutionKey() string {
	return fmt.Sprintf("A letter for each loop: %d swaps.", s.Perfect)
}
