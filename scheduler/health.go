package scheduler

import (
	"bytes"
	"context"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"
)

// The jobs whose failures are remembered, beside one for each series.
const (
	configJob = "config"
	passJob   = "pass"
	siteJob   = "site"
	backupJob = "backup"
	deployJob = "deploy"
	themesJob = "themes"
)

const seriesJobPrefix = "series "

func seriesJob(name string) string { return seriesJobPrefix + name }

// Failure is a job that failed the last time it ran.
type Failure struct {
	// Job is "config", "pass", "site", "backup", "deploy", "themes" or "series NAME".
	Job   string    `json:"job"`
	Since time.Time `json:"since"`
	Error string    `json:"error"`
}

// health is the press's working notes. They stay outside the archive, so that a restore does not turn them back.
type health struct {
	Failures   map[string]Failure `json:"failures,omitempty"`
	LastPass   puzzle.Date        `json:"last_pass,omitzero"`
	LastBackup time.Time          `json:"last_backup,omitzero"`
	LastDeploy time.Time          `json:"last_deploy,omitzero"`
	// SiteVersion counts changes to the site, and Deployed names the last that a command delivered.
	SiteVersion int    `json:"site_version"`
	Deployed    string `json:"deployed,omitempty"`
	// ThemeTrials has the warnings that came of setting each of the publisher's coming themes, by a hash of the trial.
	ThemeTrials map[string][]string `json:"theme_trials,omitempty"`
}

func (p *Press) statePath(name string) string { return filepath.Join(p.archive.StateDir(), name) }

// health takes lost or garbled notes for empty ones, which at worst costs one needless deploy.
func (p *Press) health() (h health) {
	if data, err := os.ReadFile(p.statePath("health.json")); err == nil && json.Unmarshal(data, &h) != nil {
		h = health{}
	}
	if unsaved := p.unsaved.Load(); unsaved != nil {
		h.Failures = maps.Clone(*unsaved)
	}
	if h.Failures == nil {
		h.Failures = map[string]Failure{}
	}
	return h
}

func (p *Press) updateHealth(change func(*health)) error {
	unlock, lockErr := p.archive.Lock(context.Background(), healthLock)
	if lockErr == nil {
		defer unlock()
	}
	h := p.health()
	before, _ := json.Marshal(h)
	change(&h)
	after, err := json.Marshal(h)
	if err != nil || bytes.Equal(before, after) && p.unsaved.Load() == nil {
		return err
	}
	if err = lockErr; err == nil {
		path := p.statePath("health.json")
		if err = os.WriteFile(path+".partial", after, 0o600); err == nil {
			err = os.Rename(path+".partial", path)
		}
	}
	if err != nil {
		p.unsaved.Store(&h.Failures)
		return err
	}
	p.unsaved.Store(nil)
	return nil
}

// record remembers how jobs fared; a nil error clears a failure.
func (p *Press) record(outcomes map[string]error) {
	// A disk that refuses these notes has failed the job too, and that is the error to report.
	_ = p.updateHealth(func(h *health) {
		for job := range h.Failures {
			if name, ok := strings.CutPrefix(job, seriesJobPrefix); ok {
				if _, err := p.Config().series(name); err != nil {
					delete(h.Failures, job)
				}
			}
		}
		for job, err := range outcomes {
			failure, failing := h.Failures[job]
			switch {
			case err == nil && failing:
				p.options.Log.Info("recovered", "job", job)
				delete(h.Failures, job)
			case err != nil && !failing:
				h.Failures[job] = Failure{job, p.timestamp(), withRemedy(err).Error()}
			case err != nil:
				h.Failures[job] = Failure{job, failure.Since, withRemedy(err).Error()}
			}
		}
	})
}

// beginRender leaves a mark until done is called. A render that finds one follows a crash,
// after which files may have changed with no deploy to follow.
func (p *Press) beginRender() (done func(changed bool) error, err error) {
	mark := p.statePath("rendering")
	_, err = os.Stat(mark)
	interrupted := err == nil
	if err := os.WriteFile(mark, nil, 0o600); err != nil {
		return nil, err
	}
	return func(changed bool) (err error) {
		if changed || interrupted {
			err = p.updateHealth(func(h *health) { h.SiteVersion++ })
		}
		if err != nil {
			return err
		}
		return os.Remove(mark)
	}, nil
}
