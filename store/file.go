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

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	return copyInto(to, source)
}

func copyInto(to string, source io.Reader) error {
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
