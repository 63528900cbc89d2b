package proptest

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/runtime"
)

// These invariants look at what a turn of the dialogue did.

var givesValue = []runtime.UserKind{runtime.UserInform, runtime.UserDontCare, runtime.UserUnknown, runtime.UserSameAs}

func confidenceIsAShare(at *trial) error {
	for _, slot := range at.after.Schema().Slots() {
		if c := at.after.Slot(slot).Confidence(); !(c >= 0 && c <= 1) {
			return fmt.Errorf("%s has %v", slot, c)
		}
	}
	return nil
}

func requestedIsRebuilt(at *trial) error {
	return sameSlots(at, slices.Collect(at.after.Requested()), func(slot *runtime.Slot) bool { return at.says(slot, runtime.UserRequest) })
}

func weakNeedsConfirm(at *trial) error {
	return sameSlots(at, slices.Collect(at.after.NeedsConfirm()), func(slot *runtime.Slot) bool {
		e := at.after.Slot(slot)
		return e.Status() != runtime.Unset && e.Confidence() < at.after.ConfirmThreshold(slot)
	})
}

func sameSlots(at *trial, got []*runtime.Slot, belongs func(*runtime.Slot) bool) error {
	var want []*runtime.Slot
	for _, slot := range at.after.Schema().Slots() {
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
	for _, slot := range at.after.Schema().Slots() {
		if at.before.Slot(slot) != at.after.Slot(slot) && !at.says(slot, givesValue...) && !at.says(slot, runtime.UserDeny) &&
			(!at.says(nil, runtime.UserYes, runtime.UserNo, runtime.UserSelect) || !at.isPending(slot)) {
			slots = append(slots, slot)
		}
	}
	return slots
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
		threshold := at.after.ConfirmThreshold(slot)
		switch {
		case !hasSource || intent == nil || !slices.Contains(intent.Slots(), slot) || !at.says(nil, runtime.UserStart, runtime.UserYes):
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
	for _, slot := range at.after.Schema().Slots() {
		was, is := at.before.Slot(slot), at.after.Slot(slot)
		if was == is || was.Status() == runtime.Unset || content(was) == content(is) {
			continue
		}
		wasDenied := at.says(slot, runtime.UserDeny) || at.isPending(slot) && (at.says(nil, runtime.UserNo) || was.IsContested())
		if !wasDenied && (is.Status() == runtime.Unset || is.Confidence() < at.after.OverwriteRatio()*was.Confidence()) {
			return fmt.Errorf("in %s, %s at %v replaced %s at %v", slot, is, is.Confidence(), was, was.Confidence())
		}
	}
	return nil
}

func orderIsFree(at *trial) error {
	if len(at.turn.User) < 2 || at.hasTie() {
		return nil
	}
	reversed := slices.Clone(at.turn.User)
	slices.Reverse(reversed)
	for _, order := range [][]runtime.Hypothesis{reversed, slices.Concat(at.turn.User[1:], at.turn.User[:1])} {
		s := at.copyOf(at.before)
		if err := s.Update(order...); err != nil || !s.Equal(at.after) {
			return fmt.Errorf("the order %s gives %s (error: %v)", list(order), s, err) //nolint:errorlint // it may be nil
		}
	}
	return nil
}

// hasTie reports whether two rivals in the turn are equally strong.
func (at *trial) hasTie() bool {
	type contest struct {
		slot     *runtime.Slot
		service  *runtime.Service
		strength float32
	}
	seen := map[contest]bool{}
	for _, h := range at.turn.User {
		c := contest{slot: h.Slot(), strength: h.Confidence()}
		switch kind := h.Kind(); {
		case kind == runtime.UserStart:
			c.service = h.Intent().Service()
		case kind == runtime.UserSameAs:
			c.strength = min(c.strength, at.before.Recall(h.Source()).Confidence())
		case kind != runtime.UserYes && kind != runtime.UserNo && !slices.Contains(givesValue, kind):
			continue
		}
		if seen[c] {
			return true
		}
		seen[c] = true
	}
	return false
}

func refusalIsAtomic(at *trial) error {
	schema := at.after.Schema()
	slot := schema.Slots()[at.after.Turn()%len(schema.Slots())]
	faults := []runtime.Hypothesis{
		slot.DontCare(float32(math.NaN())), slot.Unknown(-0.1), schema.Yes(1.1), slot.Inform(runtime.Value{}, 1), {},
	}
	s := at.copyOf(at.before)
	for i, fault := range faults {
		if s.Update(slices.Concat(at.turn.User, faults[i:i+1])...) == nil || !s.Equal(at.before) {
			return fmt.Errorf("with a faulty hypothesis (confidence %v) at the end of the turn, the state is %s", fault.Confidence(), s)
		}
	}
	if s.Say(slot.Ask(), slot.Offer(runtime.Value{})) == nil || !s.Equal(at.before) {
		return fmt.Errorf("an offer of no value for %s changed the state, or wasn't refused", slot)
	}
	return nil
}

// snapshotsAreWhole compares whole states, so every later turn agrees too.
func snapshotsAreWhole(at *trial) error {
	for _, want := range []runtime.State{at.before, at.after} {
		if kept, err := at.scratch.Restore(want.AppendSnapshot(nil, nil)); err != nil || kept != nil || !at.scratch.Equal(want) {
			return errors.Join(fmt.Errorf("the snapshot of %s opens as %s", want, at.scratch), err, kept.Err())
		}
	}
	if !at.isLast {
		return nil
	}
	text, err := at.before.MarshalJSON()
	if err := errors.Join(err, at.scratch.UnmarshalJSON(text)); err != nil || !at.scratch.Equal(at.before) {
		return errors.Join(fmt.Errorf("the JSON %s opens as %s", text, at.scratch), err)
	}
	return nil
}

func arguments(s runtime.State, intent *runtime.Intent) string {
	var b strings.Builder
	for slot, v := range s.Arguments(intent) {
		fmt.Fprintf(&b, " %s=%q", slot, v.Text())
	}
	return b.String()
}

func callsAreConfirmed(at *trial) error {
	for act := range at.before.Pending() {
		if v, ok := act.Value(); ok && act.Kind() == runtime.SystemConfirm {
			at.heard[act.Slot()] = v
		}
	}
	for act := range at.before.Pending() {
		if act.Kind() == runtime.SystemConfirmIntent && at.says(nil, runtime.UserYes) {
			at.agreed[act.Intent()] = arguments(at.readBack(act.Intent()), act.Intent())
		}
	}
	step := at.after.Next()
	if step.Kind != runtime.StepCall || !step.Intent.Transactional || step.Intent.SkipConfirm {
		return nil
	}
	if agreed, ok := at.agreed[step.Intent]; !ok || agreed != arguments(at.after, step.Intent) {
		return fmt.Errorf("%s is called with%s, but the user agreed to [%s]", step.Intent, arguments(at.after, step.Intent), agreed)
	}
	return nil
}

// readBack returns the state with the values that the bot has just asked about.
func (at *trial) readBack(intent *runtime.Intent) runtime.State {
	s := at.copyOf(at.before)
	var asked []runtime.Hypothesis
	for _, slot := range intent.Slots() {
		v, isSet := at.after.Slot(slot).Get()
		// "Yes, Saturday" corrects nothing if Saturday is what was read back.
		isCorrected := at.says(slot, givesValue...) && v != at.heard[slot]
		if isSet && at.isPending(slot) && !isCorrected {
			asked = append(asked, slot.Inform(v, 1))
		}
	}
	_ = s.Update(asked...) // of values that their slots hold
	return s
}
