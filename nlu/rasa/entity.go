package rasa

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

type match = normalizers.Match[runtime.Value]

// A mention is an entity that has been given a slot. A field is one of its list's Fields until its record is known.
type mention struct {
	*entity
	slot       *runtime.Slot
	confidence float32
}

// hasSlotRole reports whether the entity's role tells slots apart, as "from" and "to" do.
func (e *entity) hasSlotRole() bool { return e.Role != "" && !e.isNegated() }

// isNegated reports whether the entity's role says that the user doesn't want it.
func (e *entity) isNegated() bool { return e.Role == "not" || e.Role == "negated" }

func (t *turn) readEntities(entities []*entity) {
	t.entities, t.ranges = entities, map[*runtime.Slot][]match{}
	var mentions []mention
	var placed []*entity
	for _, e := range entities {
		if e.isDuckling() || t.isOrdinal(e) {
			continue
		}
		if slot := t.place(e, t.slotsNamed(e)); slot != nil {
			placed = append(placed, e)
			mentions = append(mentions, mention{e, slot, t.confidenceFor(e, slot)})
		}
	}
	t.placed, mentions = placed, t.joinPieces(mentions)
	// Words that a trained extractor has placed fill no second slot.
	for _, e := range entities {
		if e.isDuckling() && !t.isOrdinal(e) && !slices.ContainsFunc(placed, e.overlaps) {
			mentions = append(mentions, t.placeDuckling(e)...)
		}
	}
	t.readValues(t.placeRecords(mentions))
	if !t.usesOrdinals && len(t.ordinals()) > 0 {
		t.reject(nil, fmt.Errorf(`%w for the entity "ordinal"`, runtime.ErrUnknownSlot))
	}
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
	slots = t.narrow(e, t.choose(t.narrowToFields(e, slots)))
	switch len(slots) {
	case 1:
		return slots[0]
	case 0:
		t.reject(nil, fmt.Errorf("%w for the entity %s", runtime.ErrUnknownSlot, t.quote(e.name())))
	default:
		// The bot asks about a list, so that a part of an order isn't lost unnoticed.
		t.reject(cmp.Or(listOf(slots[0]), listOf(slots[1])), fmt.Errorf("%w: the entity %s fits %s and %s",
			ErrAmbiguous, t.quote(e.name()), slots[0], slots[1]))
	}
	return nil
}

// narrow breaks a tie between a range and a plain slot.
func (t *turn) narrow(e *entity, slots []*runtime.Slot) []*runtime.Slot {
	if !e.isDuckling() {
		return slots
	}
	isInterval := e.isInterval()
	return prefer(slots, func(slot *runtime.Slot) bool { return slot.Range == isInterval })
}

// prefer returns the slots that pass a test, or all if none does.
func prefer(slots []*runtime.Slot, test func(*runtime.Slot) bool) []*runtime.Slot {
	return best(slots, func(slot *runtime.Slot) int {
		if test(slot) {
			return 1
		}
		return 0
	})
}
