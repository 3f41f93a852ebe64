//go:build linux

package endtoend

import (
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// daemon is a running server.
type daemon struct {
	t       *testing.T
	command *exec.Cmd
	logPath string
	url     string
}

// start runs a command until the test ends.
func start(t *testing.T, command *exec.Cmd) *daemon {
	t.Helper()
	d := &daemon{t: t, command: command, logPath: filepath.Join(t.TempDir(), "log")}
	log, err := os.Create(d.logPath)
	check(t, err)
	defer log.Close()
	command.Stderr = log
	check(t, command.Start())
	t.Cleanup(func() {
		if command.ProcessState == nil {
			_ = d.stop(os.Interrupt)
		}
		if t.Failed() {
			t.Logf("the log of %s:\n%s", command, d.log())
		}
	})
	return d
}

func (p *press) serve() *daemon {
	return start(p.t, p.command("serve", "--addr", "127.0.0.1:0")).awaitAddress()
}

func (d *daemon) awaitAddress() *daemon {
	d.t.Helper()
	address := regexp.MustCompile(`http://127\.0\.0\.1:\d+`)
	eventually(d.t, "an address", func() bool {
		d.url = address.FindString(d.log())
		return d.url != ""
	})
	return d
}

func (d *daemon) log() string { return readFile(d.t, d.logPath) }

func (d *daemon) stop(signal os.Signal) error {
	_ = d.command.Process.Signal(signal)
	return d.command.Wait()
}

type reply struct {
	code   int
	header http.Header
	body   string
	// gzipped is set if the body came compressed.
	gzipped bool
}

// client goes through no proxy and follows no redirect.
var client = &http.Client{
	Transport:     &http.Transport{MaxIdleConnsPerHost: 8},
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// fetch returns an error as the body of a reply with the code 0.
func (d *daemon) fetch(method, path string, header http.Header) reply {
	request, err := http.NewRequest(method, d.url+path, nil)
	if err != nil {
		return reply{body: err.Error()}
	}
	request.Header = header
	response, err := client.Do(request)
	if err != nil {
		return reply{body: err.Error()}
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		return reply{body: err.Error()}
	}
	return reply{response.StatusCode, response.Header, string(body), response.Uncompressed}
}

func (d *daemon) get(path string) reply { return d.fetch(http.MethodGet, path, http.Header{}) }

func (d *daemon) awaitHealth(code int, words string) *daemon {
	d.t.Helper()
	eventually(d.t, "a health check with "+words, func() bool {
		health := d.get("/healthz")
		return health.code == code && strings.Contains(health.body, words)
	})
	return d
}

func (d *daemon) awaitUpToDate() *daemon { return d.awaitHealth(http.StatusOK, `"up_to_date":true`) }
