package swastika

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/generate/testdata/hooked"
)

func gridOf(rows []string) Grid {
	return NewGrid(len(rows[0]), len(rows), func(row, column int) bool { return rows[row][column] == '#' })
}

func TestEveryHandSizeAndPlace(t *testing.T) {
	for _, size := range [][2]int{{5, 5}, {6, 6}, {9, 9}, {15, 11}, {35, 7}} {
		for _, cross := range hooked.All(size[0], size[1]) {
			rows := cross.Draw(size[0], size[1])
			want := Square{cross.Row - cross.Arm, cross.Column - cross.Arm, 2*cross.Arm + 1}
			if got, found := gridOf(rows).Find(); !found || got != want || !gridOf(rows).IsSuspect() {
				t.Fatalf("found %v, %v, want %v in\n%s", got, found, want, strings.Join(rows, "\n"))
			}
		}
	}
}

// placed returns a 14×14 grid that has a square drawing in it, and the given ground all round.
func placed(drawing []string, top, left int, ground string) []string {
	const side = 14
	rows := slices.Repeat([]string{strings.Repeat(ground, side)}, side)
	for i, row := range drawing {
		rows[top+i] = rows[top+i][:left] + row + rows[top+i][left+len(row):]
	}
	return rows
}

func TestEveryFormWhateverSurroundsIt(t *testing.T) {
	for name, text := range map[string]string{
		"upright":        "#.### #.#.. ##### ..#.# ###.#",
		"no centre":      "#.### #.#.. ##.## ..#.# ###.#",
		"unequal hooks":  "#.##. #.#.. ##### ..#.# ###.#",
		"stray marks":    "#.### ###.. ##### ..#.# ###.#",
		"thick arms":     "#.#### #.##.. ###### ###### ..##.# ####.#",
		"thick all over": "##.##### ##.##### ##.##... ######## ######## ...##.## #####.## #####.##",
		"bent away":      "#..### #..#.. ####.. ..#### ..#..# ###..#",
		"bent across":    "..###. #.#... #.#### ####.# ...#.# .###..",
		"diagonal":       "..#.... .#..... ..#.... ...#... ....... ....... .......",
		"even diagonal":  "..#..... .#...... ..#..... ...#.... ........ ........ ........ ........",
	} {
		drawing := strings.Fields(text)
		if strings.Contains(name, "diagonal") {
			drawing = withQuarterTurns(drawing)
		}
		for range 2 {
			slices.Reverse(drawing) // The other hand.
			places := 15 - len(drawing)
			for place := range places * places {
				for _, ground := range []string{".", "#"} {
					rows := placed(drawing, place/places, place%places, ground)
					if _, found := gridOf(rows).Find(); !found || !gridOf(rows).IsSuspect() {
						t.Fatalf("%s is missed in\n%s", name, strings.Join(rows, "\n"))
					}
				}
			}
		}
	}
}

func withQuarterTurns(drawing []string) []string {
	side := len(drawing)
	cells := []byte(strings.Join(drawing, ""))
	for range 3 {
		for i, cell := range cells {
			if cell == '#' {
				cells[i%side*side+side-1-i/side] = '#'
			}
		}
	}
	return hooked.Rows(string(cells), side)
}

func TestOtherShapesGiveNoWarning(t *testing.T) {
	for name, text := range map[string]string{
		"plus":          "..#.. ..#.. ##### ..#.. ..#..",
		"three hooks":   "#.### #.#.. ##### ..#.. ###..",
		"opposed hooks": "###.# ..#.# ##### ..#.# ###.#",
		"broken arm":    "#.### #.... ##### ..#.# ###.#",
		"window":        "##### #.#.# ##### #.#.# #####",
		"diamond":       "...#... ..###.. .#####. ####### .#####. ..###.. ...#...",
		"black corner":  "######### ########. #######.. ######... #####.... ####..... ###...... ##....... #........",
	} {
		if where, found := gridOf(placed(strings.Fields(text), 2, 3, ".")).Find(); found {
			t.Errorf("%s is taken for a swastika at %v", name, where)
		}
	}
}

func randomRows(marks int, random *rand.Rand) []string {
	cells := []byte(strings.Repeat(".", 81))
	for _, cell := range random.Perm(len(cells))[:marks] {
		cells[cell] = '#'
	}
	return hooked.Rows(string(cells), 9)
}

func TestNearlyFullGridsSeldomWarn(t *testing.T) {
	const grids = 200
	random := rand.New(rand.NewPCG(1, 0))
	for marks := 60; marks <= 81; marks++ {
		warned := 0
		for range grids {
			if _, found := gridOf(randomRows(marks, random)).Find(); found {
				warned++
			}
		}
		if warned > grids/25 || marks > 73 && warned > 0 {
			t.Errorf("%d of %d grids with %d marks warn", warned, grids, marks)
		}
	}
}

func TestSuspectsIncludeEveryWholeCrossAndEveryWarning(t *testing.T) {
	random, crosses := rand.New(rand.NewPCG(2, 0)), 0
	for i := range 3000 {
		rows := randomRows(40+i%36, random)
		_, warned := gridOf(rows).Find()
		whole := hooked.In(rows, true)
		if whole {
			crosses++
		}
		if (whole || warned) && !gridOf(rows).IsSuspect() {
			t.Fatalf("passed\n%s", strings.Join(rows, "\n"))
		}
	}
	if crosses < 300 {
		t.Errorf("only %d grids had a cross to find", crosses)
	}
}

func BenchmarkIsSuspect(b *testing.B) {
	rows := randomRows(36, rand.New(rand.NewPCG(3, 0)))
	for b.Loop() {
		gridOf(rows).IsSuspect()
	}
}
