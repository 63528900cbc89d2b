package runtime

import (
	"cmp"
	"encoding"
	"encoding/json"
	"fmt"
	"log/slog"
	"reflect"
	"strings"
)

// RedactAttr is a function for [slog.HandlerOptions.ReplaceAttr] that hides
// sensitive values within slices, maps and structs.
//
// A JSON handler asks only an attribute itself for its LogValue. It gives what
// lies deeper to encoding/json, which has to write real values, since bots send
// them to their services that way.
func RedactAttr(_ []string, attr slog.Attr) slog.Attr {
	if attr.Value.Kind() != slog.KindAny {
		return attr
	}
	walk := logWalk{outer: map[uintptr]bool{}}
	if safe, changed := walk.resolve(reflect.ValueOf(attr.Value.Any())); changed {
		return slog.Any(attr.Key, safe)
	}
	return attr
}

// A logWalk replaces each [slog.LogValuer] in a value with what it would log.
type logWalk struct {
	outer map[uintptr]bool // These pointers lead to the current value.
	depth int
}

const maxLogDepth = 100

// resolve returns v as plain data, and whether it found anything to replace.
func (w logWalk) resolve(v reflect.Value) (safe any, changed bool) {
	w.depth++
	switch {
	case !v.IsValid():
		return nil, false
	case w.depth > maxLogDepth:
		return "<too deep>", true
	case !v.CanInterface():
		return w.resolveFields(v) // JSON has the exported fields of an unexported embedded struct.
	case v.Kind() == reflect.Interface:
		return w.resolve(v.Elem())
	case v.Kind() == reflect.Pointer && v.IsNil():
		return nil, false
	}
	switch value := v.Interface().(type) {
	case slog.LogValuer:
		return w.resolveLogged(slog.AnyValue(value)), true
	case json.Marshaler, encoding.TextMarshaler, error, []byte:
		return value, false
	}
	switch v.Kind() {
	case reflect.Pointer:
		safe, changed = w.resolvePointer(v)
	case reflect.Slice, reflect.Array:
		safe, changed = w.resolveItems(v)
	case reflect.Map:
		safe, changed = w.resolveMap(v)
	case reflect.Struct:
		safe, changed = w.resolveFields(v)
	default:
	}
	if !changed {
		return v.Interface(), false
	}
	return safe, true
}

func (w logWalk) resolveLogged(v slog.Value) any {
	v = v.Resolve()
	if v.Kind() != slog.KindGroup {
		safe, _ := w.resolve(reflect.ValueOf(v.Any()))
		return safe
	}
	group := map[string]any{}
	for _, attr := range v.Group() {
		group[attr.Key] = w.resolveLogged(attr.Value)
	}
	return group
}

func (w logWalk) resolvePointer(v reflect.Value) (safe any, changed bool) {
	if w.outer[v.Pointer()] {
		return "<cycle>", true
	}
	w.outer[v.Pointer()] = true
	defer delete(w.outer, v.Pointer())
	return w.resolve(v.Elem())
}

func (w logWalk) resolveItems(v reflect.Value) (items []any, changed bool) {
	for _, item := range v.Seq2() {
		safe, found := w.resolve(item)
		items, changed = append(items, safe), changed || found
	}
	return items, changed
}

func (w logWalk) resolveMap(v reflect.Value) (members map[string]any, changed bool) {
	members = map[string]any{}
	for key, item := range v.Seq2() {
		safe, found := w.resolve(item)
		_, foundInKey := w.resolve(key)
		members[fmt.Sprint(key)], changed = safe, changed || found || foundInKey
	}
	return members, changed
}

func (w logWalk) resolveFields(v reflect.Value) (members map[string]any, changed bool) {
	v = reflect.Indirect(v)
	if v.Kind() != reflect.Struct {
		return nil, false
	}
	members = map[string]any{}
	for field, value := range v.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		isVisible := field.IsExported() || field.Anonymous
		if !isVisible || name == "-" {
			continue
		}
		safe, found := w.resolve(value)
		members[cmp.Or(name, field.Name)], changed = safe, changed || found
	}
	return members, changed
}
