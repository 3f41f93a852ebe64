package site_test

import (
	"context"
	"errors"
	"flag"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"
	"github.com/puzzlepress/puzzlepress/site"
	"github.com/puzzlepress/puzzlepress/site/internal/fixture"
)

// TestMain makes the property test short and repeatable. -rapid.checks and -rapid.seed override it.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.checks": "20", "rapid.steps": "14", "rapid.seed": "1", "rapid.nofailfile": "true"} {
		_ = flag.Set(name, value) // Package rapid declares them all.
	}
	m.Run()
}

// failingArchive fails once some reads have been made, which stops an Update part way, as a kill would.
type failingArchive struct {
	*fixture.Archive
	failsAt int64
}

var errInterrupted = errors.New("interrupted")

func (a failingArchive) Before(series string, date puzzle.Date) (puzzle.Date, error) {
	if a.Reads.Load() >= a.failsAt {
		return 0, errInterrupted
	}
	return a.Archive.Before(series, date)
}

// history is a press to which anything may happen between updates.
type history struct {
	*press
	newest  puzzle.Date
	changed []puzzle.Date
	puzzles []puzzle.Puzzle
}

var someSeries = []string{"mini", "kids", "retired"}

func (h *history) release(t *rapid.T, date puzzle.Date) {
	for _, series := range rapid.SliceOfNDistinct(rapid.SampledFrom(someSeries), 1, 3, rapid.ID).Draw(t, "series") {
		h.archive.Release(date, series, h.puzzles[rapid.IntRange(0, len(h.puzzles)-1).Draw(t, "puzzle")], "A note")
	}
	h.newest, h.changed = max(h.newest, date), append(h.changed, date)
}

func (h *history) newDay(t *rapid.T) {
	h.release(t, h.newest+rapid.SampledFrom([]puzzle.Date{1, 1, 1, 2, 5, 40}).Draw(t, "gap"))
}

func (h *history) editOrLatePuzzle(t *rapid.T) {
	h.release(t, h.newest-rapid.SampledFrom([]puzzle.Date{0, 1, 2, 3, 4, 6, 41}).Draw(t, "age"))
}

func (h *history) changeSettings(t *rapid.T) {
	switch rapid.IntRange(0, 6).Draw(t, "setting") {
	case 0:
		h.cfg.Accent = rapid.SampledFrom([]string{"", "#a00"}).Draw(t, "accent")
	case 1:
		h.cfg.Downloads = !h.cfg.Downloads
	case 2:
		h.cfg.PDF = !h.cfg.PDF
	case 3:
		slices.Reverse(h.cfg.Series)
	case 4:
		h.cfg.BaseURL = rapid.SampledFrom([]string{"", "https://example.com/games"}).Draw(t, "base")
	default:
		h.drawKeepDays(t)
	}
}

func (h *history) drawKeepDays(t *rapid.T) {
	h.cfg.KeepDays = rapid.SampledFrom([]int{0, 0, 1, 3, 7, 42}).Draw(t, "keep")
}

func (h *history) interrupt(t *rapid.T) {
	job := h.job
	job.Changed = h.changed
	archive := failingArchive{h.archive, h.archive.Reads.Load() + rapid.Int64Range(0, 90).Draw(t, "reads")}
	if _, err := site.Update(context.Background(), h.cfg, archive, job); !errors.Is(err, errInterrupted) {
		must(t, err)
		h.changed = nil
	}
}

func (h *history) removePublic(t *rapid.T) {
	must(t, os.RemoveAll(h.job.Public))
	h.addOperatorsFile(t)
}

func (p *press) addOperatorsFile(t failer) {
	must(t, os.MkdirAll(p.path("2026/12"), 0o755))
	must(t, os.WriteFile(p.path("2026/12/advert.txt"), []byte("the operator's"), 0o644))
}

func (h *history) updateAndCompare(t *rapid.T) {
	h.update(t, h.changed...)
	h.changed = nil
	rebuilt := pressIn(scratchFolder(t), h.archive)
	rebuilt.cfg = h.cfg
	rebuilt.addOperatorsFile(t)
	rebuilt.update(t)
	if differing := differences(h.files(t), rebuilt.files(t)); len(differing) > 0 {
		t.Fatalf("these differ from a rebuilt site: %q", differing)
	}
}

func scratchFolder(t *rapid.T) string {
	folder, err := os.MkdirTemp("", "site")
	must(t, err)
	t.Cleanup(func() { must(t, os.RemoveAll(folder)) })
	return folder
}

func TestUpdatedSiteEqualsRebuiltSite(t *testing.T) {
	puzzles := []puzzle.Puzzle{fixture.Mini(), fixture.Sudoku("4"), fixture.Sudoku("5")}
	rapid.Check(t, func(t *rapid.T) {
		h := history{press: pressIn(scratchFolder(t), new(fixture.Archive)), newest: puzzle.NewDate(2026, 12, 28), puzzles: puzzles}
		h.cfg.PDF = rapid.IntRange(0, 3).Draw(t, "PDF") == 3
		h.drawKeepDays(t)
		h.addOperatorsFile(t)
		andCompare := func(change func(*rapid.T)) func(*rapid.T) {
			return func(t *rapid.T) {
				change(t)
				h.updateAndCompare(t)
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"day": h.newDay, "day and update": andCompare(h.newDay),
			"edit": h.editOrLatePuzzle, "edit and update": andCompare(h.editOrLatePuzzle),
			"interrupt": h.interrupt, "settings": h.changeSettings, "remove": h.removePublic,
		})
		h.updateAndCompare(t)
	})
}

func TestRestoredArchiveWithdrawsLaterDays(t *testing.T) {
	p, rebuilt := pressIn(t.TempDir(), fixture.Editions(fixture.Sunday, 3)), newPress(t)
	p.update(t)
	p.archive = rebuilt.archive
	p.update(t)
	rebuilt.update(t)
	if differing := differences(p.files(t), rebuilt.files(t)); len(differing) > 0 {
		t.Errorf("these differ from a rebuilt site: %q", differing)
	}
}
