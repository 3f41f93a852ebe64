package site_test

import (
	"fmt"
	"testing"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"
	"github.com/puzzlepress/puzzlepress/site/internal/fixture"
)

const daysInYear = 365

// BenchmarkRebuild writes ten years of five series into an empty folder.
func BenchmarkRebuild(b *testing.B) {
	archive := fixture.Editions(fixture.Monday, 10*daysInYear)
	for _, files := range []string{"html", "all"} {
		b.Run(files, func(b *testing.B) {
			for b.Loop() {
				p := pressIn(b.TempDir(), archive)
				p.cfg.Downloads, p.cfg.PDF = files == "all", files == "all"
				b.ReportMetric(float64(p.update(b).Written), "files")
			}
		})
	}
}

func BenchmarkNewDay(b *testing.B) {
	for _, years := range []int{1, 10} {
		b.Run(fmt.Sprintf("years=%d", years), func(b *testing.B) {
			today := fixture.Monday + 180
			p := pressIn(b.TempDir(), fixture.Editions(today-puzzle.Date(years*daysInYear), years*daysInYear))
			p.cfg.Downloads, p.cfg.PDF = false, false
			p.update(b)
			for ; b.Loop(); today++ {
				p.archive.ReleaseEditions(today, 1)
				p.update(b, today)
			}
		})
	}
}
