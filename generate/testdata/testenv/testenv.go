// Package testenv finds the outside data and programs that tests compare with.
// It lies in testdata so that every package's tests can import it without its being part of the module's API.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Missing skips a test that lacks a tool, or fails it if PUZZLEPRESS_REQUIRE_TOOLS is set.
func Missing(t testing.TB, reason string) {
	t.Helper()
	if os.Getenv("PUZZLEPRESS_REQUIRE_TOOLS") != "" {
		t.Fatal(reason)
	}
	t.Skip(reason)
}

// Program returns the path of the first of the named programs that is installed.
func Program(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		// Debian leaves these two folders off some users' PATH.
		for _, folder := range []string{"", "/usr/sbin/", "/usr/games/"} {
			if path, err := exec.LookPath(folder + name); err == nil {
				return path
			}
		}
	}
	Missing(t, names[0]+" is not installed")
	return ""
}

// CorpusPath returns the full path of a file or folder under PUZZLEPRESS_CORPUS, or skips the test.
func CorpusPath(t testing.TB, name string) string {
	t.Helper()
	folder := os.Getenv("PUZZLEPRESS_CORPUS")
	if folder == "" {
		t.Skip("PUZZLEPRESS_CORPUS is not set")
	}
	path, err := filepath.Abs(filepath.Join(folder, name))
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// Corpus returns the fields of each line of a file under PUZZLEPRESS_CORPUS, or skips the test.
func Corpus(t testing.TB, name string) (lines [][]string) {
	t.Helper()
	data, err := os.ReadFile(CorpusPath(t, name))
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		lines = append(lines, strings.Fields(line))
	}
	return lines
}
