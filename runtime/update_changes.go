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
	Removed                        // It was taken away outright.
	Faint                          // It is below the noise floor, so the slot only remembers it.
)

var outcomes = enum.Names[Outcome]{"", "stored", "reinforced", "overwritten", "ignored", "denied", "carried", "removed", "faint"}

// String returns the outcome's name in lower case.
func (o Outcome) String() string { return outcomes.String(o) }

// A Cause says where a value or a denial came from. More may be added.
type Cause uint8

// The causes.
const (
	CauseSaid       Cause = iota + 1 // The user informed or denied it.
	CauseYes                         // The user said yes to a question.
	CauseNo                          // The user said no to a question.
	CauseOffer                       // The user took an offer.
	CauseReference                   // The user referred to another slot: "the same day".
	CauseLink                        // An intent began, and a link filled its slot.
	CauseCancel                      // Its intent was cancelled before anyone confirmed it.
	CauseOrder                       // It wasn't after the value that it must follow.
	CauseChoice                      // The user chose it from the readings of their own words.
	CauseAdjustment                  // The user changed the last value by some amount.
	CauseRestart                     // The user started again.
	CauseBack                        // The user went back, which only package bot can do.
)

var causes = enum.Names[Cause]{
	"", "said", "yes", "no", "offer", "reference", "link", "cancel", "order", "choice", "adjustment", "restart", "back",
}

// String returns the cause's name in lower case.
func (c Cause) String() string { return causes.String(c) }

// String describes the change, as in "hotel-day: overwritten thursday (0.8) -> friday (0.9), said".
func (c Change) String() string {
	what := c.Before.describe() + " -> " + c.After.describe()
	switch {
	case c.Outcome == Ignored:
		what = c.Proposed.describe() + " for " + c.Before.describe()
	case c.Outcome == Faint:
		what = c.Proposed.describe()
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
