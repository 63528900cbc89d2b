package slottype

import "github.com/dstgen/dstgen/runtime"

// A Group is the set of types whose slots may have some key of the schema format.
type Group struct {
	Noun string // It names the types in a sentence.
	Has  func(runtime.Type) bool
}

var groups = map[string]Group{
	"ordered": {"a number, money, date, time or duration", runtime.Type.Ordered},
	"numeric": {"a number, money or a duration", func(t runtime.Type) bool { return Of(t).Numeric }},
	"moment":  {"a date or a time", func(t runtime.Type) bool { return t == runtime.TypeDate || t == runtime.TypeTime }},
	"named":   {"text or an enum", func(t runtime.Type) bool { return Of(t).Named }},
}

// GroupNamed returns the group that the for tag of a key names. A type's name stands for that type alone.
// It panics on any other name, which is a mistake in the tag.
func GroupNamed(name string) Group {
	if group, ok := groups[name]; ok {
		return group
	}
	var only runtime.Type
	if err := only.UnmarshalText([]byte(name)); err != nil {
		panic(err)
	}
	return Group{Of(only).Noun, func(t runtime.Type) bool { return t == only }}
}
