package playtest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"
	"github.com/puzzlepress/puzzlepress/site/internal/fixture"
)

// goTo selects a cell of a square grid by a tap or by the arrow keys.
func (b *tab) goTo(cell, size int) {
	b.Helper()
	if b.device.touch {
		b.tap(at(cell/size, cell%size))
		return
	}
	from := eval[int](b, selectedCell)
	for key, times := range map[string]int{
		"ArrowDown": cell/size - from/size, "ArrowUp": from/size - cell/size,
		"ArrowRight": cell%size - from%size, "ArrowLeft": from%size - cell%size,
	} {
		for range times {
			b.press(key)
		}
	}
}

func (b *tab) enterDigit(s *puzzle.Sudoku, cell int, digit byte) {
	b.Helper()
	b.goTo(cell, s.Size())
	if b.device.touch {
		b.tap(fmt.Sprintf(`#pad [value="%c"]`, digit))
	} else {
		b.sendKey(string(digit), "Digit"+string(digit), 0)
	}
}

func (b *tab) solveSudoku(s *puzzle.Sudoku) {
	b.Helper()
	for cell, given := range []byte(s.Givens) {
		if given == '.' {
			b.enterDigit(s, cell, s.Solution[cell])
		}
	}
	b.wantText("#finish", "with no help")
}

func TestSolveSudokuOfEachSize(t *testing.T) {
	onEachDevice(t, func(t *testing.T, d device) {
		s := newSite(t)
		b := s.newTab(t, d)
		b.prefer("light")
		for _, name := range []string{"4", "5", "6", "easy"} {
			s.release(t, "size-"+name, fixture.Sudoku(name), "")
			b.open(monday + "size-" + name + "/").solveSudoku(fixture.Sudoku(name))
		}
	})
}

func TestSudokuNotesClashesAndUndo(t *testing.T) {
	s := fixture.Sudoku("easy")
	b := visit(t, phone, monday+"sudoku/")
	// The first row is 9.238...7.
	const label = `$("#grid > * > :nth-child(%d)").ariaLabel`
	b.tap(at(0, 5), button("notes"), `#pad [value="4"]`, `#pad [value="6"]`, button("notes"))
	b.want(fmt.Sprintf(label, 6), "Blank, notes 4 and 6, row 1, column 6")
	b.want(`$$("[data-peer]").length`, 20)
	b.enterDigit(s, 1, '4')
	b.want(fmt.Sprintf(label, 6), "Blank, notes 6, row 1, column 6")
	b.want(`$$("[data-same]").length`, strings.Count(s.Givens, "4")+1)
	b.enterDigit(s, 1, '7')
	b.want(fmt.Sprintf(label, 9), "7, given, clashes, row 1, column 9")
	b.enterDigit(s, 0, '1')
	b.tap(button("undo"), button("undo"))
	b.want(digitsShown, s.Givens)
	b.tap(button("redo"))
	b.open(monday + "sudoku/")
	b.want(digitsShown, "94"+s.Givens[2:])
	b.want(fmt.Sprintf(label, 6), "Blank, notes 6, row 1, column 6")
}

func TestHintPointsToAMistakeFirst(t *testing.T) {
	s := fixture.Sudoku("easy")
	b := visit(t, laptop, monday+"sudoku/")
	b.enterDigit(s, 1, '5')
	b.press("h")
	b.wantText("#hint-text", "A mistake")
	b.want(digitsShown, "95"+s.Givens[2:])
	b.tap("#hint-more")
	b.want(digitsShown, s.Givens)
}

// hintsToTheEnd asks for hints until the sudoku is solved, and returns their texts.
// It throws if a digit comes before a stage that marks cells, or if a hint is about a cell that is filled.
const hintsToTheEnd = `const texts = [], digits = () => ` + digitsShown + `;
	while (digits().includes(".") && texts.length < 400) {
		const before = digits();
		$("[data-action=hint]").click();
		if (digits() !== before || !$("[data-hint]")) throw new Error("no cells before the digit: " + $("#hint-text").textContent);
		for (; !$("#hint-more").hidden; $("#hint-more").click()) texts.push($("#hint-text").textContent);
		if (digits() === before) throw new Error("no progress: " + texts.at(-1));
	}
	texts.join("\n")`

func TestHintsSolveFromTheReadersPosition(t *testing.T) {
	s := fixture.Sudoku("fiendish")
	firstRemoval := s.Path[slices.IndexFunc(s.Path, func(step puzzle.Step) bool { return len(step.Remove) > 0 })]
	// A reader who has the path's last two digits first needs only singles.
	for ahead, needsRemoval := range map[int]bool{0: true, 2: false} {
		b := visit(t, laptop, sunday+"sudoku/")
		for _, step := range s.Path[len(s.Path)-ahead:] {
			b.enterDigit(s, step.Place.Cell, s.Solution[step.Place.Cell])
		}
		texts := strings.ToLower(eval[string](b, "%s", hintsToTheEnd))
		b.want(digitsShown, s.Solution)
		b.wantText("#finish", fmt.Sprintf("with %d hints", strings.Count(s.Givens, ".")-ahead))
		if strings.Contains(texts, "trial") || strings.Contains(texts, firstRemoval.Technique+":") != needsRemoval {
			t.Errorf("with %d digits found ahead, the hints were:\n%s", ahead, texts)
		}
	}
}

func TestHintsGoOnWhereThePathStops(t *testing.T) {
	s, site := fixture.Sudoku("fiendish"), newSite(t)
	s.Path = nil
	site.release(t, "guest", s, "")
	b := site.newTab(t, laptop).open(monday + "guest/")
	if texts := eval[string](b, "%s", hintsToTheEnd); !strings.Contains(texts, "Trial") {
		t.Errorf("the hints were:\n%s", texts)
	}
	b.want(digitsShown, s.Solution)
}
