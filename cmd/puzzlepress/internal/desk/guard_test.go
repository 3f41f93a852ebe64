package desk

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
)

func TestStrangersAreRefused(t *testing.T) {
	o := newOffice(t)
	own, err := url.Parse(o.desk)
	o.check(err)
	withToken := func(token string) func(*http.Request) {
		return func(r *http.Request) { r.URL.Path = strings.Replace(r.URL.Path, own.Path, token, 1) }
	}
	withOrigin := func(origin string) func(*http.Request) {
		return func(r *http.Request) { r.Header.Set("Origin", origin) }
	}
	withHost := func(host string) func(*http.Request) {
		return func(r *http.Request) {
			r.Host = host
			r.Header.Set("Origin", "http://"+host)
		}
	}
	strangers := map[string]func(*http.Request){
		"no token":                 withToken("/"),
		"a wrong token":            withToken("/" + strings.Repeat("A", len(own.Path)-2) + "/"),
		"half the token":           withToken(own.Path[:len(own.Path)/2] + "/"),
		"a foreign Origin":         withOrigin("http://evil.example"),
		"an opaque Origin":         withOrigin("null"),
		"the public site's Origin": withOrigin(strings.TrimSuffix(o.public, "/")),
		"a foreign Host":           withHost("evil.example:" + own.Port()),
		"a look-alike Host":        withHost("127.0.0.1.evil.example"),
	}
	page := o.address(today, "mini", "")
	for name, disguise := range strangers {
		for _, request := range []*http.Request{
			o.request(o.desk, nil), o.request(o.desk+"static/desk.css", nil), o.request(page, nil),
			o.request(page+"preview/1/", nil), o.request(page, o.clueForm("Defaced")),
		} {
			disguise(request)
			if got := o.send(request); got.status != http.StatusForbidden || strings.Contains(got.body, strings.Trim(own.Path, "/")) {
				t.Errorf("%s %s with %s: %d %.80q", request.Method, request.URL.Path, name, got.status, got.body)
			}
		}
	}
	if revision := o.revision(); revision != 1 {
		t.Errorf("a refused request made revision %d", revision)
	}

	for _, host := range []string{own.Host, "localhost:9000", "[::1]:8081"} {
		request := o.request(page, nil)
		withHost(host)(request)
		if got := o.send(request); got.status != http.StatusOK {
			t.Errorf("the editor at %s got %d", host, got.status)
		}
	}
}

func TestNothingIsSharedWithThePublicSite(t *testing.T) {
	o := newOffice(t)
	got := o.send(o.request(o.desk, nil))
	for name, want := range map[string]string{"Set-Cookie": "", "Cache-Control": "no-store", "Referrer-Policy": "same-origin"} {
		if value := got.header.Get(name); value != want {
			t.Errorf("%s is %q, want %q", name, value, want)
		}
	}
	if policy := got.header.Get("Content-Security-Policy"); !strings.Contains(policy, "frame-ancestors 'self'") {
		t.Errorf("other sites may frame the desk: %q", policy)
	}
	if other := newOffice(t); strings.Split(other.desk, "/")[3] == strings.Split(o.desk, "/")[3] {
		t.Error("two desks have the same token")
	}
}
