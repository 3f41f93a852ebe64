package main

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/puzzlepress/puzzlepress/generate/swudoku"
	"github.com/puzzlepress/puzzlepress/store/format"
)

func newSwudokuCommand() *cobra.Command {
	return newGroupCommand("swudoku", "Make Swudokus and find their perfect scores", newSwudokuNewCommand(), newSwudokuPerfectCommand())
}

func newSwudokuNewCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "new",
		Short: "Make boards, one to a line: START SOLUTION PERFECT",
		Long: `Make boards, one to a line: START SOLUTION PERFECT.

The correct tiles are a half-turn symmetric sudoku with one solution, every other tile is wrong,
and no board needs guessing.`,
		Example: "  puzzlepress swudoku new -n 7 --difficulty medium",
		Args:    cobra.NoArgs,
	}
	var options swudoku.Options
	command.Flags().IntVar(&options.Correct, "correct", 27, "tiles that start in place, from 24 to 79")
	addChoiceFlag(command, &options.Difficulty, "difficulty", "", swudoku.Difficulties())
	printMany := addNumberFlags(command)
	command.RunE = func(command *cobra.Command, _ []string) error {
		if options.Correct == 0 {
			return usageErrorf("a board cannot start with 0 correct tiles: choose 24 to 79")
		}
		if err := options.Validate(); err != nil {
			return usageError{err}
		}
		return printMany(func(random *rand.Rand) (string, error) {
			board, err := swudoku.New(command.Context(), options, random)
			if err != nil {
				return "", err
			}
			return fmt.Sprint(board.Start, " ", board.Solution, " ", board.Perfect), nil
		})
	}
	return command
}

func newSwudokuPerfectCommand() *cobra.Command {
	var explain bool
	command := &cobra.Command{
		Use:   "perfect [FILE]",
		Short: "Print the fewest swaps that solve each board",
		Long: `Print the fewest swaps that solve each board.

FILE (default: standard input) has START SOLUTION on each line; whatever follows is ignored.
A line that cannot be scored prints "invalid", is named on standard error, and makes the exit code 1.`,
		Example: "  puzzlepress swudoku new | puzzlepress swudoku perfect --explain",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			return runFilter(command, args, func(f *filter) error { return scoreSwudokus(f, explain) })
		},
	}
	command.Flags().BoolVar(&explain, "explain", false, "list the loops, swaps and bands under each score")
	return command
}

func scoreSwudokus(f *filter, explain bool) error {
	for text, err := range format.ReadSwudokus(f) {
		if err != nil && text.Line == 0 {
			return err
		}
		if err != nil {
			f.refuse("invalid", err)
			continue
		}
		board, err := swudoku.Score(text.Start, text.Solution)
		if err != nil {
			f.refuse("invalid", fmt.Errorf("line %d: %w", text.Line, err))
			continue
		}
		f.println(strconv.Itoa(board.Perfect))
		if explain {
			f.println("  " + strings.Join(swudoku.Explain(board), "\n  "))
		}
	}
	return nil
}
