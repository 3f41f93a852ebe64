//go:build linux

package endtoend

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
)

func TestServeInAnEmptyFolder(t *testing.T) {
	t.Parallel()
	p := emptyPress(t)
	p.env = []string{"TZ=UTC"}
	d := p.serve().awaitUpToDate()
	for _, series := range []string{"mini", "crossword", "sudoku", "swudoku", "kids"} {
		for day, want := range map[string]int{"2026/12/27": 404, "2026/12/28": 200, "2027/01/04": 200, "2027/01/05": 404} {
			if got := d.get("/" + day + "/" + series + "/").code; got != want {
				t.Errorf("%s %s: got %d", day, series, got)
			}
		}
	}

	before := p.site()
	p.run("regenerate", "today", "crossword")
	const page = "2027/01/04/crossword/"
	if d.get("/"+page).body == before[page+"index.html"] {
		t.Error("the server still has the old crossword")
	}
	for _, path := range p.site().differences(before) {
		if day := datedPath.FindString(path); day != "" && day != "2027/01/04/" {
			t.Errorf("the edit changed %s", path)
		}
	}
}

func TestSignalsStopThePressCleanly(t *testing.T) {
	t.Parallel()
	for _, signal := range []os.Signal{syscall.SIGINT, syscall.SIGTERM} {
		p := newPress(t, "kids")
		p.day = 20_000 // Far more than can be made before the signal comes.
		d := p.serve()
		eventually(t, "the first puzzle", func() bool {
			code, _, _ := p.try("show", "2027-01-03", "kids")
			return code == 0
		})
		if front := d.get("/"); front.code != http.StatusServiceUnavailable || d.get("/healthz").code != http.StatusServiceUnavailable {
			t.Errorf("with no site yet, the front page gave %d", front.code)
		}
		if err := d.stop(signal); err != nil || !strings.HasSuffix(d.log(), "msg=stopped\n") || strings.Contains(d.log(), "ERROR") {
			t.Errorf("%v: %v", signal, err)
		}
		p.run("verify")
	}
}

func TestBackupRestoreAndVerifyBesideTheDaemon(t *testing.T) {
	t.Parallel()
	p := newPress(t, "kids,sudoku")
	p.configure("schedule", `"@every 1s"`)
	p.configure("keep", "2")
	d := p.serve().awaitUpToDate()
	backup, before := filepath.Join(t.TempDir(), "copy.db"), p.site()
	p.run("backup", backup)
	p.run("regenerate", "today", "sudoku")
	p.run("verify")
	p.run("restore", "--force", backup)
	d.awaitHealth(http.StatusServiceUnavailable, "latest changes")
	p.run("publish")
	if paths := p.site().differences(before); len(paths) > 0 {
		t.Errorf("the edit lives on in %s", paths)
	}
	d.awaitUpToDate()

	eventually(t, "four backups", func() bool { return strings.Count(d.log(), "backed up") >= 4 })
	check(t, d.stop(syscall.SIGTERM))
	rotated, _ := filepath.Glob(p.path("backups/*"))
	replaced, _ := filepath.Glob(p.path("archive.db.replaced-*"))
	if len(rotated) != 2 || len(replaced) != 1 {
		t.Fatalf("the folder has %s and %s", rotated, replaced)
	}
	for _, path := range slices.Concat(rotated, replaced, []string{backup, p.path("archive.db"), p.path("backups"), p.path(".state")}) {
		if info, err := os.Stat(path); err != nil || info.Mode().Perm()&0o077 != 0 {
			t.Errorf("others can read %s (%v)", path, err)
		}
	}
	p.run("restore", replaced[0])
	if !strings.Contains(p.run("history", "today", "sudoku"), "regenerate") {
		t.Error("the replaced archive lacks the edit")
	}
}

// browse follows links at random until told to stop, and returns the first fault that it meets.
func (d *daemon) browse(rng *rand.Rand, requests *atomic.Int64, stop *atomic.Bool) error {
	const mostRequests = 20_000
	for address := "/"; !stop.Load() && requests.Add(1) < mostRequests; {
		got := d.get(address)
		isPage := strings.HasSuffix(address, "/")
		if got.code != http.StatusOK || got.body == "" || isPage && !isWhole(got.body) {
			return fmt.Errorf("%s: got %d and %.200q", address, got.code, got.body)
		}
		if !isPage || rng.IntN(4) == 0 {
			address = "/"
			continue
		}
		targets := links(address, got.body)
		address = targets[rng.IntN(len(targets))]
	}
	return nil
}

func TestReadersSeeNoFaultDuringAPublish(t *testing.T) {
	t.Parallel()
	p := newPress(t, "kids,sudoku,swudoku")
	d := p.serve().awaitUpToDate()
	var (
		readers  sync.WaitGroup
		requests atomic.Int64
		stop     atomic.Bool
	)
	defer readers.Wait()
	defer stop.Store(true)
	for reader := range uint64(4) {
		readers.Go(func() {
			if err := d.browse(rand.New(rand.NewPCG(reader, 1)), &requests, &stop); err != nil {
				t.Error(err)
			}
		})
	}
	// Single days, a catch-up into a new month, edits and rebuilds: each rewrites pages that are being read.
	for _, day := range []int{1, 2, 3, 35, 36} {
		p.publishOn(day).run("regenerate", "today", "sudoku")
		p.configure("title", fmt.Sprintf(`"Day %d"`, day))
		p.run("publish")
	}
	t.Logf("%d requests", requests.Load())
	if requests.Load() < 100 {
		t.Error("the readers hardly ran")
	}
}
