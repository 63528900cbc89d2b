package proptest

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// A field is a slot of a generated state.
type field interface {
	Status() runtime.Status
	Confidence() float32
	Turn() int
	String() string
}

// A typedState is a pointer to a generated state.
type typedState interface{ Dynamic() runtime.State }

// A typedWatcher plays a dialogue on a generated state too.
type typedWatcher struct{ state typedState }

func (w typedWatcher) beforeDeed(d deed, _ runtime.State) error { return d.apply(w.state.Dynamic()) }

func (w typedWatcher) afterTurn(at *trial) error {
	if err := w.state.Dynamic().Update(at.said...); err != nil {
		return err
	}
	return violation("typed and dynamic state agree", typedAgrees(w.state, at.after))
}

// typedAgrees compares a generated state with a dynamic one that had the same
// turns. It finds the services, slots and intents by reflection, so that the
// check stays one line.
func typedAgrees(typed typedState, want runtime.State) error {
	if !typed.Dynamic().Equal(want) {
		return fmt.Errorf("the typed state is %s", typed.Dynamic())
	}
	if next, ok := typed.(interface{ Next() runtime.Step }); !ok || next.Next() != want.Next() {
		return errors.New("their next steps differ")
	}
	root := reflect.ValueOf(typed).Elem()
	for i, service := range want.Schema().Services() {
		slots := root.Field(i)
		for j, slot := range service.Slots {
			if err := slotAgrees(slots.Field(j), want, slot); err != nil {
				return err
			}
		}
		if want.Intent(service) == nil {
			continue
		}
		if got, want := typedCalls(slots.Addr()), dynamicCalls(want, service); !slices.Equal(got, want) {
			return fmt.Errorf("the typed arguments of %s are %q, not %q", service, got, want)
		}
	}
	return nil
}

func slotAgrees(v reflect.Value, want runtime.State, slot *runtime.Slot) error {
	f, e := v.Addr().Interface().(field), want.Slot(slot)
	hasSameText := !e.IsSet() || slot.HasRecords() || f.String() == e.String()
	if !hasSameText || f.Status() != e.Status() || f.Confidence() != e.Confidence() || f.Turn() != e.Turn() {
		return fmt.Errorf("the field of %s has %s, not %s", slot, f, e)
	}
	if list, ok := f.(interface{ Len() int }); ok && list.Len() != want.Len(slot) {
		return fmt.Errorf("the field of %s has the length %d, not %d", slot, list.Len(), want.Len(slot))
	}
	switch {
	case !e.IsSet():
		return nil
	case slot.HasRecords():
		return recordsAgree(callMethod(v, "All"), want, slot)
	case slot.IsList():
		return itemsAgree(v, want, slot)
	default:
		return nil
	}
}

// callMethod returns the first result of a method of a field.
func callMethod(v reflect.Value, name string, args ...reflect.Value) reflect.Value {
	return v.Addr().MethodByName(name).Call(args)[0]
}

func recordsAgree(records reflect.Value, want runtime.State, list *runtime.Slot) error {
	if records.Len() != want.Len(list) {
		return fmt.Errorf("the field of %s gives %d records, not %d", list, records.Len(), want.Len(list))
	}
	for i := range records.Len() {
		for j, slot := range list.Record(i) {
			if err := slotAgrees(records.Index(i).Field(j), want, slot); err != nil {
				return err
			}
		}
	}
	return nil
}

func itemsAgree(v reflect.Value, want runtime.State, list *runtime.Slot) error {
	items := callMethod(v, "Get")
	if got, want := argumentText(items), dynamicText(want, list, nil); got != want {
		return fmt.Errorf("the field of %s gives %s, not %s", list, got, want)
	}
	for name, isWanted := range map[string]bool{"Values": true, "Excluded": false} {
		for _, item := range items.FieldByName(name).Seq2() {
			if callMethod(v, "Contains", item).Bool() != isWanted {
				return fmt.Errorf("the field of %s is wrong about containing one of its %s", list, name)
			}
		}
	}
	return nil
}
