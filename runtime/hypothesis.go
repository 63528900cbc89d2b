package runtime

import "fmt"

type act uint8

const (
	actNone act = iota
	actInform
	actDeny
	actRefer
	actRequest
)

// A Hypothesis is one thing that a user may have said in a turn. The methods of
// [Slot] make them. A confidence is from 0 to 1.
type Hypothesis struct {
	slot       *Slot
	value      scalar // for a reference, number is the index of the source
	confidence float32
	act        act
	status     Status // what an inform would store
}

// Inform says that the slot has the value v.
func (s *Slot) Inform(v Value, confidence float32) Hypothesis {
	return s.about(actInform, s.convert(v.slot, v.scalar), confidence)
}

// Deny says that the slot doesn't have the value v.
func (s *Slot) Deny(v Value, confidence float32) Hypothesis {
	return s.about(actDeny, s.convert(v.slot, v.scalar), confidence)
}

func (s *Slot) about(a act, v scalar, confidence float32) Hypothesis {
	return Hypothesis{slot: s, act: a, status: Set, value: v, confidence: confidence}
}

// DontCare says that any value will do.
func (s *Slot) DontCare(confidence float32) Hypothesis {
	return Hypothesis{slot: s, act: actInform, status: DontCare, confidence: confidence}
}

// Unknown says that the user doesn't know the value.
func (s *Slot) Unknown(confidence float32) Hypothesis {
	return Hypothesis{slot: s, act: actInform, status: Unknown, confidence: confidence}
}

// Request says that the user asks for the slot's value.
func (s *Slot) Request() Hypothesis { return Hypothesis{slot: s, act: actRequest} }

// SameAs says that the slot has what from, a slot of the same type, held before
// this turn. The copy is no surer than from was. It changes nothing if from was
// unset or held a value that this slot doesn't take.
func (s *Slot) SameAs(from *Slot, confidence float32) Hypothesis {
	h := Hypothesis{slot: s, act: actRefer, value: noScalar, confidence: confidence}
	if from != nil && from.schema == s.schema && from.Type == s.Type {
		h.value.number = int64(from.index)
	}
	return h
}

// Slot returns the slot that the hypothesis is about.
func (h Hypothesis) Slot() *Slot { return h.slot }

// String describes the hypothesis, as in "inform hotel-day=friday (0.9)".
func (h Hypothesis) String() string {
	if h.slot == nil || !h.wellFormed() {
		return "invalid hypothesis"
	}
	said := Entry{Belief{value: h.value, confidence: h.confidence, status: h.status}, h.slot}
	switch h.act {
	case actInform:
		return fmt.Sprintf("inform %s=%s", h.slot, said.describe())
	case actDeny:
		return fmt.Sprintf("deny %s=%s", h.slot, said.describe())
	case actRefer:
		return fmt.Sprintf("refer %s=%s (%.3g)", h.slot, h.source(), h.confidence)
	default:
		return fmt.Sprintf("request %s", h.slot)
	}
}

func (h *Hypothesis) source() *Slot { return h.slot.schema.slots[h.value.number] }

// wellFormed reports whether the slot takes the hypothesis's value or source.
func (h *Hypothesis) wellFormed() bool {
	if h.status == Set {
		return h.slot.takes(h.value)
	}
	return h.value.number >= 0
}

// fault says why a state of the schema refuses the hypothesis.
func (h *Hypothesis) fault(inSchema bool) error {
	switch {
	case h.slot == nil:
		return fmt.Errorf("%w: the hypothesis is empty", ErrUnknownSlot)
	case !inSchema:
		return fmt.Errorf("%w: %s belongs to another schema", ErrUnknownSlot, h.slot)
	case !isShare(h.confidence):
		return fmt.Errorf("%s: %w %v: it must be from 0 to 1", h.slot, ErrConfidence, h.confidence)
	case h.act == actRefer:
		return fmt.Errorf("%s: %w: a reference needs another %s slot of the schema", h.slot, ErrValue, h.slot.Type)
	default:
		return fmt.Errorf("%s: %w", h.slot, h.slot.refusal(h.value))
	}
}
