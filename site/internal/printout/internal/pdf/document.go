// Package pdf writes the small part of PDF 1.4 that a printout needs: rules, tints, rings and searchable text.
//
// A general library reads and cuts down its fonts again for each document, which is most of the cost of an edition.
// Here a glyph is read once for the life of the process. The bytes depend on nothing but what was drawn.
package pdf

import (
	"fmt"

	"github.com/puzzlepress/puzzlepress/site/internal/printout/internal/typeface"
)

// Document is a file in the making. It is not safe for concurrent use.
type Document struct {
	Width, Height Length
	Title, Author string
	pages         []*Page
	fonts         []*font
}

// usualContent is room for the operators of a crossword's page.
const usualContent = 20 << 10

// AddPage starts a new last page.
func (d *Document) AddPage() *Page {
	page := &Page{document: d, tint: Black, content: make([]byte, 0, usualContent)}
	// Lengths become the page's units, and lines get square ends.
	page.content = append(page.content, ".01 0 0 .01 0 0 cm 2 J\n"...)
	d.pages = append(d.pages, page)
	return page
}

func (d *Document) fontOf(face *typeface.Face) *font {
	for _, f := range d.fonts {
		if f.face == face {
			return f
		}
	}
	f := &font{face: face, resource: fmt.Sprintf("/F%d", len(d.fonts)), others: map[rune]uint16{}}
	d.fonts = append(d.fonts, f)
	return f
}

// Bytes returns the finished file.
func (d *Document) Bytes() []byte {
	w := newWriter()
	defer w.release()
	var fonts, pages []byte
	for _, f := range d.fonts {
		fonts = fmt.Appendf(fonts, "%s %d 0 R", f.resource, f.write(w))
	}
	// Each page names the tree, which follows them and their contents.
	tree := w.next() + 2*len(d.pages)
	for _, page := range d.pages {
		pages = fmt.Appendf(pages, "%d 0 R ", w.object("/Type/Page/Parent %d 0 R/Contents %d 0 R", tree, w.stream("", page.content)))
	}
	w.object("/Type/Pages/Kids[%s]/Count %d/MediaBox[0 0 %s %s]/Resources<</Font<<%s>>>>",
		pages, len(d.pages), d.Width.InPoints(), d.Height.InPoints(), fonts)
	catalog := w.object("/Type/Catalog/Pages %d 0 R/ViewerPreferences<</DisplayDocTitle true>>", tree)
	info := w.object("/Title<FEFF%X>/Author<FEFF%X>/Producer(Puzzlepress)", utf16Bytes(d.Title), utf16Bytes(d.Author))
	return w.finish(catalog, info)
}
