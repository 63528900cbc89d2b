package runtime

import (
	"fmt"

	"github.com/dstgen/dstgen/normalizers"
)

// A HypothesisFor is a [Hypothesis] that only the generated state of schema S
// accepts. The methods of [Key] make them.
type HypothesisFor[S any] struct{ h Hypothesis }

// Dynamic returns the hypothesis for use with a dynamic [State].
func (h HypothesisFor[S]) Dynamic() Hypothesis { return h.h }

// String describes the hypothesis, as in "inform hotel-day=friday (0.9)".
func (h HypothesisFor[S]) String() string { return h.h.String() }

// A Key names a slot of schema S that has values of type T, and makes
// hypotheses about it. A generated package has one for each slot.
// A confidence is from 0 to 1.
type Key[S, T any] struct {
	slot  *Slot
	codec codec[T]
}

// KeyFor is met by every key of schema S, whatever its type of value.
type KeyFor[S any] interface {
	Slot() *Slot
	inSchema(S)
}

func (*Key[S, T]) inSchema(S) {}

// Slot returns the slot's description.
func (k *Key[S, T]) Slot() *Slot { return k.slot }

// String returns the slot's key, such as "hotel-day".
func (k *Key[S, T]) String() string { return k.slot.key }

// Parse reads a value from a user's words, as [Slot.Parse] does.
func (k *Key[S, T]) Parse(text string, options normalizers.Options) (v T, err error) {
	parsed, err := k.slot.Parse(text, options)
	if err != nil {
		return v, err
	}
	return k.codec.decode(parsed.scalar), nil
}

// Inform says that the slot has the value v.
func (k *Key[S, T]) Inform(v T, confidence float32) (h HypothesisFor[S]) {
	h.h.set(k.slot, actInform, Set, confidence)
	h.h.setValue(k.slot, k.codec.encode(k.slot, v))
	return h
}

// Deny says that the slot doesn't have the value v.
func (k *Key[S, T]) Deny(v T, confidence float32) (h HypothesisFor[S]) {
	h.h.set(k.slot, actDeny, Set, confidence)
	h.h.setValue(k.slot, k.codec.encode(k.slot, v))
	return h
}

// DontCare says that any value will do.
func (k *Key[S, T]) DontCare(confidence float32) (h HypothesisFor[S]) {
	h.h.set(k.slot, actInform, DontCare, confidence)
	return h
}

// Unknown says that the user doesn't know the value.
func (k *Key[S, T]) Unknown(confidence float32) (h HypothesisFor[S]) {
	h.h.set(k.slot, actInform, Unknown, confidence)
	return h
}

// Request says that the user asks for the slot's value.
func (k *Key[S, T]) Request() (h HypothesisFor[S]) {
	h.h.set(k.slot, actRequest, Unset, 1)
	return h
}

// SameAs says that the slot has what from held before this turn. See [Slot.SameAs].
func (k *Key[S, T]) SameAs(from *Key[S, T], confidence float32) HypothesisFor[S] {
	return HypothesisFor[S]{k.slot.SameAs(from.slot, confidence)}
}

// An EnumKey is the [Key] of an enum slot. Each such slot has its own type E,
// and slots with the same values share V, so that one can refer to another.
type EnumKey[S any, E Enumeration, V any] struct{ Key[S, E] }

// SameValues is met by the keys of the enum slots that have the values V.
type SameValues[S, V any] interface {
	KeyFor[S]
	hasValues(V)
}

func (*EnumKey[S, E, V]) hasValues(V) {}

// SameAs says that the slot has what from held before this turn. See [Slot.SameAs].
func (k *EnumKey[S, E, V]) SameAs(from SameValues[S, V], confidence float32) HypothesisFor[S] {
	return HypothesisFor[S]{k.slot.SameAs(from.Slot(), confidence)}
}

// Values returns the enum's values in the order of the schema.
func (k *EnumKey[S, E, V]) Values() []E { return valuesOf(len(k.slot.Values), E(1)) }

// Name returns the name that the schema gives v, or "" for the zero value.
func (k *EnumKey[S, E, V]) Name(v E) string {
	name, err := k.Marshal(v)
	if err != nil {
		return fmt.Sprintf("%s(%d)", k.slot.key, uint16(v))
	}
	return string(name)
}

// Marshal is the MarshalText method of E.
func (k *EnumKey[S, E, V]) Marshal(v E) ([]byte, error) {
	if v == 0 {
		return []byte{}, nil
	}
	value, err := k.slot.checked(scalar{number: int64(v)}, nil)
	return []byte(value.String()), err
}

// Unmarshal is the UnmarshalText method of E.
func (k *EnumKey[S, E, V]) Unmarshal(v *E, text []byte) error {
	value, err := k.slot.Decode(string(text))
	if err != nil && len(text) > 0 {
		return err
	}
	*v = E(value.scalar.number)
	return nil
}
