package typeface

import (
	"encoding/binary"
	"math/bits"
)

// Bounds on the faces' glyphs, for a reader that has to guess at their size.
const (
	Ascent    = 1000
	Descent   = -330
	CapHeight = 660
	Leftmost  = -700
	Rightmost = 2200
)

type table struct {
	tag  string
	data []byte
}

// Subset returns a TrueType font with the tables that PDF needs. Its glyph 0 is blank, and the given ones follow in order.
func Subset(glyphs []*Glyph) []byte {
	length, points, contours := 0, 0, 0
	for _, glyph := range glyphs {
		length += len(glyph.outline.data)
		points, contours = max(points, glyph.outline.points), max(contours, glyph.outline.contours)
	}
	outlines := make([]byte, 0, length)
	offsets, metrics := make([]byte, 8, 4*len(glyphs)+8), make([]byte, 4, 4*len(glyphs)+4)
	for _, glyph := range glyphs {
		outlines = append(outlines, glyph.outline.data...)
		offsets = binary.BigEndian.AppendUint32(offsets, uint32(len(outlines)))
		metrics = appendWords(metrics, glyph.Advance, glyph.outline.left)
	}
	count := len(glyphs) + 1
	return assemble(length+len(offsets)+len(metrics), []table{
		{"glyf", outlines},
		{"head", fontHeader()},
		{"hhea", appendWords(nil, 1, 0, Ascent, Descent, 0, Rightmost, Leftmost, Leftmost, Rightmost, 1, 0, 0, 0, 0, 0, 0, 0, count)},
		{"hmtx", metrics},
		{"loca", offsets},
		{"maxp", appendWords(nil, 1, 0, count, points, contours, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0)},
	})
}

func fontHeader() []byte {
	return appendWords(nil,
		1, 0, 1, 0, // the table's version, the font's
		0, 0, 0x5f0f, 0x3cf5, // room for the file's checksum, the magic number
		1, Em, // the baseline is at 0
		0, 0, 0, 0, 0, 0, 0, 0, // no dates
		Leftmost, Descent, Rightmost, Ascent,
		0, 1, 2, // plain style, legible at any size, left to right
		1, 0, // long offsets, the usual glyph format
	)
}

// assemble joins tables, which are in the order of their tags, under a directory with their checksums.
func assemble(sizeHint int, tables []table) []byte {
	const entrySize, fixedTablesSize, wholeFileSum = 16, 128, 0xb1b0afba
	depth := bits.Len(uint(len(tables))) - 1
	offset, sumOffset := 12+entrySize*len(tables), 0
	file := make([]byte, 0, offset+fixedTablesSize+sizeHint)
	file = appendWords(file, 1, 0, len(tables), entrySize<<depth, depth, entrySize*len(tables)-entrySize<<depth)
	for _, t := range tables {
		file = append(file, t.tag...)
		for _, field := range []uint32{checksum(padded(t.data)), uint32(offset), uint32(len(t.data))} {
			file = binary.BigEndian.AppendUint32(file, field)
		}
		if t.tag == "head" {
			sumOffset = offset + 8
		}
		offset += len(padded(t.data))
	}
	for _, t := range tables {
		file = append(file, padded(t.data)...)
	}
	binary.BigEndian.PutUint32(file[sumOffset:], wholeFileSum-checksum(file))
	return file
}

func checksum(data []byte) (sum uint32) {
	for ; len(data) >= 4; data = data[4:] {
		sum += binary.BigEndian.Uint32(data)
	}
	return sum
}

// padded rounds data up to whole 32-bit words.
func padded(data []byte) []byte { return append(data, make([]byte, -len(data)&3)...) }

// appendWords appends 16-bit numbers, signed or not.
func appendWords(data []byte, words ...int) []byte {
	for _, word := range words {
		data = binary.BigEndian.AppendUint16(data, uint16(word))
	}
	return data
}
