package codegen

import "github.com/dstgen/dstgen/internal/schema/load"

// ServiceNames are the Go names that [Generate] gives a service and its members.
type ServiceNames struct {
	Field, Package string
	Slots          []SlotNames   // There is one for each of the service's Slots.
	Intents        []IntentNames // There is one for each of its Intents.
}

// SlotNames are the Go names of a slot.
type SlotNames struct {
	Key       string   // It also names the slot's field, in Slots and in arguments.
	Enum      string   // It is "" unless the slot is an enum.
	Constants []string // There is one for each of an enum's Values.

	// Only a list of records has these.
	Fields      []SlotNames
	RecordTypes []string
}

func (s *slot) names() SlotNames {
	names := SlotNames{Key: s.id, Enum: s.enum, Constants: s.constants}
	for _, field := range s.fields {
		names.Fields = append(names.Fields, field.names())
	}
	if s.HasRecords() {
		names.RecordTypes = []string{s.fieldsType, s.keysType, s.recordType}
	}
	return names
}

// IntentNames are the Go names of an intent.
type IntentNames struct {
	Key  string // It also names the intent's method.
	Args string
}

// Names returns the Go names for each of the schema's services, or the faults
// that [Check] would.
func Names(schema *load.Schema) ([]ServiceNames, error) {
	p, faults := newPlan(schema, Options{})
	if err := faults.Err(); err != nil {
		return nil, err
	}
	var services []ServiceNames
	for _, svc := range p.services {
		names := ServiceNames{Field: svc.field, Package: svc.pkg}
		for _, s := range svc.slots {
			names.Slots = append(names.Slots, s.names())
		}
		for _, in := range svc.intents {
			names.Intents = append(names.Intents, IntentNames{in.id, in.args})
		}
		services = append(services, names)
	}
	return services, nil
}
