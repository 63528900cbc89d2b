package file

import (
	"cmp"
	"reflect"
	"slices"

	"go.yaml.in/yaml/v4"

	"github.com/dstgen/dstgen/internal/text/spelling"
)

func (d *decoder) decodeMap(n *yaml.Node, out reflect.Value, what string) {
	if isEmptyList(n) {
		return // Some encoders write an empty mapping as [].
	}
	d.pairs(n, what, map[string]bool{}, func(key Text, value *yaml.Node) {
		if d.entries > maxEntries {
			return
		}
		entry := reflect.New(out.Type().Elem()).Elem()
		entry.FieldByName("Key").Set(reflect.ValueOf(key))
		d.decode(value, entry.FieldByName("Value"), spelling.Quote(key.Value)+" in "+what)
		out.Set(reflect.Append(out, entry))
	})
}

func (d *decoder) decodeStruct(n *yaml.Node, out reflect.Value, what string) {
	d.entries++
	if d.entries > maxEntries {
		d.fault(n.Line, n.Column, "the file has more than %d services, slots, fields and intents: split it into several", maxEntries)
		return
	}
	keys := KeysOf(out.Type())
	given := map[string]bool{}
	d.pairs(n, what, map[string]bool{}, func(name Text, value *yaml.Node) {
		i := slices.IndexFunc(keys, func(key Key) bool { return key.Name == name.Value })
		if i < 0 {
			meant := d.unknownKey(name, keys, what)
			given[meant] = true // One typo is one fault, even in a required key.
			return
		}
		given[name.Value] = value.Tag != nullTag
		if keys[i].needsEntry && isEmptyList(value) {
			d.fault(value.Line, value.Column, "%s is empty: give it an entry, or remove the key", name.Value)
		}
		d.decode(value, out.FieldByIndex(keys[i].index), name.Value)
	})
	wasRead := n.Kind == yaml.MappingNode && d.repeated <= MaxSize && d.entries <= maxEntries
	if !wasRead {
		return
	}
	for _, key := range keys {
		if key.required && !given[key.Name] {
			d.fault(n.Line, n.Column, "%s has no %s: add that key", what, key.Name)
		}
	}
}

func isEmptyList(n *yaml.Node) bool {
	n = cmp.Or(n.Alias, n)
	return n.Kind == yaml.SequenceNode && len(n.Content) == 0
}

// unknownKey reports a name that is none of the keys, and returns the one that was probably meant, or "".
func (d *decoder) unknownKey(name Text, keys []Key, what string) (meant string) {
	if name.Value == "fields" {
		d.fault(name.Pos.Line, name.Pos.Column,
			"%s can't have fields: only a slot of a schema file can, so make it a list of its own there", what)
		return ""
	}
	var names []string
	for _, key := range keys {
		names = append(names, key.Name)
	}
	d.fault(name.Pos.Line, name.Pos.Column, "unknown key %s in %s: %s",
		spelling.Quote(name.Value), what, spelling.Advice(name.Value, names))
	meant, _ = spelling.Nearest(name.Value, names)
	return meant
}

// pairs calls f for each key of a mapping that isn't yet seen, then for those
// that it merges in with <<.
func (d *decoder) pairs(n *yaml.Node, what string, seen map[string]bool, f func(key Text, value *yaml.Node)) {
	if !d.expect(n, yaml.MappingNode, what) {
		return
	}
	var merged []*yaml.Node
	lines := map[string]int{}
	for pair := range slices.Chunk(n.Content, 2) {
		keyNode, value := pair[0], pair[1]
		var key Text
		d.visit(keyNode, func(n *yaml.Node) { key = d.scalar(n, "a key of "+what) })
		line, repeated := lines[key.Value]
		switch {
		case !key.Present(): // Its fault is reported.
		case keyNode.Tag == mergeTag && value.Kind == yaml.SequenceNode:
			merged = append(merged, value.Content...)
		case keyNode.Tag == mergeTag:
			merged = append(merged, value)
		case repeated:
			d.fault(key.Pos.Line, key.Pos.Column, "the key %s is already on line %d: remove one",
				spelling.Quote(key.Value), line)
		case !seen[key.Value]:
			seen[key.Value] = true
			lines[key.Value] = key.Pos.Line
			f(key, value)
		}
	}
	for _, source := range merged {
		d.visit(source, func(n *yaml.Node) { d.pairs(n, "what << merges", seen, f) })
	}
}
