package codegen

import (
	"fmt"
	"go/token"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/schema/load"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/runtime"
)

// A plan is a schema with a Go name for everything in it.
type plan struct {
	Options
	schema    *load.Schema
	marker    string // It names the type that tells this schema's hypotheses from others.
	services  []*service
	valueSets []*valueSet
	cellCount int
}

// A service is one of the schema's, with the Go names of its field in the state and of its package.
type service struct {
	*load.Service
	field, pkg string
	slots      []*slot
	byName     map[string]*slot
	intents    []*intent
}

// A slot is one of a service's, with its Go name and its key in the schema.
type slot struct {
	*load.Slot
	id, key string

	// It starts the names of the slot's types and constants. That of a field starts with its list's.
	prefix  string
	isField bool

	// Only a list of records has these.
	fields                           []*slot
	fieldsType, keysType, recordType string

	// Only an enum has these.
	enum      string
	constants []string
	values    *valueSet
}

// A valueSet is shared by the enums that have the same values.
type valueSet struct {
	id   string
	keys []string
}

// An intent is one of a service's, with the Go names of its key and of its argument type.
type intent struct {
	*load.Intent
	id, args string
}

// stateNames are the names that a service's field can't have.
var stateNames = strings.Fields(`
	Configure Dynamic IsRequested LogValue MarshalBinary MarshalJSON NeedsConfirm Next Requested
	Reset ResetService Say Steps String Take Turn Unfinished UnmarshalBinary UnmarshalJSON Update UpdateWithChanges`)

// serviceNames are taken in a service's package: by its own declarations, and by the
// methods that vet expects to have the standard library's signatures.
var serviceNames = strings.Fields(`
	Slots Service String LogValue GobDecode GobEncode MarshalJSON MarshalXML ReadByte ReadRune
	UnmarshalJSON UnmarshalXML UnreadByte UnreadRune WriteByte`)

// maxPackageName stays well within the 255 bytes that file systems allow for a folder's name.
const maxPackageName = 200

func newPlan(schema *load.Schema, options Options) (*plan, load.Faults) {
	var faults load.Faults
	p := &plan{Options: options, schema: schema, marker: exported(options.Package, "Package") + "State"}
	fields, packages := newScope(&faults, stateNames...), newScope(&faults)
	for _, from := range schema.Services {
		o := owner{kind: "service", name: from.Name, fix: "go_name", Source: from.Source}
		svc := &service{Service: from, byName: map[string]*slot{}}
		id := fields.name(o, from.Name, "Service")
		faultsBefore := len(faults)
		svc.field = fields.claim(o, id, id+"Service")
		svc.pkg = PackageName(id, "service")
		switch {
		case len(svc.pkg) > maxPackageName:
			faults.Add(from.Pos, "the package name of the service %s would be too long: give it a short go_name",
				spelling.Quote(from.Name))
		case len(faults) == faultsBefore: // If the fields collide, that fault covers the packages too.
			packages.claim(o, svc.pkg, svc.pkg)
		}
		svc.nameMembers(&faults)
		p.services = append(p.services, svc)
		for _, s := range svc.slots {
			p.cellCount += s.Cells()
		}
	}
	p.groupEnums()
	return p, faults
}

// nameMembers gives slots the first pick of names, then intents, then what
// derives from them.
func (svc *service) nameMembers(faults *load.Faults) {
	names := newScope(faults, serviceNames...)
	for _, from := range svc.Slots {
		o := owner{kind: "slot", name: from.Name, fix: "go_name", Source: from.Source}
		id := names.name(o, strings.TrimPrefix(from.Name, svc.Name+"-"), "Slot")
		s := &slot{Slot: from, id: names.claim(o, id, id+"Slot"), key: runtime.SlotKey(svc.Name, from.Name)}
		s.prefix = s.id
		s.nameFields(faults)
		svc.slots = append(svc.slots, s)
		svc.byName[from.Name] = s
	}
	for _, from := range svc.Intents {
		o := owner{kind: "intent", name: from.Name, fix: "go_name", Source: from.Source}
		id := names.name(o, from.Name, "Intent")
		svc.intents = append(svc.intents, &intent{Intent: from, id: names.claim(o, id, id+"Intent")})
	}
	for _, in := range svc.intents {
		if names.owners[in.id].name == in.Name { // Otherwise the intent's own name collides, which is reported.
			o := typeOwner("argument type of the intent", in.Name, in.Pos)
			in.args = names.claim(o, in.id+"Args", in.id+"Arguments")
		}
	}
	for _, s := range svc.slots {
		if names.owners[s.id].name == s.Name {
			s.nameTypes(names)
		}
	}
}

// fieldNamesTaken are the methods of a record's structs.
var fieldNamesTaken = strings.Fields("Record String GoString LogValue")

func (s *slot) nameFields(faults *load.Faults) {
	names := newScope(faults, fieldNamesTaken...)
	for _, from := range s.Fields {
		o := owner{kind: "field", name: from.Name, fix: "go_name", Source: from.Source}
		id := names.name(o, from.Name, "Field")
		id = names.claim(o, id, id+"Field")
		s.fields = append(s.fields, &slot{Slot: from, id: id, key: s.key + "." + from.Name, prefix: s.id + id, isField: true})
	}
}

func (s *slot) nameTypes(names *scope) {
	if s.Type == runtime.TypeEnum {
		s.nameEnum(names)
	}
	if !s.HasRecords() {
		return
	}
	claim := func(suffix string) string {
		return names.claim(typeOwner("record type of the slot", s.Name, s.Pos), s.id+suffix, s.id+suffix+"Type")
	}
	s.fieldsType, s.keysType, s.recordType = claim("Fields"), claim("Keys"), claim("Record")
	for _, field := range s.fields {
		field.nameTypes(names)
	}
}

// slotsAndFields returns the service's slots, each followed by its fields.
func (svc *service) slotsAndFields() (all []*slot) {
	for _, s := range svc.slots {
		all = append(append(all, s), s.fields...)
	}
	return all
}

// holdsSecrets reports whether the slot or one of its fields is sensitive.
func (s *slot) holdsSecrets() bool {
	return s.Sensitive || slices.ContainsFunc(s.fields, (*slot).holdsSecrets)
}

func (s *slot) nameEnum(names *scope) {
	s.enum = names.claim(typeOwner("enum type of the slot", s.Name, s.Pos), s.prefix+"Enum", s.prefix+"Enumeration")
	kind := spelling.Quote(s.Name) + " value"
	for i, term := range s.Values {
		o := owner{kind: kind, name: term.Name, fix: "value_go_names", Source: s.ValueSources[i]}
		suffix := o.GoName
		if suffix == "" {
			suffix = camel(term.Name)
		} else if !token.IsIdentifier(s.prefix + suffix) {
			names.faults.Add(o.Pos, "the Go name %s of the value %s isn't only letters and digits: try %s",
				spelling.Quote(suffix), spelling.Quote(term.Name), camel(suffix))
		}
		s.constants = append(s.constants, names.claim(o, s.prefix+suffix, s.enum+suffix))
	}
}

// groupEnums gives the enums that have the same values one valueSet, so that they can refer to each other.
func (p *plan) groupEnums() {
	sets, taken := map[string]*valueSet{}, map[string]bool{}
	for _, svc := range p.services {
		for _, s := range svc.slotsAndFields() {
			if s.Type != runtime.TypeEnum {
				continue
			}
			var names []string
			for _, term := range s.Values {
				names = append(names, term.Name)
			}
			slices.Sort(names)
			signature := fmt.Sprintf("%q", names)
			if sets[signature] == nil {
				id := svc.field + s.prefix + "Values"
				if taken[id] { // No bot can name these types, so any name will do.
					id += fmt.Sprint(len(sets))
				}
				sets[signature], taken[id] = &valueSet{id: id}, true
				p.valueSets = append(p.valueSets, sets[signature])
			}
			s.values = sets[signature]
			s.values.keys = append(s.values.keys, s.key)
		}
	}
}
