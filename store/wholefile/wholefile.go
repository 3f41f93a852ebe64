// Package wholefile replaces a file so that a kill or a power cut leaves the old one or the new, and never a part.
package wholefile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"
)

// partialSuffix ends the name of a file that is still being written.
const partialSuffix = ".partial"

// Write is os.WriteFile for a whole file.
func Write(path string, data []byte, mode fs.FileMode) error {
	return Fill(path, func(draft string) error {
		err := os.WriteFile(draft, data, mode)
		_ = os.Chmod(draft, mode) // Some file systems have no modes.
		return err
	})
}

// Fill has fill write into an empty private file, and gives that the real name only once it is safe on disk.
func Fill(path string, fill func(draft string) error) error {
	file, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*"+partialSuffix)
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	err = fill(file.Name())
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	// Windows refuses for a moment while another program has the old file open.
	if err := robustio.Rename(file.Name(), path); err != nil {
		return err
	}
	// Windows cannot sync a folder, and needs no such help.
	if dir, err := os.Open(filepath.Dir(path)); err == nil {
		_ = dir.Sync()
		_ = dir.Close()
	}
	return nil
}

// RemoveDrafts clears what killed writers left of the files that a pattern names. The caller holds the lock that they held.
func RemoveDrafts(dir, namePattern string) {
	names, _ := os.ReadDir(dir)
	for _, name := range names {
		if partial, _ := filepath.Match("."+namePattern+".*"+partialSuffix, name.Name()); partial {
			_ = os.Remove(filepath.Join(dir, name.Name()))
		}
	}
}
