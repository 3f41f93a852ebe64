package scheduler

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/puzzlepress/puzzlepress/generate/puzzle"
)

// Status is the press's standing. It reveals no puzzle, but the text of a failure is for the operator alone.
type Status struct {
	UpToDate bool `json:"up_to_date"`
	// Behind says why the press is not up to date.
	Behind      []string    `json:"behind"`
	LastRelease puzzle.Date `json:"last_release,omitzero"`
	// ReserveDays counts the days after the last release for which every series has its puzzle.
	ReserveDays int       `json:"reserve_days"`
	LastBackup  time.Time `json:"last_backup,omitzero"`
	LastDeploy  time.Time `json:"last_deploy,omitzero"`
	// Deploy is "off", "done", "pending" or "failing".
	Deploy   string    `json:"deploy"`
	Failures []Failure `json:"failures"`
}

// Status compares the press with the clock. If the archive is unreadable, it returns what else is known beside the error.
func (p *Press) Status() (Status, error) {
	config, h := p.Config(), p.health()
	status := Status{Behind: []string{}, Failures: []Failure{}, LastBackup: h.LastBackup, LastDeploy: h.LastDeploy, Deploy: "done"}
	if backups := p.archive.Backups(); len(backups) > 0 && backups[len(backups)-1].Time.After(h.LastBackup) {
		status.LastBackup = backups[len(backups)-1].Time
	}
	for _, job := range slices.Sorted(maps.Keys(h.Failures)) {
		status.Failures = append(status.Failures, h.Failures[job])
	}
	err := p.measure(config, &status)
	if err != nil {
		status.Behind = append(status.Behind, "the archive cannot be read")
	}
	for _, job := range []string{passJob, siteJob} {
		if _, failing := h.Failures[job]; failing && err == nil {
			status.Behind = append(status.Behind, "the "+job+" job is failing")
		}
	}
	switch _, failing := h.Failures[deployJob]; {
	case len(config.Deploy) == 0:
		status.Deploy = "off"
	case failing:
		status.Deploy, status.Behind = "failing", append(status.Behind, "the deploy is failing")
	case h.Deployed != p.delivery():
		status.Deploy, status.Behind = "pending", append(status.Behind, "the site has changes that are not deployed")
	}
	status.UpToDate = len(status.Behind) == 0
	return status, err
}

func (p *Press) measure(config *Config, status *Status) error {
	state, err := p.archive.State()
	if err != nil {
		return err
	}
	status.LastRelease = state.Released
	behind := func(format string, args ...any) { status.Behind = append(status.Behind, fmt.Sprintf(format, args...)) }

	now := p.now()
	if err := p.checkClock(state, config.Today(now), false); err != nil {
		behind("%v", err)
		return nil
	}
	plan, err := p.newPlan(config, state, now)
	if err != nil {
		return err
	}
	if plan.state.Released > state.Released {
		behind("%s is due and not released", plan.state.Released)
	}
	for _, series := range config.Series {
		if missing := plan.missing[series.Name]; len(missing) > 0 {
			behind("%s has no puzzle for %s", series.Name, missing[0])
		}
	}
	ready := plan.reserveEnd
	if first := plan.firstMissing(); first != 0 {
		ready = first - 1
	}
	status.ReserveDays = max(0, int(ready-max(state.Released, config.Start-1)))

	changes, err := p.archive.Changes()
	if state.Released != 0 && !p.hasSite() {
		behind("the site is not made")
	} else if len(changes.Days) > 0 || state.Restored {
		behind("the site does not show the latest changes")
	}
	return err
}
