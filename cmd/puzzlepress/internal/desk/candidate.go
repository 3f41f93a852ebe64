package desk

import (
	"context"
	"errors"
	"reflect"

	"github.com/puzzlepress/puzzlepress/scheduler"
)

// redraws is how often "Try another" draws before it says that there is no other. A tight corner may have one best refill.
const redraws = 4

var errNoCandidate = errors.New("that candidate has been accepted or discarded")

// candidate is a change that is drafted but not stored. It lives in memory alone.
type candidate struct {
	title string
	// entry is the label of the entry being replaced, if that is the change.
	entry string
	draft func(ctx context.Context, press *scheduler.Press, target scheduler.Target, draw int) (scheduler.Change, error)
	// varies says whether another draw can give another puzzle.
	varies bool
	change scheduler.Change
}

// proposal is a visit to a candidate.
type proposal struct {
	*day
	candidate
	id string
}

func onCandidate(handle func(*proposal) error) func(*visit) error {
	return func(v *visit) error {
		id := v.r.PathValue("id")
		c, ok := v.candidates.get(id)
		if !ok {
			return errNoCandidate
		}
		d, err := v.openDay(c.change.After.Date, c.change.After.Series)
		if err != nil {
			return err
		}
		return handle(&proposal{d, c, id})
	}
}

// propose drafts a candidate and goes to its page.
func (d *day) propose(c candidate, target scheduler.Target) (err error) {
	target.DryRun = true
	previous := c.change.After
	for range redraws {
		if c.change, err = c.draft(d.r.Context(), d.press, target, int(d.draws.Add(1))); err != nil {
			return err
		}
		if next := c.change.After; next.Revision != previous.Revision || !reflect.DeepEqual(next.Puzzle, previous.Puzzle) {
			return d.redirect(d.candidateAddress(d.candidates.put(c)))
		}
	}
	return errors.New("the press finds no other way that changes as little")
}

func (v *visit) candidateAddress(id string) string { return v.Root() + "candidates/" + id + "/" }

func (p *proposal) isStale() bool { return p.change.Before.Revision != p.current.Revision }

func (p *proposal) show() error { return p.render(p.candidatePage(p.change.After.Note)) }

func (p *proposal) decide() error {
	var err error
	note := p.field("note")
	switch p.field("do") {
	case "accept":
		err = p.accept(note)
	case "another":
		err = p.propose(p.candidate, scheduler.Target{Date: p.current.Date, Series: p.current.Series, Note: note})
	case "discard":
		p.candidates.remove(p.id)
		err = p.leave(notice{headline: "Discarded. Nothing was changed."})
	default:
		err = errors.New("choose whether to accept or discard it")
	}
	if err != nil {
		p.refuse(err)
		return p.render(p.candidatePage(note))
	}
	return nil
}

func (p *proposal) accept(note string) error {
	accepted := p.change
	accepted.Warnings = nil // The editor has read them.
	change, err := p.press.Accept(p.toTheEnd(), accepted, note)
	if !isStored(change) {
		return err
	}
	p.candidates.remove(p.id)
	p.current = change.After
	return p.leave(saved(change, err))
}

// leave goes back to where the editor was.
func (p *proposal) leave(n notice) error {
	switch {
	case p.current.Puzzle == nil:
		return p.announce(n, p.address("new"), "")
	case p.entry != "":
		return p.announce(n, p.address(""), entryID(p.entry))
	}
	return p.announce(n, p.address(""), "")
}
