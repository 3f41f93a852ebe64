package site

import (
	"crypto/sha256"
	"encoding/xml"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"
	"github.com/puzzlepress/puzzlepress/templates"
)

const feedPath = "feed.xml"

// FeedIDs name a feed and its entries for good. A feed reader takes an entry with a new id for a new edition.
// With the zero value, the ids come from the base URL or the title, and change with them.
type FeedIDs struct {
	// Prefix is the feed's id, and begins each entry's.
	Prefix string
	// Former, if set, is instead the feed's id, and the prefix of the days up to FormerThrough.
	Former        string
	FormerThrough puzzle.Date
}

func (ids FeedIDs) feed() string { return ids.prefixOn(ids.FormerThrough) }

func (ids FeedIDs) entry(date puzzle.Date) string {
	return ids.prefixOn(date) + templates.DayPath(date)
}

func (ids FeedIDs) prefixOn(date puzzle.Date) string {
	if ids.Former != "" && date <= ids.FormerThrough {
		return ids.Former
	}
	return ids.Prefix
}

// KeepPublished adds the ids that readers have already been given: those of the feed in the public folder or,
// if that has none, those that the settings gave to the days up to released.
func (ids FeedIDs) KeepPublished(cfg Config, public string, released puzzle.Date) (FeedIDs, error) {
	var published struct {
		ID      string   `xml:"id"`
		Entries []string `xml:"entry>id"`
	}
	data, err := os.ReadFile(filepath.Join(public, feedPath))
	if err != nil || xml.Unmarshal(data, &published) != nil || published.ID == "" {
		base, err := baseURL(cfg)
		return FeedIDs{ids.Prefix, settingsPrefix(base, cfg), released}, err
	}
	if published.ID == ids.Prefix {
		return ids, nil
	}
	ids.Former = published.ID
	for _, id := range published.Entries {
		if day, err := time.Parse("2006/01/02/", strings.TrimPrefix(id, ids.Former)); err == nil {
			ids.FormerThrough = max(ids.FormerThrough, puzzle.DateOf(day))
		}
	}
	return ids, nil
}

// settingsPrefix is an absolute name, as Atom requires, even where the site does not know its address.
func settingsPrefix(base string, cfg Config) string {
	if base != "" {
		return base
	}
	sum := sha256.Sum256([]byte(cfg.title()))
	return fmt.Sprintf("urn:puzzlepress:%x/", sum[:6])
}
