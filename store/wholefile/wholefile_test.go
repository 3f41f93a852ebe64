package wholefile

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestAFailedWriteLeavesTheOldFileAndNoDraft(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "notes")
	if err := Write(path, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	full := errors.New("the disk is full")
	err := Fill(path, func(draft string) error { return errors.Join(os.WriteFile(draft, []byte("ne"), 0o600), full) })
	text, _ := os.ReadFile(path)
	if files, _ := os.ReadDir(dir); !errors.Is(err, full) || string(text) != "old" || len(files) != 1 {
		t.Errorf("got %v, the text %q and the files %v", err, text, files)
	}
}
