package main

import (
	"github.com/spf13/cobra"

	"github.com/puzzlepress/puzzlepress/generate/crossword"
)

func newCrosswordBankCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "bank",
		Short: "Print the built-in answers and their model-written clues",
		Long: `Print the built-in bank, a line for each clue, with tabs between these columns:
answer, score, clue, difficulty (1 to 3), the answer with its spaces, tags.`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			bank, err := crossword.LoadBank(crossword.Sources{})
			if err != nil {
				return err
			}
			return bank.Print(command.OutOrStdout())
		},
	}
}
