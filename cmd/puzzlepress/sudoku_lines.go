package main

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"
)

const (
	// lineBuffer is large enough that writing costs little beside solving.
	lineBuffer = 64 << 10
	// mostNamed is how many refused puzzles are logged. The wrong file altogether would bury the terminal.
	mostNamed = 100
)

// A filter reads puzzles and prints a line for each, so that output and input stay side by side.
type filter struct {
	input   io.Reader
	name    string
	out     *bufio.Writer
	log     io.Writer
	refused int
}

// runFilter opens the command's input for work, and fails at the end if any puzzle was refused.
func runFilter(command *cobra.Command, args []string, work func(*filter) error) error {
	input, name, err := openInput(command, args)
	if err != nil {
		return err
	}
	defer input.Close()
	f := &filter{input: input, name: name, out: bufio.NewWriterSize(command.OutOrStdout(), lineBuffer), log: command.ErrOrStderr()}
	err = work(f)
	if f.refused > mostNamed {
		fmt.Fprintf(f.log, "puzzlepress: %s: and %d more, not named here\n", name, f.refused-mostNamed)
	}
	switch unwritten := f.out.Flush(); {
	case unwritten != nil:
		return unwritten
	case err != nil:
		return fmt.Errorf("%s: %w", name, err)
	case f.refused > 0:
		return fmt.Errorf("%s: %d of its puzzles must be corrected", name, f.refused)
	}
	return nil
}

// Read first sends the answers so far, since whoever writes the input may be waiting for them.
func (f *filter) Read(p []byte) (int, error) {
	if err := f.out.Flush(); err != nil {
		return 0, err
	}
	return f.input.Read(p)
}

// println leaves a failure to write for the next Flush to report.
func (f *filter) println(line string) {
	_, _ = f.out.WriteString(line)
	_ = f.out.WriteByte('\n')
}

// refuse prints a stand-in for a puzzle's answer, and logs why. The error names its line.
func (f *filter) refuse(standIn string, err error) {
	f.refused++
	f.println(standIn)
	if f.refused <= mostNamed {
		fmt.Fprintf(f.log, "puzzlepress: %s: %v\n", f.name, err)
	}
}

// addNumberFlags adds -n and --seed, and returns a function that prints that many lines from next.
func addNumberFlags(command *cobra.Command) (printMany func(next func(*rand.Rand) (string, error)) error) {
	number := command.Flags().IntP("number", "n", 1, "how many to make")
	newRandom := addSeedFlag(command)
	return func(next func(*rand.Rand) (string, error)) error {
		if *number < 1 {
			return usageErrorf("cannot make %d puzzles: give -n a number from 1 up", *number)
		}
		random, out := newRandom(), bufio.NewWriter(command.OutOrStdout())
		for range *number {
			line, err := next(random)
			if err == nil {
				_, err = fmt.Fprintln(out, line)
			}
			if err != nil {
				_ = out.Flush() // The puzzles so far are good, and the first failure is the one to report.
				return err
			}
		}
		return out.Flush()
	}
}

// addChoiceFlag adds a flag that lists its choices in the help and to the shell.
func addChoiceFlag(command *cobra.Command, value *string, name, preset string, choices []string) {
	command.Flags().StringVar(value, name, preset, "one of "+strings.Join(choices, ", "))
	cobra.CheckErr(command.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)))
}
