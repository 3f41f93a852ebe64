package scheduler

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/generate/puzzle"
	"github.com/puzzlepress/puzzlepress/site"
	"github.com/puzzlepress/puzzlepress/store"
)

// firstDay is a Monday.
var firstDay = puzzle.NewDate(2027, 1, 4)

// rig is a press in a folder of its own, with a clock and a config that a test can change.
type rig struct {
	*Press
	t         *testing.T
	settings  *Config
	configErr atomic.Pointer[error]
}

func daily(name string, kind puzzle.Kind, size int) Series {
	series := Series{Name: name, Kind: kind}
	for day := range series.Runs {
		series.Runs[day], series.Settings[day] = true, generate.Settings{Size: size}
	}
	return series
}

func smallSudoku(name string) Series { return daily(name, puzzle.KindSudoku, 4) }

// newRig starts on firstDay with two days in reserve, and has not yet run.
func newRig(t *testing.T, series ...Series) *rig {
	t.Helper()
	r := &rig{t: t, settings: &Config{
		Site:  site.Config{Title: "Test", Lang: "en", Paper: "a4", Zone: time.UTC},
		Start: firstDay, ReserveDays: 2, Series: series, BackupsKept: 2, DeployTimeout: time.Minute,
	}}
	var err error
	r.Press, err = Open(Options{Dir: t.TempDir(), Load: func() (*Config, error) {
		if err := r.configErr.Load(); err != nil {
			return nil, *err
		}
		return r.settings, nil
	}})
	r.check(err)
	r.check(r.archive.Create([]byte("secret")))
	r.setDay(0)
	return r
}

func (r *rig) check(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) setClock(now time.Time) { r.options.ClockOffset = time.Until(now) }

// setDay moves the clock to noon, so many days after firstDay.
func (r *rig) setDay(days int) { r.setClock(time.Date(2027, 1, 4+days, 12, 0, 0, 0, time.UTC)) }

func (r *rig) publishOn(days int) {
	r.t.Helper()
	r.setDay(days)
	r.check(r.Publish(r.t.Context(), PublishOptions{}))
}

func (r *rig) status() Status {
	r.t.Helper()
	status, err := r.Status()
	r.check(err)
	return status
}

// stored returns the current revisions, without the times at which they were made.
func (r *rig) stored() (records []puzzle.Record) {
	r.t.Helper()
	for record, err := range r.archive.Records(store.Query{}) {
		r.check(err)
		record.Created = time.Time{}
		records = append(records, record)
	}
	return records
}

// daysOf returns the days after firstDay on which a series has a puzzle.
func (r *rig) daysOf(series string) (days []int) {
	for _, record := range r.stored() {
		if record.Series == series {
			days = append(days, int(record.Date-firstDay))
		}
	}
	return days
}

// publicFiles returns the site's files by path, each with its time of writing if timed.
func (r *rig) publicFiles(timed bool) map[string]string {
	r.t.Helper()
	files, public := map[string]string{}, os.DirFS(r.archive.PublicDir())
	r.check(fs.WalkDir(public, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(public, path)
		if info, _ := entry.Info(); timed {
			data = append(data, info.ModTime().String()...)
		}
		files[path] = string(data)
		return err
	}))
	return files
}

func (r *rig) isPublic(days int, series string) bool {
	_, err := os.Stat(filepath.Join(r.archive.PublicDir(), (firstDay + puzzle.Date(days)).Format("2006/01/02"), series, "index.html"))
	return err == nil
}

// run starts the daemon, and returns the function that stops it.
func (r *rig) run() (stop func()) {
	ctx, cancel := context.WithCancel(r.t.Context())
	stopped := make(chan struct{})
	go func() {
		r.Run(ctx)
		close(stopped)
	}()
	return func() {
		cancel()
		<-stopped
	}
}
