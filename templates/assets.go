package templates

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"fmt"
	"path"
	"strings"
	"sync"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"
)

//go:embed css js
var sources embed.FS

// Theme is the publisher's part of the design.
type Theme struct {
	// Accent is a colour written as #rgb or #rrggbb, or empty for the default.
	Accent string
	// Logo is an image, and LogoType its file's extension, such as ".svg".
	Logo     []byte
	LogoType string
	// Stylesheet is loaded after the site's own.
	Stylesheet []byte
}

// Assets are the files that pages load. Each has a hash of its content in its name, so it can be cached for ever.
type Assets struct {
	// Files are the contents by path from the site's root.
	Files map[string][]byte

	style, script, extraStyle, logo, icon, touchIcon string
	playerStyles, playerScripts                      map[puzzle.Kind]string
}

// NewAssets builds the assets of a theme. It fails only on an accent that is not a colour.
func NewAssets(theme Theme) (Assets, error) {
	accent, err := parseColour(theme.Accent)
	if err != nil {
		return Assets{}, err
	}
	a := Assets{Files: map[string][]byte{}, playerStyles: map[puzzle.Kind]string{}, playerScripts: map[puzzle.Kind]string{}}
	built := bundles()
	a.style = a.add("site.css", []byte(accentRules(accent)+built["site.css"]))
	a.script = a.add("site.js", []byte(built["site.js"]))
	for _, kind := range kinds {
		css, js := string(kind)+".css", string(kind)+".js"
		a.playerStyles[kind] = a.add(css, []byte(built[css]))
		a.playerScripts[kind] = a.add(js, []byte(built[js]))
	}
	a.icon = a.add("icon.svg", iconSVG(accent))
	a.touchIcon = a.add("icon.png", iconPNG(accent))
	if len(theme.Logo) > 0 {
		a.logo = a.add("logo"+strings.ToLower(theme.LogoType), theme.Logo)
	}
	if len(theme.Stylesheet) > 0 {
		a.extraStyle = a.add("extra.css", theme.Stylesheet)
	}
	return a, nil
}

func (a Assets) add(name string, content []byte) string {
	sum, extension := sha256.Sum256(content), path.Ext(name)
	hashed := "assets/" + strings.TrimSuffix(name, extension) + "." + hex.EncodeToString(sum[:5]) + extension
	a.Files[hashed] = content
	return hashed
}

// kinds each have a stylesheet css/KIND.css and a script js/KIND/player.js.
var kinds = [...]puzzle.Kind{puzzle.KindCrossword, puzzle.KindSudoku, puzzle.KindSwudoku}

// bundles joins the sources, so that a page loads one script and needs no build tool.
var bundles = sync.OnceValue(func() map[string]string {
	built := map[string]string{
		"site.css": joinStyles("base", "editions", "calendar"),
		"site.js":  script("js/site.js"),
	}
	for _, kind := range kinds {
		name := string(kind)
		built[name+".css"] = gridSizeRules() + joinStyles("player", "dialogs", name)
		built[name+".js"] = script("js/" + name + "/player.js")
	}
	return built
})

func joinStyles(names ...string) string {
	var out strings.Builder
	for _, name := range names {
		out.WriteString(strings.Join(codeLines("css/"+name+".css"), ""))
	}
	return out.String()
}

// script makes a classic script of a module. A sandboxed frame could load a module only from a host that sends CORS headers.
func script(entry string) string {
	return "\"use strict\";{\n" + joinModules(entry, map[string]bool{}) + "}\n"
}

// joinModules returns a module after all that it imports. They come to share one scope,
// so an import must fit on one line and rename nothing, and top-level names must differ.
func joinModules(name string, joined map[string]bool) string {
	if joined[name] {
		return ""
	}
	joined[name] = true
	var out strings.Builder
	for _, line := range codeLines(name) {
		if strings.HasPrefix(line, "import ") {
			out.WriteString(joinModules(path.Join(path.Dir(name), strings.Split(line, `"`)[1]), joined))
		} else {
			out.WriteString(strings.TrimPrefix(line, "export "))
		}
	}
	return out.String()
}

// codeLines returns a source's lines without indentation, and without the comments that have lines to themselves.
func codeLines(name string) []string {
	source, err := sources.ReadFile(name)
	if err != nil {
		panic(err) // The sources are compiled in, so any test that renders a page finds a wrong name.
	}
	var lines []string
	inComment := false
	for line := range strings.Lines(string(source)) {
		line = strings.TrimSpace(line)
		if inComment || strings.HasPrefix(line, "/*") {
			_, rest, closed := strings.Cut(line, "*/")
			line, inComment = rest, !closed
		}
		if line != "" && !strings.HasPrefix(line, "//") {
			lines = append(lines, line+"\n")
		}
	}
	return lines
}

// gridSizeRules hand a grid's size to the stylesheet, which a page cannot do itself without an inline style.
func gridSizeRules() string {
	var rules strings.Builder
	for _, side := range []string{"rows", "columns"} {
		for count := 1; count <= puzzle.MaxCrosswordSide; count++ {
			fmt.Fprintf(&rules, `[data-%s="%d"]{--%[1]s:%[2]d}`, side, count)
		}
	}
	return rules.String() + "\n"
}
