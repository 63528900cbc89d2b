package breaking

import (
	"fmt"
	"go/token"
	"maps"
	"slices"

	"github.com/dstgen/dstgen/internal/codegen"
	"github.com/dstgen/dstgen/internal/schema/load"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/runtime"
)

// A kind is what an element is. It starts the names of some rules.
type kind string

const (
	kindService kind = "service"
	kindSlot    kind = "slot"
	kindIntent  kind = "intent"
	kindValue   kind = "value"
)

// An element is a part of a schema that callers and stored state know by name.
type element struct {
	kind        kind
	name        string
	formerNames []string
	parent      *element // It is nil for a service.
	pos         token.Position
	goName      string
	goPackage   string // Only a service has one.
	goType      string // It is an enum's type, or an intent's argument struct.
}

func (e *element) base() *element { return e }

// key names a service, slot or intent as a client does.
func (e *element) key() string {
	switch e.kind {
	case kindSlot:
		return runtime.SlotKey(e.parent.name, e.name)
	case kindIntent:
		return e.parent.name + "-" + e.name
	default:
		return e.name
	}
}

func (e *element) String() string {
	if e.kind == kindValue {
		return fmt.Sprintf("the value %s of %s", spelling.Quote(e.name), spelling.Quote(e.parent.key()))
	}
	return fmt.Sprintf("the %s %s", e.kind, spelling.Quote(e.key()))
}

type service struct {
	element
	slots   []*slot
	intents []*intent
}

type slot struct {
	element
	*runtime.Slot
	reason string     // It says why the slot has its type.
	values []*element // Only an enum has them.
}

type intent struct {
	element
	transactional bool
	arguments     []argument
}

type argument struct {
	slot                 *slot
	required, hasDefault bool
}

// servicesOf joins a schema's positions, working descriptors and Go names.
func servicesOf(schema *load.Schema) ([]*service, error) {
	names, err := codegen.Names(schema)
	if err != nil {
		return nil, err
	}
	compiled, err := schema.Runtime()
	if err != nil {
		return nil, err
	}
	var services []*service
	for i, from := range schema.Services {
		services = append(services, newService(from, compiled.Services()[i], names[i]))
	}
	return services, nil
}

func newService(from *load.Service, compiled *runtime.Service, names codegen.ServiceNames) *service {
	s := &service{element: element{
		kind: kindService, name: from.Name, formerNames: from.FormerNames, pos: from.Pos,
		goName: names.Field, goPackage: names.Package,
	}}
	slots := map[string]*slot{}
	for i, from := range from.Slots {
		slots[from.Name] = newSlot(&s.element, from, compiled.Slots[i], names.Slots[i])
		s.slots = append(s.slots, slots[from.Name])
	}
	for i, from := range from.Intents {
		in := &intent{
			element: element{
				kind: kindIntent, name: from.Name, formerNames: from.FormerNames, parent: &s.element, pos: from.Pos,
				goName: names.Intents[i].Key, goType: names.Intents[i].Args,
			},
			transactional: from.Transactional,
		}
		for j, name := range slices.Concat(from.Required, from.Optional) {
			_, hasDefault := from.Defaults[name]
			in.arguments = append(in.arguments, argument{slots[name], j < len(from.Required), hasDefault})
		}
		s.intents = append(s.intents, in)
	}
	return s
}

func newSlot(parent *element, from *load.Slot, compiled *runtime.Slot, names codegen.SlotNames) *slot {
	s := &slot{
		element: element{
			kind: kindSlot, name: from.Name, formerNames: from.FormerNames, parent: parent, pos: from.Pos,
			goName: names.Key, goType: names.Enum,
		},
		Slot:   compiled,
		reason: from.Reason,
	}
	former := map[string][]string{}
	for _, name := range slices.Sorted(maps.Keys(from.FormerValues)) {
		current := from.FormerValues[name]
		former[current] = append(former[current], name)
	}
	for i, constant := range names.Constants {
		name := from.Values[i].Name
		s.values = append(s.values, &element{
			kind: kindValue, name: name, formerNames: former[name], parent: &s.element, pos: from.ValueSources[i].Pos,
			goName: constant,
		})
	}
	return s
}
