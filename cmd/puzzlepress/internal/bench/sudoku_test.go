package bench

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/generate/testdata/testenv"
)

// A sudokuJob is a command that makes or solves so many puzzles.
type sudokuJob struct {
	puzzles int
	input   string
	command []string
}

// makingJob appends the number of puzzles to the command.
func makingJob(puzzles int, command ...string) sudokuJob {
	return sudokuJob{puzzles: puzzles, command: append(command, strconv.Itoa(puzzles))}
}

// perSecond runs the job, checks that it printed a line or more for each puzzle, and returns the puzzles in a CPU second.
func (job sudokuJob) perSecond(b *testing.B) float64 {
	b.Helper()
	command := exec.Command(job.command[0], job.command[1:]...)
	command.Stdin = strings.NewReader(job.input)
	out, err := command.Output()
	if lines := strings.Count(string(out), "\n"); err != nil || lines < job.puzzles {
		b.Fatalf("%s: %d lines for %d puzzles: %v", command, lines, job.puzzles, err)
	}
	return float64(job.puzzles) / cpuTime(command).Seconds()
}

// raceSudokus reports both speeds and their ratio, and fails below the ratio promised.
func raceSudokus(b *testing.B, ours, peers sudokuJob, promised float64) {
	b.Helper()
	var ourRate, peerRate float64
	for b.Loop() {
		ourRate += ours.perSecond(b)
		peerRate += peers.perSecond(b)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ourRate/float64(b.N), "puzzles/cpu-s")
	b.ReportMetric(peerRate/float64(b.N), "peer-puzzles/cpu-s")
	b.ReportMetric(ourRate/peerRate, "times-peer")
	if ourRate < promised*peerRate {
		b.Errorf("%.1f times the peer, want %v", ourRate/peerRate, promised)
	}
}

func BenchmarkSudokuNew(b *testing.B) {
	qqwing := testenv.Program(b, "qqwing")
	raceSudokus(b, makingJob(10_000, buildPress(b), "sudoku", "new", "-n"),
		makingJob(100, qqwing, "--one-line", "--symmetry", "rotate180", "--generate"), 40)
}

func BenchmarkSudokuNewHard(b *testing.B) {
	solo := makingJob(60, testenv.Program(b, "sgt-solo"), "--generate")
	solo.command = append(solo.command, "3x3r2di")
	raceSudokus(b, makingJob(1000, buildPress(b), "sudoku", "new", "--difficulty", "hard", "-n"), solo, 5)
}

// BenchmarkSudokuSolve uses the rated puzzles in PUZZLEPRESS_CORPUS, or without them our own, which are easier.
func BenchmarkSudokuSolve(b *testing.B) {
	qqwing, press := testenv.Program(b, "qqwing"), buildPress(b)
	file, err := exec.Command(press, "sudoku", "new", "-n", "2000", "--seed", "1").Output()
	if corpus := os.Getenv("PUZZLEPRESS_CORPUS"); corpus != "" {
		file, err = os.ReadFile(filepath.Join(corpus, "sudoku", "rated.txt"))
	}
	if err != nil {
		b.Fatal(err)
	}
	// qqwing would read a rating's digits as cells.
	var input strings.Builder
	for line := range strings.Lines(string(file)) {
		input.WriteString(line[:81] + "\n")
	}
	puzzles := strings.Count(input.String(), "\n")
	raceSudokus(b, sudokuJob{puzzles, input.String(), []string{press, "sudoku", "solve"}},
		sudokuJob{puzzles, input.String(), []string{qqwing, "--solve", "--count-solutions", "--one-line"}}, 35)
}
