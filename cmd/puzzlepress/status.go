package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/puzzlepress/puzzlepress/cmd/puzzlepress/internal/config"
	"github.com/puzzlepress/puzzlepress/scheduler"
)

type statusReport struct {
	scheduler.Status
	scheduler.ThemeStatus
}

func (f *folder) newStatusCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "status",
		Short: "Show the last release, the reserve, themes, backups, deploys and failures; exit 1 when behind or failing",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			press, err := f.openRunning(command, config.Load)
			if err != nil {
				return err
			}
			status, err := press.Inspect()
			report := statusReport{Status: status}
			if err == nil {
				report.ThemeStatus, err = press.ThemeStatus(command.Context())
			}
			if asJSON {
				err = errors.Join(err, writeJSON(command.OutOrStdout(), report))
			} else {
				printStatus(command.OutOrStdout(), report, press.Config().Site.Zone)
			}
			return cmp.Or(err, verdict(status))
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print one JSON object")
	return command
}

func verdict(status scheduler.Status) error {
	var failing []string
	for _, failure := range status.Failures {
		failing = append(failing, failure.Job+": "+failure.Error)
	}
	switch {
	case len(failing) > 0:
		return fmt.Errorf("mend what is failing, and the next pass finishes the work:\n%s", strings.Join(failing, "\n"))
	case !status.UpToDate:
		return errors.New("the press is behind: start 'puzzlepress serve', or run 'puzzlepress publish'")
	}
	return nil
}

func printStatus(w io.Writer, status statusReport, zone *time.Location) {
	line := func(label string, value any) { fmt.Fprintf(w, "%-14s%v\n", label+":", value) }
	switch {
	case !status.UpToDate:
		line("Behind", strings.Join(status.Behind, "; "))
	case len(status.Failures) > 0:
		line("Status", "failing, though readers have every edition")
	default:
		line("Status", "up to date")
	}
	line("Last release", dateOr(status.LastRelease, "none"))
	line("Reserve", count(status.ReserveDays, "day"))
	if status.OwnLeft > 0 {
		line("Themes", fmt.Sprintf("%d left, %d of them your own", status.Left, status.OwnLeft))
	} else {
		line("Themes", fmt.Sprintf("%d left", status.Left))
	}
	for _, warning := range slices.Concat(status.QueueWarnings, status.Warnings) {
		line("Warning", printable(warning))
	}
	line("Last backup", localTime(status.LastBackup, zone))
	line("Last deploy", fmt.Sprintf("%s (%s)", localTime(status.LastDeploy, zone), status.Deploy))
	if len(status.Failures) == 0 {
		line("Failures", "none")
	}
	for _, failure := range status.Failures {
		line("Failure", fmt.Sprintf("%s, since %s: %s", failure.Job, localTime(failure.Since, zone), failure.Error))
	}
}

func localTime(t time.Time, zone *time.Location) string {
	if t.IsZero() {
		return "never"
	}
	return t.In(zone).Format("2006-01-02 15:04 MST")
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
