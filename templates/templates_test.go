package templates

import (
	"regexp"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"
)

func TestBundlesDeclareEachNameOnce(t *testing.T) {
	declaration := regexp.MustCompile(`(?m)^(?:export )?(?:async )?(?:function|class|const|let) (\w+)`)
	for _, entry := range []string{"js/site.js", "js/crossword/player.js", "js/sudoku/player.js", "js/swudoku/player.js"} {
		modules, declaredIn := map[string]bool{}, map[string]string{}
		bundle := joinModules(entry, modules)
		if regexp.MustCompile(`(?m)^(import|export|/\*|\*|//|\} from)`).MatchString(bundle) {
			t.Errorf("%s keeps an import, an export or a comment", entry)
		}
		for module := range modules {
			source, _ := sources.ReadFile(module)
			for _, match := range declaration.FindAllStringSubmatch(string(source), -1) {
				if other := declaredIn[match[1]]; other != "" {
					t.Errorf("%s and %s both declare %s", module, other, match[1])
				}
				declaredIn[match[1]] = module
			}
		}
	}
}

func TestAnyAccentIsReadable(t *testing.T) {
	// The darkest surface under accent text in the light theme, and the lightest in the dark.
	light, dark := colour{0xef, 0xeb, 0xe2}, colour{0x38, 0x38, 0x36}
	for _, text := range []string{"", "#fff", "#000", "#ff0", "#00F", "#e91e63", "#777777"} {
		accent, err := parseColour(text)
		if err != nil {
			t.Fatal(err)
		}
		shades := regexp.MustCompile(`#\w{6}`).FindAllString(accentRules(accent), -1)
		onLight, _ := parseColour(shades[0])
		onDark, _ := parseColour(shades[1])
		if contrast(light, onLight) < 4.5 || contrast(onDark, dark) < 4.5 {
			t.Errorf("%q gives %q, which are too faint", text, shades)
		}
	}
	for _, text := range []string{"red", "fff", "#ffff", "#12345g", "#"} {
		if _, err := parseColour(text); err == nil {
			t.Errorf("%q passed for a colour", text)
		}
	}
}

func contrast(lighter, darker colour) float64 {
	return (lighter.luminance() + 0.05) / (darker.luminance() + 0.05)
}

func TestSquaresAreNumberedAsSlotsAre(t *testing.T) {
	c := &puzzle.Crossword{Solution: strings.Fields("ЖАР#AB A#C#D# EFGHIJ ##K#L#")}
	want := map[puzzle.Cell]int{}
	for _, slot := range c.Slots() {
		want[slot.Cells[0]] = slot.Number
	}
	for row, squares := range squaresOf(c) {
		for column, square := range squares {
			if number := want[puzzle.Cell{Row: row, Column: column}]; square.number != number {
				t.Errorf("row %d, column %d has the number %d, want %d", row, column, square.number, number)
			}
		}
	}
}
