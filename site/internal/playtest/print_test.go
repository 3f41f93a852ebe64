package playtest

import (
	"bytes"
	"os/exec"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"

	"github.com/puzzlepress/puzzlepress/site/internal/fixture"

	"github.com/puzzlepress/puzzlepress/generate/testdata/testenv"
)

// printed returns the page on paper of a size in inches, with backgrounds off, after a tool of Poppler's has read it.
func (b *tab) printed(width, height float64, tool string, args ...string) []byte {
	b.Helper()
	command := exec.Command(testenv.Program(b, tool), args...)
	command.Stdin = bytes.NewReader(call(b, page.PrintToPDF, page.PrintToPDFParams{PaperWidth: width, PaperHeight: height}).Data)
	out, err := command.Output()
	if err != nil {
		b.Fatalf("%s: %v", tool, err)
	}
	return out
}

func TestPrintsOnOnePage(t *testing.T) {
	s := newSite(t)
	guest := fixture.Large(21)
	guest.Title, guest.Copyright, guest.Notes = "A title", "© A guest", strings.Repeat("A long note. ", 12)
	s.release(t, "crossword", guest, "A correction.")
	b := s.newTab(t, phone)
	b.prefer("dark")
	for path, last := range map[string]string{
		monday + "mini/": "Clue 5D", sunday + "crossword/": "Clue 1D", monday + "crossword/": "A guest",
		monday + "sudoku/": "Sudoku #2", sunday + "kids/": "Sudoku #1", monday + "swudoku/": "Over target",
	} {
		b.open(path)
		for paper, size := range map[string][2]float64{"A4": {8.27, 11.69}, "Letter": {8.5, 11}} {
			text := string(b.printed(size[0], size[1], "pdftotext", "-", "-"))
			if pages := strings.Count(text, "\f"); pages != 1 || !strings.Contains(text, last) || strings.Contains(text, "Undo") {
				t.Errorf("%s prints on %d pages of %s:\n%.200s", path, pages, paper, text)
			}
		}
	}
}

func TestPrintKeepsTheBlocksInTheDark(t *testing.T) {
	s := newSite(t)
	s.release(t, "blocks", fixture.Crossword("ABCDE", "F###G", "H###I", "J###K", "LMNOP"), "")
	b := s.newTab(t, laptop)
	b.prefer("dark")
	picture := b.decode(b.open(monday+"blocks/").printed(8.5, 11, "pdftoppm", "-png", "-r", "25.4"))
	black := 0
	for i := range picture.Bounds().Dx() * picture.Bounds().Dy() {
		if red, _, _, _ := picture.At(i%picture.Bounds().Dx(), i/picture.Bounds().Dx()).RGBA(); red < 0x2000 {
			black++
		}
	}
	// A pixel is a square millimetre, and nine blocks of 19 mm come to about 3,200.
	if black < 2800 || black > 4500 {
		t.Errorf("%d square millimetres are black", black)
	}
}

func TestPrintedBlocksAreSolid(t *testing.T) {
	s := newSite(t)
	s.release(t, "blocks", fixture.Crossword("ABCDE", "F###G", "H###I", "J###K", "LMNOP"), "")
	b := s.newTab(t, laptop).open(monday + "blocks/")
	// The middle 40 mm of the nine blocks.
	picture := b.decode(b.printed(8.5, 11, "pdftoppm", "-png", "-r", "254", "-x", "880", "-y", "520", "-W", "400", "-H", "400"))
	for i := range 400 * 400 {
		if red, _, _, _ := picture.At(i%400, i/400).RGBA(); red > 0xc000 {
			t.Fatalf("a white speck at %d, %d", i%400, i/400)
		}
	}
}
