//go:build unix

package scheduler

import (
	"os/exec"
	"syscall"
)

// killWithChildren makes a time-out end all that a script has started, not only the script.
func killWithChildren(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	command.Cancel = func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
}
