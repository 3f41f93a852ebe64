// Package templates holds the site's pages, with their stylesheets and the players' scripts.
// Pages carry no inline script or style and link by relative address, so they work on any host and under any path.
package templates

import (
	"net/url"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"
)

// Site is what every page has in common. Its methods are the pages.
type Site struct {
	Title string
	// BaseURL is empty or ends in a slash.
	BaseURL string
	// Lang is the language of the puzzles. The pages' own words are English.
	Lang string
	// SeriesTitles has the titles of series by name. A series that is absent is called by its name.
	SeriesTitles map[string]string
	Assets       Assets
}

// Day is one edition.
type Day struct {
	// Before and After are the neighbouring editions, or 0.
	Date, Before, After puzzle.Date
	Items               []Item
	PDF                 bool
}

// Item is a puzzle in its edition.
type Item struct {
	Record puzzle.Record
	// Before and After are the neighbouring days of the same series, or 0.
	Before, After puzzle.Date
	// Downloads name the files beside the puzzle's page.
	Downloads []string
}

// PDFName is the name of a day's printout, in the day's folder.
const PDFName = "puzzles.pdf"

// MonthPath returns the folder of a month's calendar, from the site's root.
func MonthPath(date puzzle.Date) string { return DayPath(date)[:len("2027/01/")] }

// DayPath returns the folder of an edition, from the site's root.
func DayPath(date puzzle.Date) string {
	year, month, day := date.Parts()
	path := strconv.AppendInt(make([]byte, 0, len("2027/01/04/")), int64(year), 10)
	for _, part := range [...]int{int(month), day} {
		path = append(path, '/', byte('0'+part/10), byte('0'+part%10))
	}
	return string(append(path, '/'))
}

// PuzzlePath returns the folder of a puzzle, from the site's root.
func PuzzlePath(date puzzle.Date, series string) string { return DayPath(date) + series + "/" }

// LatestPath returns the folder that always holds a series' newest puzzle.
func LatestPath(series string) string { return "latest/" + series + "/" }

// Name returns what readers call a puzzle, such as "Swudoku #500".
func (s *Site) Name(listing puzzle.Listing) string {
	return strings.TrimSpace(s.seriesTitle(listing.Series) + " " + numberOf(listing))
}

// LongDate writes a date in full, the American way where that is the site's language.
func (s *Site) LongDate(date puzzle.Date) string {
	if s.american() {
		return date.Format("Monday, January 2, 2006")
	}
	return date.Format("Monday 2 January 2006")
}

func (s *Site) shortDate(date puzzle.Date) string {
	if s.american() {
		return date.Format("Mon, Jan 2")
	}
	return date.Format("Mon 2 Jan")
}

func (s *Site) american() bool { return strings.EqualFold(s.Lang, "en-US") }

func (s *Site) pageLang() string {
	if strings.HasPrefix(s.Lang, "en-") {
		return s.Lang
	}
	return "en"
}

func (s *Site) puzzleLang() string {
	if s.Lang == "" {
		return "en"
	}
	return s.Lang
}

func (s *Site) seriesTitle(name string) string {
	if title := s.SeriesTitles[name]; title != "" {
		return title
	}
	return inWords(name)
}

// numberOf is empty for a queued puzzle, which has no number yet.
func numberOf(listing puzzle.Listing) string {
	if listing.Number == 0 {
		return ""
	}
	return "#" + strconv.Itoa(listing.Number)
}

// progressKey names a puzzle in the reader's saved progress.
func progressKey(listing puzzle.Listing) string { return listing.Date.String() + "/" + listing.Series }

// inWords turns a name such as first-steps into "First steps".
func inWords(name string) string {
	if name == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToUpper(first)) + strings.ReplaceAll(name[size:], "-", " ")
}

// frame is what the layout needs to know of one page.
type frame struct {
	title, description string
	// root leads from the page to the site's root, and canonical from there to the page's lasting address.
	root, canonical string
	// kind is set on a puzzle's page.
	kind puzzle.Kind
	// unlisted pages are not for search engines. A preview also links to nothing.
	unlisted, preview bool
}

func (s *Site) frameAt(path, title, description string) frame {
	root := strings.Repeat("../", strings.Count(path, "/"))
	if root == "" {
		root = "./"
	}
	return frame{title: title + " · " + s.Title, description: description, root: root, canonical: path}
}

func (s *Site) frontFrame() frame {
	f := s.frameAt("", "", "New puzzles every day, to play here or to print.")
	f.title = s.Title
	return f
}

// notFoundFrame links from the top of the host, since the page is shown at addresses of any depth.
func (s *Site) notFoundFrame() frame {
	f := s.frameAt("", "Page not found", "There is no page at this address.")
	f.root, f.unlisted = "/", true
	if base, err := url.Parse(s.BaseURL); err == nil && base.Path != "" {
		f.root = base.EscapedPath()
	}
	return f
}
