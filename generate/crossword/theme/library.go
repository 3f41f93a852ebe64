package theme

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"sync"
)

//go:embed data/*.toml
var data embed.FS

// Library is the themes that a press may run, its own first. Callers do not change them.
type Library []*Set

// Load reads a publisher's files and, if asked, the built-in themes. Beside an error, which names
// each fault by file and line, it returns all that is sound. A publisher's theme replaces a built-in one of its title.
func Load(files []string, builtin bool) (library Library, err error) {
	var faults []error
	sources, titles := map[string]string{}, map[string]bool{}
	for _, path := range files {
		sets, fileFaults := readFile(path)
		faults = append(faults, fileFaults...)
		for _, set := range sets {
			if earlier, taken := sources[set.ID()]; taken {
				faults = append(faults, fmt.Errorf("%s: the title %q is also at %s: give each theme its own", set.Source, set.Title, earlier))
				continue
			}
			library, sources[set.ID()], titles[set.titleKey()] = append(library, set), set.Source, true
		}
	}
	if builtin {
		sets, err := readBuiltin()
		library = append(library, slices.DeleteFunc(slices.Clone(sets), func(set *Set) bool { return titles[set.titleKey()] })...)
		faults = append(faults, err)
	}
	return library, errors.Join(faults...)
}

var readBuiltin = sync.OnceValues(func() (all []*Set, err error) {
	names, err := fs.Glob(data, "data/*.toml")
	faults := []error{err}
	for _, name := range names {
		text, err := data.ReadFile(name)
		sets, fileFaults := parse(name, string(text))
		all, faults = append(all, sets...), append(append(faults, err), fileFaults...)
	}
	for _, set := range all {
		set.Source = ""
	}
	return all, errors.Join(faults...)
})

// Find returns the theme with an ID or a title, or nil.
func (l Library) Find(name string) *Set {
	title := (&Set{Title: name}).titleKey()
	if i := slices.IndexFunc(l, func(set *Set) bool { return set.ID() == name || set.titleKey() == title }); i >= 0 {
		return l[i]
	}
	return nil
}
