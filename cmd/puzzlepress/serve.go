package main

import (
	"fmt"
	"net"
	"runtime/debug"
	"sync"

	"github.com/spf13/cobra"

	"github.com/puzzlepress/puzzlepress/cmd/puzzlepress/internal/server"
	"github.com/puzzlepress/puzzlepress/scheduler"
)

func (f *folder) newServeCommand() *cobra.Command {
	var address string
	command := &cobra.Command{
		Use:   "serve",
		Short: "Publish every day and serve the site; sets up a new folder",
		Args:  cobra.NoArgs,
		RunE:  func(command *cobra.Command, _ []string) error { return f.serve(command, address) },
	}
	command.Flags().StringVar(&address, "addr", "127.0.0.1:8080", "the host and port to listen on")
	return command
}

func (f *folder) serve(command *cobra.Command, address string) error {
	ctx, stop := untilSignal(command)
	defer stop()
	log, err := f.logger(command)
	if err != nil {
		return err
	}
	listener, err := listen(address)
	if err != nil {
		return err
	}
	defer listener.Close()
	if err := f.setUpIfNew(ctx); err != nil {
		return err
	}
	press, err := f.open(command)
	if err != nil {
		return err
	}
	log.Info("serving", "url", "http://"+listener.Addr().String()+"/", "dir", f.dir, "version", version())

	var jobs sync.WaitGroup
	jobs.Go(func() { press.Run(ctx) })
	err = server.Serve(ctx, listener, server.Handler(press))
	stop()
	jobs.Wait()
	log.Info("stopped")
	return err
}

func listen(address string) (net.Listener, error) {
	if _, _, err := net.SplitHostPort(address); err != nil {
		return nil, usageErrorf("--addr %q is not a host and port, such as 127.0.0.1:8080", address)
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("%w; choose another with --addr", err)
	}
	return listener, nil
}

// publishGCPercent takes a fifth off a rebuild, whose garbage is large and whose live heap is small.
const publishGCPercent = 300

func (f *folder) newPublishCommand() *cobra.Command {
	var options scheduler.PublishOptions
	command := &cobra.Command{
		Use:   "publish",
		Short: "Make what is missing, release what is due, update the site, deploy and exit",
		Args:  cobra.NoArgs,
		RunE: f.withPress(func(command *cobra.Command, press *scheduler.Press, _ []string) error {
			ctx, stop := untilSignal(command)
			defer stop()
			defer debug.SetGCPercent(debug.SetGCPercent(publishGCPercent))
			// A config alone is a new press. Any other fault is the pass's to report, to the hook too.
			_ = f.setUpIfNew(ctx)
			return press.Publish(ctx, options)
		}),
	}
	command.Flags().BoolVar(&options.Rebuild, "rebuild", false, "render every page again")
	command.Flags().BoolVar(&options.Force, "force", false, "trust a clock that has leapt more than 60 days forward")
	return command
}
