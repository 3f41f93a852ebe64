package typeface

import (
	"encoding/binary"
	"slices"
	"testing"
	"unicode"

	"golang.org/x/image/font/sfnt"
)

func TestPrintable(t *testing.T) {
	for _, c := range []struct {
		text, want string
		replaced   int
	}{
		{"Plain (text)", "Plain (text)", 0},
		{" two\t\r\nlines\u00a0 ", "two lines", 0},
		{"cafe\u0301 soft\u00adly ♥\ufe0f", "café softly ♥", 0},
		{"Ａ① ḁ", "A1 a", 3},
		{"F♯ or G♭", "F# or Gb", 2},
		{"☃\u200d☃", "[snowman][snowman]", 2},
		{"≢", "[not identical to]", 1},
		{"日\x00\xff", "???", 3},
	} {
		if got, replacements := Printable(c.text); got != c.want || len(replacements) != c.replaced {
			t.Errorf("%q became %q with %v, want %q with %d", c.text, got, replacements, c.want, c.replaced)
		}
	}
}

// Printable asks only Sans, so Bold must have the same characters.
func TestWhateverIsPrintableCanBeDrawn(t *testing.T) {
	for character := range rune(0x20000) {
		text, replacements := Printable("." + string(character))
		if !Sans().Covers(text) || !Bold().Covers(text) {
			t.Fatalf("%U became %q, which the fonts lack", character, text)
		}
		if text == "." && replacements == nil && unicode.In(character, unicode.L, unicode.N, unicode.P, unicode.S) {
			t.Fatalf("%U was dropped in silence", character)
		}
	}
}

func TestKerning(t *testing.T) {
	if face := Serif(); face.Width("To") >= face.Width("T")+face.Width("o") {
		t.Error("the o is not tucked under the T")
	}
}

func TestSubsetKeepsEveryOutline(t *testing.T) {
	for _, face := range []*Face{Sans(), Bold(), Serif()} {
		var glyphs []*Glyph
		for character := range rune(0x3000) {
			if glyph := face.find(character); glyph != nil {
				glyphs = append(glyphs, glyph)
			}
		}
		file := Subset(glyphs)
		if checksum(file) != 0xb1b0afba {
			t.Errorf("%s: wrong checksum", face.Name)
		}
		subset, err := sfnt.Parse(withCharacterMap(file))
		if err != nil {
			t.Fatalf("%s: %v", face.Name, err)
		}
		for i, glyph := range glyphs {
			want, _ := face.font.LoadGlyph(nil, glyph.index, Em, nil)
			got, err := subset.LoadGlyph(nil, sfnt.GlyphIndex(i+1), Em, nil)
			if err != nil || !sameShape(got, want) {
				t.Fatalf("%s %U: %v\n got %v\nwant %v", face.Name, glyph.Character, err, got, want)
			}
		}
	}
}

// sameShape allows a contour to start at another of its points.
func sameShape(a, b sfnt.Segments) bool {
	missing := func(from, in sfnt.Segments) bool {
		return slices.ContainsFunc(from, func(s sfnt.Segment) bool {
			return s.Op == sfnt.SegmentOpQuadTo && !slices.ContainsFunc(in, func(o sfnt.Segment) bool { return o.Args[0] == s.Args[0] })
		})
	}
	return a.Bounds() == b.Bounds() && !missing(a, b) && !missing(b, a)
}

// withCharacterMap adds the tables that sfnt wants and PDF does without.
func withCharacterMap(file []byte) []byte {
	tables := []table{{"cmap", appendWords(nil, 0, 1, 3, 1, 0, 12, 6, 10, 0, 0, 0)}}
	for entry := range slices.Chunk(file[12:12+16*int(file[5])], 16) {
		offset, length := binary.BigEndian.Uint32(entry[8:]), binary.BigEndian.Uint32(entry[12:])
		tables = append(tables, table{string(entry[:4]), slices.Clone(file[offset : offset+length])})
	}
	return assemble(len(file), append(tables, table{"post", append(appendWords(nil, 3, 0), make([]byte, 28)...)}))
}
