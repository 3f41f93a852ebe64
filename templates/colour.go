package templates

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"strings"
)

const defaultAccent = "#1f5a96"

// WCAG AA asks for a contrast of 4.5. These luminances give that on every surface of css/base.css, with some to spare.
const (
	mostLuminanceOnLight = 0.11
	leastLuminanceOnDark = 0.40
	// mostLuminanceOfTint is for the accent that tints the dark theme's lit cells and clues, under light text.
	mostLuminanceOfTint = 0.45
)

type colour [3]uint8

func parseColour(text string) (colour, error) {
	if text == "" {
		text = defaultAccent
	}
	digits, hasHash := strings.CutPrefix(text, "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	channels, err := hex.DecodeString(digits)
	if !hasHash || err != nil || len(channels) != 3 {
		return colour{}, fmt.Errorf("the accent %q is not a colour: write it as %s", text, defaultAccent)
	}
	return colour(channels), nil
}

func (c colour) String() string { return "#" + hex.EncodeToString(c[:]) }

// luminance is WCAG's relative luminance.
func (c colour) luminance() float64 {
	sum := 0.0
	for i, weight := range [3]float64{0.2126, 0.7152, 0.0722} {
		if level := float64(c[i]) / 255; level <= 0.04045 {
			sum += weight * level / 12.92
		} else {
			sum += weight * math.Pow((level+0.055)/1.055, 2.4)
		}
	}
	return sum
}

// blendUntil moves a colour towards another, no further than it takes to be readable.
func (c colour) blendUntil(other colour, readable func(luminance float64) bool) colour {
	blend := c
	for percent := 1; percent <= 100 && !readable(blend.luminance()); percent++ {
		for i := range c {
			blend[i] = uint8((int(c[i])*(100-percent) + int(other[i])*percent) / 100)
		}
	}
	return blend
}

// brightest returns the same hue at full strength.
func (c colour) brightest() colour {
	strongest := max(c[0], c[1], c[2], 1)
	for i := range c {
		c[i] = uint8(int(c[i]) * 255 / int(strongest))
	}
	return c
}

// accentRules give each theme a shade of the accent that can be read, whatever the publisher chose.
func accentRules(accent colour) string {
	onLight := accent.blendUntil(colour{}, func(l float64) bool { return l <= mostLuminanceOnLight })
	// White alone would wash the colour out, so it is added last.
	isBright := func(l float64) bool { return l >= leastLuminanceOnDark }
	onDark := accent.blendUntil(accent.brightest(), isBright).blendUntil(colour{255, 255, 255}, isBright)
	dark := "--accent:" + onDark.String()
	if tint := onDark.blendUntil(colour{}, func(l float64) bool { return l <= mostLuminanceOfTint }); tint != onDark {
		dark += ";--tint:" + tint.String()
	}
	return fmt.Sprintf(":root{--accent:%s}@media screen and (prefers-color-scheme:dark){:root{%s}}\n", onLight, dark)
}

// iconSquares are the white squares of the icon, a 3×3 crossword on the accent.
var iconSquares = [...]image.Point{{1, 0}, {2, 0}, {0, 1}, {1, 1}, {2, 1}, {0, 2}, {1, 2}}

// The icon's geometry, in its own units.
const (
	iconSide   = 32
	iconMargin = 6
	iconSquare = 6
	iconPitch  = 7
)

func iconSVG(accent colour) []byte {
	svg := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %[1]d"><rect width="%[1]d" height="%[1]d" rx="6" fill="%s"/><path fill="#fff" d="`, iconSide, accent)
	for _, at := range iconSquares {
		svg = fmt.Appendf(svg, "M%d %dh%dv%[3]dh-%[3]dz", iconMargin+at.X*iconPitch, iconMargin+at.Y*iconPitch, iconSquare)
	}
	return append(svg, `"/></svg>`...)
}

// iconPNG is the icon for home screens and link previews, which take no SVG.
func iconPNG(accent colour) []byte {
	const scale = 8 // 256 pixels: link previews want at least 200.
	palette := color.Palette{color.RGBA{accent[0], accent[1], accent[2], 255}, color.White}
	icon := image.NewPaletted(image.Rect(0, 0, iconSide*scale, iconSide*scale), palette)
	for _, at := range iconSquares {
		corner := at.Mul(iconPitch).Add(image.Pt(iconMargin, iconMargin)).Mul(scale)
		for y := range iconSquare * scale {
			for x := range iconSquare * scale {
				icon.SetColorIndex(corner.X+x, corner.Y+y, 1)
			}
		}
	}
	var out bytes.Buffer
	_ = png.Encode(&out, icon) // A valid image always encodes to memory.
	return out.Bytes()
}
