package codegen

import (
	"fmt"
	"go/token"

	"github.com/dstgen/dstgen/internal/schema/load"
	"github.com/dstgen/dstgen/internal/text/spelling"
)

// An owner is the part of the schema that a Go name stands for.
type owner struct {
	kind, name string
	fix        string // It is the key that would give it another name.
	load.Source
}

// typeOwner returns the owner of a type that is named after a slot or an intent, and has no go_name of its own.
func typeOwner(kind, name string, pos token.Position) owner {
	return owner{kind: kind, name: name, fix: "go_name", Source: load.Source{Pos: pos}}
}

// A scope hands out Go names, each once.
type scope struct {
	faults *load.Faults
	owners map[string]owner
}

func newScope(faults *load.Faults, reserved ...string) *scope {
	s := &scope{faults, map[string]owner{}}
	for _, name := range reserved {
		s.owners[name] = owner{}
	}
	return s
}

// claim takes the name id, or fallback if id belongs to the generator or to
// something of another kind. Two of a kind are a fault: neither has the better
// right to the name, and a suffix would hide which is which.
func (s *scope) claim(o owner, id, fallback string) string {
	mayYield := o.GoName == "" // A name that the schema gives is never changed.
	if first, taken := s.owners[id]; taken && first.kind != o.kind && mayYield {
		id = fallback
	}
	first, taken := s.owners[id]
	if !taken {
		s.owners[id] = o
		return id
	}
	rival := "a name that dstgen generates"
	if first.kind != "" {
		rival = fmt.Sprintf("the %s %s at %s", first.kind, spelling.Quote(first.name), first.Pos)
	}
	s.faults.Add(o.Pos, "the %s %s would be %s in Go, like %s: give it another with %s",
		o.kind, spelling.Quote(o.name), id, rival, o.fix)
	return id
}

// name returns the go_name of o, or else derives one.
func (s *scope) name(o owner, from, prefix string) string {
	if o.GoName == "" {
		return exported(from, prefix)
	}
	if !token.IsIdentifier(o.GoName) || !token.IsExported(o.GoName) {
		s.faults.Add(o.Pos, "the go_name %s of the %s %s isn't an exported Go name: try %s",
			spelling.Quote(o.GoName), o.kind, spelling.Quote(o.name), exported(o.GoName, prefix))
	}
	return o.GoName
}
