package main

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"sync"

	"github.com/spf13/cobra"

	"github.com/puzzlepress/puzzlepress/cmd/puzzlepress/internal/config"
	"github.com/puzzlepress/puzzlepress/cmd/puzzlepress/internal/server"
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
	listener, fault := listen(address)
	if errors.As(fault, new(usageError)) {
		return fault
	}
	if fault == nil {
		defer listener.Close()
		fault = f.setUpIfNew(ctx)
	}
	press, err := f.openRunning(command, config.LoadAndKeep)
	if fault != nil && err == nil {
		press.AlertOnce(ctx, fmt.Errorf("serve cannot start: %w", fault))
	}
	if err := cmp.Or(fault, err); err != nil {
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
