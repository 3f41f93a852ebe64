// Audit simulates the default mini and crossword series, and measures them against the house rules.
// Its checks share no code with the constructor: it reads the puzzles and the printed bank, as an outsider would.
//
//	go run ./cmd/puzzlepress/internal/audit [-days 365] [-seed TEXT] [-show]
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/puzzlepress/puzzlepress/cmd/puzzlepress/internal/config"
	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/generate/crossword"
	"github.com/puzzlepress/puzzlepress/generate/puzzle"
	"github.com/puzzlepress/puzzlepress/scheduler"
)

func main() {
	days := flag.Int("days", 365, "how many days to simulate")
	seed := flag.String("seed", "audit", "the secret that the puzzles derive from")
	show := flag.Bool("show", false, "print every puzzle, to be read as a solver would")
	flag.Parse()
	result, err := simulate(*days, *seed)
	if err != nil {
		fmt.Fprintln(os.Stderr, "audit:", err)
		os.Exit(1)
	}
	if *show {
		result.printPuzzles(os.Stdout)
	}
	if faults := result.report(os.Stdout); faults > 0 {
		fmt.Fprintf(os.Stderr, "audit: %d limits are broken\n", faults)
		os.Exit(1)
	}
}

// issue is one day of one series.
type issue struct {
	date puzzle.Date
	*puzzle.Crossword
}

// simulation is what some days of the press produced, and what they cost.
type simulation struct {
	days        int
	series      map[string][]issue
	bank        map[string]listing
	concessions int
	load, cpu   time.Duration
}

var seriesNames = []string{"mini", "crossword"}

func simulate(days int, seed string) (*simulation, error) {
	settings, err := config.Starter{Title: "Audit", Timezone: "UTC", Start: puzzle.NewDate(2027, time.January, 4), Series: seriesNames}.Config()
	if err != nil {
		return nil, err
	}
	maker, began := generate.NewMaker(settings.Words), processCPU()
	bank, err := maker.Bank()
	if err != nil {
		return nil, err
	}
	s := &simulation{days: days, series: map[string][]issue{}, load: processCPU() - began}
	if s.bank, err = readBank(bank); err != nil {
		return nil, err
	}
	before := processCPU()
	for _, series := range settings.Series {
		if err := s.run(maker, series, settings.Start, seed); err != nil {
			return nil, err
		}
	}
	s.cpu = processCPU() - before
	return s, nil
}

func (s *simulation) run(maker *generate.Maker, series scheduler.Series, start puzzle.Date, seed string) error {
	patterns := map[uint64]bool{}
	for date := start; date < start+puzzle.Date(s.days); date++ {
		order := generate.Order{
			Kind: series.Kind, Settings: series.Settings[date.Weekday()], Date: date, Series: series.Name,
			Revision: 1, Secret: []byte(seed), Memory: crossword.Memory{Patterns: patterns},
		}
		earlier := s.series[series.Name]
		for _, past := range earlier[max(0, len(earlier)-crossword.MemoryDays):] {
			order.Memory.Nearby = append(order.Memory.Nearby, crossword.Neighbour{Days: int(past.date - date), Crossword: past.Crossword})
		}
		for _, other := range seriesNames[:slices.Index(seriesNames, series.Name)] {
			for _, entry := range s.series[other][date-start].Entries {
				order.Memory.SameDay = append(order.Memory.SameDay, entry.Answer)
			}
		}
		made, warnings, err := maker.Make(context.Background(), order)
		if err == nil {
			err = made.Check()
		}
		if err != nil {
			return fmt.Errorf("%s %s: %w", date, series.Name, err)
		}
		for _, warning := range warnings {
			fmt.Fprintln(os.Stderr, date, series.Name, "gave up a rule:", warning)
		}
		grid := made.(*puzzle.Crossword)
		s.concessions += len(warnings)
		s.series[series.Name], patterns[grid.PatternID()] = append(earlier, issue{date, grid}), true
	}
	return nil
}
