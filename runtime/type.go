package runtime

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/spelling"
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

var typeNames = []string{"text", "enum", "bool", "int", "number", "money", "date", "time", "duration"}

// Values returns all the types.
func (Type) Values() []Type { return valuesOf[Type](len(typeNames), 0) }

// Ordered reports whether values of the type can have bounds.
func (t Type) Ordered() bool { return t >= TypeInt && t <= TypeDuration }

// String returns the type's name in a schema file.
func (t Type) String() string { return nameOf(typeNames, t) }

// MarshalText implements [encoding.TextMarshaler].
func (t Type) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler]. It ignores letter case.
func (t *Type) UnmarshalText(text []byte) error { return unmarshalName(t, typeNames, "type", text) }

func valuesOf[T ~uint8 | ~uint16](count int, first T) []T {
	values := make([]T, count)
	for i := range values {
		values[i] = first + T(i)
	}
	return values
}

func nameOf[T ~uint8](names []string, v T) string {
	if int(v) >= len(names) {
		return fmt.Sprintf("%T(%d)", v, uint8(v))
	}
	return names[v]
}

func unmarshalName[T ~uint8](v *T, names []string, what string, text []byte) error {
	i := slices.Index(names, strings.ToLower(string(text)))
	if i < 0 {
		return fmt.Errorf("unknown %s %s: %s", what, spelling.Quote(string(text)), spelling.Advice(string(text), names))
	}
	*v = T(i)
	return nil
}
