package scheduler

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"

	"github.com/puzzlepress/puzzlepress/site"
	"github.com/puzzlepress/puzzlepress/store"
)

// PublishOptions change what one pass does.
type PublishOptions struct {
	// Rebuild renders every page again.
	Rebuild bool
	// Force trusts a clock that has leapt forward.
	Force bool
}

// Publish runs one pass, then the deploy, the backup if one is due, and the command for success or failure.
// One part's failure stops no other; the error names them all.
func (p *Press) Publish(ctx context.Context, options PublishOptions) error {
	p.record(map[string]error{configJob: nil}) // It has just been read, whatever a daemon once made of it.
	err := p.pass(ctx, options)
	if ctx.Err() != nil {
		return err
	}
	if !errors.As(err, new(haltError)) {
		err = errors.Join(err, p.deploy(ctx), p.backupIfDue(ctx))
	}
	err = withRemedy(err)
	p.notify(ctx, err)
	return err
}

// haltError is a fault that stopped a whole pass, as against one series or the site.
type haltError struct{ error }

func (e haltError) Unwrap() error { return e.error }

// pass makes what is missing, releases what is due and updates the site.
func (p *Press) pass(ctx context.Context, options PublishOptions) error {
	outcomes := map[string]error{}
	outcomes[passJob] = p.surviving(func() error {
		return p.locked(ctx, passLock, func() error { return p.reconcile(ctx, options, outcomes) })
	})
	if ctx.Err() != nil {
		return fmt.Errorf("stopped, and the next pass goes on from here: %w", context.Cause(ctx))
	}
	p.record(outcomes)
	if err := outcomes[passJob]; err != nil {
		return haltError{err}
	}
	var failures []error
	for _, job := range slices.Sorted(maps.Keys(outcomes)) {
		if err := outcomes[job]; err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", job, err))
		}
	}
	return errors.Join(failures...)
}

// reconcile notes in outcomes how each series and the site fared, and returns a fault that stops them all.
func (p *Press) reconcile(ctx context.Context, options PublishOptions, outcomes map[string]error) error {
	config := p.Config()
	plan, err := p.advance(config, options.Force)
	if err != nil {
		return err
	}
	for _, series := range config.Series {
		outcomes[seriesJob(series.Name)] = nil
	}
	shop := p.newWorkshop(config)
	// Readers come first: the reserve waits until the site is up to date.
	if err := shop.supply(ctx, plan.missingBetween(0, plan.state.Released), outcomes); err != nil {
		return err
	}
	outcomes[siteJob] = p.surviving(func() error { return p.render(ctx, options.Rebuild || plan.state.Restored) })
	if errors.Is(outcomes[siteJob], store.ErrDamaged) {
		return outcomes[siteJob]
	}
	if plan.state.Restored && outcomes[siteJob] == nil {
		if err := p.archive.UpdateState(func(state *store.State) { state.Restored = false }); err != nil {
			return err
		}
	}
	if err := shop.supply(ctx, plan.missingBetween(plan.state.Released+1, plan.reserveEnd), outcomes); err != nil {
		return err
	}
	if len(plan.missing) > 0 {
		if _, err := p.advance(config, options.Force); err != nil {
			return err
		}
	}
	outcomes[themesJob] = p.surviving(func() error { return shop.watchThemes(ctx) })
	return nil
}

// advance releases the days that are due, and returns what should now exist.
func (p *Press) advance(config *Config, force bool) (plan, error) {
	state, err := p.archive.State()
	if err != nil {
		return plan{}, err
	}
	now := p.now()
	if err := p.checkClock(state, config.Today(now), force); err != nil {
		return plan{}, err
	}
	_ = p.updateHealth(func(h *health) { h.LastPass = config.Today(now) }) // The archive has the date too.
	next, err := p.newPlan(config, state, now)
	if err != nil || reflect.DeepEqual(next.state, state) {
		return next, err
	}
	if err := p.archive.UpdateState(func(state *store.State) { *state = next.state }); err != nil {
		return next, err
	}
	if next.state.Released > state.Released {
		p.options.Log.Info("released", "date", next.state.Released)
	}
	return next, nil
}

// hasSite looks for the front page, which a render writes last.
func (p *Press) hasSite() bool {
	_, err := os.Stat(filepath.Join(p.archive.PublicDir(), "index.html"))
	return err == nil
}

// render brings the site up to date with the archive.
func (p *Press) render(ctx context.Context, rebuild bool) error {
	return p.locked(ctx, renderLock, func() error {
		changes, err := p.archive.Changes()
		if err != nil {
			return err
		}
		done, err := p.beginRender()
		if err != nil {
			return err
		}
		report, err := site.Update(ctx, p.Config().Site, changes.Released, site.Job{
			Public:   p.archive.PublicDir(),
			State:    p.statePath("site"),
			Changed:  changes.Days,
			Rebuild:  rebuild,
			Progress: func(done, total int) { p.options.Progress("rendering", done, total) },
		})
		for _, warning := range report.Warnings {
			p.options.Log.Warn("site", "warning", warning)
		}
		if err != nil {
			return err
		}
		if report.Written+report.Deleted > 0 {
			p.options.Log.Info("site updated", "written", report.Written, "deleted", report.Deleted)
		}
		if err := done(report.Written+report.Deleted > 0); err != nil {
			return err
		}
		return p.archive.Clear(changes)
	})
}
