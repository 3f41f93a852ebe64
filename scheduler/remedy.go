package scheduler

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"syscall"
)

// withRemedy adds the way out to a fault of the disk.
func withRemedy(err error) error {
	// bbolt passes on some system errors as text alone.
	is := func(cause syscall.Errno) bool { return strings.Contains(err.Error(), cause.Error()) }
	switch {
	case err == nil:
		return nil
	case is(syscall.ENOSPC) || is(syscall.EDQUOT):
		return fmt.Errorf("%w; nothing is lost: free some space", err)
	case errors.Is(err, syscall.EROFS) || errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("%w; nothing is lost: give this user access, or run as the owner of the press folder", err)
	}
	return err
}
