package file

import (
	"go/token"
	"reflect"
)

// A Text is a scalar as it was written: 1, "1" and 01 are all text.
type Text struct {
	Value string
	Pos   token.Position `json:"-"`
}

// Present reports whether the file gave the value.
func (t Text) Present() bool { return t.Pos.IsValid() }

// String returns the scalar, also for a type that embeds a Text.
func (t Text) String() string { return t.Value }

func (t *Text) text() *Text { return t }

// textual is met by a pointer to a Text, or to a type that embeds one.
type textual interface{ text() *Text }

// A TypeName is a Text that names a slot's type.
type TypeName struct{ Text }

// A FormatName is a Text that names a format of text.
type FormatName struct{ Text }

// A Share is a Text that should be a number from 0 to 1.
type Share struct{ Text }

// A Flag is true, false or absent.
type Flag struct {
	Value   bool
	Present bool
	Pos     token.Position `json:"-"`
}

// A Map is a mapping in the order of the file.
type Map[T any] []Entry[T]

// An Entry is one key of a Map with its value.
type Entry[T any] struct {
	Key   Text
	Value T
}

// JSONSchemaAlias tells invopop/jsonschema how a Map is written.
func (Map[T]) JSONSchemaAlias() any { return map[string]T{} }

func (Map[T]) isMap() {}

// positionOf returns where a value starts. For a list, a mapping or a struct, that is its first scalar.
func positionOf(v reflect.Value) token.Position {
	switch value := v.Addr().Interface().(type) {
	case textual:
		return value.text().Pos
	case *Flag:
		return value.Pos
	}
	if v.Kind() != reflect.Slice {
		return positionOf(v.Field(0))
	}
	if v.Len() == 0 {
		return token.Position{}
	}
	return positionOf(v.Index(0))
}
