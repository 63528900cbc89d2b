package proptest

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// These invariants look at what a turn of the dialogue did.

// givesValue has the kinds of hypothesis that can fill a slot.
var givesValue = []runtime.UserKind{runtime.UserInform, runtime.UserDontCare, runtime.UserUnknown, runtime.UserSameAs, runtime.UserAdjust}

func confidenceIsInRange(at *trial) error {
	for _, slot := range at.slots {
		c := at.after.Slot(slot).Confidence()
		isInRange := c >= 0 && c <= 1 // This is false for NaN.
		if !isInRange {
			return fmt.Errorf("%s has %v", slot, c)
		}
	}
	return nil
}

func requestedIsRebuilt(at *trial) error {
	return sameSlots(at, slices.Collect(at.after.Requested()), func(slot *runtime.Slot) bool {
		if list, record := slot.Place(); list != nil && (record >= at.after.Len(list) || at.mayHaveMoved(slot)) {
			return at.after.IsRequested(slot) // The record that was meant may be elsewhere, or nowhere.
		}
		return at.says(slot, runtime.UserRequest)
	})
}

func weakNeedsConfirm(at *trial) error {
	return sameSlots(at, slices.Collect(at.after.NeedsConfirm()), func(slot *runtime.Slot) bool {
		return isWeak(at.after, slot)
	})
}

func sameSlots(at *trial, got []*runtime.Slot, belongs func(*runtime.Slot) bool) error {
	var want []*runtime.Slot
	for _, slot := range at.slots {
		if belongs(slot) {
			want = append(want, slot)
		}
	}
	if !slices.Equal(got, want) {
		return fmt.Errorf("they are %v, not %v", got, want)
	}
	return nil
}

// unexplained returns the slots that changed although neither side spoke of them.
func (at *trial) unexplained() (slots []*runtime.Slot) {
	for _, slot := range at.slots {
		hasChanged := at.before.Slot(slot) != at.after.Slot(slot)
		if !hasChanged || at.speaksOf(slot) {
			continue
		}
		if !at.cancelExplains(slot) && !at.orderExplains(slot) && !at.mayHaveMoved(slot) {
			slots = append(slots, slot)
		}
	}
	return slots
}

// speaksOf reports whether the user gave or denied a value of a slot, or answered a question about it.
func (at *trial) speaksOf(slot *runtime.Slot) bool {
	if at.says(slot, givesValue...) || at.says(slot, runtime.UserDeny) {
		return true
	}
	if at.surelySays(slot, runtime.UserRemove, runtime.UserAdd) || slices.ContainsFunc(fieldsOf(slot), at.speaksOf) {
		return true
	}
	return at.mayAnswer() && at.isPending(slot)
}

// mayAnswer reports whether the turn may bear on the bot's questions. To name a value that is on offer is to take the offer.
func (at *trial) mayAnswer() bool {
	namesOffer := func(h runtime.Hypothesis) bool {
		offer := slices.Collect(at.before.StandingOffer())
		return slices.ContainsFunc(offer, func(act runtime.SystemAct) bool { return act.Slot() == h.Slot() })
	}
	return at.says(anySlot, answerKinds...) || at.says(anySlot, runtime.UserSkip) || slices.ContainsFunc(at.said, namesOffer)
}

// cancelExplains reports whether a slot changed as the end of its intent may change it:
// a weak value that could have been carried is gone, or a value is no longer contested.
func (at *trial) cancelExplains(slot *runtime.Slot) bool {
	mayEnd := at.says(anySlot, runtime.UserCancel) || (at.says(anySlot, runtime.UserNo) && hasNeeds(at.before.Schema()))
	if !mayEnd || !isWanted(at.before, cmp.Or(listOf(slot), slot)) {
		return false
	}
	was, is := at.before.Slot(slot), at.after.Slot(slot)
	if len(slot.CarryFrom) > 0 && was.Confidence() < at.before.ConfirmThreshold(slot) {
		return true // An intent that starts in the same turn may have carried it again.
	}
	return content(was) == content(is) && was.IsContested() && was.Confidence() == is.Confidence()
}

func untouchedStays(at *trial) error {
	for _, slot := range at.unexplained() {
		if at.before.Slot(slot).Status() != runtime.Unset {
			return fmt.Errorf("%s went from %s to %s", slot, at.before.Slot(slot), at.after.Slot(slot))
		}
	}
	return nil
}

func onlyLinksCarry(at *trial) error {
	for _, slot := range at.unexplained() {
		e, intent := at.after.Slot(slot), at.after.Intent(slot.Service())
		hasSource := slices.ContainsFunc(slot.CarryFrom, func(key string) bool {
			from, _ := at.after.Schema().Slot(key)
			return holdsCopyOf(e, slot, at.after.Latest(from)) || holdsCopyOf(e, slot, at.before.Latest(from))
		})
		mayHaveStarted := at.says(anySlot, runtime.UserStart, runtime.UserYes) || intent != at.before.Intent(slot.Service())
		wasCarried := hasSource && isWanted(at.after, slot) && mayHaveStarted
		threshold := at.after.ConfirmThreshold(slot)
		switch {
		case !wasCarried:
			return fmt.Errorf("%s became %s", slot, e)
		case e.Confidence() > slot.CarryConfidence.Or(justBelow(threshold)):
			return fmt.Errorf("%s was carried with the confidence %v", slot, e.Confidence())
		}
	}
	return nil
}

// translated returns an entry's value as one of another slot.
func translated(e runtime.Entry, to *runtime.Slot) (runtime.Value, bool) {
	v, isSet := e.Get()
	copied, err := to.Decode(v.Text())
	return copied, isSet && err == nil
}

func holdsCopyOf(e runtime.Entry, slot *runtime.Slot, source runtime.Entry) bool {
	held, _ := e.Get()
	copied, ok := translated(source, slot)
	return ok && held == copied
}

func weakNeverOverwrites(at *trial) error {
	for _, slot := range at.slots {
		was, is := at.before.Slot(slot), at.after.Slot(slot)
		if was.Status() == runtime.Unset || content(was) == content(is) {
			continue
		}
		if slot.MaxItems > 0 || at.mayHaveMoved(slot) || at.surelySays(slot, runtime.UserRemove) {
			continue
		}
		if v, ok := was.Get(); ok && followsTooSoon(at.after, slot, v) {
			continue
		}
		isTooWeak := is.Status() == runtime.Unset || is.Confidence() < ratioOf(at.after, slot)*was.Confidence()
		if isTooWeak && !at.mayDeny(slot) {
			return fmt.Errorf("in %s, %s at %v replaced %s at %v", slot, is, is.Confidence(), was, was.Confidence())
		}
	}
	return nil
}

// mayDeny reports whether the turn can count as a denial of what a slot held.
func (at *trial) mayDeny(slot *runtime.Slot) bool {
	if at.says(slot, runtime.UserDeny) || at.cancelExplains(slot) {
		return true
	}
	countsAsNo := at.says(anySlot, runtime.UserNo, runtime.UserSkip) || at.before.Slot(slot).IsContested()
	return countsAsNo && at.isPending(slot)
}

func refusalIsAtomic(at *trial) error {
	schema := at.after.Schema()
	slot := schema.Slots()[at.after.Turn()%len(schema.Slots())]
	faults := []runtime.Hypothesis{
		slot.DontCare(float32(math.NaN())),
		slot.Unknown(-0.1),
		schema.Yes(1.1),
		slot.Inform(runtime.Value{}, 1),
		{},
	}
	s := at.copyOf(at.before)
	for _, fault := range faults {
		err := s.Update(append(slices.Clone(at.said), fault)...)
		if err == nil || !s.Equal(at.before) {
			return fmt.Errorf("with a faulty hypothesis (confidence %v) at the end of the turn, the state is %s",
				fault.Confidence(), s)
		}
	}
	err := s.Say(slot.Ask(), slot.Offer(runtime.Value{}))
	if err == nil || !s.Equal(at.before) {
		return fmt.Errorf("an offer of no value for %s changed the state, or wasn't refused", slot)
	}
	return nil
}

// snapshotsAreWhole compares whole states, so every later turn agrees too.
func snapshotsAreWhole(at *trial) error {
	for _, want := range []runtime.State{at.before, at.after} {
		kept, err := at.scratch.Restore(want.AppendSnapshot(nil, nil))
		openedWhole := err == nil && kept == nil
		if !openedWhole || !at.scratch.Equal(want) {
			return errors.Join(fmt.Errorf("the snapshot of %s opens as %s", want, at.scratch), err, kept.Err())
		}
	}
	if !at.isProbed {
		return nil // JSON is slow, so it is tried once in each dialogue.
	}
	text, err := at.before.MarshalJSON()
	err = errors.Join(err, at.scratch.UnmarshalJSON(text))
	if err != nil || !at.scratch.Equal(at.before) {
		return errors.Join(fmt.Errorf("the JSON %s opens as %s", text, at.scratch), err)
	}
	return nil
}
