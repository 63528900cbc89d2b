package file

import (
	"go/token"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/dstgen/dstgen/internal/text/spelling"
)

const (
	nullTag  = "!!null"
	mergeTag = "!!merge"
	nodeCost = 16 // what a repeated node counts towards MaxSize, besides its text
)

// maxFaults keeps a file of another kind from giving a fault for each of its values.
const maxFaults = 1000

// A decoder fills the types of the format from a tree. Unlike a library's, it
// keeps positions, goes on after a fault and suggests the key that was meant.
type decoder struct {
	file     string
	report   Report
	faults   int
	aliases  int // how many aliases lead to the current node
	repeated int // the size of what aliases have repeated
}

func (d *decoder) fault(line, column int, format string, args ...any) {
	if d.faults++; d.faults > maxFaults+1 {
		return
	} else if d.faults > maxFaults {
		format, args = "the file has more than %d faults, so the rest wasn't read: check that it is the right file", []any{maxFaults}
	}
	d.report(token.Position{Filename: d.file, Line: line, Column: column}, format, args...)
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
		d.fault(n.Line, n.Column, "YAML aliases repeat more than %d MiB, or lead back to themselves: use fewer", MaxSize>>20)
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
		case *Text:
			*p = d.scalar(n, what)
		case *TypeName:
			p.Text = d.scalar(n, what)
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
		return Flag{true, true}
	case "false", "no":
		return Flag{false, true}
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
		if d.decode(item, element, what); !element.IsZero() {
			out.Set(reflect.Append(out, element))
		}
	}
}

func (d *decoder) decodeMap(n *yaml.Node, out reflect.Value, what string) {
	if n.Kind == yaml.SequenceNode && len(n.Content) == 0 {
		return // some encoders write an empty mapping as []
	}
	d.pairs(n, what, map[string]bool{}, func(key Text, value *yaml.Node) {
		entry := reflect.New(out.Type().Elem()).Elem()
		entry.Field(0).Set(reflect.ValueOf(key))
		d.decode(value, entry.Field(1), spelling.Quote(key.Value)+" in "+what)
		out.Set(reflect.Append(out, entry))
	})
}

func (d *decoder) decodeStruct(n *yaml.Node, out reflect.Value, what string) {
	format := keysOf(out.Type())
	given := map[string]bool{}
	d.pairs(n, what, map[string]bool{}, func(key Text, value *yaml.Node) {
		if i := slices.Index(format.names, key.Value); i >= 0 {
			given[key.Value] = value.Tag != nullTag
			d.decode(value, out.FieldByIndex(format.fields[i]), key.Value)
			return
		}
		meant, _ := spelling.Nearest(key.Value, format.names)
		given[meant] = true
		d.fault(key.Pos.Line, key.Pos.Column, "unknown key %s in %s: %s", spelling.Quote(key.Value), what, spelling.Advice(key.Value, format.names))
	})
	for _, name := range format.required {
		if !given[name] && n.Kind == yaml.MappingNode && d.repeated <= MaxSize {
			d.fault(n.Line, n.Column, "%s has no %s: add that key", what, name)
		}
	}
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
		var key Text
		d.visit(pair[0], func(n *yaml.Node) { key = d.scalar(n, "a key of "+what) })
		switch line, repeated := lines[key.Value]; {
		case !key.Present():
		case pair[0].Tag == mergeTag && pair[1].Kind == yaml.SequenceNode:
			merged = append(merged, pair[1].Content...)
		case pair[0].Tag == mergeTag:
			merged = append(merged, pair[1])
		case repeated:
			d.fault(key.Pos.Line, key.Pos.Column, "the key %s is already on line %d: remove one", spelling.Quote(key.Value), line)
		case !seen[key.Value]:
			seen[key.Value], lines[key.Value] = true, key.Pos.Line
			f(key, pair[1])
		}
	}
	for _, source := range merged {
		d.visit(source, func(n *yaml.Node) { d.pairs(n, "what << merges", seen, f) })
	}
}
