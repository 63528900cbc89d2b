package proptest

import (
	"fmt"
	"strings"

	"github.com/dstgen/dstgen/runtime"
)

// changesAreTrue follows each slot through its changes, from what it held before the turn to what it holds after.
func changesAreTrue(at *trial) error {
	for _, slot := range at.slots {
		// No change tells of a value that is carried into an intent which begins because of a need.
		mayBeCarriedUnasked := len(slot.CarryFrom) > 0 && hasNeeds(at.after.Schema())
		if slot.HasRecords() || at.mayHaveMoved(slot) || mayBeCarriedUnasked {
			continue
		}
		held := at.before.Slot(slot)
		for _, change := range at.changes {
			if change.Slot != slot {
				continue
			}
			if !isAlike(change.Before, held) || !fitsOutcome(change) {
				return fmt.Errorf("%s holds %s, and the next change is %q", slot, held, change)
			}
			if !printsItself(change) {
				return fmt.Errorf("a change from %s to %s prints as %q", change.Before, change.After, change)
			}
			held = change.After
		}
		if !isAlike(held, at.after.Slot(slot)) {
			return fmt.Errorf("%s should hold %s after the changes %v", slot, held, at.changes)
		}
	}
	return nil
}

func isAlike(a, b runtime.Entry) bool {
	v, _ := a.Get()
	w, _ := b.Get()
	return v == w && a.Status() == b.Status() && a.Confidence() == b.Confidence()
}

// fitsOutcome reports whether a change proposed what its outcome says.
func fitsOutcome(c runtime.Change) bool {
	switch {
	case c.Slot.IsList():
		return c.Proposed.Text() != "" // It is one value, a status or all that the list held.
	case c.Outcome == runtime.Faint:
		return c.Proposed.Status() != runtime.Unset && c.After.Status() == runtime.Unset
	case c.Outcome == runtime.Ignored:
		return content(c.Proposed) != content(c.After)
	case c.Outcome == runtime.Denied || c.Outcome == runtime.Removed:
		return content(c.Proposed) == content(c.Before) || c.Before.Status() == runtime.Unset
	default:
		return content(c.Proposed) == content(c.After)
	}
}

// printsItself reports whether a change's text has its slot, its outcome, the confidences that matter and its cause.
func printsItself(c runtime.Change) bool {
	shown := []runtime.Entry{c.Before, c.After}
	if c.Outcome == runtime.Ignored {
		shown = []runtime.Entry{c.Proposed, c.Before}
	}
	if c.Outcome == runtime.Faint {
		shown = []runtime.Entry{c.Proposed}
	}
	text, ending := c.String(), ", "+c.Cause.String()
	if c.From != nil {
		ending += " to " + c.From.Key()
	}
	for _, e := range shown {
		if e.Status() != runtime.Unset && !strings.Contains(text, fmt.Sprintf("(%.3g)", e.Confidence())) {
			return false
		}
	}
	return strings.HasPrefix(text, c.Slot.Key()+": "+c.Outcome.String()) && strings.HasSuffix(text, ending)
}
