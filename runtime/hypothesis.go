package runtime

import "fmt"

type act uint8

// Acts are bits, so that one pass finds which of them a turn has.
const (
	actInform act = 1 << iota
	actDeny
	actRequest
	actRefer

	actFaulty act = 1 << 7 // added to an act that no state accepts
)

// A Hypothesis is one thing that a user may have said in a turn. The methods of
// [Slot] make them. A confidence is from 0 to 1.
type Hypothesis struct {
	schema     *Schema
	value      scalar // for a reference, number is the index of the source
	confidence float32
	index      uint16 // of the slot
	act        act
	status     Status // what an inform would store
}

// set fills in a hypothesis. Returning one instead would copy it through
// memory at each level of calls, which costs more than the update itself.
func (h *Hypothesis) set(s *Slot, a act, status Status, confidence float32) {
	if !isShare(confidence) {
		a |= actFaulty
	}
	h.schema, h.index, h.act, h.status, h.confidence = s.schema, s.index, a, status, confidence
}

func (h *Hypothesis) setValue(s *Slot, v scalar) {
	if h.value = v; !s.takes(v) {
		h.act |= actFaulty
	}
}

// Inform says that the slot has the value v.
func (s *Slot) Inform(v Value, confidence float32) (h Hypothesis) {
	h.set(s, actInform, Set, confidence)
	h.setValue(s, s.convert(v.slot, v.scalar))
	return h
}

// Deny says that the slot doesn't have the value v.
func (s *Slot) Deny(v Value, confidence float32) (h Hypothesis) {
	h.set(s, actDeny, Set, confidence)
	h.setValue(s, s.convert(v.slot, v.scalar))
	return h
}

// DontCare says that any value will do.
func (s *Slot) DontCare(confidence float32) (h Hypothesis) {
	h.set(s, actInform, DontCare, confidence)
	return h
}

// Unknown says that the user doesn't know the value.
func (s *Slot) Unknown(confidence float32) (h Hypothesis) {
	h.set(s, actInform, Unknown, confidence)
	return h
}

// Request says that the user asks for the slot's value.
func (s *Slot) Request() (h Hypothesis) {
	h.set(s, actRequest, Unset, 1)
	return h
}

// SameAs says that the slot has what from, a slot of the same type, held before
// this turn. The copy is no surer than from was. It changes nothing if from was
// unset or held a value that this slot doesn't take.
func (s *Slot) SameAs(from *Slot, confidence float32) (h Hypothesis) {
	h.set(s, actRefer, Unset, confidence)
	if h.value.number = int64(from.index); from.schema != s.schema || from.Type != s.Type {
		h.act |= actFaulty
	}
	return h
}

// Slot returns the slot that the hypothesis is about.
func (h Hypothesis) Slot() *Slot {
	if h.schema == nil {
		return nil
	}
	return h.schema.slots[h.index]
}

// String describes the hypothesis, as in "inform hotel-day=friday (0.9)".
func (h Hypothesis) String() string {
	if h.schema == nil || h.act&actFaulty != 0 {
		return "invalid hypothesis"
	}
	said := Entry{Belief{h.value, h.confidence, newStamp(0, h.status)}, h.Slot()}
	switch h.act {
	case actInform:
		return fmt.Sprintf("inform %s=%s", h.Slot(), said.describe())
	case actDeny:
		return fmt.Sprintf("deny %s=%s", h.Slot(), said.describe())
	case actRefer:
		return fmt.Sprintf("refer %s=%s (%.3g)", h.Slot(), h.source(), h.confidence)
	default:
		return fmt.Sprintf("request %s", h.Slot())
	}
}

func (h *Hypothesis) source() *Slot { return h.schema.slots[h.value.number] }

// fault says why a state of the schema refuses the hypothesis.
func (h *Hypothesis) fault(inSchema bool) error {
	switch {
	case h.schema == nil:
		return fmt.Errorf("%w: the hypothesis is empty", ErrUnknownSlot)
	case !inSchema:
		return fmt.Errorf("%w: %s belongs to another schema", ErrUnknownSlot, h.Slot())
	case !isShare(h.confidence):
		return fmt.Errorf("%s: %w %v: it must be from 0 to 1", h.Slot(), ErrConfidence, h.confidence)
	case h.act&actRefer != 0:
		return fmt.Errorf("%s: %w: a reference needs another %s slot of the schema", h.Slot(), ErrValue, h.Slot().Type)
	default:
		return fmt.Errorf("%s: %w", h.Slot(), h.Slot().refusal(h.value))
	}
}
