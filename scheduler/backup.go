package scheduler

import (
	"context"
	"fmt"
	"os"
	"time"
)

// Backup writes a verified copy of the archive to a file. It needs no config.
func Backup(options Options, path string) error {
	p := newPress(options)
	if err := p.archive.CopyTo(path); err != nil {
		return withRemedy(err)
	}
	// The copy is good even where the press folder is too full or too read-only to note it.
	_ = p.updateHealth(func(h *health) { h.LastBackup = p.timestamp() })
	return nil
}

// Restore makes a backup the archive, once no pass or render is under way. The next pass updates the site.
// It returns where it kept the file that it replaced. It needs no config, and makes the folder if that is lost too.
func Restore(ctx context.Context, options Options, path string) (kept string, err error) {
	if err := os.MkdirAll(options.Dir, 0o755); err != nil {
		return "", err
	}
	p := newPress(options)
	err = p.locked(ctx, passLock, func() error {
		return p.locked(ctx, renderLock, func() error {
			kept, err = p.archive.Restore(path, p.now())
			return err
		})
	})
	return kept, withRemedy(err)
}

// nextBackup returns when a rotated backup is due: at once if there is none, or else at the schedule's
// first time after the newest. So one that fell due while the press was down is not lost.
func (p *Press) nextBackup() (due time.Time, scheduled bool) {
	config := p.Config()
	schedule, err := parseSchedule(config.BackupSchedule)
	if err != nil {
		return due, false // The config's check lets through no bad schedule but "", which is off.
	}
	for _, backup := range p.archive.Backups() {
		// One dated well in the future, by a wrong clock, must not hold up the rest.
		if backup.Time.Sub(p.now()) < time.Hour {
			due = schedule.Next(backup.Time.In(config.Site.Zone))
		}
	}
	return due, true
}

func (p *Press) backupIfDue(ctx context.Context) error {
	due, scheduled := p.nextBackup()
	if !scheduled {
		p.record(map[string]error{backupJob: nil})
	}
	if !scheduled || due.After(p.now()) {
		return nil
	}
	// A copy dated by a wrong clock would pass for the newest for years. The pass reports the clock.
	if !p.trustsClock() {
		return nil
	}
	path, err := p.archive.Rotate(ctx, p.now(), p.Config().BackupsKept)
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	p.record(map[string]error{backupJob: err})
	if err != nil {
		return fmt.Errorf("backup: %w", err)
	}
	p.options.Log.Info("backed up", "file", path)
	return nil
}

// trustsClock leaves an unreadable archive for the backup itself to report.
func (p *Press) trustsClock() bool {
	state, _ := p.archive.State()
	return p.checkClock(state, p.Today(), false) == nil
}
