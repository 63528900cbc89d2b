package llm

import (
	"cmp"
	"slices"

	"github.com/dstgen/dstgen/internal/llmschema"
	"github.com/dstgen/dstgen/nlu/internal/bounds"
	"github.com/dstgen/dstgen/runtime"
)

// readCall reads the arguments of a tool call.
func (r *reader) readCall(parameters []llmschema.Parameter, arguments []argument) {
	slots := make([]*runtime.Slot, len(parameters))
	for i, p := range parameters {
		slots[i] = p.Slot
	}
	r.readArguments(slots, arguments)
}

// readArguments reads those of a call or of one record, each after the slot that it follows.
func (r *reader) readArguments(slots []*runtime.Slot, arguments []argument) {
	order := make([]int, len(slots))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) int {
		return cmp.Or(bounds.Depth(slots[i])-bounds.Depth(slots[j]), cmp.Compare(slots[i].Key(), slots[j].Key()))
	})
	for _, i := range order {
		switch slot := slots[i]; {
		case slot.HasRecords():
			r.readRecords(slot, arguments[i].records)
		case slot.IsList():
			r.readList(slot, arguments[i])
		default:
			r.readSingle(slot, arguments[i])
		}
	}
}

func (r *reader) readSingle(slot *runtime.Slot, a argument) {
	held, isSet := r.in.State.Slot(slot).Get()
	isField := whole(slot) != slot
	switch {
	case r.isBlank(slot, a):
		// A record is given whole, so it has lost the field. A model may never have seen a secret, though.
		if isField && isSet && a.isGiven && (!slot.Sensitive || r.supportsEmptying(slot)) {
			r.empty(slot, r.supportsEmptying(slot))
		}
	case isSet && r.repeats(slot, a, held):
		// The same word for another record says nothing for this one.
		if !isField || r.isPending(slot) {
			r.inform(slot, r.weigh(slot, held, a.value.text))
		}
	default:
		if v, ok := r.single(slot, a); ok {
			r.inform(slot, v)
		}
	}
}

func (r *reader) single(slot *runtime.Slot, a argument) (v reading, ok bool) {
	if a.value.text != "" {
		return r.wantedValue(slot, a.value)
	}
	m := r.parseEnds(slot, a)
	if m.Err != nil {
		r.rejectValue(slot, m.Err, a.from, a.to)
		return v, false
	}
	v = r.weigh(slot, m.Value, m.Value.Text())
	v.isGuess = v.isGuess || m.Guess
	return v, true
}

// isBlank reports whether an argument has no value at all.
func (r *reader) isBlank(slot *runtime.Slot, a argument) bool {
	written := slices.Concat([]scalar{a.value, a.from, a.to}, a.values, a.excluded)
	return !slices.ContainsFunc(written, func(s scalar) bool {
		_, ok := r.wordsOf(slot, s)
		return ok
	})
}

// repeats reports whether an argument is a value that the slot holds. Canonical text that the user didn't just say
// isn't read again: by now it may be out of bounds, and as a user's words it may be ambiguous.
func (r *reader) repeats(slot *runtime.Slot, a argument, held runtime.Value) bool {
	text := a.value.text
	if text == "" {
		text = bounds.Join(a.from.text, a.to.text)
	}
	if text == held.Text() && !hasPhrase(r.in.Text, text) {
		return true
	}
	var m mention
	if words, ok := r.wordsOf(slot, a.value); ok {
		m = r.parse(slot, a.value, words)
	} else if slot.Range {
		m = r.parseEnds(slot, a)
	}
	// A guess at the held value is no change, but it mustn't pass for the user's word either.
	isExact := !m.Guess || slot.IsList() || whole(slot) != slot
	return m.Err == nil && isExact && isSameValue(slot, m.Value, held)
}
