package load

import (
	"github.com/dstgen/dstgen/internal/schema/file"
	"github.com/dstgen/dstgen/internal/text/spelling"
)

// A directory finds the position of a name in a list.
type directory struct {
	kind, owner string                   // Messages name these, as in "the schema has no service".
	key         func(name string) string // Names that have the same key are the same name.
	names       []string
	index       map[string]int
}

func newDirectory(kind, owner string) *directory {
	return &directory{kind: kind, owner: owner, key: asWritten, index: map[string]int{}}
}

func asWritten(name string) string { return name }

func (d *directory) lookup(name string) (i int, ok bool) {
	i, ok = d.index[d.key(name)]
	return i, ok
}

// add appends a name. Of two that are the same, the first is found.
func (d *directory) add(name string) {
	if _, repeated := d.lookup(name); !repeated {
		d.index[d.key(name)] = len(d.names)
	}
	d.names = append(d.names, name)
}

// mostAdvice bounds the searches for a near name, each of which reads them all.
const mostAdvice = 200

// find looks a name up, and reports it if it is missing.
func (c *checker) find(d *directory, name file.Text) (i int, ok bool) {
	if i, ok := d.lookup(name.Value); ok {
		return i, true
	}
	advice := "correct the name"
	if len(c.Faults) < mostAdvice {
		advice = spelling.Advice(name.Value, d.names)
	}
	c.Add(name.Pos, "%s has no %s %s: %s", d.owner, d.kind, spelling.Quote(name.Value), advice)
	return 0, false
}
