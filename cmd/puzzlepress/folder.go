package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/puzzlepress/puzzlepress/cmd/puzzlepress/internal/config"
	"github.com/puzzlepress/puzzlepress/generate/puzzle"
	"github.com/puzzlepress/puzzlepress/scheduler"
	"github.com/puzzlepress/puzzlepress/store"
)

// folder is the press folder that a command line names, with the flags that all its commands share.
type folder struct {
	dir       string
	logFormat string
	verbose   bool
}

func (f *folder) addFlags(root *cobra.Command) {
	flags := root.PersistentFlags()
	flags.StringVar(&f.dir, "dir", cmp.Or(os.Getenv("PUZZLEPRESS_DIR"), "./press"), "the press folder (or set PUZZLEPRESS_DIR)")
	flags.StringVar(&f.logFormat, "log-format", "text", "text or json")
	flags.BoolVar(&f.verbose, "verbose", false, "log each puzzle as it is made")
	_ = root.MarkPersistentFlagDirname("dir")
	completeFlag(root, "log-format", "text", "json")
}

func completeFlag(command *cobra.Command, flag string, choices ...string) {
	_ = command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
}

// withPress makes a cobra action of work that needs the open press.
func (f *folder) withPress(work func(*cobra.Command, *scheduler.Press, []string) error) func(*cobra.Command, []string) error {
	return func(command *cobra.Command, args []string) error {
		press, err := f.open(command)
		if err != nil {
			return err
		}
		return work(command, press, args)
	}
}

// open refuses a bad config, as an editor's command should.
func (f *folder) open(command *cobra.Command) (*scheduler.Press, error) {
	return f.openWith(command, config.Load, nil)
}

// openRunning falls back on the last good config.
func (f *folder) openRunning(command *cobra.Command, load loader, deploy ...string) (*scheduler.Press, error) {
	return f.openWith(command, load, config.LoadLastGood, deploy...)
}

type loader func(dir string) (*scheduler.Config, error)

// openWith may have no lastGood. It gives both configs any deploy command that it is passed.
func (f *folder) openWith(command *cobra.Command, load, lastGood loader, deploy ...string) (*scheduler.Press, error) {
	offset, err := clockOffset()
	if err != nil {
		return nil, err
	}
	log, err := f.logger(command)
	if err != nil {
		return nil, err
	}
	build := buildID()
	completed := func(load loader) func() (*scheduler.Config, error) {
		return func() (*scheduler.Config, error) {
			settings, err := load(f.dir)
			if errors.Is(err, fs.ErrNotExist) {
				return nil, f.noConfig()
			}
			if err != nil {
				return nil, err
			}
			if settings.Site.Build = build; len(deploy) > 0 {
				settings.Deploy = deploy
			}
			return settings, nil
		}
	}
	options := scheduler.Options{Dir: f.dir, ClockOffset: offset, Log: log, Progress: newProgress(command.ErrOrStderr(), log), Load: completed(load)}
	if lastGood != nil {
		options.LoadLastGood = completed(lastGood)
	}
	return scheduler.Open(options)
}

func (f *folder) noConfig() error {
	if _, err := os.Stat(store.In(f.dir).Path()); err == nil {
		return fmt.Errorf("there is no %s beside the archive: put your copy back, or puzzlepress.last-good.toml, or one that 'puzzlepress init' has made in another folder", config.Path(f.dir))
	}
	return fmt.Errorf("there is no %s: name a press folder with --dir, or start one with 'puzzlepress init'", config.Path(f.dir))
}

func (f *folder) logger(command *cobra.Command) (*slog.Logger, error) {
	options := new(slog.HandlerOptions)
	if f.verbose {
		options.Level = slog.LevelDebug
	}
	switch f.logFormat {
	case "text":
		return slog.New(slog.NewTextHandler(command.ErrOrStderr(), options)), nil
	case "json":
		return slog.New(slog.NewJSONHandler(command.ErrOrStderr(), options)), nil
	}
	return nil, usageErrorf("--log-format must be text or json, not %q", f.logFormat)
}

// clockOffset is how far PUZZLEPRESS_NOW sets the program's clock from the machine's.
func clockOffset() (time.Duration, error) {
	text := os.Getenv("PUZZLEPRESS_NOW")
	if text == "" {
		return 0, nil
	}
	instant, err := time.Parse(time.RFC3339, text)
	if err != nil {
		return 0, usageErrorf("PUZZLEPRESS_NOW is %q: write an instant such as 2027-01-04T12:00:00Z", text)
	}
	return time.Until(instant), nil
}

// buildID changes with the binary. Hashing the whole file would cost more than an idle pass.
func buildID() string {
	path, _ := os.Executable()
	info, err := os.Stat(path)
	if err != nil {
		return version()
	}
	return fmt.Sprintf("%s %d %d", version(), info.Size(), info.ModTime().UnixNano())
}

// untilSignal returns a context that ends on SIGINT or SIGTERM. A second signal ends the process.
func untilSignal(command *cobra.Command) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

func parseDate(text string, today puzzle.Date) (puzzle.Date, error) {
	switch strings.ToLower(text) {
	case "yesterday":
		return today - 1, nil
	case "today":
		return today, nil
	case "tomorrow":
		return today + 1, nil
	}
	date, err := puzzle.ParseDate(text)
	if err != nil {
		return 0, usageErrorf("%w, or say today, tomorrow or yesterday", err)
	}
	return date, nil
}

// completeDay completes the arguments DATE SERIES, and leaves any later one to the shell.
func (f *folder) completeDay(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	switch len(args) {
	case 0:
		return []string{"today", "tomorrow", "yesterday"}, cobra.ShellCompDirectiveNoFileComp
	case 1:
		var names []string
		if settings, err := config.Load(f.dir); err == nil {
			names = seriesNames(settings)
		}
		return names, cobra.ShellCompDirectiveNoFileComp
	}
	return nil, cobra.ShellCompDirectiveDefault
}

func seriesNames(settings *scheduler.Config) (names []string) {
	for _, series := range settings.Series {
		names = append(names, series.Name)
	}
	return names
}
