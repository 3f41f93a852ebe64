package format

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"
)

func (f *ipuzFile) crossword(log *warningLog) (puzzle.Puzzle, error) {
	plain := func(value any) string { return fromHTML(scalar(value), log) }
	d := draft{title: plain(f.Title), author: plain(f.Author), copyright: plain(f.Copyright)}
	d.notes = strings.Join(slices.Compact([]string{plain(f.Intro), plain(f.Notes)}), "\n\n")
	var err error
	if d.squares, err = f.squares(log); err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(f.Clues)) {
		// A list may bring its own heading, as in "Across:Horizontal".
		standardName, _, _ := strings.Cut(name, ":")
		direction, ok := directionOf(standardName)
		for _, clue := range f.Clues[name] {
			if !ok {
				return nil, fmt.Errorf("it is a variety puzzle, with clues for %.30q: only Across and Down can be published", name)
			}
			d.clues = append(d.clues, f.clue(clue, direction, log))
		}
	}
	return d.crossword(log)
}

func (f *ipuzFile) squares(log *warningLog) ([][]square, error) {
	if len(f.Solution) == 0 {
		return nil, errNoSolution
	}
	rows, columns := sizeOr(f.Dimensions.Height, len(f.Solution)), sizeOr(f.Dimensions.Width, len(f.Solution[0]))
	squares, err := newSquares(rows, columns)
	if err != nil {
		return nil, err
	}
	if err := checkIpuzGrid("puzzle", f.Puzzle, rows, columns); err != nil {
		return nil, err
	}
	if err := checkIpuzGrid("solution", f.Solution, rows, columns); err != nil {
		return nil, err
	}
	for row := range rows {
		for column := range columns {
			if squares[row][column], err = f.square(f.Puzzle[row][column], f.Solution[row][column], log); err != nil {
				return nil, fmt.Errorf("%s: %w", placeOf(puzzle.Cell{Row: row, Column: column}), err)
			}
		}
	}
	return squares, nil
}

func sizeOr(stated any, otherwise int) int {
	if size, err := strconv.Atoi(scalar(stated)); err == nil {
		return size
	}
	return otherwise
}

func (f *ipuzFile) square(cell, solution any, log *warningLog) (square, error) {
	label, letters := scalar(content(cell, "cell")), f.letters(solution)
	switch {
	case len(listOf(content(solution, "value"))) > 1 || member(solution, "Across", "Down") != nil:
		return square{}, errors.New("it has more than one right answer, which cannot be published")
	case letters == f.block(), letters == "" && (cell == nil || label == f.block()):
		return square{}, nil
	case label == f.block():
		return square{}, errors.New(`it is a block in "puzzle", but not in "solution"`)
	}
	s, style := square{open: true, text: letters}, f.styleOf(cell)
	if label != f.empty() {
		s.number = label
	}
	if scalar(member(style, "barred")) != "" {
		return s, errBars
	}
	if scalar(member(cell, "value")) != "" {
		log.add(givenWarning)
	}
	if member(style, "imagebg") != nil {
		log.add(pictureWarning)
	}
	s.mark(scalar(member(style, "shapebg")), isTrue(member(style, "highlight")) || isShade(scalar(member(style, "color"))), log)
	return s, nil
}

// letters returns what a cell of the solution holds. The string "0" is a digit there, though the number 0 is a blank.
func (f *ipuzFile) letters(solution any) string {
	values := listOf(content(solution, "value"))
	if len(values) == 0 || values[0] != "0" && scalar(values[0]) == f.empty() {
		return ""
	}
	return scalar(values[0])
}

// clue reads a clue given as text, as [number, text] or as an object.
func (f *ipuzFile) clue(value any, direction puzzle.Direction, log *warningLog) draftClue {
	// Writers disagree on whether cells count from 0 or 1, so only their number is used.
	clue := draftClue{direction: direction, length: len(listOf(member(value, "cells")))}
	numbers, text := member(value, "number", "numbers", "label"), content(value, "clue")
	if pair, ok := value.([]any); ok && len(pair) >= 2 {
		numbers, text = pair[0], pair[1]
	}
	var labels []string
	for _, number := range slices.Concat(listOf(numbers), listOf(member(value, "continued"))) {
		labels = append(labels, scalar(content(number, "number")))
	}
	clue.label, clue.text = strings.Join(labels, "/"), fromHTML(scalar(text), log)
	if isTrue(f.ShowEnumerations) {
		clue.text = withEnumeration(clue.text, scalar(member(value, "enumeration")))
	}
	if member(value, "image") != nil {
		log.add(pictureWarning)
	}
	return clue
}
