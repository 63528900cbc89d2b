package runtime

import (
	"fmt"

	"github.com/dstgen/dstgen/normalizers"
)

// A Table is the schema of a generated package, which S tells apart from
// those of other packages. It makes the package's keys, and panics if it has no
// such slot or the slot has another type.
type Table[S any] struct{ schema *Schema }

// NewTable is like [MustSchema], for generated code.
func NewTable[S any](services ...*Service) Table[S] { return Table[S]{MustSchema(services...)} }

// Schema returns the schema.
func (t Table[S]) Schema() *Schema { return t.schema }

func newKey[S, T any](t Table[S], key string, typ Type, c codec[T]) *Key[S, T] {
	slot := t.schema.byKey[key]
	if slot == nil || slot.Type != typ {
		panic(fmt.Sprintf("runtime: the schema has no %s slot %q: run go generate", typ, key))
	}
	return &Key[S, T]{slot, c}
}

// NewEnumKey returns the key of an enum slot.
func NewEnumKey[E Enumeration, V, S any](t Table[S], key string) *EnumKey[S, E, V] {
	return &EnumKey[S, E, V]{*newKey[S, E](t, key, TypeEnum, enumCodec[E]{})}
}

// Text returns the key of a text slot.
func (t Table[S]) Text(key string) *Key[S, string] { return newKey(t, key, TypeText, textCodec{}) }

// Bool returns the key of a bool slot.
func (t Table[S]) Bool(key string) *Key[S, bool] { return newKey(t, key, TypeBool, boolCodec{}) }

// Int returns the key of an int slot.
func (t Table[S]) Int(key string) *Key[S, int] { return newKey(t, key, TypeInt, intCodec{}) }

// Number returns the key of a number slot.
func (t Table[S]) Number(key string) *Key[S, float64] {
	return newKey(t, key, TypeNumber, numberCodec{})
}

// Money returns the key of a money slot.
func (t Table[S]) Money(key string) *Key[S, normalizers.Money] {
	return newKey(t, key, TypeMoney, moneyCodec{})
}

// Date returns the key of a date slot.
func (t Table[S]) Date(key string) *Key[S, normalizers.Date] {
	return newKey(t, key, TypeDate, dateCodec{})
}

// Time returns the key of a time slot.
func (t Table[S]) Time(key string) *Key[S, normalizers.Time] {
	return newKey(t, key, TypeTime, timeCodec{})
}

// Duration returns the key of a duration slot.
func (t Table[S]) Duration(key string) *Key[S, normalizers.Duration] {
	return newKey(t, key, TypeDuration, durationCodec{})
}

// Lookup returns a key for a slot that is named at run time, as by a front end.
func (t Table[S]) Lookup(key string) (*Key[S, Value], error) {
	slot, err := t.schema.Slot(key)
	if err != nil {
		return nil, err
	}
	return &Key[S, Value]{slot, (*valueCodec)(slot)}, nil
}

type valueCodec Slot

func (*valueCodec) encode(s *Slot, v Value) scalar { return s.convert(v.slot, v.scalar) }
func (c *valueCodec) decode(v scalar) Value        { return Value{(*Slot)(c), v} }
func (*valueCodec) text(v Value) string            { return v.String() }
