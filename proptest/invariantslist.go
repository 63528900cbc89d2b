package proptest

import (
	"fmt"
	"slices"

	"github.com/dstgen/dstgen/proptest/internal/model"
	"github.com/dstgen/dstgen/runtime"
)

// These invariants are those of docs/lists.md.

func listsAreSound(at *trial) error {
	for _, list := range at.slots {
		if !list.IsList() {
			continue
		}
		e, items := at.after.Slot(list), slices.Collect(at.after.Items(list))
		held, lowest := 0, float32(1)
		for _, item := range items {
			if first, _ := findItem(at.after, list, item.Value); first != item {
				return fmt.Errorf("%s has both %s and %s", list, first, item)
			}
			if !item.Excluded {
				held++
			}
			lowest = min(lowest, item.Confidence)
		}
		switch {
		case held > list.MaxItems || len(items)-held > list.MaxItems:
			return fmt.Errorf("%s has room for %d, and holds %s", list, list.MaxItems, e)
		case held != at.after.Len(list) || e.IsSet() != (len(items) > 0):
			return fmt.Errorf("%s is %s with length %d and the items %v", list, e.Status(), at.after.Len(list), items)
		case e.IsSet() && e.Confidence() != lowest:
			return fmt.Errorf("%s has the confidence %v, and its weakest item %v", list, e.Confidence(), lowest)
		}
	}
	return nil
}

// surelySays reports whether the turn has a hypothesis about a slot that needs no confirming, of one of some kinds.
func (at *trial) surelySays(slot *runtime.Slot, kinds ...runtime.UserKind) bool {
	return slices.ContainsFunc(at.said, func(h runtime.Hypothesis) bool {
		return h.Slot() == slot && slices.Contains(kinds, h.Kind()) && at.isSure(h)
	})
}

func (at *trial) isSure(h runtime.Hypothesis) bool {
	return !h.IsGuess() && h.Confidence() >= max(at.before.ConfirmThreshold(h.Slot()), at.before.NoiseFloor(h.Slot()))
}

// saysItem reports whether the turn informs or denies one value of a list.
func (at *trial) saysItem(list *runtime.Slot, kind runtime.UserKind, v runtime.Value) bool {
	return slices.ContainsFunc(at.said, func(h runtime.Hypothesis) bool {
		said, _ := h.Value()
		return h.Slot() == list && h.Kind() == kind && model.IsSameItem(list, said, v)
	})
}

// asksAgain reports whether the bot's first question is about something that it couldn't take.
// A cancel ends such questions, and a handover puts them off.
func (at *trial) asksAgain() bool {
	return firstQuestion(at.copyOf(at.after)).Kind == runtime.StepAskAgain || at.says(anySlot, runtime.UserCancel, runtime.UserHandover)
}

func listsTakeOrAsk(at *trial) error {
	for _, h := range at.said {
		list := h.Slot()
		v, hasValue := h.Value()
		if !hasValue || !list.IsList() || !at.isSure(h) || at.mayHaveMoved(list) {
			continue
		}
		isDenial := h.Kind() == runtime.UserDeny
		mayChooseIt := at.says(list, runtime.UserUnclear) || (at.mayAnswer() && slices.Contains(slices.Collect(at.before.Choices(list)), v))
		if isDenial && (at.saysItem(list, runtime.UserInform, v) || mayChooseIt) {
			continue
		}
		item, ok := findItem(at.after, list, v)
		if isDenial && ok && !item.Excluded {
			return fmt.Errorf("%s still holds %s", list, v)
		}
		if wasTaken := ok && item.Excluded == isDenial; !wasTaken && !at.asksAgain() {
			return fmt.Errorf("%s is dropped without a question", h)
		}
	}
	return nil
}

func itemsStay(at *trial) error {
	for _, list := range at.slots {
		if !list.IsList() || at.mayHaveMoved(list) || at.surelySays(list, runtime.UserRemove) {
			continue
		}
		mayBeRefused := at.says(anySlot, runtime.UserNo, runtime.UserSkip) && at.isPending(list)
		mayBeAgreed := at.mayAnswer() && at.isPending(list)
		for was := range at.before.Items(list) {
			is, ok := findItem(at.after, list, was.Value)
			switch {
			case ok && is.Excluded == was.Excluded, mayBeRefused:
			case was.Excluded && (mayBeAgreed || at.saysItem(list, runtime.UserInform, was.Value)):
			case !was.Excluded && at.saysItem(list, runtime.UserDeny, was.Value):
			case !was.Excluded && at.surelySays(list, runtime.UserDontCare, runtime.UserUnknown):
			default:
				return fmt.Errorf("%s lost %s", list, was)
			}
		}
	}
	return nil
}

// shrinkingLists returns the lists from which the turn may have removed a record.
func (at *trial) shrinkingLists() (lists []*runtime.Slot) {
	for _, slot := range at.slots {
		list := listOf(slot)
		switch {
		case slot.HasRecords() && at.surelySays(slot, runtime.UserRemove):
			lists = append(lists, slot)
		case list != nil && isWeak(at.before, slot) && at.mayDeny(slot):
			lists = append(lists, list)
		}
	}
	return lists
}

func recordsHaveNoGaps(at *trial) error {
	for _, list := range at.slots {
		if !list.HasRecords() {
			continue
		}
		count := at.after.Len(list)
		if count > list.MaxItems || at.after.Slot(list).IsSet() != (count > 0) {
			return fmt.Errorf("%s is %s with %d records", list, at.after.Slot(list).Status(), count)
		}
		for i := count; i < list.MaxItems; i++ {
			if !isEmptyRecord(at.after, list, i) {
				return fmt.Errorf("%s has %d records, and a value at the index %d", list, count, i)
			}
		}
		if err := at.checkNewRecords(list); err != nil {
			return err
		}
	}
	return nil
}

func isEmptyRecord(s runtime.State, list *runtime.Slot, i int) bool {
	return !slices.ContainsFunc(list.Record(i), func(field *runtime.Slot) bool {
		return s.Slot(field).Status() != runtime.Unset
	})
}

// checkNewRecords makes sure that a record comes only with a value or an add, and that neither is lost in silence.
func (at *trial) checkNewRecords(list *runtime.Slot) error {
	if slices.Contains(at.shrinking, list) || at.mayHaveMoved(list) {
		return nil
	}
	was, is := at.before.Len(list), at.after.Len(list)
	added, needed := was, was
	for _, h := range at.said {
		switch kind := h.Kind(); {
		case kind == runtime.UserAdd && h.Slot() == list && at.isSure(h):
			added++
		case kind == runtime.UserInform && listOf(h.Slot()) == list && h.Confidence() >= at.before.NoiseFloor(h.Slot()):
			_, record := h.Slot().Place()
			needed = max(needed, record+1)
		}
	}
	if is < was || (is < max(added, needed) && !at.asksAgain()) {
		return fmt.Errorf("%s went from %d records to %d, without a question", list, was, is)
	}
	for i := added; i < is; i++ {
		if isEmptyRecord(at.after, list, i) {
			return fmt.Errorf("%s has a new record at the index %d, which nobody asked for", list, i)
		}
	}
	return nil
}
