package desk

import (
	"bytes"
	"cmp"
	"embed"
	"net/http"
	"path"
	"time"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"
	"github.com/puzzlepress/puzzlepress/site"
	"github.com/puzzlepress/puzzlepress/templates"
)

//go:embed static
var static embed.FS

func (v *visit) serveStatic() error {
	name := v.r.PathValue("name")
	content, err := static.ReadFile("static/" + name)
	if err != nil {
		return errNoPage
	}
	return v.serveFile(name, content)
}

// serveTheme lends the desk the public site's stylesheet and icon, by their names without the hash.
func (v *visit) serveTheme() error {
	assets, err := templates.NewAssets(templates.Theme{Accent: v.press.Config().Site.Accent})
	if err != nil {
		return err
	}
	name := v.r.PathValue("name")
	extension := path.Ext(name)
	pattern := "assets/" + name[:len(name)-len(extension)] + ".*" + extension
	for hashed, content := range assets.Files {
		if ok, _ := path.Match(pattern, hashed); ok {
			return v.serveFile(name, content)
		}
	}
	return errNoPage
}

func (d *day) servePreview() error {
	record, err := d.revision(d.r.PathValue("revision"))
	if err != nil {
		return err
	}
	return d.servePlayer(record)
}

func (p *proposal) servePreview() error { return p.servePlayer(p.change.After) }

// servePlayer serves a record's playable page, or one of that page's assets.
func (v *visit) servePlayer(record puzzle.Record) error {
	files, err := site.Preview(v.press.Config().Site, record)
	if err != nil {
		return err
	}
	name := cmp.Or(v.r.PathValue("file"), "index.html")
	content, ok := files[name]
	if !ok {
		return errNoPage
	}
	return v.serveFile(name, content)
}

func (v *visit) serveFile(name string, content []byte) error {
	http.ServeContent(v.w, v.r, name, time.Time{}, bytes.NewReader(content))
	return nil
}
