package multiwoz

import (
	"cmp"
	"slices"
)

// estimateDomains sets each turn's active domain from the changes of state.
func estimateDomains(turns []Turn) {
	var (
		active        string
		before        State
		changedBefore []string
	)
	for i := range turns {
		state := turns[i].State
		changed := changedDomains(before, state)
		switch {
		case len(changed) > 0 && !slices.Contains(changed, active):
			bySlots := func(a, b string) int { return cmp.Compare(len(state.Of(a)), len(state.Of(b))) }
			active = slices.MaxFunc(changed, bySlots)
		case len(changed) == 0 && len(changedBefore) > 1:
			for _, other := range changedBefore {
				if other != active && state.Of(other) != nil {
					active = other
					break
				}
			}
		}
		before, changedBefore = state, changed
		turns[i].Active = nil
		if active != "" {
			turns[i].Active = []string{active}
		}
	}
}

// changedDomains returns those with a new value. To lose one is no change.
func changedDomains(before, after State) (changed []string) {
	for _, f := range after {
		old := before.Of(f.domain)
		for slot, value := range f.slots {
			if old[slot] != value {
				changed = append(changed, f.domain)
				break
			}
		}
	}
	return changed
}
