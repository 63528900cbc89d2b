package llmschema

import (
	"fmt"
	"strings"

	"github.com/invopop/jsonschema"

	"github.com/dstgen/dstgen/runtime"
)

// The properties of a range.
const (
	RangeFrom = "from"
	RangeTo   = "to"
)

var rangeEnds = []string{RangeFrom, RangeTo}

// A Parameter is how a tool takes a slot, or a record takes a field.
type Parameter struct {
	Slot *runtime.Slot
	Name string

	// Excluded names a second array beside that of a list, with the values that the user doesn't want.
	Excluded string

	// Fields are those of a list of records, in the slot's order.
	Fields []Parameter
}

func ownName(slot *runtime.Slot) string {
	if list, _ := slot.Place(); list != nil {
		return slot.Name
	}
	return strings.TrimPrefix(slot.Key(), slot.Service().Name+"-")
}

func newParameters(slots []*runtime.Slot) []Parameter {
	var names []string
	taken := map[string]bool{}
	for _, slot := range slots {
		names = append(names, ownName(slot))
		taken[ownName(slot)] = true
	}
	for _, slot := range slots {
		if slot.IsList() {
			name := ownName(slot) + "_excluded"
			for taken[name] {
				name += "_"
			}
			names, taken[name] = append(names, name), true
		}
	}
	names = legalNames(names)
	parameters, ofExcluded := make([]Parameter, len(slots)), names[len(slots):]
	for i, slot := range slots {
		parameters[i] = Parameter{Slot: slot, Name: names[i], Fields: newParameters(slot.Fields)}
		if slot.IsList() {
			parameters[i].Excluded, ofExcluded = ofExcluded[0], ofExcluded[1:]
		}
	}
	return parameters
}

// propertyNames returns those of all the properties that the parameters take, at any depth.
func propertyNames(parameters []Parameter) (names []string) {
	for _, p := range parameters {
		names = append(append(names, p.Name), propertyNames(p.Fields)...)
		if p.Slot.IsList() {
			names = append(names, p.Excluded)
		}
		if p.Slot.Range {
			names = append(names, rangeEnds...)
		}
	}
	return names
}

// A builder makes the schema of one tool.
type builder struct {
	budget
	intent          *runtime.Intent
	hasNullableEnds bool
}

func (b *builder) object(parameters []Parameter) *jsonschema.Schema {
	object := newObject()
	for _, p := range parameters {
		property := b.property(p)
		if name := ownName(p.Slot); p.Name != name {
			property.Description = Line(name, maxDescription) + ": " + property.Description
		}
		property.Description = strings.TrimSpace(property.Description + " " + requirement(b.intent, p.Slot))
		require(object, p.Name, property)
		if p.Slot.IsList() {
			description := fmt.Sprintf("What the user has said must not be in %q.", p.Name)
			require(object, p.Excluded, array(b.item(p.Slot), description))
		}
	}
	return object
}

func (b *builder) property(p Parameter) *jsonschema.Schema {
	switch slot := p.Slot; {
	case slot.HasRecords():
		return array(b.object(p.Fields), Describe(slot))
	case slot.IsList():
		item := b.item(slot)
		return array(item, describeBeside(slot, item))
	case slot.Range:
		return b.rangeOf(slot)
	default:
		property := &jsonschema.Schema{Type: "string"}
		if values := choices(slot); values != nil {
			property.Enum = b.enum(append(values, Nothing))
		}
		property.Description = describeBeside(slot, property)
		return property
	}
}

// describeBeside describes a slot without listing the values that its schema has already.
func describeBeside(slot *runtime.Slot, value *jsonschema.Schema) string {
	if value.Enum != nil {
		return describe(slot, slot.Description, "")
	}
	return Describe(slot)
}

func (b *builder) item(list *runtime.Slot) *jsonschema.Schema {
	return &jsonschema.Schema{Type: "string", Enum: b.enum(choices(list))}
}

func array(items *jsonschema.Schema, description string) *jsonschema.Schema {
	return &jsonschema.Schema{Type: "array", Items: items, Description: description}
}

func (b *builder) rangeOf(slot *runtime.Slot) *jsonschema.Schema {
	object, none := newObject(), "empty"
	for _, name := range rangeEnds {
		end := &jsonschema.Schema{Type: "string"}
		if b.hasNullableEnds {
			end, none = &jsonschema.Schema{Extras: map[string]any{"type": []string{"string", "null"}}}, "null"
		}
		require(object, name, end)
	}
	object.Description = Describe(slot) + " An open end is " + none + ", and a single value is both ends."
	return object
}
