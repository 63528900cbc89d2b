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
	marker    string // the type that tells this schema's hypotheses from others
	domains   []*domain
	valueSets []*valueSet
	slotCount int
}

// A domain is a service's package.
type domain struct {
	*load.Service
	field, pkg string
	slots      []*slot
	byName     map[string]*slot
	intents    []*intent
}

type slot struct {
	*load.Slot
	id, key string

	// For an enum:
	enum      string
	constants []string
	values    *valueSet
}

// A valueSet is shared by the enums that have the same values.
type valueSet struct {
	id   string
	keys []string
}

type intent struct {
	*load.Intent
	id, args string
}

// stateNames are the names that a service's field can't have.
var stateNames = strings.Fields(`Configure Dynamic IsRequested LogValue MarshalBinary MarshalJSON NeedsConfirm Next Requested
	Reset ResetService Say Steps String Take Turn Unfinished UnmarshalBinary UnmarshalJSON Update UpdateWithChanges`)

// domainNames are taken in a service's package: by its own declarations, and by the
// methods that vet expects to have the standard library's signatures.
var domainNames = strings.Fields(`Slots Service String LogValue GobDecode GobEncode MarshalJSON MarshalXML ReadByte ReadRune
	UnmarshalJSON UnmarshalXML UnreadByte UnreadRune WriteByte`)

const maxPackageName = 200 // file systems allow 255 bytes

func newPlan(schema *load.Schema, options Options) (*plan, load.Faults) {
	var faults load.Faults
	p := &plan{Options: options, marker: exported(options.Package, "Package") + "State"}
	fields, packages := newScope(&faults, stateNames...), newScope(&faults)
	for _, service := range schema.Services {
		o := owner{"service", service.Name, "go_name", service.Source}
		d := &domain{Service: service, byName: map[string]*slot{}}
		id, known := fields.name(o, service.Name, "Service"), len(faults)
		d.field = fields.claim(o, id, id+"Service")
		if d.pkg = PackageName(id, "service"); len(d.pkg) > maxPackageName {
			faults.Add(service.Pos, "the package name of the service %s would be too long: give it a short go_name", spelling.Quote(service.Name))
		} else if len(faults) == known {
			packages.claim(o, d.pkg, d.pkg)
		}
		d.nameMembers(&faults)
		p.domains = append(p.domains, d)
		p.slotCount += len(d.slots)
	}
	p.groupEnums()
	return p, faults
}

// nameMembers gives slots the first pick of names, then intents, then what
// derives from them.
func (d *domain) nameMembers(faults *load.Faults) {
	names := newScope(faults, domainNames...)
	for _, from := range d.Slots {
		o := owner{"slot", from.Name, "go_name", from.Source}
		id := names.name(o, strings.TrimPrefix(from.Name, d.Name+"-"), "Slot")
		s := &slot{Slot: from, id: names.claim(o, id, id+"Slot"), key: runtime.SlotKey(d.Name, from.Name)}
		d.slots, d.byName[from.Name] = append(d.slots, s), s
	}
	for _, from := range d.Intents {
		o := owner{"intent", from.Name, "go_name", from.Source}
		id := names.name(o, from.Name, "Intent")
		d.intents = append(d.intents, &intent{Intent: from, id: names.claim(o, id, id+"Intent")})
	}
	for _, in := range d.intents {
		if names.owners[in.id].name == in.Name { // or its collision is reported
			o := owner{"argument type of the intent", in.Name, "go_name", load.Source{Pos: in.Pos}}
			in.args = names.claim(o, in.id+"Args", in.id+"Arguments")
		}
	}
	for _, s := range d.slots {
		if s.Type == runtime.TypeEnum && names.owners[s.id].name == s.Name {
			s.nameEnum(names)
		}
	}
}

func (s *slot) nameEnum(names *scope) {
	s.enum = names.claim(owner{"enum type of the slot", s.Name, "go_name", load.Source{Pos: s.Pos}}, s.id+"Enum", s.id+"Enumeration")
	for i, term := range s.Values {
		o := owner{spelling.Quote(s.Name) + " value", term.Name, "value_go_names", s.ValueSources[i]}
		suffix := o.GoName
		if suffix == "" {
			suffix = camel(term.Name)
		} else if !token.IsIdentifier(s.id + suffix) {
			names.faults.Add(o.Pos, "the Go name %s of the value %s isn't only letters and digits: try %s",
				spelling.Quote(suffix), spelling.Quote(term.Name), camel(suffix))
		}
		s.constants = append(s.constants, names.claim(o, s.id+suffix, s.enum+suffix))
	}
}

func (p *plan) groupEnums() {
	sets, taken := map[string]*valueSet{}, map[string]bool{}
	for _, d := range p.domains {
		for _, s := range d.slots {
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
				id := d.field + s.id + "Values"
				if taken[id] { // no bot can name these types, so any name will do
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
