package rasa

import (
	"errors"
	"fmt"
	"slices"

	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// A mention is a value that an entity gives a slot.
type mention struct {
	slot       *runtime.Slot
	value      runtime.Value
	confidence float32
	negated    bool
}

func (e *entity) mention(slot *runtime.Slot, v runtime.Value) mention {
	return mention{slot: slot, value: v, confidence: e.confidence(), negated: e.isNegated()}
}

// hasSlotRole reports whether the entity's role tells slots apart, as "from" and "to" do.
func (e *entity) hasSlotRole() bool { return e.Role != "" && !e.isNegated() }

// isNegated reports whether the entity's role says that the user doesn't want it.
func (e *entity) isNegated() bool { return e.Role == "not" || e.Role == "negated" }

func (t *turn) readEntities(entities []*entity) {
	var mentions []mention
	var placed []*entity
	for _, e := range entities {
		if e.isDuckling() {
			continue
		}
		if slot := t.place(e, t.slotsNamed(e)); slot != nil {
			placed = append(placed, e)
			v, err := t.valueOf(e, slot, entities)
			if err != nil {
				t.reject(slot, err)
				continue
			}
			mentions = append(mentions, e.mention(slot, v))
		}
	}
	// Words that a trained extractor has placed fill no second slot.
	for _, e := range entities {
		if e.isDuckling() && !slices.ContainsFunc(placed, e.overlaps) {
			mentions = append(mentions, t.readDuckling(e)...)
		}
	}
	for _, m := range mentions {
		if m.negated || t.isRefused(m, mentions) {
			t.add(m.slot.Deny(m.value, m.confidence))
		} else {
			t.add(m.slot.Inform(m.value, m.confidence))
		}
	}
}

// isRefused reports whether m is the Thursday of "not Thursday" or "not Thursday,
// Friday": the old value, in a no that corrects nothing else.
func (t *turn) isRefused(m mention, all []mention) bool {
	if !t.saysNo {
		return false
	}
	held, _ := t.in.State.Slot(m.slot).Get()
	isOld := held == m.value
	for act := range t.in.State.Pending() {
		said, _ := act.Value()
		isOld = isOld || said == m.value
	}
	if !isOld {
		return false
	}
	isReplacement := func(other mention) bool { return other.slot == m.slot && other.value != m.value }
	isOfOtherSlot := func(other mention) bool { return other.slot != m.slot }
	return slices.ContainsFunc(all, isReplacement) || !slices.ContainsFunc(all, isOfOtherSlot)
}

// override returns the name that the mapping gives an entity.
func (t *turn) override(e *entity) (to string, ok bool) {
	if to, ok := t.mapping.Entities[e.name()]; ok {
		return to, true
	}
	to, ok = t.mapping.Entities[e.Entity]
	if to != "" && e.hasSlotRole() {
		return "", false // One slot for every role would mix up "from Leeds" and "to York".
	}
	return to, ok
}

// slotsNamed returns the slots that have an entity's name.
func (t *turn) slotsNamed(e *entity) []*runtime.Slot {
	if to, ok := t.override(e); ok {
		return t.slots[fold(to)]
	}
	if !e.hasSlotRole() {
		return t.slots[fold(e.Entity)]
	}
	var slots []*runtime.Slot
	for _, name := range []string{e.Role + "_" + e.Entity, e.Entity + "_" + e.Role, e.Role} {
		// A plainer name counts only in a service that lacks a fuller one.
		fuller := slices.Clone(slots)
		for _, slot := range t.slots[fold(name)] {
			if !slices.ContainsFunc(fuller, func(s *runtime.Slot) bool { return s.Service() == slot.Service() }) {
				slots = append(slots, slot)
			}
		}
	}
	return slots
}

// place returns the one of the slots that an entity is for, or rejects it.
func (t *turn) place(e *entity, slots []*runtime.Slot) *runtime.Slot {
	if to, ok := t.override(e); ok && to == "" {
		return nil
	}
	slots = t.choose(slots)
	switch len(slots) {
	case 1:
		return slots[0]
	case 0:
		t.reject(nil, fmt.Errorf("%w for the entity %s", runtime.ErrUnknownSlot, t.quote(e.name())))
	default:
		t.reject(nil, fmt.Errorf("%w: the entity %s fits %s and %s",
			ErrAmbiguous, t.quote(e.name()), slots[0], slots[1]))
	}
	return nil
}

// valueOf reads an entity's value. Failing that, it takes Duckling's for the same words.
func (t *turn) valueOf(e *entity, slot *runtime.Slot, all []*entity) (runtime.Value, error) {
	words, isString := e.words()
	if !isString && words != "" { // A JSON number doesn't use the user's decimal mark.
		if v, err := slot.Decode(words); err == nil {
			return v, nil
		}
	}
	v, err := slot.Parse(words, t.in.Options)
	if err == nil || isAmbiguous(err) {
		return v, err
	}
	for _, other := range all {
		isSameWords := other.isDuckling() && other.overlaps(e)
		if isSameWords && slices.Contains(dimensions[other.Entity], slot.Type) {
			return t.ducklingValue(other, slot)
		}
	}
	return v, err
}

func isAmbiguous(err error) bool {
	_, ok := errors.AsType[*normalizers.AmbiguousError](err)
	return ok
}
