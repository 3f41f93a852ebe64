//go:build !unix && !windows

package scheduler

import "os/exec"

// runTethered has no hold on a command's children here.
func runTethered(command *exec.Cmd) error { return command.Run() }
