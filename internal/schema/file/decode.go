package file

import (
	"go/token"
	"reflect"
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

// maxEntries is more services, slots, fields and intents than a schema may have. Each takes far more memory than its text.
const maxEntries = 150_000

// A decoder fills the types of the format from a tree. Unlike a library's, it
// keeps positions, goes on after a fault and suggests the key that was meant.
type decoder struct {
	file     string
	report   Report
	faults   int
	entries  int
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
	if d.repeated > MaxSize || d.faults > maxFaults || d.entries > maxEntries {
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
		if d.entries > maxEntries {
			return
		}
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
