package store

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/runtime"
)

// mustSaveWhole panics unless a snapshot holds all of S. The compiler can't tell,
// since a struct that embeds a generated state has its methods too.
func mustSaveWhole[S any](dynamic func(*S) runtime.State) {
	t := reflect.TypeFor[S]()
	if lost := lostFields(t); lost != "" {
		panic(fmt.Sprintf("store.New[%v]: a store saves only the generated state, and would lose %s; "+
			"give New the generated state itself, and keep other data in slots or in your own table", t, lost))
	}
	defer func() {
		if cause := recover(); cause != nil {
			panic(fmt.Sprintf("store.New[%v]: a new conversation is the zero value, whose Dynamic method panics (%v); "+
				"hold the generated state by value, not by pointer", t, cause))
		}
	}()
	dynamic(new(S))
}

// lostFields describes the fields that a snapshot of t leaves out, if there are any.
func lostFields(t reflect.Type) string {
	var found fields
	found.add(t, "", nil)
	switch {
	case len(found.states)+len(found.others) <= 1:
		return ""
	case len(found.states) == 1:
		return strings.Join(found.others, ", ")
	default:
		return "all but one of " + strings.Join(slices.Concat(found.states, found.others), ", ")
	}
}

// fields are the paths of the fields that hold a state, and of those that hold anything else.
type fields struct{ states, others []string }

// add records the field at path, or the fields within it if a state is among them.
// It lies within the outer structs, which a pointer may lead back to.
func (f *fields) add(t reflect.Type, path string, outer []reflect.Type) {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if t.Kind() != reflect.Struct || slices.Contains(outer, t) {
		f.others = append(f.others, path)
		return
	}
	if isState(t) {
		f.states = append(f.states, path)
		return
	}
	var inner fields
	for field := range t.Fields() {
		if field.Name != "_" && field.Type.Size() > 0 {
			inner.add(field.Type, strings.TrimPrefix(path+"."+field.Name, "."), append(outer, t))
		}
	}
	if len(inner.states) == 0 && len(outer) > 0 {
		inner.others = []string{path}
	}
	f.states = append(f.states, inner.states...)
	f.others = append(f.others, inner.others...)
}

// isState reports whether a struct is a dynamic state or a generated one, which has a Dialogue in every release.
func isState(t reflect.Type) bool {
	for field := range t.Fields() {
		if field.Type == reflect.TypeFor[runtime.Dialogue]() {
			return true
		}
	}
	return t == reflect.TypeFor[runtime.State]()
}
