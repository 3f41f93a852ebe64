package main

import "github.com/spf13/cobra"

// toolCommands are those that need no press folder.
func toolCommands() []*cobra.Command {
	return []*cobra.Command{
		newCrosswordCommand(),

		newSudokuCommand(),
		newSwudokuCommand(),
	}
}
