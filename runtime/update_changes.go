package runtime

import (
	"cmp"
	"fmt"
	"log/slog"
	"slices"

	"github.com/dstgen/dstgen/internal/enum"
)

// A Change is one thing that an update did to a slot, or declined to do.
type Change struct {
	Slot          *Slot
	Outcome       Outcome
	Cause         Cause
	From          *Slot // A reference or a link read this slot.
	Proposed      Entry // This value was informed or denied.
	Before, After Entry
}

// An Outcome says what became of a value. More may be added.
type Outcome uint8

// The outcomes.
const (
	Stored      Outcome = iota + 1 // The value filled a slot that was unset.
	Reinforced                     // The slot held it already.
	Overwritten                    // It replaced another.
	Ignored                        // It was too weak to replace another.
	Denied                         // It lost confidence, and was removed if none was left.
	Carried                        // It came along a link.
)

var outcomes = enum.Names[Outcome]{"", "stored", "reinforced", "overwritten", "ignored", "denied", "carried"}

// String returns the outcome's name in lower case.
func (o Outcome) String() string { return outcomes.String(o) }

// A Cause says where a value or a denial came from. More may be added.
type Cause uint8

// The causes.
const (
	CauseSaid      Cause = iota + 1 // The user informed or denied it.
	CauseYes                        // The user said yes to a question.
	CauseNo                         // The user said no to a question.
	CauseOffer                      // The user took an offer.
	CauseReference                  // The user referred to another slot: "the same day".
	CauseLink                       // An intent began, and a link filled its slot.
	CauseCancel                     // Its intent was cancelled before anyone confirmed it.
)

var causes = enum.Names[Cause]{"", "said", "yes", "no", "offer", "reference", "link", "cancel"}

// String returns the cause's name in lower case.
func (c Cause) String() string { return causes.String(c) }

// String describes the change, as in "hotel-day: overwritten thursday (0.8) -> friday (0.9), said".
func (c Change) String() string {
	what := c.Before.describe() + " -> " + c.After.describe()
	switch {
	case c.Outcome == Ignored:
		what = c.Proposed.describe() + " for " + c.Before.describe()
	case c.Before.Status() == Unset:
		what = c.After.describe()
	case c.After.Status() == Unset:
		what = c.Before.describe()
	}
	if c.From != nil {
		return fmt.Sprintf("%s: %s %s, %s to %s", c.Slot, c.Outcome, what, c.Cause, c.From)
	}
	return fmt.Sprintf("%s: %s %s, %s", c.Slot, c.Outcome, what, c.Cause)
}

// LogValue implements [slog.LogValuer].
func (c Change) LogValue() slog.Value { return slog.StringValue(c.String()) }

// Changes are those of one update.
type Changes []Change

// LogValue implements [slog.LogValuer].
func (cs Changes) LogValue() slog.Value {
	lines := make([]string, len(cs))
	for i, c := range cs {
		lines[i] = c.String()
	}
	return slog.AnyValue(lines)
}

// UpdateWithChanges is like [State.Update], and says what the turn did and why.
// The changes are in the order of the schema, with a slot's denial first.
func (s State) UpdateWithChanges(hyps ...Hypothesis) (Changes, error) {
	var changes []Change
	err := s.updateInContext(hyps, &changes)
	slices.SortStableFunc(changes, func(a, b Change) int { return cmp.Compare(a.Slot.index, b.Slot.index) })
	return changes, err
}

func (r *reading) note(at position, outcome Outcome, before, after Belief) {
	h, origin := r.plainAt(at), r.originAt(at)
	slot := h.Slot()
	*r.changes = append(*r.changes, Change{
		Slot:     slot,
		Outcome:  outcome,
		Cause:    origin.cause,
		From:     origin.from,
		Proposed: h.entry(),
		Before:   Entry{before.live(), slot},
		After:    Entry{after.live(), slot},
	})
}

// noteBefore records the denials, and what each inform is about to meet.
func (r *reading) noteBefore() {
	if r.changes == nil {
		return
	}
	for _, index := range r.touched {
		t, b := &r.tallies[index], *r.beliefAt(index)
		if t.denial != 0 {
			before := b
			b.weaken(r.plainAt(t.denial).confidence)
			r.note(t.denial, Denied, before, b)
		}
		if t.strongest != 0 {
			r.note(t.strongest, 0, b, Belief{}) // noteAfter fills in the rest.
		}
	}
}

// noteAfter sees what the rule made of each inform.
func (r *reading) noteAfter() {
	if r.changes == nil {
		return
	}
	for i := range *r.changes {
		c := &(*r.changes)[i]
		if c.Outcome == Denied {
			continue
		}
		h := r.proposal(c.Slot.index)
		c.After = r.Slot(c.Slot)
		switch {
		case c.Before.Status() == Unset:
			c.Outcome = Stored
		case c.Before.holds(h):
			c.Outcome = Reinforced
		case c.After.holds(h):
			c.Outcome = Overwritten
		default:
			c.Outcome = Ignored
		}
	}
}

func (r *reading) noteCarried(at position) {
	if r.changes != nil {
		r.note(at, Carried, Belief{}, *r.beliefAt(r.plainAt(at).index))
	}
}

// noteCancelled records that a slot is about to lose its value.
func (r *reading) noteCancelled(slot *Slot) {
	if r.changes == nil {
		return
	}
	held := r.Slot(slot)
	change := Change{Slot: slot, Outcome: Denied, Cause: CauseCancel, Proposed: held, Before: held, After: Entry{slot: slot}}
	*r.changes = append(*r.changes, change)
}
