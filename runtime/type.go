package runtime

import "github.com/dstgen/dstgen/internal/enum"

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

var typeNames = enum.Names[Type]{"text", "enum", "bool", "int", "number", "money", "date", "time", "duration"}

// Values returns all the types.
func (Type) Values() []Type { return valuesOf[Type](len(typeNames), 0) }

// Ordered reports whether values of the type can have bounds.
func (t Type) Ordered() bool { return t >= TypeInt && t <= TypeDuration }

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
