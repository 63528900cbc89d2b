package file

import (
	_ "embed" // for FormatSource
	"go/token"
	"iter"
	"reflect"
	"strings"
	"sync"
)

// FormatSource is the Go source of the format's structs, whose comments are the help for each key.
//
//go:embed format.go
var FormatSource string

// A Key is one key of the format, as the tags of its field describe it. The package's comment explains the tags.
type Key struct {
	Name string
	For  string // It is "" if a slot of any type may have the key.
	Sets string // It is "" if the loader reads the key by hand.

	required        bool
	overlayReplaces bool
	needsEntry      bool
	index           []int // It leads to the field, as in reflect.Value.FieldByIndex.
}

var keysByType sync.Map

// KeysOf returns the keys of one of the format's structs, in the order of its fields.
func KeysOf(t reflect.Type) []Key {
	if cached, ok := keysByType.Load(t); ok {
		return cached.([]Key)
	}
	var keys []Key
	for _, field := range reflect.VisibleFields(t) {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		if name == "" {
			continue
		}
		keys = append(keys, Key{
			Name:            name,
			For:             field.Tag.Get("for"),
			Sets:            field.Tag.Get("sets"),
			required:        options != "omitempty",
			overlayReplaces: field.Tag.Get("overlay") == "replace",
			needsEntry:      field.Tag.Get("jsonschema") == "minItems=1",
			index:           field.Index,
		})
	}
	keysByType.Store(t, keys)
	return keys
}

// A Setting is a key with the value that a file gave it.
type Setting struct {
	Key
	Value any // It has the type of the key's field.
	Pos   token.Position
}

// Settings yields the keys that have a value in entry, which is one of the format's structs.
func Settings[T any](entry *T) iter.Seq[Setting] {
	return func(yield func(Setting) bool) {
		fields := reflect.ValueOf(entry).Elem()
		for _, key := range KeysOf(fields.Type()) {
			value := fields.FieldByIndex(key.index)
			if value.IsZero() {
				continue
			}
			if !yield(Setting{Key: key, Value: value.Interface(), Pos: positionOf(value)}) {
				return
			}
		}
	}
}

// Merge applies the keys of an overlay's entry to options. It replaces single values, and adds to lists and mappings.
func Merge[T ServiceOptions | SlotOptions | IntentOptions](options *T, overlay T) {
	to, from := reflect.ValueOf(options).Elem(), reflect.ValueOf(overlay)
	for _, key := range KeysOf(to.Type()) {
		held, given := to.FieldByIndex(key.index), from.FieldByIndex(key.index)
		if given.IsZero() {
			continue
		}
		if given.Kind() == reflect.Slice && !key.overlayReplaces {
			given = reflect.AppendSlice(held, given)
		}
		held.Set(given)
	}
}
