//go:build linux

package endtoend

import (
	"io/fs"
	"maps"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// files has the content of each file under a folder, by its path there.
type files map[string]string

func readFiles(t *testing.T, dir string) files {
	t.Helper()
	found := files{}
	if _, err := os.Stat(dir); err != nil {
		return found
	}
	check(t, fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			found[path] = readFile(t, dir+"/"+path)
		}
		return err
	}))
	return found
}

func (p *press) site() files { return readFiles(p.t, p.path("public")) }

// differences returns the paths that only one side has, or that differ.
func (f files) differences(other files) []string {
	differing := maps.Clone(f)
	maps.Copy(differing, other)
	maps.DeleteFunc(differing, func(path, _ string) bool {
		_, here := f[path]
		_, there := other[path]
		return here && there && f[path] == other[path]
	})
	return slices.Sorted(maps.Keys(differing))
}

var linkPattern = regexp.MustCompile(`(?:href|src)="([^"#?:]+)[#?"]`)

// links returns the addresses within the site that a page names.
func links(address, page string) (targets []string) {
	base := url.URL{Path: address}
	for _, match := range linkPattern.FindAllStringSubmatch(page, -1) {
		targets = append(targets, base.ResolveReference(&url.URL{Path: match[1]}).Path)
	}
	return targets
}

func isWhole(page string) bool { return strings.HasSuffix(strings.TrimSpace(page), "</html>") }

var datedPath = regexp.MustCompile(`^\d{4}/\d\d/\d\d/`)

// mustBeConsistent checks what a reader meets: no day before its time, no page cut short,
// and nothing missing that the front page leads to.
func (p *press) mustBeConsistent() {
	p.t.Helper()
	site := p.site()
	for path, content := range site {
		if datedPath.FindString(path) > p.now().Format("2006/01/02/") {
			p.t.Fatalf("%s is public early", path)
		}
		if strings.HasSuffix(path, ".html") && !isWhole(content) {
			p.t.Fatalf("%s is cut short", path)
		}
	}
	for _, target := range links("/", site["index.html"]) {
		if _, err := os.Stat(p.path("public" + target)); err != nil {
			p.t.Fatalf("the front page links to %s, which is not there", target)
		}
	}
}
