package words

import (
	"encoding/binary"
	"math/bits"
)

// Reading a large list costs more than most fills, so its commonest lines are taken eight bytes at a time.

const (
	eachByte = 0x0101010101010101
	// plainLetters is the longest word taken this way, and plainReach the most bytes looked at for its line.
	plainLetters = 23
	plainReach   = 32
)

// letterRun returns how many of eight bytes are ASCII letters before the first that is not.
func letterRun(eight uint64) int {
	lower := eight&(0x7f*eachByte) | 0x20*eachByte
	fromA, pastZ := lower+(0x80-'a')*eachByte, lower+(0x7f-'z')*eachByte
	return bits.TrailingZeros64((^fromA|pastZ|eight)&(0x80*eachByte)) / 8
}

// letterCodes turns eight ASCII letters into codes. What follows a byte that is no letter is garbage.
func letterCodes(eight uint64) uint64 { return eight&(0x1f*eachByte) - eachByte }

// addPlainLinesPortable is the shortcut for lines of ASCII letters, perhaps with a score of up to three digits.
func (b *Builder) addPlainLinesPortable(text []byte, separator byte) (size, lines int) {
	for ; size+plainReach <= len(text); lines++ {
		line := (*[plainReach]byte)(text[size:])
		first, second := binary.LittleEndian.Uint64(line[:]), binary.LittleEndian.Uint64(line[8:])
		length := letterRun(first)
		if length += letterRun(second) & -(length >> 3); length == 16 {
			length += letterRun(binary.LittleEndian.Uint64(line[16:]))
		}
		if length < 2 || length > plainLetters {
			break
		}
		end, score := length, DefaultScore
		if line[end] == separator && line[end+1]-'0' < 10 {
			for score, end = 0, end+1; line[end]-'0' < 10 && end <= length+3; end++ {
				score = score*10 + int(line[end]-'0')
			}
		}
		if line[end] == '\r' {
			end++
		}
		if line[end] != '\n' {
			break
		}
		size += end + 1
		if b.Ignore>>length&1 == 0 {
			room := (*[24]byte)(b.piles[length].add(length, tag{b.added, int32(score)}))
			binary.LittleEndian.PutUint64(room[:], letterCodes(first))
			binary.LittleEndian.PutUint64(room[8:], letterCodes(second))
			binary.LittleEndian.PutUint64(room[16:], letterCodes(binary.LittleEndian.Uint64(line[16:])))
		}
		b.added++
	}
	return size, lines
}
