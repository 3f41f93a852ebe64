package main

import (
	"errors"
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"
	"github.com/puzzlepress/puzzlepress/scheduler"
)

func (f *folder) newWordsCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "words",
		Short: "List the answers of your own word files, and when each last ran",
		Args:  cobra.NoArgs,
		RunE: f.withPress(func(command *cobra.Command, press *scheduler.Press, _ []string) error {
			answers, err := press.OwnAnswers()
			switch out := command.OutOrStdout(); {
			case err != nil:
			case asJSON:
				for _, answer := range answers {
					err = errors.Join(err, writeJSON(out, answer))
				}
			case len(answers) == 0:
				fmt.Fprintln(out, "You have no answers of your own: name a list of words and clues in the config's words.files.")
			default:
				table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
				fmt.Fprintln(table, "Answer\tRuns\tLast ran\tQueued for")
				for _, a := range answers {
					fmt.Fprintf(table, "%s\t%d\t%s\t%s\n", a.Answer, a.Runs, dateOr(a.LastRan, "never"), dateOr(a.Next, "-"))
				}
				err = table.Flush()
			}
			return err
		}),
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print a JSON object for each")
	return command
}

func dateOr(date puzzle.Date, none string) string {
	if date == 0 {
		return none
	}
	return date.String()
}
