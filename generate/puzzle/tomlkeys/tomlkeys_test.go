package tomlkeys

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestKeysComeWithTheirPathsAndLines(t *testing.T) {
	var got []string
	excess := Walk("a = '''\n'''\n[[b.c]]\n\"d\\u0065\" = [\n{ f.g = 1 },\n]\nh = ", "", func(key Key) {
		got = append(got, fmt.Sprint(key.Line, key.Path, key.Appends))
	})
	want := []string{"1 [a] false", "3 [b] false", "3 [b c] true", "4 [b c de] false", "5 [b c de f] false", "5 [b c de f g] false"}
	if excess != nil || !slices.Equal(got, want) {
		t.Errorf("got %q and %v", got, excess)
	}
}

func TestEachLimitIsExact(t *testing.T) {
	repeat := strings.Repeat
	for name, c := range map[string]struct {
		limit int
		text  func(n int) string
	}{
		"dotted key":    {deepest, func(n int) string { return repeat("a.", n-1) + "a = 1" }},
		"header":        {deepest, func(n int) string { return "[" + repeat("a.", n-2) + "a]\nb = 1" }},
		"inline tables": {deepest, func(n int) string { return repeat("a = {", n) + repeat("}", n) }},
		"lists":         {deepest, func(n int) string { return "a = " + repeat("[", n) + repeat("]", n) }},
		"long key":      {longestKey, func(n int) string { return "[" + repeat("a", n) + "]" }},
		"keys":          {mostItems, func(n int) string { return repeat("a = 1\n", n) }},
		"headers":       {mostItems, func(n int) string { return repeat("[[a]]\n", n) }},
		"empty tables":  {mostItems, func(n int) string { return "a = [" + repeat("{},", n-1) + "]" }},
		"values":        {mostValues, func(n int) string { return "a = [1]\nb = [" + repeat("1,", n-1) + "]" }},
		"repeated":      {mostItems, func(n int) string { return repeat("[[theme]]\n"+repeat("a = 1\n", n-1), 3) }},
		"two spellings": {mostItems, func(n int) string { return "[[theme]]\n" + repeat("a = 1\n", n-2) + "[[Theme]]\n[[Theme]]" }},
	} {
		if excess := Walk(c.text(c.limit), "theme", func(Key) {}); excess != nil {
			t.Errorf("%s at the limit: %v", name, excess)
		}
		excess := Walk(c.text(c.limit+1), "theme", func(Key) {})
		if excess == nil || !strings.Contains(excess.Message, fmt.Sprint("limit of ", c.limit)) {
			t.Errorf("%s past the limit: %v", name, excess)
		}
	}
}

func FuzzWalk(f *testing.F) {
	f.Add("a.'b' = [{ c = [[1]] }]\n[[theme]]\n\"\" = {}\n")
	f.Fuzz(func(t *testing.T, text string) {
		Walk(text, "theme", func(key Key) {
			if len(key.Path) > deepest || key.Line > 1+strings.Count(text, "\n") {
				t.Errorf("got %v", key)
			}
		})
	})
}
