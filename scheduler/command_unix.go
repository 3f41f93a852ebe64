//go:build unix

package scheduler

import (
	"cmp"
	"os/exec"
	"syscall"
)

// runTethered runs a command so that it and all it has started end at its time limit, and when the press is killed:
// a deploy that lived on could overwrite a newer one. A shell in its process group waits for a pipe that only the press holds.
func runTethered(command *exec.Cmd) error {
	tether, group := exec.Command("/bin/sh", "-c", "read line || kill -9 0"), 0
	tether.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if _, err := tether.StdinPipe(); err == nil && tether.Start() == nil {
		group = tether.Process.Pid
		defer func() {
			_ = tether.Process.Kill()
			_ = tether.Wait()
		}()
	}
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: group}
	command.Cancel = func() error { return syscall.Kill(-cmp.Or(group, command.Process.Pid), syscall.SIGKILL) }
	return command.Run()
}
