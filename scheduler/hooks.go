package scheduler

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"
)

const (
	// hookTimeout is ample for a ping or a mail.
	hookTimeout = time.Minute
	// longestMessage keeps a hook's environment within what every system allows.
	longestMessage = 8000
)

var errAlertLost = errors.New("an earlier alert did not get through, and what it told of has passed")

// notify runs the operator's command for success or for failure, and reports whether all went well.
// The failure of the first is told to the second, which is tried again until it works.
func (p *Press) notify(ctx context.Context, failure error) bool {
	config := p.Config()
	if len(config.OnSuccess) == 0 {
		p.record(map[string]error{successHookJob: nil})
	}
	if failure != nil {
		return p.alert(ctx, failure) == nil
	}
	if err := p.runHook(ctx, successHookJob, config.OnSuccess, ""); err != nil {
		_ = p.alert(ctx, err)
		return false
	}
	if _, failing := p.health().Failures[failureHookJob]; failing {
		return p.alert(ctx, errAlertLost) == nil
	}
	return true
}

// Alert runs the command for failure, to try it out or to tell of a fault outside the press.
func (p *Press) Alert(ctx context.Context, failure error) error {
	if len(p.Config().OnFailure) == 0 {
		return errors.New("the config has no hooks.on_failure")
	}
	return p.alert(ctx, failure)
}

// AlertOnce is Alert at most hourly, for a press that cannot start and is being started again and again.
func (p *Press) AlertOnce(ctx context.Context, failure error) {
	if p.now().Sub(p.health().LastAlert).Abs() >= reminder && p.Alert(ctx, failure) == nil {
		_ = p.updateHealth(func(h *health) { h.LastAlert = p.timestamp() }) // If it is lost, the alert only comes sooner.
	}
}

func (p *Press) alert(ctx context.Context, failure error) error {
	return p.runHook(ctx, failureHookJob, p.Config().OnFailure, strings.ReplaceAll(failure.Error(), "\x00", ""))
}

func (p *Press) runHook(ctx context.Context, job string, args []string, message string) (err error) {
	if len(args) > 0 {
		message = strings.ToValidUTF8(message[:min(len(message), longestMessage)], "")
		err = p.runCommand(ctx, args, hookTimeout, "PUZZLEPRESS_ERROR="+message)
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if p.record(map[string]error{job: err}); err == nil {
		return nil
	}
	p.options.Log.Error("hook failed", "hook", job, "error", err)
	return fmt.Errorf("%s: %w", job, err)
}
