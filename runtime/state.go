package runtime

import (
	"iter"
	"slices"
	"strconv"
	"strings"
)

// A State is the state of one conversation, for a schema known at run time.
//
// Like a map, a State refers to its contents: a copy of it is the same
// conversation. [State.Clone] takes a snapshot.
type State struct {
	schema   *Schema
	dialogue *Dialogue
	beliefs  list // of Belief
	memory   list // of Memory
}

// A Dialogue is the part of a state that belongs to no slot.
type Dialogue struct {
	turn      uint32
	requested link
	settings  settings
}

// A Memory is what a state keeps about a slot besides its belief. It is apart
// from the belief so that assigning to a generated state's fields can't harm it.
type Memory struct {
	nextRequested link
	requested     bool
}

// A link is a slot's index plus one, or 0 for the end of a list. The requested
// slots are a list so that a turn clears them without looking at the others.
type link = uint16

// NewState returns the state of a new conversation.
func NewState(schema *Schema) State {
	n := len(schema.slots)
	return State{schema, new(Dialogue), listOf(make([]Belief, n)), listOf(make([]Memory, n))}
}

// Clone returns an independent copy of the state.
func (s State) Clone() State {
	return State{s.schema, new(*s.dialogue), listOf(slices.Clone(s.allBeliefs())), listOf(slices.Clone(s.allMemory()))}
}

// Equal reports whether two states have the same schema, settings and contents.
func (s State) Equal(t State) bool {
	return s.schema == t.schema && *s.dialogue == *t.dialogue &&
		slices.Equal(s.allBeliefs(), t.allBeliefs()) && slices.Equal(s.allMemory(), t.allMemory())
}

// Schema returns the state's schema.
func (s State) Schema() *Schema { return s.schema }

// Turn returns the number of turns so far.
func (s State) Turn() int { return int(s.dialogue.turn) }

// Slot returns what the state holds about a slot. A slot of another schema is unset.
func (s State) Slot(slot *Slot) Entry {
	if slot.schema != s.schema {
		return Entry{slot: slot}
	}
	return Entry{*s.beliefAt(slot.index), slot}
}

// IsRequested reports whether the user asked for the slot in the last turn.
func (s State) IsRequested(slot *Slot) bool {
	return slot.schema == s.schema && s.memoryAt(slot.index).requested
}

// Requested yields the slots that the user asked for in the last turn, in the
// order of the schema.
func (s State) Requested() iter.Seq[*Slot] {
	return func(yield func(*Slot) bool) {
		for at := s.dialogue.requested; at != 0; at = s.memoryAt(at - 1).nextRequested {
			if !yield(s.schema.slots[at-1]) {
				return
			}
		}
	}
}

// NeedsConfirm yields the slots whose confidence is below their confirm
// threshold, in the order of the schema. Unset slots are not among them.
func (s State) NeedsConfirm() iter.Seq[*Slot] {
	return func(yield func(*Slot) bool) {
		for _, slot := range s.schema.slots {
			if s.isWeak(slot) && !yield(slot) {
				return
			}
		}
	}
}

func (s State) isWeak(slot *Slot) bool {
	b := s.beliefAt(slot.index)
	return b.Status() != Unset && b.confidence < s.ConfirmThreshold(slot)
}

// String describes the state on one line, for logs. Its form may change.
func (s State) String() string {
	parts := []string{"turn " + strconv.Itoa(s.Turn())}
	for _, slot := range s.schema.slots {
		if s.Slot(slot).Status() != Unset {
			parts = append(parts, slot.key+"="+s.Slot(slot).describe())
		}
		if s.IsRequested(slot) {
			parts = append(parts, slot.key+"?")
		}
	}
	return strings.Join(parts, ", ")
}
