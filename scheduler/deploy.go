package scheduler

import (
	"context"
	"fmt"
)

// delivery names the site's state together with the command, so that a new command deploys too.
func (p *Press) delivery() string {
	return fmt.Sprintf("%d %q", p.health().SiteVersion, p.Config().Deploy)
}

// deploy runs the deploy command once, if the site has changed since it last succeeded.
func (p *Press) deploy(ctx context.Context) error {
	if len(p.Config().Deploy) == 0 {
		p.record(map[string]error{deployJob: nil})
		return nil
	}
	err := p.locked(ctx, deployLock, func() error { return p.deliver(ctx) })
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	p.record(map[string]error{deployJob: err})
	if err != nil {
		return fmt.Errorf("deploy: %w", err)
	}
	return nil
}

func (p *Press) deliver(ctx context.Context) error {
	// It waits for a render under way, but holds up no later one: that makes another deploy due.
	unlock, err := p.archive.Lock(ctx, renderLock)
	if err != nil {
		return err
	}
	delivery, config := p.delivery(), p.Config()
	unlock()
	// A sync of a site that is still to be made would empty the host.
	if len(config.Deploy) == 0 || !p.hasSite() || p.health().Deployed == delivery {
		return nil
	}
	if err := p.runCommand(ctx, config.Deploy, config.DeployTimeout); err != nil {
		return err
	}
	p.options.Log.Info("deployed")
	return p.updateHealth(func(h *health) { h.Deployed, h.LastDeploy = delivery, p.timestamp() })
}
