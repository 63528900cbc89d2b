package consent

import (
	"cmp"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/runtime"
)

// An answer is a turn whose yes would lead to a transaction's call.
type answer struct {
	nlu.Input
	nlu.Result
	intent     *runtime.Intent
	isReadBack bool // Otherwise the transaction is one that is called without a read-back.
}

func (a *answer) has(kind runtime.UserKind) bool {
	return slices.ContainsFunc(a.Hypotheses, func(h runtime.Hypothesis) bool { return h.Kind() == kind })
}

// isArgument reports whether the transaction takes a slot, or the list that it is a field of.
func (a *answer) isArgument(slot *runtime.Slot) bool {
	if slot == nil {
		return false
	}
	list, _ := slot.Place()
	return slices.Contains(a.intent.Slots(), cmp.Or(list, slot))
}

// changesReadBack reports whether the turn gives, denies or removes a value of an argument that was read back.
func (a *answer) changesReadBack() bool {
	said := a.saidByBot()
	return a.isReadBack && slices.ContainsFunc(a.Hypotheses, func(h runtime.Hypothesis) bool {
		v, hasValue := h.Value()
		switch {
		case !a.isArgument(h.Slot()):
			return false
		case h.Kind() == runtime.UserAdd, h.Kind() == runtime.UserRemove, h.Kind() == runtime.UserAdjust:
			return true
		case hasValue && h.Slot().IsList():
			return !a.hasItem(h.Slot(), v, h.Kind() == runtime.UserDeny)
		default:
			return hasValue && (h.Kind() != runtime.UserInform || v != said[h.Slot()])
		}
	})
}

func (a *answer) hasItem(list *runtime.Slot, v runtime.Value, isExcluded bool) bool {
	for item := range a.State.Items(list) {
		if item.Excluded == isExcluded && strings.EqualFold(item.Value.Text(), v.Text()) {
			return true
		}
	}
	return false
}

// asksForMore reports whether the turn requests a slot other than those that the bot has just named.
// To ask for one of those is to doubt the read-back.
func (a *answer) asksForMore() bool {
	said := a.saidByBot()
	return slices.ContainsFunc(a.Hypotheses, func(h runtime.Hypothesis) bool {
		_, wasSaid := said[h.Slot()]
		return h.Kind() == runtime.UserRequest && !wasSaid
	})
}

// saidByBot returns the values that the yes would agree to.
func (a *answer) saidByBot() map[*runtime.Slot]runtime.Value {
	said := map[*runtime.Slot]runtime.Value{}
	for _, slot := range a.intent.Slots() {
		if v, ok := a.State.Slot(slot).Get(); ok {
			said[slot] = v
		}
	}
	for slot, v := range a.State.Arguments(a.intent) {
		if list, _ := slot.Place(); list != nil {
			said[slot] = v
		}
	}
	note := func(act runtime.SystemAct) {
		if v, ok := act.Value(); ok && act.Slot().Service() == a.intent.Service() {
			said[act.Slot()] = v
		}
	}
	if !a.isReadBack {
		for act := range a.State.StandingOffer() {
			note(act)
		}
	}
	for act := range a.State.Pending() {
		note(act)
	}
	return said
}

// mentions returns where a message repeats the bot's values, or has those that the front end found.
func (a *answer) mentions(m *message) (found []mention) {
	for slot, v := range a.saidByBot() {
		if list, _ := slot.Place(); list == nil && slot.MaxItems == 0 {
			found = append(found, m.mentions(slot, v, a.Options)...)
		}
	}
	found = append(found, a.listMentions(m)...)
	for _, h := range a.Hypotheses {
		v, ok := h.Value()
		if !ok || h.Kind() != runtime.UserInform {
			continue
		}
		isOfOtherService := h.Slot().Service() != a.intent.Service()
		if !isOfOtherService && (a.isReadBack || !a.isArgument(h.Slot())) {
			continue
		}
		for _, given := range slices.DeleteFunc(m.mentions(h.Slot(), v, a.Options), m.isRambling) {
			if isOfOtherService {
				given.role = givenValue
			}
			found = append(found, given)
		}
	}
	return found
}

// otherServices returns those, apart from the transaction's, that the turn starts or gives a value.
func (a *answer) otherServices() (others []*runtime.Service) {
	for _, h := range a.Hypotheses {
		var service *runtime.Service
		switch h.Kind() {
		case runtime.UserStart:
			service = h.Intent().Service()
		case runtime.UserInform, runtime.UserSameAs:
			service = h.Slot().Service()
		default:
			continue
		}
		if service != a.intent.Service() && !slices.Contains(others, service) {
			others = append(others, service)
		}
	}
	return others
}

// withoutYes returns the hypotheses without those that would allow the call.
func (a *answer) withoutYes() []runtime.Hypothesis {
	kept := slices.DeleteFunc(a.Hypotheses, func(h runtime.Hypothesis) bool { return h.Kind() == runtime.UserYes })
	if a.isReadBack {
		return kept
	}
	kept = slices.DeleteFunc(kept, func(h runtime.Hypothesis) bool {
		return h.Kind() == runtime.UserSelect || starts(h, a.intent)
	})
	if !LeadsToCall(a.State, kept, a.intent) {
		return kept
	}
	// No read-back stands in the way, so a value that came with the yes would make the call by itself.
	return slices.DeleteFunc(kept, func(h runtime.Hypothesis) bool {
		return a.isArgument(h.Slot()) && h.Kind() != runtime.UserRequest
	})
}
