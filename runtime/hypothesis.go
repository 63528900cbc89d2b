package runtime

import (
	"fmt"
	"log/slog"

	"github.com/dstgen/dstgen/internal/enum"
	"github.com/dstgen/dstgen/normalizers"
)

// A UserKind says which method made a [Hypothesis]. More may be added.
type UserKind uint8

// The kinds of hypothesis.
const (
	UserInform UserKind = iota + 1
	UserDeny
	UserDontCare
	UserUnknown
	UserRequest
	UserSameAs
	UserUnclear
	UserYes
	UserNo
	UserSelect
	UserStart
	UserCancel
)

var userKinds = enum.Names[UserKind]{
	"", "inform", "deny", "dontcare", "unknown", "request", "refer", "unclear", "affirm", "negate", "select", "intent", "cancel",
}

// String returns the kind's name in dst track.
func (k UserKind) String() string { return userKinds.String(k) }

// MarshalText implements [encoding.TextMarshaler].
func (k UserKind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (k *UserKind) UnmarshalText(text []byte) error { return userKinds.Unmarshal(k, "user act", text) }

// An act is a UserKind as the rule needs it. The plain ones are bits, so that
// one pass finds which of them a turn has. The rest need the context.
type act uint8

const (
	actInform act = 1 << iota
	actDeny
	actRequest

	contextShift = iota
	actRefer     = act(UserSameAs) << contextShift
	actUnclear   = act(UserUnclear) << contextShift
	actYes       = act(UserYes) << contextShift
	actNo        = act(UserNo) << contextShift
	actSelect    = act(UserSelect) << contextShift
	actStart     = act(UserStart) << contextShift
	actCancel    = act(UserCancel) << contextShift

	actFaulty act = 1 << 7 // added to an act that no state accepts

	needsContext = ^(actInform | actDeny | actRequest)
)

// A footprint lets one pass over a turn see whether it is plain. The low byte is
// the act. An inform or a denial has one more bit, for its slot; some slots share
// one, which only costs time.
type footprint uint64

const slotBitsShift = 8

func footprintOf(a act, index uint16) footprint {
	switch a {
	case actInform:
		return footprint(a) | 1<<(32+index%32)
	case actDeny:
		return footprint(a) | 1<<(16+index%16)
	default:
		return footprint(a)
	}
}

// A Hypothesis is one thing that a user may have said in a turn. The methods of
// [Slot], [Intent] and [Schema] make them. A confidence is from 0 to 1.
type Hypothesis struct {
	schema     *Schema
	value      scalar // for a reference, number is the index of the source
	footprint  footprint
	confidence float32
	index      uint16 // of the slot or the intent
	act        act
	mark       mark // what an inform would store
}

// set fills in a hypothesis. Returning one instead would copy it through
// memory at each level of calls, which costs more than the update itself.
func (h *Hypothesis) set(s *Slot, a act, status Status, confidence float32) {
	if !isShare(confidence) {
		a |= actFaulty
	}
	h.schema, h.index, h.act, h.mark, h.confidence = s.schema, s.index, a, s.mark|mark(status), confidence
	h.footprint = footprintOf(a, s.index)
}

func (h *Hypothesis) spoil() { h.act, h.footprint = h.act|actFaulty, footprint(actFaulty) }

func (h *Hypothesis) setValue(s *Slot, v scalar) {
	if h.value = v; !s.takes(v) {
		h.spoil()
	}
}

// Inform says that the slot has the value v.
func (s *Slot) Inform(v Value, confidence float32) (h Hypothesis) {
	h.set(s, actInform, Set, confidence)
	h.setValue(s, s.convert(v.slot, v.scalar))
	return h
}

// InformText is [Slot.Parse] followed by [Slot.Inform]. If the text doesn't
// parse, it returns [Slot.Unclear] with the error, so that the rest of the turn
// can apply and the next step asks again.
func (s *Slot) InformText(text string, options normalizers.Options, confidence float32) (Hypothesis, error) {
	v, err := s.Parse(text, options)
	if err != nil {
		return s.Unclear(), err
	}
	return s.Inform(v, confidence), nil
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

// Unclear says that the user gave the slot a value that was ambiguous or
// couldn't be read. The slot stays as it is, and the next step asks again.
func (s *Slot) Unclear() (h Hypothesis) {
	h.set(s, actUnclear, Unset, 1)
	return h
}

// SameAs says that the slot has what [State.Recall] gave for from, a slot of
// the same type, before this turn. The copy is no surer than that was. If
// there was no value, or one that this slot doesn't take, it is like [Slot.Unclear].
func (s *Slot) SameAs(from *Slot, confidence float32) (h Hypothesis) {
	h.set(s, actRefer, Unset, confidence)
	if h.value.number = int64(from.index); from.schema != s.schema || !s.CanCopy(from) {
		h.spoil()
	}
	return h
}

func (s *Schema) hypothesis(a act, index uint16, confidence float32) Hypothesis {
	return Hypothesis{schema: s, index: index, act: a, footprint: footprint(a)}.WithConfidence(confidence)
}

// Yes agrees with the last system act. It informs what was confirmed or
// offered, starts an offered intent, and sets a bool slot that was asked for.
func (s *Schema) Yes(confidence float32) Hypothesis { return s.hypothesis(actYes, 0, confidence) }

// No disagrees with the last system act. Alone, it denies the value that was
// asked about, if there was just one. With informs, it corrects only their slots.
func (s *Schema) No(confidence float32) Hypothesis { return s.hypothesis(actNo, 0, confidence) }

// Select takes the standing offer: "I'll have that one".
func (s *Schema) Select(confidence float32) Hypothesis { return s.hypothesis(actSelect, 0, confidence) }

// Start says that the user wants the intent. It becomes its service's intent,
// and its unset slots are filled along their links.
func (in *Intent) Start(confidence float32) Hypothesis {
	return in.service.schema.hypothesis(actStart, in.index, confidence)
}

// Cancel says that the user no longer wants the intent. Its slots stay.
func (in *Intent) Cancel(confidence float32) Hypothesis {
	return in.service.schema.hypothesis(actCancel, in.index, confidence)
}

// Kind returns what the hypothesis says, or 0 if no state would accept it.
func (h Hypothesis) Kind() UserKind {
	switch h.act {
	case actInform:
		return [...]UserKind{Set: UserInform, DontCare: UserDontCare, Unknown: UserUnknown}[h.mark.status()]
	case actDeny:
		return UserDeny
	case actRequest:
		return UserRequest
	}
	if h.act&actFaulty != 0 {
		return 0
	}
	return UserKind(h.act >> contextShift)
}

// Slot returns the slot that the hypothesis is about, or nil.
func (h Hypothesis) Slot() *Slot {
	if h.schema == nil || h.act&^actFaulty > actUnclear {
		return nil
	}
	return h.schema.slots[h.index]
}

// Intent returns the intent that is started or cancelled, or nil.
func (h Hypothesis) Intent() *Intent {
	if h.act&^actFaulty < actStart {
		return nil
	}
	return h.schema.intents[h.index]
}

// Value returns the value that is informed or denied.
func (h Hypothesis) Value() (v Value, ok bool) {
	if h.act&actFaulty != 0 {
		return Value{}, false
	}
	return h.entry().Get()
}

// Source returns the slot that a reference reads, or nil.
func (h Hypothesis) Source() *Slot {
	if h.act != actRefer {
		return nil
	}
	return h.schema.slots[h.value.number]
}

// Confidence returns how sure the front end is.
func (h Hypothesis) Confidence() float32 { return h.confidence }

// WithConfidence returns the hypothesis with another confidence.
func (h Hypothesis) WithConfidence(confidence float32) Hypothesis {
	if h.act&actFaulty == 0 {
		if h.confidence = confidence; !isShare(confidence) {
			h.spoil()
		}
	}
	return h
}

func (h *Hypothesis) entry() Entry {
	return Entry{Belief{h.value, h.confidence, newStamp(0, h.mark)}, h.Slot()}
}

// String describes the hypothesis, as in "inform hotel-day=friday (0.9)".
func (h Hypothesis) String() string {
	switch kind := h.Kind(); kind {
	case 0:
		return "invalid hypothesis"
	case UserInform, UserDeny:
		return fmt.Sprintf("%s %s=%s", kind, h.Slot(), h.entry().describe())
	case UserSameAs:
		return fmt.Sprintf("%s %s=%s%s", kind, h.Slot(), h.Source(), inBrackets(h.confidence))
	case UserRequest, UserUnclear:
		return fmt.Sprintf("%s %s", kind, h.Slot())
	case UserDontCare, UserUnknown:
		return fmt.Sprintf("%s %s%s", kind, h.Slot(), inBrackets(h.confidence))
	case UserStart, UserCancel:
		return fmt.Sprintf("%s %s%s", kind, h.Intent(), inBrackets(h.confidence))
	default:
		return kind.String() + inBrackets(h.confidence)
	}
}

// LogValue implements [slog.LogValuer].
func (h Hypothesis) LogValue() slog.Value { return slog.StringValue(h.String()) }

// fault says why a state of the schema refuses the hypothesis.
func (h *Hypothesis) fault(inSchema bool) error {
	subject := UserKind(h.act &^ actFaulty >> contextShift).String()
	if slot := h.Slot(); slot != nil {
		subject = slot.key
	}
	switch {
	case h.schema == nil:
		return fmt.Errorf("%w: the hypothesis is empty", ErrUnknownSlot)
	case !inSchema:
		return fmt.Errorf("%w: %s belongs to another schema", ErrUnknownSlot, subject)
	case !isShare(h.confidence):
		return fmt.Errorf("%s: %w %v: it must be from 0 to 1", subject, ErrConfidence, h.confidence)
	case h.act&^actFaulty == actRefer:
		return fmt.Errorf("%s: %w: a reference needs another %s slot of the schema", subject, ErrValue, h.Slot().Type)
	default:
		return fmt.Errorf("%s: %w", subject, h.Slot().refusal(h.value))
	}
}
