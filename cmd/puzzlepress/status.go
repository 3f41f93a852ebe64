package main

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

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
		Short: "Show the last release, the reserve, themes, backups, deploys and failures; exit 1 when behind",
		Args:  cobra.NoArgs,
		RunE: f.withPress(func(command *cobra.Command, press *scheduler.Press, _ []string) error {
			status, err := press.Status()
			report := statusReport{Status: status}
			if err == nil {
				report.ThemeStatus, err = press.ThemeStatus(command.Context())
			}
			if asJSON {
				err = errors.Join(err, writeJSON(command.OutOrStdout(), report))
			} else {
				printStatus(command.OutOrStdout(), report, press.Config().Site.Zone)
			}
			switch {
			case err != nil || status.UpToDate:
				return err
			case len(status.Failures) > 0:
				return errors.New("the press is behind: mend what is failing, and the next pass finishes the work")
			}
			return errors.New("the press is behind: start 'puzzlepress serve', or run 'puzzlepress publish'")
		}),
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print one JSON object")
	return command
}

func printStatus(w io.Writer, status statusReport, zone *time.Location) {
	line := func(label string, value any) { fmt.Fprintf(w, "%-14s%v\n", label+":", value) }
	if status.UpToDate {
		line("Status", "up to date")
	} else {
		line("Behind", strings.Join(status.Behind, "; "))
	}
	line("Last release", dateOr(status.LastRelease, "none"))
	line("Reserve", count(status.ReserveDays, "day"))
	if status.OwnLeft > 0 {
		line("Themes", fmt.Sprintf("%d left, %d of them your own", status.Left, status.OwnLeft))
	} else {
		line("Themes", fmt.Sprintf("%d left", status.Left))
	}
	for _, warning := range status.Warnings {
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
