package config

import (
	"fmt"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/generate/testdata/testenv"
)

func numbered(format string, times int) string {
	var text strings.Builder
	for i := range times {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func TestNoShapeOfConfigIsCostly(t *testing.T) {
	repeat := strings.Repeat
	for _, c := range []struct{ text, want string }{
		{"\n" + repeat("a.", 30_000) + "a = 1", "p.toml:2: keys, tables and lists are nested deeper than the limit of 16"},
		{"[" + repeat("a.", 30_000) + "a]", "limit of 16"},
		{repeat("a = {", 9000) + repeat("}", 9000), "limit of 16"},
		{"a = " + repeat("[", 30_000), "p.toml:1: "},
		{"[" + repeat("a", 500_000) + "]\n" + numbered("k%d = 1\n", 4000), "limit of 100 bytes"},
		{numbered("k%d = 1\n", 80_000), "p.toml:5001: there are more keys and tables than the limit of 5000"},
		{repeat("[[series]]\n", 90_000), "limit of 5000"},
		{"words.deny = [" + repeat("1,", 100_001) + "]", "limit of 100000"},
		{"words.deny = [" + numbered("%d,", 50_000) + "]", "more, not named here"},
		{starter(t, "T") + numbered("k%d = 1\n", 4000), "\nand 3900 more, not named here"},
	} {
		testenv.Allocates(t, 60, func() {
			if _, err := parse("p.toml", c.text); err == nil || !strings.Contains(err.Error(), c.want) || len(err.Error()) > 30_000 {
				t.Errorf("%.30q: got %.300v, want %q", c.text, err, c.want)
			}
		})
	}
}
