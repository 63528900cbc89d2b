package proptest

import (
	"errors"
	"fmt"

	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// These invariants are those of docs/rules.md.

// followsTooSoon reports whether a value of a slot isn't later than those of all the slots that it follows.
func followsTooSoon(s runtime.State, slot *runtime.Slot, v runtime.Value) bool {
	for earlier := slot.Earlier(); earlier != nil; earlier = earlier.Earlier() {
		if first, ok := s.Slot(earlier).Get(); ok && v.Compare(first) <= 0 {
			return true
		}
	}
	return false
}

func isOutOfOrder(s runtime.State, slot *runtime.Slot) bool {
	v, ok := s.Slot(slot).Get()
	return ok && followsTooSoon(s, slot, v)
}

func orderHolds(at *trial) error {
	for _, slot := range at.slots {
		if slot.Earlier() == nil || slot.Service().Resume {
			continue // An intent may come back with a value that no longer fits, and is then asked for another.
		}
		if isOutOfOrder(at.after, slot) {
			return fmt.Errorf("%s is %s", slot, at.after.Slot(slot))
		}
		isLost := at.orderExplains(slot) && !at.speaksOf(slot) && !at.mayHaveMoved(slot)
		if isLost && !at.asksAgain() {
			return fmt.Errorf("%s lost its value without a question", slot)
		}
	}
	return nil
}

// orderExplains reports whether a slot is now unset, and what it held would no longer be in order.
func (at *trial) orderExplains(slot *runtime.Slot) bool {
	v, wasSet := at.before.Slot(slot).Get()
	return wasSet && !at.after.Slot(slot).IsSet() && followsTooSoon(at.after, slot, v)
}

// optionsFollowTheOrder checks what settles "the 23rd": the nearest earlier slot that has a value, or gets one in the turn.
func optionsFollowTheOrder(at *trial) error {
	for _, slot := range at.slots {
		var want runtime.Value
		for earlier := slot.Earlier(); earlier != nil && want == (runtime.Value{}); earlier = earlier.Earlier() {
			want, _ = at.before.Slot(earlier).Get()
			for _, h := range at.said {
				if h.Kind() == runtime.UserInform && h.Slot() == earlier {
					want, _ = h.Value()
				}
			}
		}
		options := at.before.OptionsFor(slot, normalizers.Options{}, at.said...)
		got := options.AfterDate.String()
		if slot.Type == runtime.TypeTime {
			got = options.AfterTime.String()
		}
		isRight := got == want.Text() || (want == runtime.Value{} && options == normalizers.Options{})
		if !isRight {
			return fmt.Errorf("words for %s are read as after %q, not %q", slot, got, want.Text())
		}
	}
	return nil
}

// boundsCountFromToday reads the days on either side of each such bound, for the slots that the last turn named.
func boundsCountFromToday(at *trial) error {
	for _, h := range at.said {
		slot := h.Slot()
		if !at.isProbed || slot == nil || !countsFromToday(slot) {
			continue
		}
		for _, bound := range []string{slot.Min, slot.Max} {
			if bound == fixedBound(bound) {
				continue
			}
			for by := -1; by <= 1; by++ {
				if err := checkDay(slot, shifted(slot.Type, fixedBound(bound), by)); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func checkDay(slot *runtime.Slot, text string) error {
	if slot.Range {
		text += rangeMark + text
	}
	v, err := slot.Decode(text)
	fits := err == nil && fitsToday(slot, v)
	_, err = slot.Parse(text, normalizers.Options{Now: testMoment})
	if fits != (err == nil) {
		return errors.Join(fmt.Errorf("on %s, %s gets %s wrong", normalizers.DateOf(testMoment), slot, text), err)
	}
	return nil
}
