package store

import (
	"errors"
	"io"
	"os"
	"path/filepath"
)

// The archive holds the secret and tomorrow's answers.
const (
	ownerOnly    = 0o600
	ownerOnlyDir = 0o700
)

// partialSuffix ends the name of a file that is still being written.
const partialSuffix = ".partial"

// writeWhole has fill write a temporary file, and gives it the real name only once it is safe on disk.
func writeWhole(path string, fill func(temporary string) error) error {
	file, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*"+partialSuffix)
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	err = fill(file.Name())
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	if err := os.Rename(file.Name(), path); err != nil {
		return err
	}
	// Windows cannot sync a folder, and needs no such help.
	if dir, err := os.Open(filepath.Dir(path)); err == nil {
		_ = dir.Sync()
		_ = dir.Close()
	}
	return nil
}

// removePartial clears what killed writers left in a folder. The caller holds the lock that they held.
func removePartial(dir, namePattern string) {
	names, _ := os.ReadDir(dir)
	for _, name := range names {
		if partial, _ := filepath.Match("."+namePattern+".*"+partialSuffix, name.Name()); partial {
			_ = os.Remove(filepath.Join(dir, name.Name()))
		}
	}
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.OpenFile(to, os.O_WRONLY|os.O_TRUNC, ownerOnly)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Close())
}

// isWithin reports whether a folder is, or lies under, another, however the two are spelled or linked.
func isWithin(dir, ancestor string) bool {
	wanted, err := os.Stat(ancestor)
	if err != nil {
		return false
	}
	dir, _ = filepath.Abs(dir)
	dir, _ = filepath.EvalSymlinks(dir)
	for below := ""; dir != below; dir, below = filepath.Dir(dir), dir {
		if info, err := os.Stat(dir); err == nil && os.SameFile(info, wanted) {
			return true
		}
	}
	return false
}
