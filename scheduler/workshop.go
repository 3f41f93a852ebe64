package scheduler

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/generate/crossword"
	"github.com/puzzlepress/puzzlepress/generate/puzzle"
	"github.com/puzzlepress/puzzlepress/store"
)

// drawsPerPuzzle is how many seeds a day may try. With one, an unlucky seed would fail at every pass for ever.
const drawsPerPuzzle = 3

// workshop makes puzzles for one pass or one edit. It is dropped afterwards, so an idle press holds no word list.
type workshop struct {
	*Press
	config *Config
	maker  *generate.Maker
	// reportWords logs the lines that the publisher's word files lost.
	reportWords sync.Once
}

func (p *Press) newWorkshop(config *Config) *workshop {
	return &workshop{Press: p, config: config, maker: generate.NewMaker(config.Words)}
}

// supply makes the missing puzzles, each series in date order. A series stops at its
// first failure, since later days depend on earlier ones. Only damage is returned.
func (w *workshop) supply(ctx context.Context, missing map[string][]puzzle.Date, outcomes map[string]error) error {
	// The series of one kind take turns day by day, because a crossword remembers the others' words and themes.
	byKind := map[puzzle.Kind][]Series{}
	var done, total int
	for _, series := range w.config.Series {
		if outcomes[seriesJob(series.Name)] == nil {
			byKind[series.Kind], total = append(byKind[series.Kind], series), total+len(missing[series.Name])
		}
	}
	var (
		group  sync.WaitGroup
		mutex  sync.Mutex
		damage error
	)
	supplied := func(series Series, date puzzle.Date) bool {
		err := w.surviving(func() error { return w.supplyOne(ctx, series, date) })
		mutex.Lock()
		defer mutex.Unlock()
		done++
		w.options.Progress("generating", done, total)
		if errors.Is(err, store.ErrDamaged) {
			damage = err
		} else if err != nil {
			outcomes[seriesJob(series.Name)] = fmt.Errorf("%s: %w", date, err)
		}
		return err == nil
	}
	for _, turns := range byKind {
		group.Go(func() {
			failed := map[string]bool{}
			for _, date := range datesOf(turns, missing) {
				for _, series := range turns {
					if _, lacks := slices.BinarySearch(missing[series.Name], date); lacks && !failed[series.Name] {
						failed[series.Name] = !supplied(series, date)
					}
				}
			}
		})
	}
	group.Wait()
	return errors.Join(damage, ctx.Err())
}

// datesOf returns, in order, the dates that any of the series lacks.
func datesOf(turns []Series, missing map[string][]puzzle.Date) (dates []puzzle.Date) {
	for _, series := range turns {
		dates = append(dates, missing[series.Name]...)
	}
	slices.Sort(dates)
	return slices.Compact(dates)
}

func (w *workshop) supplyOne(ctx context.Context, series Series, date puzzle.Date) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	order, err := w.order(series, date, 1)
	if err != nil {
		return err
	}
	made, warnings, err := w.makeAnyDraw(ctx, order)
	if err != nil {
		return err
	}
	_, err = w.archive.Put(puzzle.Record{
		Listing: puzzle.Listing{Date: date, Series: series.Name, Revision: 1},
		Created: w.timestamp(), Action: "generate", Puzzle: made,
	})
	if errors.Is(err, store.ErrStale) {
		return nil // An editor filled the day meanwhile.
	}
	if err != nil {
		return err
	}
	w.options.Log.Debug("generated", "date", date, "series", series.Name)
	for _, warning := range warnings {
		w.options.Log.Warn("house rule given up", "date", date, "series", series.Name, "rule", warning)
	}
	return nil
}

func (w *workshop) makeAnyDraw(ctx context.Context, order generate.Order) (made puzzle.Puzzle, warnings []string, err error) {
	order.Draw *= drawsPerPuzzle
	for range drawsPerPuzzle {
		if made, warnings, err = w.make(w.maker, ctx, order); err == nil {
			err = made.Check()
		}
		if err == nil || ctx.Err() != nil {
			break
		}
		order.Draw++
	}
	if order.Kind == puzzle.KindCrossword {
		w.reportWords.Do(w.logSkippedWords)
	}
	return made, warnings, err
}

func (w *workshop) logSkippedWords() {
	if bank, err := w.maker.Bank(); err == nil {
		for _, warning := range bank.Warnings() {
			w.options.Log.Warn("word files", "warning", warning)
		}
	}
}

// order gathers the inputs of one revision of a day's puzzle.
func (w *workshop) order(series Series, date puzzle.Date, revision int) (order generate.Order, err error) {
	order = generate.Order{Kind: series.Kind, Settings: series.Settings[date.Weekday()], Date: date, Series: series.Name, Revision: revision}
	if order.Secret, err = w.archive.Secret(); err == nil && series.Kind == puzzle.KindCrossword {
		if order.Memory, err = w.memory(series.Name, date); err == nil {
			order.Memory.SameDay, err = w.sameDayAnswers(order)
		}
		order.TakesDated = len(w.config.Words.Themes) > 0 && w.config.datedSeries(date).Name == series.Name
	}
	return order, err
}

// sameDayAnswers returns the answers of the day's other crosswords. A first revision
// looks only at the series before its own, so that it is the same however the passes fall.
func (w *workshop) sameDayAnswers(order generate.Order) (answers []string, err error) {
	for _, series := range w.config.Series {
		if series.Name == order.Series && order.Revision == 1 {
			break
		}
		if series.Name == order.Series || series.Kind != puzzle.KindCrossword {
			continue
		}
		record, err := w.archive.Get(order.Date, series.Name, 0)
		if err != nil && !errors.Is(err, store.ErrNotFound) {
			return nil, err
		}
		if grid, ok := record.Puzzle.(*puzzle.Crossword); ok {
			for _, entry := range grid.Entries {
				answers = append(answers, entry.Answer)
			}
		}
	}
	return answers, nil
}

// memory is what a day's crossword must not repeat: the series' days on both sides of it, its patterns, the press's themes and the bans.
func (w *workshop) memory(series string, date puzzle.Date) (memory crossword.Memory, err error) {
	nearby := store.Query{Series: series, From: date - crossword.MemoryDays, To: date + crossword.MemoryDays}
	for record, err := range w.archive.Records(nearby) {
		if err != nil {
			return memory, err
		}
		if grid, ok := record.Puzzle.(*puzzle.Crossword); ok && record.Date != date {
			memory.Nearby = append(memory.Nearby, crossword.Neighbour{Days: int(record.Date - date), Crossword: grid})
		}
	}
	if memory.Patterns, err = w.archive.Patterns(series); err != nil {
		return memory, err
	}
	if memory.ThemeUses, err = w.archive.ThemeUses(); err != nil {
		return memory, err
	}
	memory.ThemeUses = slices.DeleteFunc(memory.ThemeUses, func(use puzzle.ThemeUse) bool { return use.Date == date && use.Series == series })
	memory.Banned, err = w.archive.Bans()
	return memory, err
}
