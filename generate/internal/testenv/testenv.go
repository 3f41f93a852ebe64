// Package testenv finds the outside data and programs that the generators' tests compare with.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Corpus returns the fields of each line of a file in the folder PUZZLEPRESS_CORPUS, or skips the test.
func Corpus(t testing.TB, name string) (lines [][]string) {
	t.Helper()
	folder := os.Getenv("PUZZLEPRESS_CORPUS")
	if folder == "" {
		t.Skip("PUZZLEPRESS_CORPUS is not set")
	}
	data, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		lines = append(lines, strings.Fields(line))
	}
	return lines
}

// Program returns the path of an installed program. Without it the test skips,
// or fails if PUZZLEPRESS_REQUIRE_TOOLS is set.
func Program(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil && os.Getenv("PUZZLEPRESS_REQUIRE_TOOLS") != "" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip(err)
	}
	return path
}
