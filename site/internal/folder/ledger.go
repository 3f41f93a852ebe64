package folder

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// entries are a ledger's files, by path.
type entries map[string]entry

// entry is a file as it was left. It is zero for one that may not be written yet, which no file matches.
type entry struct {
	size, modified int64
	checksum       uint32
}

func entryFor(data []byte, info fs.FileInfo) entry {
	return entry{int64(len(data)), info.ModTime().UnixNano(), crc32.ChecksumIEEE(data)}
}

func (f *Folder) ledgerPath(ledger string) string { return filepath.Join(f.state, "ledgers", ledger) }

// Ledgers returns the ledgers' names, sorted.
func (f *Folder) Ledgers() (names []string, err error) {
	files, err := os.ReadDir(f.ledgerPath(""))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, file := range files {
		names = append(names, file.Name())
	}
	return names, err
}

func (f *Folder) readLedger(ledger string) (entries, error) {
	data, err := os.ReadFile(f.ledgerPath(ledger))
	if errors.Is(err, fs.ErrNotExist) {
		return entries{}, nil
	}
	return parseLedger(string(data)), err
}

// lostEntries stands for what a damaged ledger no longer lists. It is no file, so Check reports it until the whole ledger is put.
const lostEntries = ".files-of-a-damaged-ledger"

// parseLedger takes no path that would lead outside the public folder.
func parseLedger(text string) entries {
	owned := entries{}
	text, whole := strings.CutSuffix(text, "\n")
	if !whole {
		owned[lostEntries] = entry{}
	}
	for line := range strings.SplitSeq(text, "\n") {
		fields := strings.Split(line, "\t")
		path := fields[0]
		if !fs.ValidPath(path) || path == "." || strings.ContainsRune(path, 0) {
			path = lostEntries
		}
		var numbers [3]int64
		for i := 1; i < len(fields) && i <= len(numbers); i++ {
			numbers[i-1], _ = strconv.ParseInt(fields[i], 10, 64) // A garbled entry matches no file.
		}
		owned[path] = entry{numbers[0], numbers[1], uint32(numbers[2])}
	}
	return owned
}

func (e entries) text() (text []byte) {
	for _, path := range slices.Sorted(maps.Keys(e)) {
		text = fmt.Appendf(text, "%s\t%d\t%d\t%d\n", path, e[path].size, e[path].modified, e[path].checksum)
	}
	return text
}

func (f *Folder) writeLedger(ledger string, owned entries) error {
	if len(owned) == 0 {
		return os.Remove(f.ledgerPath(ledger))
	}
	if err := os.MkdirAll(f.ledgerPath(""), 0o700); err != nil {
		return err
	}
	return f.replace(f.privateDrafts(), f.ledgerPath(ledger), func(draft string) error { return f.writeDraft(draft, owned.text()) })
}

// Adopt enters in a ledger those of the paths that it lacks and that isOwn accepts.
func (f *Folder) Adopt(ledger string, paths []string, isOwn func(path string) bool) error {
	owned, err := f.readLedger(ledger)
	known := len(owned)
	for _, path := range paths {
		if _, entered := owned[path]; !entered && isOwn(path) {
			owned[path] = entry{}
		}
	}
	if err != nil || len(owned) == known {
		return err
	}
	return f.writeLedger(ledger, owned)
}

// Check returns, sorted, a ledger's files that are missing or do not hold what was written.
// It reads only a file whose time has changed, and in a round enters the new time of one that is sound.
func (f *Folder) Check(ledger string) (damaged []string, err error) {
	owned, err := f.readLedger(ledger)
	touched := false
	for path, written := range owned {
		info, err := os.Stat(f.publicPath(path))
		if err != nil || info.Size() != written.size {
			damaged = append(damaged, path)
		} else if info.ModTime().UnixNano() != written.modified {
			data, err := os.ReadFile(f.publicPath(path))
			if found := entryFor(data, info); err != nil || found.checksum != written.checksum || written == (entry{}) {
				damaged = append(damaged, path)
			} else {
				owned[path], touched = found, true
			}
		}
	}
	if err == nil && touched && f.inRound {
		err = f.writeLedger(ledger, owned)
	}
	slices.Sort(damaged)
	return damaged, err
}
