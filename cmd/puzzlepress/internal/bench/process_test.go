// Package bench measures whole processes beside their peers, by CPU time. It holds benchmarks only.
package bench

import (
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// buildPress compiles the command as a user would, and returns the binary's path.
func buildPress(b *testing.B) string {
	b.Helper()
	binary := filepath.Join(b.TempDir(), "puzzlepress")
	if out, err := exec.Command("go", "build", "-o", binary, "../..").CombinedOutput(); err != nil {
		b.Fatalf("go build: %v\n%s", err, out)
	}
	return binary
}

// cpuTime is the user and system time of a finished command, on all its threads.
func cpuTime(command *exec.Cmd) time.Duration {
	return command.ProcessState.UserTime() + command.ProcessState.SystemTime()
}
