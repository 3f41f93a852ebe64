package folder

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// round puts files that hold their own paths, and sweeps.
func round(public, state string, paths ...string) (Tally, error) {
	f := Open(public, state)
	var files []File
	for _, path := range paths {
		files = append(files, File{Path: path, Data: []byte(path), Warnings: []string{"about " + path}})
	}
	err := f.Put("all", nil, files)
	if err == nil {
		err = f.Sweep()
	}
	return f.Close(), err
}

func wantContents(t *testing.T, public string, want ...string) {
	t.Helper()
	var got []string
	must(t, fs.WalkDir(os.DirFS(public), ".", func(path string, _ fs.DirEntry, err error) error {
		got = append(got, path)
		return err
	}))
	if !slices.Equal(got[1:], want) {
		t.Errorf("the folder holds %q, want %q", got[1:], want)
	}
}

func TestDeletesOnlyItsOwnFiles(t *testing.T) {
	public, state := t.TempDir(), t.TempDir()
	_, err := round(public, state, "a/b/old", "c/old", "kept")
	must(t, err)
	must(t, os.WriteFile(filepath.Join(public, "c", "CNAME"), nil, 0o600))
	tally, err := round(public, state, "kept", "new")
	must(t, err)
	wantContents(t, public, "c", "c/CNAME", "kept", "new")
	if tally.Written != 1 || tally.Deleted != 2 || !slices.Equal(tally.Warnings, []string{"about new"}) {
		t.Errorf("the tally is %+v", tally)
	}
}

func TestFilesOfAFailedRoundAreNotForgotten(t *testing.T) {
	public, state := t.TempDir(), t.TempDir()
	must(t, os.WriteFile(filepath.Join(public, "obstacle"), nil, 0o600))
	if _, err := round(public, state, "first", "obstacle/second"); err == nil {
		t.Fatal("a file was written under a file")
	}
	_, err := round(public, state, "other")
	must(t, err)
	wantContents(t, public, "obstacle", "other")
}

func TestDamagedLedgerDeletesNothingOutside(t *testing.T) {
	parent, state := t.TempDir(), t.TempDir()
	public := filepath.Join(parent, "public")
	_, err := round(public, state, "page")
	must(t, err)
	must(t, os.WriteFile(filepath.Join(parent, "archive.db"), nil, 0o600))
	must(t, os.WriteFile(filepath.Join(state, "ledgers", "all"), []byte("../archive.db\n.\n\x00\n"), 0o600))
	_, err = round(public, state, "page")
	must(t, err)
	wantContents(t, parent, "archive.db", "public", "public/page")
}

func TestStateOnAnotherFileSystem(t *testing.T) {
	state, err := os.MkdirTemp("/dev/shm", "state")
	if err != nil {
		t.Skip("no second file system:", err)
	}
	defer os.RemoveAll(state)
	public := t.TempDir()
	_, err = round(public, state, "a/page", "b")
	must(t, err)
	wantContents(t, public, "a", "a/page", "b")
}

func TestANewFolderArrivesWholeOrNotAtAll(t *testing.T) {
	public, state := t.TempDir(), t.TempDir()
	if _, err := round(public, state, "year/month/page", "year/month/page/clash"); err == nil {
		t.Fatal("a file was written inside a file")
	}
	wantContents(t, public, "year")
	tally, err := round(public, state, "year/month/a/b/page", "year/month/index")
	must(t, err)
	wantContents(t, public, "year", "year/month", "year/month/a", "year/month/a/b", "year/month/a/b/page", "year/month/index")
	if tally.Written != 2 || len(tally.Warnings) != 2 {
		t.Errorf("the tally is %+v", tally)
	}
}

func TestCheckGoesByContent(t *testing.T) {
	public, state := t.TempDir(), t.TempDir()
	_, err := round(public, state, "altered", "cut", "gone", "sound", "touched")
	must(t, err)
	for name, text := range map[string]string{"altered": "ALTERED", "cut": "c", "touched": "touched"} {
		must(t, os.WriteFile(filepath.Join(public, name), []byte(text), 0o600))
		must(t, os.Chtimes(filepath.Join(public, name), time.Time{}, time.Unix(1, 0)))
	}
	must(t, os.Remove(filepath.Join(public, "gone")))
	if damaged, err := View(public, state).Check("all"); err != nil || !slices.Equal(damaged, []string{"altered", "cut", "gone"}) {
		t.Errorf("got %q and %v", damaged, err)
	}
}

func FuzzLedger(f *testing.F) {
	f.Add("a/b\t1\t2\t3\nbare\n../out\t1\n")
	f.Fuzz(func(t *testing.T, text string) {
		owned := parseLedger(text)
		if again := parseLedger(string(owned.text())); !maps.Equal(again, owned) {
			t.Errorf("%v came back as %v", owned, again)
		}
		for path := range owned {
			if !fs.ValidPath(path) {
				t.Errorf("%q leads outside", path)
			}
		}
	})
}
