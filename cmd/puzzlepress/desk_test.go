package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"regexp"
	"strings"
	"testing"
)

func TestDeskPrintsAnAddressThatOpens(t *testing.T) {
	enterEditorsFolder(t)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	output, stdout := io.Pipe()
	code := make(chan int)
	go func() {
		exit := run(ctx, []string{"desk", "--addr", "127.0.0.1:0"}, strings.NewReader(""), stdout, io.Discard)
		_ = stdout.Close()
		code <- exit
	}()
	line, _ := bufio.NewReader(output).ReadString('\n')
	match := regexp.MustCompile(`^(http://127\.0\.0\.1:\d+/)\w{26,}/`).FindStringSubmatch(line)
	if match == nil {
		t.Fatalf("printed %q", line)
	}
	for address, want := range map[string]int{match[0]: http.StatusOK, match[1]: http.StatusForbidden} {
		response, err := http.Get(address)
		if err != nil {
			t.Fatal(err)
		}
		if response.Body.Close(); response.StatusCode != want {
			t.Errorf("%s answers %d, want %d", address, response.StatusCode, want)
		}
	}
	if stop(); <-code != 0 {
		t.Error("the desk did not stop cleanly")
	}
}

// The folder has no press, so a desk that took one of these addresses would fail before it listened.
func TestDeskRefusesAnAddressThatOthersCanReach(t *testing.T) {
	t.Setenv("PUZZLEPRESS_DIR", t.TempDir())
	for _, address := range []string{":0", "0.0.0.0:0", "[::]:0", "8081"} {
		runEditorsCalls(t, editorsCall{"desk|--addr|" + address, 2, `^$`, `not a loopback`})
	}
	runEditorsCalls(t, editorsCall{"desk|--addr|localhost:0", 1, `^$`, `puzzlepress init`})
}
