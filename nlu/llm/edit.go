package llm

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/runtime"
)

func errTooMany(list *runtime.Slot) error {
	return fmt.Errorf("%s: %w: the list has room for %d", list, runtime.ErrValue, list.MaxItems)
}

// isSameValue compares values as a list does, to which letter case doesn't matter.
func isSameValue(slot *runtime.Slot, a, b runtime.Value) bool {
	if slot.IsList() && slot.Type == runtime.TypeText {
		return strings.EqualFold(a.Text(), b.Text())
	}
	return a.Text() == b.Text()
}

func (r *reader) hasItem(list *runtime.Slot, v runtime.Value, isExcluded bool) bool {
	for item := range r.in.State.Items(list) {
		if item.Excluded == isExcluded && isSameValue(list, item.Value, v) {
			return true
		}
	}
	return false
}

// isEmptied reports whether the turn takes away what a slot held before its values apply.
func (r *reader) isEmptied(slot *runtime.Slot) bool {
	return r.removals[slot] || r.removals[whole(slot)]
}

// remove reads the op of that name.
func (r *reader) remove(at place, value scalar) {
	_, hasValue := r.wordsOf(at.slot, value)
	switch {
	case at.record != noRecord:
		r.removeRecord(at.slot, at.record)
	case hasValue && at.slot.IsList(): // The model means that value, and not the whole list.
		if v, ok := r.value(at.slot, value); ok {
			r.deny(at.slot, v)
		}
	case hasValue && at.slot.HasRecords():
		r.reject(at.slot, fmt.Errorf("%s: %w: to remove one record, give its key, such as %s[1], and no value",
			at.slot, runtime.ErrValue, at.slot))
	default:
		r.empty(at.slot, r.supportsEmptying(at.slot))
	}
}

// empty unsets a slot. Without support, the runtime leaves it as it is and asks about it.
func (r *reader) empty(slot *runtime.Slot, isSupported bool) {
	if r.in.State.Slot(slot).Status() != runtime.Unset {
		r.removals[slot] = isSupported
		r.add(slot.Remove(r.editConfidence(slot, isSupported)))
	}
}

// editConfidence is that of a removal or a new record, which can't be confirmed, whatever the slot's threshold.
func (r *reader) editConfidence(slot *runtime.Slot, isSupported bool) float32 {
	if isSupported {
		return max(sure, r.in.State.ConfirmThreshold(slot))
	}
	return r.confidence(slot, false)
}

func (r *reader) removeRecord(list *runtime.Slot, i int) {
	r.add(list.RemoveRecord(i, r.editConfidence(list, r.supportsRecordRemoval(list, i))))
}

// count returns how many records a list has, with those that the turn has added so far.
func (r *reader) count(list *runtime.Slot) int {
	if r.removals[list] {
		return r.added[list]
	}
	return r.in.State.Len(list) + r.added[list]
}

// appendRecord adds a record each time that it is called, unlike [reader.add].
func (r *reader) appendRecord(list *runtime.Slot) {
	r.added[list]++
	r.result.Hypotheses = append(r.result.Hypotheses, list.AddRecord(r.editConfidence(list, true)))
}

// addRecord reads the op add, after the reply's values. A record that is there already isn't added again.
func (r *reader) addRecord(at place) error {
	list, i := at.slot, at.record
	if !list.HasRecords() {
		return fmt.Errorf("%s: %w: only a list of records takes add: use inform", list, runtime.ErrValue)
	}
	if i == noRecord {
		i = r.count(list)
	}
	for r.count(list) <= i && r.isFilled(list, r.count(list)) {
		r.appendRecord(list)
	}
	switch next := r.count(list); {
	case i < next:
	case i >= list.MaxItems:
		r.ask(list, errTooMany(list))
	case i == next && r.supportsNewRecord(list):
		r.appendRecord(list)
	default:
		r.ask(list, errNoNewRecord(list))
	}
	return nil
}

func errNoNewRecord(list *runtime.Slot) error {
	return fmt.Errorf("%s: the utterance doesn't ask for that new record", list)
}

// isFilled reports whether the turn gives a record a value.
func (r *reader) isFilled(list *runtime.Slot, record int) bool {
	return slices.ContainsFunc(r.result.Hypotheses, func(h runtime.Hypothesis) bool {
		if _, hasValue := h.Value(); !hasValue {
			return false
		}
		of, i := h.Slot().Place()
		return of == list && i == record
	})
}
