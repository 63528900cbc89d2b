package runtime

import (
	"encoding/binary"
	"errors"
	"iter"

	"github.com/dstgen/dstgen/normalizers"
)

// Choose takes one of the [State.Choices] by its number, from 1: "the second one".
// The last is -1, and the one before it -2. If the bot offered values for several
// slots, it takes that of each. If there is no such choice, the next step asks again.
//
// Its kind is [UserSelect], and Choose with 0 is [Schema.Select].
func (s *Schema) Choose(number int, confidence float32) Hypothesis {
	const beyondAny = MaxChoices + 1
	h := s.Select(confidence)
	h.value.number = int64(max(-beyondAny, min(number, beyondAny)))
	return h
}

// Choice returns the number that was given to [Schema.Choose], or 0.
func (h Hypothesis) Choice() int {
	if h.Kind() != UserSelect {
		return 0
	}
	return int(h.value.number)
}

// OneOf says that the user's words could mean any of several values, as "at 6" may.
// It is like [Slot.Unclear], and of that kind, but the state keeps the values as
// [State.Choices]. If just one of them is on offer, the user is taken to mean that one.
// Values that the slot doesn't take are left out.
func (s *Slot) OneOf(candidates []Value, confidence float32) Hypothesis {
	var packed []byte
	count := 0
	for _, candidate := range candidates[:min(len(candidates), MaxChoices)] {
		if v := s.convert(candidate.slot, candidate.scalar); s.takes(v) {
			packed = appendPacked(packed, v)
			count++
		}
	}
	if count < 2 {
		return s.Unclear()
	}
	h := s.Unclear()
	h.value.text = string(packed)
	return h.WithConfidence(confidence)
}

// Ambiguous returns [Slot.OneOf] the readings in a [normalizers.AmbiguousError],
// such as [Slot.Parse] gives. For any other error it returns [Slot.Unclear].
func (s *Slot) Ambiguous(err error, confidence float32) Hypothesis {
	var texts []string
	if hidden, ok := errors.AsType[*hiddenReadings](err); ok {
		texts = hidden.readings()
	} else if ambiguous, ok := errors.AsType[*normalizers.AmbiguousError](err); ok {
		texts = ambiguous.Candidates
	}
	var candidates []Value
	for _, text := range texts {
		if v, err := s.Decode(text); err == nil {
			candidates = append(candidates, v)
		}
	}
	return s.OneOf(candidates, confidence)
}

// hiddenReadings carries a sensitive slot's candidates in an error that doesn't show them.
type hiddenReadings struct {
	error
	readings func() []string // No verb of fmt prints what a function holds.
}

func (e *hiddenReadings) Unwrap() error { return e.error }

// Candidates yields the values that were given to [Slot.OneOf].
func (h Hypothesis) Candidates() iter.Seq[Value] {
	return func(yield func(Value) bool) {
		if h.Kind() != UserUnclear || h.isOfNoRecord() {
			return
		}
		for v := range h.candidates {
			if !yield(Value{h.Slot(), v}) {
				return
			}
		}
	}
}

// A hypothesis is comparable, so its candidates are packed into the text of its
// value. Each has its number and the length of its text in eight bytes each, and then that text.
const packedNumberSize = 8

func appendPacked(b []byte, v scalar) []byte {
	b = binary.BigEndian.AppendUint64(b, uint64(v.number))
	b = binary.BigEndian.AppendUint64(b, uint64(len(v.text)))
	return append(b, v.text...)
}

func (h *Hypothesis) hasCandidates() bool { return h.kind == UserUnclear && h.value.text != "" }

func (h *Hypothesis) candidates(yield func(scalar) bool) {
	for rest := h.value.text; rest != ""; {
		var number, length uint64
		number, rest = cutNumber(rest)
		length, rest = cutNumber(rest)
		if !yield(scalar{rest[:length], int64(number)}) {
			return
		}
		rest = rest[length:]
	}
}

func cutNumber(packed string) (n uint64, rest string) {
	return binary.BigEndian.Uint64([]byte(packed[:packedNumberSize])), packed[packedNumberSize:]
}
