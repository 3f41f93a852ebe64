package folder

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strconv"
)

// privateDrafts is where files are written before they are renamed, out of readers' sight.
func (f *Folder) privateDrafts() string { return filepath.Join(f.state, "drafts") }

// publicDrafts serves instead where the public folder is a mount of its own, since a rename cannot cross file systems.
func (f *Folder) publicDrafts() string { return filepath.Join(f.public, ".drafts") }

// removeDrafts may fail unheard: drafts do no harm, and a folder that cannot be changed fails the next write.
func (f *Folder) removeDrafts() {
	_ = os.RemoveAll(f.privateDrafts())
	_ = os.RemoveAll(f.publicDrafts())
}

func (f *Folder) writeAll(files []File) error {
	// fresh has the folders seen so far, and whether each was made just now and so holds nothing to compare with.
	fresh := map[string]bool{}
	var scratch []byte
	for _, file := range files {
		parent := path.Dir(file.Path)
		if err := f.makeFolder(parent, fresh); err != nil {
			return err
		}
		if len(scratch) <= len(file.Data) {
			scratch = make([]byte, 2*len(file.Data)+1)
		}
		if !fresh[parent] && holds(f.publicPath(file.Path), file.Data, scratch) {
			continue
		}
		if err := f.publish(file); err != nil {
			return err
		}
	}
	return nil
}

func (f *Folder) makeFolder(name string, fresh map[string]bool) error {
	if _, seen := fresh[name]; seen {
		return nil
	}
	if name == "." {
		fresh[name] = false
		return os.MkdirAll(f.public, 0o755)
	}
	if err := f.makeFolder(path.Dir(name), fresh); err != nil {
		return err
	}
	err := os.Mkdir(f.publicPath(name), 0o755)
	if fresh[name] = err == nil; errors.Is(err, fs.ErrExist) {
		return nil
	}
	return err
}

// holds reports whether a file has just these bytes. The scratch space must be longer than they are.
func holds(name string, data, scratch []byte) bool {
	file, err := os.Open(name)
	if err != nil {
		return false
	}
	defer file.Close()
	length, _ := io.ReadFull(file, scratch[:len(data)+1])
	return bytes.Equal(scratch[:length], data)
}

func (f *Folder) publish(file File) error {
	target := f.publicPath(file.Path)
	var err error
	if !f.apart.Load() {
		err = f.replace(f.privateDrafts(), target, file.Data)
		if _, renameFailed := errors.AsType[*os.LinkError](err); renameFailed {
			f.apart.Store(true)
		}
	}
	if f.apart.Load() {
		err = f.replace(f.publicDrafts(), target, file.Data)
	}
	if err != nil {
		return err
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.tally.Written++
	f.tally.Warnings = append(f.tally.Warnings, file.Warnings...)
	return nil
}

// replace writes a draft and renames it over the target.
func (f *Folder) replace(drafts, target string, data []byte) error {
	draft := filepath.Join(drafts, strconv.FormatInt(f.drafts.Add(1), 10))
	err := f.writeDraft(draft, data)
	if errors.Is(err, fs.ErrNotExist) {
		if err = os.MkdirAll(drafts, 0o755); err == nil {
			err = f.writeDraft(draft, data)
		}
	}
	if err != nil {
		return err
	}
	return os.Rename(draft, target)
}

func (f *Folder) writeDraft(name string, data []byte) error {
	file, err := os.Create(name)
	if err != nil {
		return err
	}
	if _, err = file.Write(data); err == nil && f.Durable {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}
