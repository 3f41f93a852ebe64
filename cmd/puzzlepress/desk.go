package main

import (
	"fmt"
	"net"

	"github.com/spf13/cobra"

	"github.com/puzzlepress/puzzlepress/cmd/puzzlepress/internal/desk"
	"github.com/puzzlepress/puzzlepress/cmd/puzzlepress/internal/server"
	"github.com/puzzlepress/puzzlepress/scheduler"
)

func (f *folder) newDeskCommand() *cobra.Command {
	var address string
	command := &cobra.Command{
		Use:   "desk",
		Short: "Review and edit puzzles in a browser",
		Args:  cobra.NoArgs,
		RunE:  func(command *cobra.Command, _ []string) error { return f.runDesk(command, address) },
	}
	command.Flags().StringVar(&address, "addr", "127.0.0.1:8081", "the loopback host and port to listen on")
	return command
}

func (f *folder) runDesk(command *cobra.Command, address string) error {
	if host, _, err := net.SplitHostPort(address); err != nil || !desk.IsLoopback(host) {
		return usageErrorf("--addr %q is not a loopback host and port, such as 127.0.0.1:8081: the desk shows unreleased answers, "+
			"so reach it from another computer through a tunnel (ssh -L 8081:127.0.0.1:8081 SERVER)", address)
	}
	ctx, stop := untilSignal(command)
	defer stop()
	pages, err := desk.New(func() (*scheduler.Press, error) { return f.open(command) })
	if err != nil {
		return err
	}
	listener, err := listen(address)
	if err != nil {
		return err
	}
	defer listener.Close()
	fmt.Fprintln(command.ErrOrStderr(), "Open this address in a browser, and keep it private. Ctrl-C closes the desk.")
	fmt.Fprintf(command.OutOrStdout(), "http://%s%s\n", listener.Addr(), pages.Root())
	return server.Serve(ctx, listener, pages)
}
