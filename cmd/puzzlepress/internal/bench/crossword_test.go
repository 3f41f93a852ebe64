package bench

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/generate/testdata/testenv"
)

const (
	// fillCap is the CPU seconds that a filler has for one pattern.
	fillCap = 10
	// fillSeeds is how often we fill each pattern. Qxw runs once, as it has no seed.
	fillSeeds = 10
)

// A fillRun is one process's attempt at one pattern.
type fillRun struct {
	filled         bool
	seconds, score float64
}

// fillBench is a word list and the means to check fills against it.
type fillBench struct {
	*testing.B
	scores map[string]int
	folder string
}

// BenchmarkCrosswordFill fills every pattern with both fillers; -short takes every eighth, and -v lists each.
func BenchmarkCrosswordFill(b *testing.B) {
	press, qxw := buildPress(b), testenv.Program(b, "qxw")
	bench := fillBench{b, scowlScores(b), b.TempDir()}
	list := bench.writeList("list.txt", func(word string, score int) string { return fmt.Sprintf("%s;%d", word, score) })
	qxwList := bench.writeList("qxw.txt", func(word string, score int) string {
		return fmt.Sprintf("%s %+.2f", strings.ToLower(word), float64(score-50)/50)
	})
	var first, polished, peer [][]fillRun
	for b.Loop() {
		for _, pattern := range fillPatterns(b, press, list) {
			ours, better := bench.fillWithPress(press, list, pattern.rows)
			theirs := bench.fillWithQxw(qxw, qxwList, pattern.rows)
			first, polished, peer = append(first, ours), append(polished, better), append(peer, []fillRun{theirs})
			if testing.Verbose() {
				b.Logf("%-9s first %+v, polished %+v, Qxw %+v", pattern.name, typical(ours), typical(better), theirs)
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	reportSpread(b, "", first)
	reportSpread(b, "qxw-", peer)
	if speed, _ := reportAgainstPeer(b, "", first, peer); speed < 60 {
		b.Errorf("%.0f times as fast as Qxw, want 60", speed)
	}
	if speed, gain := reportAgainstPeer(b, "polished-", polished, peer); speed < 5 || gain < 3 {
		b.Errorf("polish gains %.1f points on Qxw at %.1f times its speed, want 3 at 5", gain, speed)
	}
}

// typical returns the run of median time, counting a failure as the slowest.
func typical(runs []fillRun) fillRun {
	if len(runs) == 0 {
		return fillRun{}
	}
	return byTime(runs)[len(runs)/2]
}

func byTime(runs []fillRun) []fillRun {
	return slices.SortedFunc(slices.Values(runs), func(a, b fillRun) int { return int(1e6 * (a.charged() - b.charged())) })
}

func (r fillRun) charged() float64 {
	if r.filled {
		return r.seconds
	}
	return fillCap
}

// reportSpread gives the share of runs that filled, and their median and 95th percentile with a failure charged the cap.
func reportSpread(b *testing.B, prefix string, patterns [][]fillRun) {
	runs := byTime(slices.Concat(patterns...))
	filled := slices.DeleteFunc(slices.Clone(runs), func(run fillRun) bool { return !run.filled })
	b.ReportMetric(100*float64(len(filled))/float64(len(runs)), prefix+"%filled")
	b.ReportMetric(1000*runs[len(runs)/2].charged(), prefix+"median-ms")
	b.ReportMetric(1000*runs[len(runs)*95/100].charged(), prefix+"p95-ms")
}

// reportAgainstPeer compares the runs in which both filled: the geometric mean of the speed, and the mean gain in score.
func reportAgainstPeer(b *testing.B, prefix string, ours, peer [][]fillRun) (speed, gain float64) {
	var logSpeed, pairs float64
	for i, runs := range ours {
		for _, run := range runs {
			if theirs := peer[i][0]; run.filled && theirs.filled {
				logSpeed, gain, pairs = logSpeed+math.Log(theirs.seconds/run.seconds), gain+run.score-theirs.score, pairs+1
			}
		}
	}
	if pairs == 0 {
		b.Fatal("no pattern was filled by both")
	}
	speed, gain = math.Exp(logSpeed/pairs), gain/pairs
	b.ReportMetric(speed, prefix+"times-qxw")
	b.ReportMetric(gain, prefix+"points-over-qxw")
	return speed, gain
}

// capped runs a command under the CPU cap. Its output is empty if it failed.
func (f fillBench) capped(input string, arguments ...string) (out string, seconds float64) {
	command := exec.Command("sh", append([]string{"-c", fmt.Sprintf(`ulimit -t %d; exec "$@"`, fillCap), "sh"}, arguments...)...)
	command.Stdin, command.Env = strings.NewReader(input), append(os.Environ(), "HOME="+f.folder)
	printed, err := command.Output()
	if command.ProcessState == nil {
		f.Fatal(err)
	}
	if err != nil {
		printed = nil
	}
	return string(printed), cpuTime(command).Seconds()
}

// fillWithPress returns the first fills and, where those come within a second, the polished ones.
func (f fillBench) fillWithPress(press, list string, rows []string) (first, polished []fillRun) {
	run := func(seed int, rounds string) fillRun {
		out, seconds := f.capped(strings.Join(rows, "\n"), press, "crossword", "fill", "--words", list,
			"--timeout", "0", "--seed", strconv.Itoa(seed), "--polish", rounds)
		filled := strings.Fields(out)
		if out != "" && !slices.Equal(blanked(filled), rows) {
			f.Fatalf("not the pattern asked for:\n%s", out)
		}
		var entries []string
		for _, slot := range slotsOf(filled) {
			var entry []byte
			for _, cell := range slot {
				entry = append(entry, filled[cell[0]][cell[1]])
			}
			entries = append(entries, string(entry))
		}
		return f.judge(entries, seconds)
	}
	for seed := range fillSeeds {
		if first = append(first, run(seed, "0")); first[seed].charged() < 1 {
			polished = append(polished, run(seed, "100"))
		}
	}
	return first, polished
}

// fillWithQxw writes the pattern as a deck for Qxw's batch mode: a line for each slot, naming its cells.
func (f fillBench) fillWithQxw(qxw, list string, rows []string) fillRun {
	deck := []string{".RANDOM 0", ".UNIQUE 1"}
	for _, slot := range slotsOf(rows) {
		var names []string
		for _, cell := range slot {
			names = append(names, fmt.Sprintf("r%dc%d", cell[0], cell[1]))
		}
		deck = append(deck, strings.Join(names, " "))
	}
	out, seconds := f.capped("", qxw, "-b", "-d", list, f.writeLines("deck.qxd", deck))
	var entries []string
	for _, match := range regexp.MustCompile(`(?m)^W\d+ (\S+)`).FindAllStringSubmatch(out, -1) {
		entries = append(entries, match[1])
	}
	return f.judge(entries, seconds)
}

// judge makes sure that a fill's entries are all listed and all different.
func (f fillBench) judge(entries []string, seconds float64) fillRun {
	run := fillRun{filled: len(entries) > 0, seconds: seconds}
	for i, entry := range entries {
		if f.scores[entry] == 0 || slices.Contains(entries[:i], entry) {
			f.Fatalf("%s is unlisted or repeated in %q", entry, entries)
		}
		run.score += float64(f.scores[entry]) / float64(len(entries))
	}
	return run
}

func (f fillBench) writeLines(name string, lines []string) (path string) {
	path = filepath.Join(f.folder, name)
	if err := os.WriteFile(path, []byte(strings.Join(lines, "\n")+"\n"), 0o600); err != nil {
		f.Fatal(err)
	}
	return path
}
