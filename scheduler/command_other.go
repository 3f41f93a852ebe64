//go:build !unix

package scheduler

import "os/exec"

// killWithChildren leaves the default, which ends the command alone: there are no process groups here.
func killWithChildren(*exec.Cmd) {}
