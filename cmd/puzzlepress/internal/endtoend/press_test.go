//go:build linux

// Package endtoend drives the built binary as an operator does. It holds tests only.
package endtoend

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"
)

const repository = "../../../.."

// binaryDir holds the binary for the length of the run.
var binaryDir string

func TestMain(m *testing.M) {
	var err error
	if binaryDir, err = os.MkdirTemp("", "puzzlepress"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(binaryDir)
	m.Run()
}

var build = sync.OnceValues(func() ([]byte, error) {
	// The test cache watches only the folders that a test reads.
	for _, source := range []string{"cmd", "generate", "scheduler", "site", "store", "templates"} {
		_ = filepath.WalkDir(filepath.Join(repository, source), func(string, fs.DirEntry, error) error { return nil })
	}
	command := exec.Command("go", "build", "-buildvcs=false", "-o", binaryDir, "../..")
	command.Env = append(os.Environ(), "CGO_ENABLED=0")
	return command.CombinedOutput()
})

func binary(t *testing.T) string {
	t.Helper()
	if out, err := build(); err != nil {
		t.Fatalf("go build: %v\n%s", err, out)
	}
	return filepath.Join(binaryDir, "puzzlepress")
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return string(data)
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	check(t, os.WriteFile(path, []byte(text), 0o644))
}

// eventually waits for a condition, for as long as a very busy machine may need.
func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !holds(); time.Sleep(25 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// press is a press folder, with the clock and the environment that its commands get.
type press struct {
	t   *testing.T
	dir string
	// day counts from Monday 2027-01-04, and the time is noon.
	day int
	env []string
}

func emptyPress(t *testing.T) *press {
	return &press{t: t, dir: filepath.Join(t.TempDir(), "press")}
}

// newPress has been set up, and has not yet run.
func newPress(t *testing.T, series string) *press { return emptyPress(t).init(series) }

func (p *press) init(series string) *press {
	p.t.Helper()
	p.run("init", "--seed", "test", "--start", "2027-01-03", "--timezone", "UTC", "--series", series)
	p.configure("reserve_days", "2")
	return p
}

func (p *press) path(name string) string { return filepath.Join(p.dir, name) }

// configure gives a new value to a key of the config.
func (p *press) configure(key, value string) {
	p.t.Helper()
	path, line := p.path("puzzlepress.toml"), regexp.MustCompile(`(?m)^(# )?`+key+` = .*$`)
	text := readFile(p.t, path)
	at := line.FindStringIndex(text)
	if at == nil {
		p.t.Fatalf("the config has no key %s", key)
	}
	writeFile(p.t, path, text[:at[0]]+key+" = "+value+text[at[1]:])
}

func (p *press) now() time.Time { return time.Date(2027, 1, 4+p.day, 12, 0, 0, 0, time.UTC) }

// environment takes nothing from the caller's but PATH, so that no proxy or cloud key can play a part.
func (p *press) environment() []string {
	return append([]string{
		"PATH=" + binaryDir + ":" + os.Getenv("PATH"), "HOME=" + filepath.Dir(p.dir),
		"PUZZLEPRESS_DIR=" + p.dir, "PUZZLEPRESS_NOW=" + p.now().Format(time.RFC3339),
	}, p.env...)
}

func (p *press) command(args ...string) *exec.Cmd {
	command := exec.Command(binary(p.t), args...)
	command.Env = p.environment()
	return command
}

func (p *press) try(args ...string) (code int, stdout, stderr string) {
	p.t.Helper()
	var out, log strings.Builder
	command := p.command(args...)
	command.Stdout, command.Stderr = &out, &log
	if err := command.Run(); command.ProcessState == nil {
		p.t.Fatal(err)
	}
	return command.ProcessState.ExitCode(), out.String(), log.String()
}

// run returns the output of a command that must succeed.
func (p *press) run(args ...string) string {
	p.t.Helper()
	code, stdout, stderr := p.try(args...)
	if code != 0 {
		p.t.Fatalf("%s: exit code %d\n%s%s", args, code, stdout, stderr)
	}
	return stdout
}

// refuses runs a command that must fail, and say so in these words.
func (p *press) refuses(words string, args ...string) {
	p.t.Helper()
	if code, stdout, stderr := p.try(args...); code != 1 || !strings.Contains(stdout+stderr, words) {
		p.t.Fatalf("%s: got exit code %d, want 1 and %q\n%s%s", args, code, words, stdout, stderr)
	}
}

func (p *press) publishOn(day int) *press {
	p.t.Helper()
	p.day = day
	p.run("publish")
	return p
}

// dump returns every revision, without the time at which it was made.
func (p *press) dump() string {
	return regexp.MustCompile(`"created":"[^"]*"`).ReplaceAllString(p.run("dump"), "")
}

// mustEqual compares the archives and the sites of two presses.
func (p *press) mustEqual(other *press) {
	p.t.Helper()
	if p.dump() != other.dump() {
		p.t.Fatal("the archives differ")
	}
	if paths := p.site().differences(other.site()); len(paths) > 0 {
		p.t.Fatalf("the sites differ in %s", paths)
	}
}

// recipe returns a file of docs/deploy, with each example value replaced.
func recipe(t *testing.T, name string, oldAndNew ...string) string {
	t.Helper()
	text := readFile(t, recipePath(t, name))
	for i := 0; i < len(oldAndNew); i += 2 {
		if !strings.Contains(text, oldAndNew[i]) {
			t.Fatalf("%s does not hold %q", name, oldAndNew[i])
		}
	}
	return strings.NewReplacer(oldAndNew...).Replace(text)
}

func recipePath(t *testing.T, name string) string {
	t.Helper()
	path, err := filepath.Abs(filepath.Join(repository, "docs", "deploy", name))
	check(t, err)
	return path
}

func tomlList(items ...string) string {
	return strings.ReplaceAll(fmt.Sprintf("%q", items), `" "`, `", "`)
}
