package file

import (
	"cmp"
	"go/token"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/dstgen/dstgen/internal/text/spelling"
)

// The tags that YAML gives to a null and to the key <<.
const (
	nullTag  = "!!null"
	mergeTag = "!!merge"
)

// nodeCost is what a repeated node counts towards MaxSize, besides its text.
const nodeCost = 16

// maxFaults keeps a file of another kind from giving a fault for each of its values.
const maxFaults = 1000

// A decoder fills the types of the format from a tree. Unlike a library's, it
// keeps positions, goes on after a fault and suggests the key that was meant.
type decoder struct {
	file     string
	report   Report
	faults   int
	aliases  int // It counts the aliases that lead to the current node.
	repeated int // It is the size of what aliases have repeated.
}

// fault reports a fault. The first one past the limit says so instead, and later ones are dropped.
func (d *decoder) fault(line, column int, format string, args ...any) {
	d.faults++
	pos := token.Position{Filename: d.file, Line: line, Column: column}
	switch {
	case d.faults <= maxFaults:
		d.report(pos, format, args...)
	case d.faults == maxFaults+1:
		d.report(pos,
			"the file has more than %d faults, so the rest wasn't read: check that it is the right file", maxFaults)
	}
}

// visit calls f with the node that n stands for, within the limits on aliases.
func (d *decoder) visit(n *yaml.Node, f func(*yaml.Node)) {
	if d.repeated > MaxSize || d.faults > maxFaults {
		return
	}
	if d.aliases > 0 {
		d.repeated += nodeCost + len(n.Value)
	}
	switch {
	case d.repeated > MaxSize || d.aliases > MaxDepth:
		d.repeated = MaxSize + 1
		d.fault(n.Line, n.Column, "YAML aliases repeat more than %d MiB, or lead back to themselves: use fewer", maxMiB)
	case n.Kind == yaml.AliasNode:
		d.aliases++
		d.visit(n.Alias, f)
		d.aliases--
	default:
		f(n)
	}
}

// decode stores n in out. What names n in messages. A null is like an absent key.
func (d *decoder) decode(n *yaml.Node, out reflect.Value, what string) {
	d.visit(n, func(n *yaml.Node) {
		if n.Tag == nullTag {
			return
		}
		switch p := out.Addr().Interface().(type) {
		case textual:
			*p.text() = d.scalar(n, what)
		case *Flag:
			*p = d.flag(n, what)
		case interface{ isMap() }:
			d.decodeMap(n, out, what)
		default:
			if out.Kind() == reflect.Slice {
				d.decodeList(n, out, what)
			} else {
				d.decodeStruct(n, out, what)
			}
		}
	})
}

var shapes = map[yaml.Kind]string{
	yaml.ScalarNode:   "a single value",
	yaml.SequenceNode: "a list, such as [a, b]",
	yaml.MappingNode:  "a mapping, such as {key: value}",
}

// expect reports whether n is of the given kind, and reports a fault if not.
func (d *decoder) expect(n *yaml.Node, kind yaml.Kind, what string) bool {
	if n.Kind != kind {
		found, _, _ := strings.Cut(shapes[n.Kind], ",")
		d.fault(n.Line, n.Column, "%s is %s: make it %s", what, found, shapes[kind])
	}
	return n.Kind == kind
}

func (d *decoder) scalar(n *yaml.Node, what string) Text {
	if !d.expect(n, yaml.ScalarNode, what) {
		return Text{}
	}
	return Text{n.Value, token.Position{Filename: d.file, Line: n.Line, Column: n.Column}}
}

func (d *decoder) flag(n *yaml.Node, what string) Flag {
	text := d.scalar(n, what)
	switch strings.ToLower(text.Value) {
	case "true", "yes":
		return Flag{Value: true, Present: true, Pos: text.Pos}
	case "false", "no":
		return Flag{Value: false, Present: true, Pos: text.Pos}
	}
	if text.Present() {
		d.fault(n.Line, n.Column, "%s is %s: make it true or false", what, spelling.Quote(text.Value))
	}
	return Flag{}
}

func (d *decoder) decodeList(n *yaml.Node, out reflect.Value, what string) {
	if !d.expect(n, yaml.SequenceNode, what) {
		return
	}
	what = "an entry of " + what
	for _, item := range n.Content {
		if item.Tag == nullTag {
			d.fault(item.Line, item.Column, `%s is empty or null: remove it, or write "null" in quotes`, what)
			continue
		}
		element := reflect.New(out.Type().Elem()).Elem()
		d.decode(item, element, what)
		if !element.IsZero() {
			out.Set(reflect.Append(out, element))
		}
	}
}

func (d *decoder) decodeMap(n *yaml.Node, out reflect.Value, what string) {
	if isEmptyList(n) {
		return // Some encoders write an empty mapping as [].
	}
	d.pairs(n, what, map[string]bool{}, func(key Text, value *yaml.Node) {
		entry := reflect.New(out.Type().Elem()).Elem()
		entry.FieldByName("Key").Set(reflect.ValueOf(key))
		d.decode(value, entry.FieldByName("Value"), spelling.Quote(key.Value)+" in "+what)
		out.Set(reflect.Append(out, entry))
	})
}

func (d *decoder) decodeStruct(n *yaml.Node, out reflect.Value, what string) {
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
	wasRead := n.Kind == yaml.MappingNode && d.repeated <= MaxSize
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
