package runtime

import (
	"iter"
	"log/slog"
	"slices"
	"strconv"
	"strings"
)

// A State is the state of one conversation, for a schema known at run time.
//
// Like a map, a State refers to its contents: a copy of it is the same
// conversation. [State.Clone] takes a snapshot.
type State struct {
	schema *Schema
	block  block
}

// Clone returns an independent copy of the state.
func (s State) Clone() State {
	t := NewState(s.schema)
	t.CopyFrom(s)
	return t
}

// CopyFrom replaces the state's settings and contents with those of t. It
// panics if t has another schema.
func (s State) CopyFrom(t State) {
	if s.schema != t.schema {
		panic("runtime: CopyFrom a state of another schema")
	}
	*s.dialogue() = *t.dialogue()
	copy(s.allProgress(), t.allProgress())
	copy(s.allBeliefs(), t.allBeliefs())
	copy(s.allMemory(), t.allMemory())
}

// Equal reports whether two states have the same schema, settings and contents.
func (s State) Equal(t State) bool {
	return s.schema == t.schema &&
		*s.dialogue() == *t.dialogue() &&
		slices.Equal(s.allProgress(), t.allProgress()) &&
		slices.Equal(s.allBeliefs(), t.allBeliefs()) &&
		slices.Equal(s.allMemory(), t.allMemory())
}

// Reset starts a new conversation, with the same settings.
func (s State) Reset() {
	*s.dialogue() = Dialogue{settings: s.dialogue().settings}
	clear(s.allProgress())
	clear(s.allBeliefs())
	clear(s.allMemory())
}

// ResetService forgets one service: its slots, its archive, its intent and
// what the bot has said about it.
func (s State) ResetService(service *Service) {
	if service.schema != s.schema {
		return
	}
	for _, slot := range service.Slots {
		*s.beliefAt(slot.index) = Belief{}
		m := s.memoryAt(slot.index)
		*m = Memory{next: m.next} // The slot leaves its list when that is tidied.
	}
	for _, role := range s.intentRoles() {
		if role.intent.isOfService(service) {
			*role.intent = noIntent
		}
	}
	*s.progress(service) = Progress{}
	s.tidy()
}

// Schema returns the state's schema.
func (s State) Schema() *Schema { return s.schema }

// Turn returns the number of user turns so far.
func (s State) Turn() int { return int(s.dialogue().turn) }

// Slot returns what the state holds about a slot. A slot of another schema is unset.
func (s State) Slot(slot *Slot) Entry {
	if slot.schema != s.schema {
		return Entry{slot: slot}
	}
	return Entry{s.beliefAt(slot.index).live(), slot}
}

// IsRequested reports whether the user asked for the slot in the last turn.
func (s State) IsRequested(slot *Slot) bool { return slot.schema == s.schema && s.has(slot, requested) }

// Requested yields the slots that the user asked for in the last turn, in the
// order of the schema.
func (s State) Requested() iter.Seq[*Slot] { return s.flagged(requested) }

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
	for _, service := range s.schema.services {
		if intent := s.Intent(service); intent != nil {
			parts = append(parts, intent.key)
		}
		for _, slot := range service.Slots {
			if s.Slot(slot).Status() != Unset {
				parts = append(parts, slot.key+"="+s.Slot(slot).describe())
			}
			if s.IsRequested(slot) {
				parts = append(parts, slot.key+"?")
			}
		}
	}
	return strings.Join(parts, ", ")
}

// LogValue implements [slog.LogValuer]. It is a group of the turn, each
// service's intent and each slot that isn't unset.
func (s State) LogValue() slog.Value {
	attrs := []slog.Attr{slog.Int("turn", s.Turn())}
	for _, service := range s.schema.services {
		if intent := s.Intent(service); intent != nil {
			attrs = append(attrs, slog.String(service.Name, intent.Name))
		}
		for _, slot := range service.Slots {
			if e := s.Slot(slot); e.Status() != Unset {
				attrs = append(attrs, slog.String(slot.key, e.String()))
			}
		}
	}
	return slog.GroupValue(attrs...)
}
