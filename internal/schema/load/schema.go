// Package load checks and types schema files. Unlike the runtime's form, its
// result has positions and Go names, for the generator and the other tools.
package load

import (
	"go/token"

	"github.com/dstgen/dstgen/internal/schema/listroom"
	"github.com/dstgen/dstgen/runtime"
)

// The limits of a schema, with all its files together.
const (
	MaxServices = 5_000
	MaxSlots    = 50_000 // Each field of each record counts, and so does the room for a list's items.
	MaxIntents  = 50_000
	MaxValues   = 50_000 // This limit is for each enum.
)

// A Schema is a checked and typed set of services.
type Schema struct {
	Services []*Service
}

// A Source says where something was declared, and what to call it in Go.
type Source struct {
	Pos    token.Position
	GoName string // It comes from the key go_name, and is "" if the generator should derive one.
}

// A Service is a checked service. Its Slots and Intents hide those of [runtime.Service], which are empty.
type Service struct {
	Source
	runtime.Service
	Slots   []*Slot
	Intents []*Intent
}

// A Slot is a typed slot. The methods of [runtime.Slot] work only on the slots
// of [Schema.Runtime].
type Slot struct {
	Source
	runtime.Slot
	Reason       string   // It says why the slot has its type.
	ValueSources []Source // There is one for each of an enum's Values.
	Fields       []*Slot  // They hide those of [runtime.Slot], which are empty.
}

// IsList is [runtime.Slot.IsList].
func (s *Slot) IsList() bool { return s.MaxItems > 0 && !s.HasRecords() }

// HasRecords is [runtime.Slot.HasRecords].
func (s *Slot) HasRecords() bool { return len(s.Fields) > 0 }

// ItemCells returns how many cells of a state a list's items take, and whether they are packed.
func (s *Slot) ItemCells() (cells int, isPacked bool) {
	if !s.IsList() {
		return 0, false
	}
	enumSize := 0
	if s.Type == runtime.TypeEnum {
		enumSize = len(s.Values)
	}
	return listroom.Cells(s.MaxItems, enumSize), listroom.IsPacked(enumSize)
}

// Cells returns how many cells of a state the slot takes, with its items or records.
func (s *Slot) Cells() int {
	cells, _ := s.ItemCells()
	for _, field := range s.Fields {
		cells += s.MaxItems * field.Cells()
	}
	return 1 + cells
}

func (s *Slot) runtimeCopy() *runtime.Slot {
	slot := new(s.Slot)
	for _, field := range s.Fields {
		slot.Fields = append(slot.Fields, field.runtimeCopy())
	}
	return slot
}

// Declared is the Reason of a slot whose type the schema gives.
const Declared = "declared"

// An Intent is a checked intent.
type Intent struct {
	Source
	runtime.Intent
}

// Runtime returns the schema in the form that a dynamic state takes.
func (s *Schema) Runtime() (*runtime.Schema, error) { return runtime.NewSchema(s.RuntimeServices()...) }

// RuntimeServices returns new copies of the services, which belong to no [runtime.Schema] yet.
func (s *Schema) RuntimeServices() []*runtime.Service {
	var services []*runtime.Service
	for _, from := range s.Services {
		service := new(from.Service)
		for _, slot := range from.Slots {
			service.Slots = append(service.Slots, slot.runtimeCopy())
		}
		for _, intent := range from.Intents {
			service.Intents = append(service.Intents, new(intent.Intent))
		}
		services = append(services, service)
	}
	return services
}
