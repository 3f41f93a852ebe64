package main

import (
	"bufio"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/puzzlepress/puzzlepress/scheduler"
	"github.com/puzzlepress/puzzlepress/store"
)

// The commands here act on the archive alone, so that they work where the config is lost or bad.

func (f *folder) newVerifyCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "verify",
		Short: "Check every record's checksum and every puzzle's rules",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			revisions, err := store.In(f.dir).Verify()
			if err == nil {
				fmt.Fprintf(command.OutOrStdout(), "The archive is sound: %s checked.\n", count(revisions, "revision"))
			}
			return err
		},
	}
}

func (f *folder) newBackupCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "backup FILE",
		Short: "Write a verified copy of the archive, also while the press runs",
		Args:  takes(1),
		RunE: func(command *cobra.Command, args []string) error {
			offset, err := clockOffset()
			if err == nil {
				err = scheduler.Backup(scheduler.Options{Dir: f.dir, ClockOffset: offset}, args[0])
			}
			if err == nil {
				fmt.Fprintf(command.OutOrStdout(), "Wrote and verified %s.\n", args[0])
			}
			return err
		},
	}
}

func (f *folder) newRestoreCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "restore FILE",
		Short: "Check a backup and make it the archive, keeping the file that it replaces",
		Args:  takes(1),
		RunE: func(command *cobra.Command, args []string) error {
			offset, err := clockOffset()
			if err != nil {
				return err
			}
			kept, err := scheduler.Restore(command.Context(), scheduler.Options{Dir: f.dir, ClockOffset: offset}, args[0])
			if err != nil {
				return err
			}
			fmt.Fprintf(command.OutOrStdout(), "Restored %s. The next pass, of serve or publish, updates the site.\n", args[0])
			if kept != "" {
				fmt.Fprintf(command.OutOrStdout(), "The archive that it replaced is kept as %s.\n", kept)
			}
			return nil
		},
	}
}

func (f *folder) newDumpCommand() *cobra.Command {
	var current bool
	command := &cobra.Command{
		Use:   "dump",
		Short: "Print every revision, queued days included, one JSON object a line",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			out := bufio.NewWriter(command.OutOrStdout())
			for record, err := range store.In(f.dir).Records(store.Query{Superseded: !current}) {
				if err == nil {
					err = writeJSON(out, record)
				}
				if err != nil {
					return errors.Join(err, out.Flush())
				}
			}
			return out.Flush()
		},
	}
	command.Flags().BoolVar(&current, "current", false, "leave out the revisions that were replaced")
	return command
}
