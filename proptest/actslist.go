package proptest

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/runtime"
)

// These acts are for a schema that isn't plain. They draw no random numbers for one that is.

// addRuledSlots brings in a slot that has a rule, and those that the scene's rules tie together.
func (s *scene) addRuledSlots() {
	all := s.state.Schema().Slots()
	standsAlone := func(slot *runtime.Slot) bool { return slot.MaxItems == 0 && slot.After == "" }
	ruled := slices.DeleteFunc(slices.Clone(all), standsAlone)
	if len(ruled) > 0 {
		s.slots = append(s.slots, times(2, oneOf(s.Rand, ruled))...)
	}
	for _, slot := range all {
		earlier := slot.Earlier()
		if earlier != nil && (slices.Contains(s.slots, slot) || slices.Contains(s.slots, earlier)) {
			s.slots = append(s.slots, slot, earlier)
			s.addSourcesOf(slot)
		}
	}
	for _, intent := range s.intents {
		if conditions := conditionsOf(intent); len(conditions) > 0 {
			s.slots = append(s.slots, oneOf(s.Rand, conditions).slot)
		}
	}
}

// nearValues returns values that meet those of another slot or item: the same moment, or the same text in capitals.
func (s *scene) nearValues(slot *runtime.Slot, first runtime.Value) (values []runtime.Value) {
	var texts []string
	if earlier := slot.Earlier(); earlier != nil {
		text := s.value(earlier).Text()
		texts = append(texts, text, shifted(slot.Type, text, 1))
	}
	if slot.IsList() && slot.Type == runtime.TypeText && len(slot.Values) == 0 {
		texts = append(texts, strings.ToUpper(first.Text()))
	}
	for _, text := range texts {
		if v, err := slot.Decode(text); err == nil && fitsToday(slot, v) {
			values = append(values, v)
		}
	}
	return values
}

// record returns an index: mostly one that is in use or the first that is free, and sometimes one that is further on.
func (s *scene) record(list *runtime.Slot) int {
	count := s.state.Len(list)
	inUse := s.Intn(max(count, 1))
	return oneOf(s.Rand, slices.Concat(times(6, inUse), times(3, count), []int{0, count + 1, count + 2, list.MaxItems}))
}

// withValues returns a slot itself or, for a list of records, a field of a record that it has or could have next.
func (s *scene) withValues(slot *runtime.Slot) *runtime.Slot {
	if !slot.HasRecords() {
		return slot
	}
	return oneOf(s.Rand, slot.Record(min(s.record(slot), s.state.Len(slot), slot.MaxItems-1)))
}

// aboutRecords returns a hypothesis about a list of records, or about a field at any index.
func (s *scene) aboutRecords(list *runtime.Slot, earlier []runtime.Hypothesis) runtime.Hypothesis {
	if s.timesInTen(7) {
		return s.about(oneOf(s.Rand, list.Record(s.record(list))), earlier)
	}
	confidence := s.confidence(list, earlier)
	return oneOf(s.Rand, slices.Concat(
		times(3, list.AddRecord(confidence)),
		times(4, list.RemoveRecord(s.record(list), confidence)),
		[]runtime.Hypothesis{list.Remove(confidence), list.Request()},
		[]runtime.Hypothesis{list.DontCare(confidence), list.Unknown(confidence)},
	))
}

// perhapsGuess marks some informs and denials as guesses.
func (s *scene) perhapsGuess(h runtime.Hypothesis) runtime.Hypothesis {
	if !s.isPlain && s.oneTimeIn(8) {
		return h.AsGuess()
	}
	return h
}

// flood says enough to fill a list, or nearly, or more than that. It says nothing of any other slot.
func (s *scene) flood(list *runtime.Slot) (hyps []runtime.Hypothesis) {
	if list.MaxItems == 0 {
		return nil
	}
	if list.HasRecords() && s.timesInTen(5) {
		return s.newRecords(list, oneOf(s.Rand, []int{2, 3, list.MaxItems, list.MaxItems + 1}))
	}
	list = s.withValues(list)
	say := oneOf(s.Rand, []func(runtime.Value, float32) runtime.Hypothesis{list.Inform, list.Inform, list.Deny})
	wanted := list.MaxItems + s.Intn(2)
	const triesPerValue = 8
	var said []runtime.Value
	for try := 0; try < triesPerValue*wanted && len(said) < wanted; try++ {
		if v := anyValue(s.Rand, list, edgeValues(list)); !slices.Contains(said, v) {
			said, hyps = append(said, v), append(hyps, say(v, oneOf(s.Rand, clearConfidences)))
		}
	}
	return hyps
}

// newRecords adds records, outright or by their values, in any order.
func (s *scene) newRecords(list *runtime.Slot, count int) (hyps []runtime.Hypothesis) {
	addsOutright := s.timesInTen(3)
	for _, i := range s.Perm(count) {
		field := oneOf(s.Rand, list.Record(s.state.Len(list)+i))
		if addsOutright {
			hyps = append(hyps, list.AddRecord(1))
		}
		if !addsOutright || s.timesInTen(5) {
			hyps = append(hyps, field.Inform(s.value(field), oneOf(s.Rand, clearConfidences)))
		}
	}
	return hyps
}

// allAtOnce gives what an intent lacks, since a long form would otherwise seldom reach its call.
func (s *scene) allAtOnce(intent *runtime.Intent) (hyps []runtime.Hypothesis) {
	for _, slot := range lacking(s.state, intent) {
		slot = s.withValues(slot)
		hyps = append(hyps, slot.Inform(s.value(slot), 1))
	}
	return hyps
}

// ruledExtras returns what a user may add to a reply.
func (s *scene) ruledExtras(asked runtime.Step) []runtime.Hypothesis {
	switch {
	case asked.Kind == runtime.StepAsk && s.timesInTen(5):
		return s.allAtOnce(asked.Intent)
	case asked.Kind == runtime.StepConfirmIntent && len(asked.Intent.Slots()) > 0 && s.timesInTen(4):
		return []runtime.Hypothesis{s.about(oneOf(s.Rand, asked.Intent.Slots()), nil)}
	case len(s.slots) > 0 && s.oneTimeIn(8):
		return s.flood(oneOf(s.Rand, s.slots))
	default:
		return nil
	}
}
