package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/puzzlepress/puzzlepress/scheduler"
)

func (f *folder) newBanCommand() *cobra.Command {
	var lift, list bool
	command := &cobra.Command{
		Use:   "ban WORD...",
		Short: "Never use an answer again; repair queued days and list released ones that hold it",
		RunE: f.withPress(func(command *cobra.Command, press *scheduler.Press, words []string) error {
			switch {
			case list == (len(words) > 0):
				return usageErrorf("name the words to ban, or give --list alone")
			case list:
				bans, err := press.Archive().Bans()
				for _, answer := range bans {
					fmt.Fprintln(command.OutOrStdout(), answer)
				}
				return err
			case lift:
				if err := press.LiftBan(words); err != nil {
					return err
				}
				fmt.Fprintf(command.OutOrStdout(), "No longer banned: %s\n", strings.Join(words, ", "))
				return nil
			}
			return ban(command, press, words)
		}),
	}
	command.Flags().BoolVar(&lift, "lift", false, "take the ban on these words back")
	command.Flags().BoolVar(&list, "list", false, "print the banned answers")
	return command
}

func ban(command *cobra.Command, press *scheduler.Press, words []string) error {
	report, err := press.Ban(command.Context(), words)
	out := command.OutOrStdout()
	if len(report.Banned) > 0 {
		fmt.Fprintf(out, "Banned: %s\n", strings.Join(report.Banned, ", "))
	}
	for _, change := range report.Repaired {
		printChange(command, change)
	}
	if len(report.Released) > 0 {
		fmt.Fprintln(out, "Released, and left as they are ('regenerate DATE SERIES --replace ENTRY' changes one):")
	}
	for _, use := range report.Released {
		fmt.Fprintf(out, "    %s %s %s %s\n", use.Date, use.Series, use.Entry.Label(), use.Entry.Answer)
	}
	return err
}
