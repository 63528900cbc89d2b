package runtime

import (
	"github.com/dstgen/dstgen/internal/enum"
	"github.com/dstgen/dstgen/normalizers"
)

// A Type says what values a slot takes.
type Type uint8

// The types of slots.
const (
	TypeText Type = iota
	TypeEnum
	TypeBool
	TypeInt
	TypeNumber
	TypeMoney
	TypeDate
	TypeTime
	TypeDuration
)

// types has all that is true of each type. A type's row stands in its own file,
// with its field for generated states and the function that makes its keys.
var types = [...]*typeInfo{
	TypeText:     &textType,
	TypeEnum:     &enumType,
	TypeBool:     &boolType,
	TypeInt:      &intType,
	TypeNumber:   &numberType,
	TypeMoney:    &moneyType,
	TypeDate:     &dateType,
	TypeTime:     &timeType,
	TypeDuration: &durationType,
}

// A typeInfo handles the values of one type without knowing their Go type.
type typeInfo struct {
	name       string
	holdsNames bool // Its values can be copied by name into another such type.

	// These read and write canonical text. Only appendText is sure not to allocate.
	decode     func(*Slot, string) (scalar, error)
	text       func(*Slot, scalar) string
	appendText func([]byte, *Slot, scalar) []byte

	// limits returns the range of a scalar's number, before the slot's own bounds.
	limits func(*Slot) (least, most int64)

	// These read what people say.
	read func(*Slot, string, normalizers.Options) match
	find func(*Slot, string, normalizers.Options, func(match) bool)

	ofRanges *typeInfo // An ordered type has this.
}

func (t *typeInfo) isWithinLimits(s *Slot, v scalar) bool {
	least, most := t.limits(s)
	return v.number >= least && v.number <= most
}

var typeNames = enum.NamesOf[Type](types[:], func(info *typeInfo) string { return info.name })

func (t Type) isValid() bool   { return int(t) < len(types) }
func (t Type) info() *typeInfo { return types[t] }

func (t Type) holdsNames() bool { return t.isValid() && t.info().holdsNames }

// Values returns all the types.
func (Type) Values() []Type { return valuesOf[Type](len(types), 0) }

// Ordered reports whether values of the type can have bounds.
func (t Type) Ordered() bool { return t.isValid() && t.info().ofRanges != nil }

// String returns the type's name in a schema file.
func (t Type) String() string { return typeNames.String(t) }

// MarshalText implements [encoding.TextMarshaler].
func (t Type) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler]. It ignores letter case.
func (t *Type) UnmarshalText(text []byte) error { return typeNames.Unmarshal(t, "type", text) }

func valuesOf[T ~uint8 | ~uint16](count int, first T) []T {
	values := make([]T, count)
	for i := range values {
		values[i] = first + T(i)
	}
	return values
}
