package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strconv"

	"github.com/spf13/cobra"
)

// usageError is a wrong call, as against work that failed.
type usageError struct{ error }

func usageErrorf(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}

// newGroupCommand returns a command that only holds others, and refuses a name that is not among them.
func newGroupCommand(name, summary string, children ...*cobra.Command) *cobra.Command {
	group := &cobra.Command{
		Use:                        name,
		Short:                      summary,
		Args:                       cobra.ArbitraryArgs,
		SuggestionsMinimumDistance: 2,
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) == 0 {
				return command.Help()
			}
			if near := command.SuggestionsFor(args[0]); len(near) > 0 {
				return usageErrorf("unknown command %q; did you mean %q?", args[0], near[0])
			}
			return usageErrorf("unknown command %q", args[0])
		},
	}
	group.AddCommand(children...)
	return group
}

// openInput opens the file named by the first argument, or standard input for none or "-".
// It also returns the name to use in messages.
func openInput(command *cobra.Command, args []string) (input io.ReadCloser, name string, err error) {
	if len(args) == 0 || args[0] == "-" {
		return io.NopCloser(command.InOrStdin()), "standard input", nil
	}
	file, err := os.Open(args[0])
	if err != nil {
		return nil, args[0], err
	}
	return file, args[0], nil
}

// addSeedFlag adds --seed, and returns a function that gives the random source once flags are parsed.
func addSeedFlag(command *cobra.Command) func() *rand.Rand {
	seed := command.Flags().Int64("seed", 0, "the same number gives the same result (default: random)")
	return func() *rand.Rand {
		if !command.Flags().Changed("seed") {
			*seed = rand.Int64()
		}
		return rand.New(rand.NewChaCha8(sha256.Sum256([]byte(strconv.FormatInt(*seed, 10)))))
	}
}

// takes accepts exactly the arguments that a command's usage line names.
func takes(count int) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if len(args) != count {
			return fmt.Errorf("expected %s, and got %d arguments (put quotes round text with spaces)", command.Use, len(args))
		}
		return nil
	}
}

// writeJSON prints one line, and leaves <, > and & as they are.
func writeJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
