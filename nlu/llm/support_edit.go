package llm

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/runtime"
)

func (r *reader) hasWord(lists ...[]string) bool {
	all := slices.Concat(lists...)
	for i, word := range all {
		all[i] = r.language.Words.Fold(word)
	}
	return slices.ContainsFunc(r.words, func(w words.Word) bool { return slices.Contains(all, w.Text) })
}

// supportsRemoval reports whether the utterance takes something out of a slot, given whether it points to that.
// An answer to a question about the slot needs no words: it is the way out for a user whose words aren't known.
func (r *reader) supportsRemoval(slot *runtime.Slot, isPointedTo bool) bool {
	return r.isAsked(slot) ||
		isPointedTo && r.hasWord(r.support.Removal) ||
		r.hasWord(r.support.Replacement) && r.speaksOf(slot)
}

func (r *reader) supportsEmptying(slot *runtime.Slot) bool {
	isPointedTo := r.names(slot) || r.hasWord(r.support.AllPlaces) || r.isSinglyPending(slot)
	if list, record := slot.Place(); list != nil {
		isPointedTo = isPointedTo || r.namesPlace(list, record)
	}
	if slot.HasRecords() && r.in.State.Len(slot) > 1 && r.namesAnyPlace() {
		isPointedTo = false // "Drop the second pizza" isn't about them all.
	}
	return r.supportsRemoval(slot, isPointedTo || !slot.HasRecords() && r.namesAllOf(slot))
}

func (r *reader) supportsRecordRemoval(list *runtime.Slot, i int) bool {
	if r.namesAnyPlace() && !r.hasWord(r.support.Replacement) {
		return r.supportsRemoval(list, r.namesPlace(list, i))
	}
	return r.supportsRemoval(list, r.pointsTo(list, i) || r.hasWord(r.support.AllPlaces))
}

// pointsTo reports whether the utterance may be about a record: by its place, by a value that it
// has, or as one of its kind.
func (r *reader) pointsTo(list *runtime.Slot, i int) bool {
	return r.namesPlace(list, i) || r.names(list) || slices.ContainsFunc(list.Record(i), r.namesValueOf)
}

// supportsRewrite reports whether the utterance changes a record, as opposed to asking for another.
func (r *reader) supportsRewrite(list *runtime.Slot, i int) bool {
	isDoubted := r.isPending(list) || slices.ContainsFunc(list.Record(i), r.isPending)
	return r.namesPlace(list, i) ||
		r.hasWord(r.support.Removal, r.support.Replacement) ||
		isDoubted && !r.hasWord(r.support.Addition)
}

func (r *reader) supportsNewRecord(list *runtime.Slot) bool {
	return r.isAsked(list) || r.hasWord(r.support.Addition) || r.names(list)
}

func (r *reader) namesPlace(list *runtime.Slot, i int) bool {
	places := r.support.Places
	return i < len(places) && r.hasWord(places[i]) || i == r.in.State.Len(list)-1 && r.hasWord(r.support.LastPlace)
}

func (r *reader) namesAnyPlace() bool { return r.hasWord(r.support.Places...) }

func (r *reader) names(slot *runtime.Slot) bool {
	return r.said.names(r.ownName(slot)) ||
		slices.ContainsFunc(slot.In(r.in.Options.Language).Cues, r.said.names)
}

// speaksOf reports whether the utterance has a slot's name, or any value that it or one of its fields could take.
func (r *reader) speaksOf(slot *runtime.Slot) bool {
	if slot.HasRecords() {
		return r.names(slot) || r.namesAnyPlace() || slices.ContainsFunc(slot.Record(0), r.speaksOf)
	}
	return r.names(slot) || len(r.mentions(slot)) > 0 || r.namesValueOf(slot) || r.isSinglyPending(slot)
}

// held returns a slot's value, or all that its list holds and excludes.
func (r *reader) held(slot *runtime.Slot) (values []runtime.Value) {
	for item := range r.in.State.Items(slot) {
		values = append(values, item.Value)
	}
	if v, ok := r.in.State.Slot(slot).Get(); ok && slot.MaxItems == 0 {
		values = append(values, v)
	}
	return values
}

func (r *reader) namesValue(slot *runtime.Slot, v runtime.Value) bool {
	return len(r.starts(slot, v)) > 0
}

func (r *reader) namesValueOf(slot *runtime.Slot) bool {
	return slices.ContainsFunc(r.held(slot), func(v runtime.Value) bool { return r.namesValue(slot, v) })
}

func (r *reader) namesAllOf(slot *runtime.Slot) bool {
	return !slices.ContainsFunc(r.held(slot), func(v runtime.Value) bool { return !r.namesValue(slot, v) })
}

// isAsked reports whether the bot has just asked for the slot.
func (r *reader) isAsked(slot *runtime.Slot) bool {
	for act := range r.in.State.Pending() {
		if act.Slot() == slot && act.Kind() == runtime.SystemAsk {
			return true
		}
	}
	return false
}

// isSinglyPending reports whether the bot has just spoken of the slot, and not as one part of a read-back.
func (r *reader) isSinglyPending(slot *runtime.Slot) bool {
	for act := range r.in.State.Pending() {
		if act.Slot() != slot {
			return false
		}
	}
	return r.isPending(slot)
}
