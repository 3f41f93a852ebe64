package words

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func indexOf(t *testing.T, builder Builder, lists ...string) *Index {
	t.Helper()
	for _, list := range lists {
		if _, err := builder.Read(strings.NewReader(list), ample()); err != nil {
			t.Fatal(err)
		}
	}
	index, err := builder.Index()
	if err != nil {
		t.Fatal(err)
	}
	return index
}

// lookUp returns None for an answer that is absent.
func lookUp(index *Index, answer string) (ID, int) {
	word, found := index.Find([]rune(answer))
	if !found {
		return None, 0
	}
	table := index.Table(len([]rune(answer)))
	return table.ID(word), table.Score(word)
}

func TestLaterListsOverrideBeforeTheMinimumApplies(t *testing.T) {
	index := indexOf(t, Builder{MinScore: new(30)}, "cat;60\ndog;10\nemu;30\n", "CAT;5\nDog;40\n")
	for answer, want := range map[string]int{"CAT": 0, "DOG": 40, "EMU": 30, "OGE": 0} {
		if _, score := lookUp(index, answer); score != want {
			t.Errorf("%s scores %d, want %d", answer, score, want)
		}
	}
}

func TestSelectKeepsIDs(t *testing.T) {
	index := indexOf(t, Builder{}, "cat;1\nkoala;2\nemu;3\n").Select(func(id ID, score int) (int, bool) { return 10 * score, id != 0 })
	if id, score := lookUp(index, "EMU"); id != 2 || score != 30 || index.Counts()[3] != 1 {
		t.Errorf("EMU has ID %d and score %d, among %d", id, score, index.Counts()[3])
	}
	if index.Fits(5, 4, 'A') != 1 || index.Fits(3, 1, 'A') != 0 {
		t.Error("Fits disagrees with the selection")
	}
}

func indexEntries(entries []Entry) (*Index, error) {
	var builder Builder
	for _, entry := range entries {
		builder.Add(entry.Answer, entry.Score)
	}
	return builder.Index()
}

func TestAlphabetLimit(t *testing.T) {
	var entries []Entry
	for letter := range rune(MaxLetters + 1) {
		entries = append(entries, Entry{Answer: string([]rune{'一' + letter, '一'})})
	}
	if index, err := indexEntries(entries[:MaxLetters]); err != nil || index.Alphabet.All().Count() != MaxLetters {
		t.Errorf("64 letters: %v", err)
	}
	if _, err := indexEntries(entries); err == nil {
		t.Error("65 letters were accepted")
	}
}

func TestColumnsMirrorRows(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	var entries []Entry
	for range 1500 {
		answer := make([]byte, 1+rng.IntN(MaxLength))
		for i := range answer {
			answer[i] = 'A' + byte(rng.IntN(26))
		}
		entries = append(entries, Entry{Answer: string(answer)})
	}
	index, _ := indexEntries(entries)
	for length := range MaxLength + 1 {
		table := index.Table(length)
		for word := range Word(table.Count) {
			for position, letter := range entries[table.ID(word)].Answer {
				if code := table.Column(position)[word]; index.Alphabet[code] != letter || table.Spelling(word)[position] != code {
					t.Fatalf("%s is wrong at %d", entries[table.ID(word)].Answer, position)
				}
			}
		}
	}
}

func TestGradesIgnoreTheScale(t *testing.T) {
	for _, list := range []string{"ab;0\ncd;25\nef;50\n", "ab;-100\ncd;0\nef;100\n", "ab;1000\ncd;2001000\nef;4001000\n"} {
		if grades := indexOf(t, Builder{}, list).Table(2).Grades; string(grades) != "\x00\x07\x0f" {
			t.Errorf("%q has grades %v", list, grades)
		}
	}
}
