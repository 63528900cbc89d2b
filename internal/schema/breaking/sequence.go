package breaking

import (
	"slices"

	"github.com/dstgen/dstgen/internal/text/spelling"
)

// compareResuming reports what keeps a stored interruption from coming back as it was.
func (c *comparison) compareResuming(was, now *service, slots matching[*slot]) {
	if !was.resumes {
		return
	}
	if !now.resumes {
		if len(now.intents) > 1 { // Otherwise an intent is gone, which has a finding of its own.
			c.report(&now.element, "resume-removed", StoredState, "no longer resumes its intents, so those that wait are forgotten", "")
		}
		return
	}
	takers := map[*slot]int{}
	for _, in := range was.intents {
		for _, arg := range in.arguments {
			takers[arg.slot]++
		}
	}
	for was, now := range slots.all() {
		if now.Keep && !was.Keep && takers[was] > 1 {
			c.report(&now.element, "keep-added", StoredState,
				"now has keep, so an intent that waits with another value for it is forgotten", "")
		}
	}
}

// compareNeeds follows the matching of all intents, since one may need that of another service.
func (c *comparison) compareNeeds(services []*service) {
	for _, s := range services {
		for _, now := range s.intents {
			c.reportAddedNeed(c.earlierIntents[now], now)
			c.reportRemovedNeed(c.earlierIntents[now], now)
		}
	}
}

// chain returns the intents that must succeed before one, which may be nil.
func (in *intent) chain() (needed []*intent) {
	for ; in != nil && in.needed != nil; in = in.needed {
		needed = append(needed, in.needed)
	}
	return needed
}

// reportAddedNeed takes nil for the old version of a new intent.
func (c *comparison) reportAddedNeed(was, now *intent) {
	oldNeeded := c.earlierIntents[now.needed]
	if now.needed == nil || slices.Contains(was.chain(), oldNeeded) {
		return
	}
	var breaks Impact
	if was != nil {
		breaks = Callers
	}
	predicate := "now needs " + spelling.Quote(now.needed.key())
	// A new intent may run a search again at no cost, but not a transaction.
	if oldNeeded != nil && !oldNeeded.isNeeded && (was != nil || oldNeeded.transactional) {
		breaks |= StoredState
		predicate += ", whose success no conversation has stored, so it may be called again"
	}
	if breaks != 0 {
		c.report(&now.element, "need-added", breaks, predicate, "")
	}
}

func (c *comparison) reportRemovedNeed(was, now *intent) {
	if was == nil {
		return
	}
	// A needed intent that is gone has a finding of its own.
	if needed := c.laterIntents[was.needed]; needed != nil && !slices.Contains(now.chain(), needed) {
		c.report(&now.element, "need-removed", Callers, "can now be called before "+spelling.Quote(needed.key())+" has succeeded", "")
	}
}
