package breaking

import (
	"fmt"
	"go/token"
	"maps"
	"slices"

	"github.com/dstgen/dstgen/internal/codegen"
	"github.com/dstgen/dstgen/internal/schema/load"
	"github.com/dstgen/dstgen/internal/schema/sequence"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/runtime"
)

// A kind is what an element is.
type kind string

const (
	kindService kind = "service"
	kindSlot    kind = "slot"
	kindField   kind = "field"
	kindIntent  kind = "intent"
	kindValue   kind = "value"
)

// rule returns the name of a rule about the kind. A field has the rules of a slot.
func (k kind) rule(change string) string {
	if k == kindField {
		k = kindSlot
	}
	return string(k) + "-" + change
}

// An element is a part of a schema that callers and stored state know by name.
type element struct {
	kind        kind
	name        string
	formerNames []string
	parent      *element // It is nil for a service.
	pos         token.Position
	goName      string
	goPackage   string   // Only a service has one.
	goTypes     []string // They are an enum's type, the structs of a record, or an intent's argument struct.
	canWait     bool     // It is an intent that may be interrupted, and stored beside another of its service.
}

func (e *element) base() *element { return e }

// goPrefix returns what the names of the element's types and constants start with.
func (e *element) goPrefix() string {
	if e.kind == kindField {
		return e.parent.goName + e.goName
	}
	return e.goName
}

// key names a service, slot, field or intent as a client does.
func (e *element) key() string {
	switch e.kind {
	case kindSlot:
		return runtime.SlotKey(e.parent.name, e.name)
	case kindField:
		return e.parent.key() + "." + e.name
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
	resumes bool
}

type slot struct {
	element
	*runtime.Slot
	reason string     // It says why the slot has its type.
	values []*element // Only an enum has them.
	fields []*slot    // Only a list of records has them.
	after  *slot      // It is the one that the key after names, or nil.
}

type intent struct {
	element
	transactional bool
	arguments     []argument
	needed        *intent // It is the one that the key needs names, or nil.
	isNeeded      bool    // Only then is its success stored.
}

type argument struct {
	slot                 *slot
	required, hasDefault bool
	conditions           map[*slot]string // They come from required_if.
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
	linkNeeds(services, compiled)
	return services, nil
}

func linkNeeds(services []*service, compiled *runtime.Schema) {
	intents := map[*runtime.Intent]*intent{}
	for i, s := range compiled.Services() {
		for j, in := range s.Intents {
			intents[in] = services[i].intents[j]
		}
	}
	for from, in := range intents {
		in.needed = intents[from.Needed()]
		if in.needed != nil {
			in.needed.isNeeded = true
		}
	}
}

func newService(from *load.Service, compiled *runtime.Service, names codegen.ServiceNames) *service {
	s := &service{element: element{
		kind: kindService, name: from.Name, formerNames: from.FormerNames, pos: from.Pos,
		goName: names.Field, goPackage: names.Package,
	}}
	s.resumes = sequence.Rooms(from.Resume, len(from.Intents)) > 0
	s.slots = newSlots(&s.element, from.Slots, compiled.Slots, names.Slots)
	slots := byName(s.slots)
	for i, from := range from.Intents {
		in := &intent{
			element: element{
				kind: kindIntent, name: from.Name, formerNames: from.FormerNames, parent: &s.element, pos: from.Pos,
				goName: names.Intents[i].Key, goTypes: []string{names.Intents[i].Args}, canWait: s.resumes,
			},
			transactional: from.Transactional,
		}
		for j, name := range slices.Concat(from.Required, from.Optional) {
			_, hasDefault := from.Defaults[name]
			conditions := map[*slot]string{}
			for other, text := range from.RequiredIf[name] {
				conditions[slots[other]] = text
			}
			in.arguments = append(in.arguments, argument{slots[name], j < len(from.Required), hasDefault, conditions})
		}
		s.intents = append(s.intents, in)
	}
	return s
}

// newSlots returns the slots of a service, or the fields of a list.
func newSlots(parent *element, from []*load.Slot, compiled []*runtime.Slot, names []codegen.SlotNames) (slots []*slot) {
	for i := range from {
		slots = append(slots, newSlot(parent, from[i], compiled[i], names[i]))
	}
	named := byName(slots)
	for _, s := range slots {
		s.after = named[s.After]
	}
	return slots
}

func byName(slots []*slot) map[string]*slot {
	named := map[string]*slot{}
	for _, s := range slots {
		named[s.name] = s
	}
	return named
}

func newSlot(parent *element, from *load.Slot, compiled *runtime.Slot, names codegen.SlotNames) *slot {
	s := &slot{
		element: element{
			kind: kindSlot, name: from.Name, formerNames: from.FormerNames, parent: parent, pos: from.Pos,
			goName: names.Key, goTypes: names.RecordTypes,
		},
		Slot:   compiled,
		reason: from.Reason,
	}
	if parent.kind == kindSlot {
		s.kind = kindField
	}
	if names.Enum != "" {
		s.goTypes = []string{names.Enum}
	}
	s.fields = newSlots(&s.element, from.Fields, compiled.Fields, names.Fields)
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
