//go:build linux

package endtoend

import (
	"bytes"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

const diskSize = 6 << 20

// smallDisk mounts a file system for one test, or skips it where that is not allowed.
func smallDisk(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	if err := syscall.Mount("tmpfs", dir, "tmpfs", 0, "size=6m"); err != nil {
		t.Skipf("cannot mount a tmpfs: %v", err)
	}
	t.Cleanup(func() { check(t, syscall.Unmount(dir, syscall.MNT_DETACH)) })
	return dir
}

// fill leaves so many bytes free, and returns the function that frees the rest.
func fill(t *testing.T, disk string, free int64) (empty func()) {
	t.Helper()
	ballast := filepath.Join(disk, "ballast")
	_ = os.WriteFile(ballast, make([]byte, diskSize), 0o600)
	info, err := os.Stat(ballast)
	check(t, err)
	check(t, os.Truncate(ballast, info.Size()-free))
	return func() { check(t, os.Remove(ballast)) }
}

func TestAFullDisk(t *testing.T) {
	t.Parallel()
	disk := smallDisk(t)
	p, roomy := &press{t: t, dir: disk + "/press"}, newPress(t, "kids,sudoku")
	for _, free := range []int64{0, 8 << 10, 20 << 10} {
		empty := fill(t, disk, free)
		p.refuses("no space left", "init")
		empty()
	}
	p.init("kids,sudoku")
	for _, each := range []*press{p, roomy} {
		each.configure("keep_days", "4")
		each.configure("keep", "1")
	}

	// More room moves the fault from the archive, through the site, to the backup.
	failing := ""
	for _, free := range []int64{0, 0, 4 << 10, 12 << 10, 24 << 10, 48 << 10, 96 << 10} {
		empty := fill(t, disk, free)
		p.day += 2
		code, _, stderr := p.try("publish")
		if failing += stderr; code != 1 || !strings.Contains(stderr, "free some space") {
			t.Fatalf("with %d bytes free: exit code %d\n%s", free, code, stderr)
		}
		p.run("verify")
		p.mustBeConsistent()
		empty()
		p.publishOn(p.day).mustEqual(roomy.publishOn(p.day))
	}
	for _, job := range []string{"series ", "site: ", "backup: "} {
		if !strings.Contains(failing, job) {
			t.Errorf("the disk never filled during %q", job)
		}
	}

	defer fill(t, disk, 0)()
	p.refuses("no space left", "backup", disk+"/copy.db")
	if _, err := os.Stat(disk + "/copy.db"); err == nil {
		t.Error("half a backup was left")
	}
	p.day++
	p.serve().awaitHealth(http.StatusServiceUnavailable, `"site"`)
}

func TestAReadOnlyFolder(t *testing.T) {
	t.Parallel()
	disk := smallDisk(t)
	p := (&press{t: t, dir: disk + "/press"}).init("kids")
	alert := filepath.Join(t.TempDir(), "alert")
	p.configure("on_failure", tomlList("sh", "-c", `echo "$PUZZLEPRESS_ERROR" >`+alert))
	p.publishOn(0)
	check(t, syscall.Mount("", disk, "", syscall.MS_REMOUNT|syscall.MS_RDONLY, ""))

	p.day++
	p.refuses("read-only file system", "publish")
	if !strings.Contains(readFile(t, alert), "read-only file system") {
		t.Error("the hook was not told")
	}
	p.refuses("read-only file system", "regenerate", "yesterday", "kids")
	p.refuses("due and not released", "status")
	p.run("verify")
	p.run("show", "today", "kids")
	p.run("backup", filepath.Join(t.TempDir(), "copy.db"))
	d := p.serve().awaitHealth(http.StatusServiceUnavailable, `"pass"`)
	if d.get("/2027/01/04/kids/").code != http.StatusOK {
		t.Error("the site is down")
	}

	check(t, syscall.Mount("", disk, "", syscall.MS_REMOUNT, ""))
	p.publishOn(1).mustEqual(newPress(t, "kids").publishOn(1))
}

func TestPublicMayBeAMountOfItsOwn(t *testing.T) {
	t.Parallel()
	p := newPress(t, "kids")
	disk := smallDisk(t)
	check(t, os.Symlink(disk, p.path("public")))
	p.publishOn(0).publishOn(1).mustEqual(newPress(t, "kids").publishOn(1))
	p.refuses("would be public", "backup", disk+"/copy.db")
}

func TestADamagedArchiveChangesNothing(t *testing.T) {
	t.Parallel()
	p := newPress(t, "kids,sudoku").publishOn(0).publishOn(1)
	backups, _ := filepath.Glob(p.path("backups/*"))
	newest, archive := backups[len(backups)-1], p.path("archive.db")
	sound, site := []byte(readFile(t, archive)), p.site()
	p.day++
	for name, damaged := range map[string][]byte{
		"emptied":   {},
		"cut short": sound[:12288],
		"zeroed":    append(sound[:8192:8192], make([]byte, len(sound)-8192)...),
		"altered":   bytes.ReplaceAll(sound, []byte(`"easy"`), []byte(`"hard"`)),
		"missing":   nil,
	} {
		if writeFile(t, archive, string(damaged)); damaged == nil {
			check(t, os.Remove(archive))
		}
		for _, line := range []string{
			"publish", "publish --rebuild --force", "serve --addr 127.0.0.1:0", "status", "verify", "dump",
			"show yesterday kids", "regenerate yesterday kids", "backup " + filepath.Join(t.TempDir(), "copy.db"),
		} {
			p.refuses(newest, strings.Fields(line)...)
		}
		p.refuses("never overwrites", "init")
		after, err := os.ReadFile(archive)
		if paths := p.site().differences(site); len(paths) > 0 || !bytes.Equal(after, damaged) || (err != nil) != (damaged == nil) {
			t.Errorf("%s: the archive was touched, or the site in %s", name, paths)
		}
	}
	p.run("restore", newest)
	p.publishOn(2).mustEqual(newPress(t, "kids,sudoku").publishOn(2))
}
