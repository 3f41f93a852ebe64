package store

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"
)

// age places a copy of an archive in its history. No clock has a part in it, since a wrong one dates backups too.
// It is zero for a file that cannot be read.
type age struct {
	restores uint64
	writes   int
	secret   []byte
	// revisions and released show whether a later copy holds anything more.
	revisions int
	released  puzzle.Date
}

func ageOf(path string) (found age) {
	_ = viewFile(path, func(t tables) error {
		state, stateErr := t.state()
		secret, secretErr := t.secret()
		read := age{restores: t.meta.Sequence(), writes: t.meta.Tx().ID(), secret: secret, released: state.Released}
		err := cmp.Or(stateErr, secretErr, t.meta.getJSON(countKey, &read.revisions))
		if err == nil {
			found = read
		}
		return err
	})
	return found
}

func (a age) compare(b age) int {
	return cmp.Or(cmp.Compare(a.restores, b.restores), cmp.Compare(a.writes, b.writes))
}

// agedBackup is a backup that has been opened.
type agedBackup struct {
	Backup
	age
}

// backupsByAge returns the rotated copies, the one with the oldest data first.
func (a *Archive) backupsByAge() (backups []agedBackup) {
	for _, backup := range a.Backups() {
		backups = append(backups, agedBackup{backup, ageOf(backup.Path)})
	}
	slices.SortStableFunc(backups, func(x, y agedBackup) int { return x.compare(y.age) })
	return backups
}

// bestBackup returns the path of the sound backup with the newest data, or "".
func (a *Archive) bestBackup() string {
	for _, backup := range slices.Backward(a.backupsByAge()) {
		if inspectFile(backup.Path) == nil {
			return backup.Path
		}
	}
	return ""
}

// checkAge finds an old copy that has been put over the archive, from which a pass would make released days anew.
func (a *Archive) checkAge() error {
	own := ageOf(a.Path())
	for _, backup := range slices.Backward(a.backupsByAge()) {
		holdsMore := backup.revisions > own.revisions || backup.released > own.released
		if bytes.Equal(backup.secret, own.secret) && backup.compare(own) > 0 && holdsMore && inspectFile(backup.Path) == nil {
			return damaged("it is an old copy, which lacks what a backup has")
		}
	}
	return nil
}

// countRestores returns the most restores that the archive or any of its backups has been through.
func (a *Archive) countRestores() uint64 {
	most := ageOf(a.Path()).restores
	for _, backup := range a.backupsByAge() {
		most = max(most, backup.restores)
	}
	return most
}
