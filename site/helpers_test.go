package site_test

import (
	"context"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"
	"github.com/puzzlepress/puzzlepress/site"
	"github.com/puzzlepress/puzzlepress/site/internal/fixture"
)

// failer is a *testing.T or a *rapid.T.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// press is a site in a folder, with what it is made from.
type press struct {
	cfg     site.Config
	archive *fixture.Archive
	job     site.Job
}

func pressIn(folder string, archive *fixture.Archive) *press {
	return &press{fixture.Config(), archive, site.Job{Public: filepath.Join(folder, "public"), State: filepath.Join(folder, "state")}}
}

// newPress has Sunday's and Monday's editions, not yet published.
func newPress(t testing.TB) *press { return pressIn(t.TempDir(), fixture.Editions(fixture.Sunday, 2)) }

func (p *press) update(t failer, changed ...puzzle.Date) site.Report {
	t.Helper()
	job := p.job
	job.Changed = changed
	report, err := site.Update(context.Background(), p.cfg, p.archive, job)
	must(t, err)
	return report
}

func must(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

func (p *press) path(name string) string { return filepath.Join(p.job.Public, name) }

func (p *press) read(t failer, name string) string {
	t.Helper()
	data, err := os.ReadFile(p.path(name))
	must(t, err)
	return string(data)
}

// files returns the content of every public file by its path, and an entry for every folder.
func (p *press) files(t failer) map[string]string {
	t.Helper()
	files := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(p.job.Public), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			files[name+"/"] = "folder"
		} else if err == nil {
			files[name] = p.read(t, name)
		}
		return err
	}))
	return files
}

func differences(a, b map[string]string) []string {
	names := slices.AppendSeq(slices.Collect(maps.Keys(a)), maps.Keys(b))
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return a[name] == b[name] })
}

func wantText(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%.3000s", part, text)
		}
	}
}
