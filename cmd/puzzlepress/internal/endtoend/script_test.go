//go:build linux

package endtoend

import (
	"errors"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestScripts(t *testing.T) {
	t.Parallel()
	dir := filepath.Dir(binary(t))
	testscript.Run(t, testscript.Params{
		Dir: "testdata/scripts",
		Setup: func(env *testscript.Env) error {
			env.Setenv("PATH", dir+":"+env.Getenv("PATH"))
			env.Setenv("PUZZLEPRESS_NOW", "2027-01-04T12:00:00Z")
			env.Setenv("TZ", "UTC")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

// exits CODE ARG... runs puzzlepress and checks its exit code.
func exits(script *testscript.TestScript, _ bool, args []string) {
	code := 0
	if err := script.Exec("puzzlepress", args[1:]...); err != nil {
		exit, ok := errors.AsType[*exec.ExitError](err)
		if !ok {
			script.Fatalf("%v", err)
		}
		code = exit.ExitCode()
	}
	if strconv.Itoa(code) != args[0] {
		script.Fatalf("the exit code is %d", code)
	}
}

func TestCommandsThatStartTogether(t *testing.T) {
	t.Parallel()
	p := emptyPress(t)
	together := func(line string) int32 {
		var group sync.WaitGroup
		var succeeded atomic.Int32
		for range 6 {
			command := p.command(strings.Fields(line)...)
			group.Go(func() {
				if command.Run() == nil {
					succeeded.Add(1)
				}
			})
		}
		group.Wait()
		return succeeded.Load()
	}
	if got := together("init --series kids --timezone UTC"); got != 1 {
		t.Errorf("%d inits succeeded", got)
	}
	if got := together("publish") + together("regenerate today kids"); got != 12 || p.revisions() != 15+6 {
		t.Errorf("%d commands succeeded, and left %d revisions", got, p.revisions())
	}
	site := p.site()
	if p.run("publish", "--rebuild"); len(p.site().differences(site)) > 0 {
		t.Error("an older revision overwrote a newer one's page")
	}
}
