package llm

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/dstgen/dstgen/internal/llmschema"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/runtime"
)

// An argument is what a tool call gives one slot. An array that is missing or null is nil, and says nothing.
type argument struct {
	isGiven          bool
	value            scalar
	from, to         scalar // A range has these, unless it came as one value.
	values, excluded []scalar
	records          [][]argument // Each has an argument for each field.
}

// decodeArguments returns an argument for each parameter. It refuses other properties, and the rest still apply.
func (r *reader) decodeArguments(
	owner string, parameters []llmschema.Parameter, object map[string]json.RawMessage,
) ([]argument, error) {
	arguments := make([]argument, len(parameters))
	for i, p := range parameters {
		if err := r.decodeArgument(&arguments[i], p, object); err != nil {
			return nil, err
		}
		delete(object, p.Name)
		if p.Slot.IsList() {
			delete(object, p.Excluded)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(object)) {
		r.refuse(fmt.Errorf("%w: %s has no parameter %s", runtime.ErrUnknownSlot, owner, spelling.Quote(name)), name)
	}
	return arguments, nil
}

func (r *reader) decodeArgument(a *argument, p llmschema.Parameter, object map[string]json.RawMessage) error {
	data := object[p.Name]
	a.isGiven = data != nil
	switch {
	case p.Slot.HasRecords():
		return r.decodeRecords(a, p, data)
	case p.Slot.IsList():
		return errors.Join(
			decodeAs(data, &a.values, p.Name, "an array of strings"),
			decodeAs(object[p.Excluded], &a.excluded, p.Excluded, "an array of strings"))
	case p.Slot.Range && a.isGiven && data[0] == '{':
		var ends map[string]scalar
		err := decodeAs(data, &ends, p.Name, "an object of strings")
		a.from, a.to = ends[llmschema.RangeFrom], ends[llmschema.RangeTo]
		delete(ends, llmschema.RangeFrom)
		delete(ends, llmschema.RangeTo)
		if err == nil && len(ends) > 0 {
			return fmt.Errorf("%s has only %q and %q", p.Name, llmschema.RangeFrom, llmschema.RangeTo)
		}
		return err
	default:
		return decodeAs(data, &a.value, p.Name, "a string")
	}
}

func (r *reader) decodeRecords(a *argument, p llmschema.Parameter, data json.RawMessage) error {
	var objects []map[string]json.RawMessage
	if err := decodeAs(data, &objects, p.Name, "an array of objects"); err != nil || objects == nil {
		return err
	}
	a.records = [][]argument{}
	for _, object := range objects {
		if object == nil {
			return fmt.Errorf("%s must be an array of objects", p.Name)
		}
		record, err := r.decodeArguments(p.Name, p.Fields, object)
		if err != nil {
			return fmt.Errorf("%s: %w", p.Name, err)
		}
		a.records = append(a.records, record)
	}
	return nil
}

// decodeAs reads valid JSON, if there is any. Its error quotes none of that.
func decodeAs[T any](data json.RawMessage, v *T, name, shape string) error {
	if data != nil && json.Unmarshal(data, v) != nil {
		return fmt.Errorf("%s must be %s", name, shape)
	}
	return nil
}
