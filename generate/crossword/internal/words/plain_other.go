//go:build !amd64 || purego

package words

func (b *Builder) addPlainLines(text []byte, separator byte) (size, lines int) {
	return b.addPlainLinesPortable(text, separator)
}
