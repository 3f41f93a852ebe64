//go:build linux

package endtoend

import (
	"crypto/tls"
	"encoding/base64"
	"encoding/pem"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/mail"
	"net/textproto"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/puzzlepress/puzzlepress/generate/testdata/testenv"
)

// useExampleHook gives the press a hook as the manual has it, but for its example address.
func (p *press) useExampleHook(key, example, address string) {
	p.t.Helper()
	testenv.Program(p.t, "curl")
	manual := readFile(p.t, filepath.Join(repository, "docs", "operations.md"))
	line := regexp.MustCompile(`(?m)^` + key + ` = (.*)$`).FindStringSubmatch(manual)
	if line == nil || !strings.Contains(line[1], example) {
		p.t.Fatalf("the manual has no %s with %s", key, example)
	}
	p.configure(key, strings.Replace(line[1], example, address, 1))
}

// publishUnprivileged runs a pass as the unit's NoNewPrivileges would, and returns its log.
func (p *press) publishUnprivileged() string {
	p.t.Helper()
	command := exec.Command(testenv.Program(p.t, "setpriv"), "--no-new-privs", binary(p.t), "publish")
	command.Env = p.environment()
	out, _ := command.CombinedOutput()
	if strings.Contains(string(out), "hook failed") {
		p.t.Fatalf("%s", out)
	}
	return string(out)
}

func TestThePingIsTriedAgain(t *testing.T) {
	t.Parallel()
	var pings atomic.Int32
	monitor := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		if pings.Add(1) == 1 {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
	}))
	defer monitor.Close()
	p := newPress(t, "kids")
	p.useExampleHook("on_success", "https://monitor.example.org", monitor.URL)
	if log := p.publishUnprivileged(); pings.Load() != 2 {
		t.Errorf("got %d pings\n%s", pings.Load(), log)
	}
}

// delivery is what a mail server heard.
type delivery struct {
	commands []string
	message  string
}

// receiveMail serves one SMTP session.
func receiveMail(listener net.Listener) (heard delivery) {
	socket, err := listener.Accept()
	if err != nil {
		return heard
	}
	session := textproto.NewConn(socket)
	defer session.Close()
	for reply := "220 ready"; session.PrintfLine("%s", reply) == nil; {
		line, err := session.ReadLine()
		heard.commands = append(heard.commands, line)
		switch verb, _, _ := strings.Cut(line, " "); {
		case err != nil || verb == "QUIT":
			return heard
		case verb == "EHLO":
			reply = "250-hello\r\n250 AUTH PLAIN"
		case verb == "AUTH":
			reply = "334 "
		case reply == "334 ":
			reply = "235 welcome"
		case verb == "DATA":
			_ = session.PrintfLine("354 go on")
			message, _ := session.ReadDotBytes()
			heard.message, reply = string(message), "250 taken"
		default:
			reply = "250 yes"
		}
	}
	return heard
}

func TestTheAlertIsMailed(t *testing.T) {
	t.Parallel()
	certified := httptest.NewTLSServer(nil) // Its certificate is good for loopback.
	defer certified.Close()
	listener, err := tls.Listen("tcp", "127.0.0.1:0", &tls.Config{Certificates: certified.TLS.Certificates})
	check(t, err)
	defer listener.Close()
	deliveries := make(chan delivery, 1)
	go func() { deliveries <- receiveMail(listener) }()

	p := newPress(t, "kids")
	home := filepath.Dir(p.dir)
	writeFile(t, home+"/ca.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certified.Certificate().Raw})))
	writeFile(t, home+"/.netrc", "machine 127.0.0.1 login press password secret\n")
	p.env = []string{"CURL_CA_BUNDLE=" + home + "/ca.pem"}
	check(t, os.Symlink(recipePath(t, "mail-alert.sh"), p.path("mail-alert.sh")))
	p.useExampleHook("on_failure", "smtp.example.org", listener.Addr().String())
	p.configure("command", tomlList("sh", "-c", `printf 'café\n.\nis shut'; exit 1`))
	log := p.publishUnprivileged()
	listener.Close()

	heard := <-deliveries
	login := base64.StdEncoding.EncodeToString([]byte("\x00press\x00secret"))
	for _, want := range []string{"EHLO example.org", login, "MAIL FROM:<press@example.org>", "RCPT TO:<me@example.org>"} {
		if !slices.Contains(heard.commands, want) {
			t.Fatalf("the server heard %q, without %q\n%s", heard.commands, want, log)
		}
	}
	message, err := mail.ReadMessage(strings.NewReader(heard.message))
	check(t, err)
	_, err = message.Header.Date()
	check(t, err)
	body, err := io.ReadAll(base64.NewDecoder(base64.StdEncoding, message.Body))
	check(t, err)
	if !strings.Contains(string(body), "café\r\n.\r\nis shut") || message.Header.Get("Subject") == "" {
		t.Errorf("got %v and %q", message.Header, body)
	}
}
