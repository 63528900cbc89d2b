package proptest

import (
	"encoding"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// A field is a slot of a generated state.
type field interface {
	Status() runtime.Status
	Confidence() float32
	Turn() int
	String() string
}

// typedAgrees compares a generated state with a dynamic one that had the same
// turns. It finds the services, slots and intents by reflection, so that the
// check stays one line.
func typedAgrees(typed interface{ Dynamic() runtime.State }, want runtime.State) error {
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
			f, e := slots.Field(j).Interface().(field), want.Slot(slot)
			if !fieldAgrees(f, e) {
				return fmt.Errorf("the field of %s has %s, not %s", slot, f, e)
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

func fieldAgrees(f field, e runtime.Entry) bool {
	if e.IsSet() && f.String() != e.String() {
		return false
	}
	return f.Status() == e.Status() &&
		f.Confidence() == e.Confidence() &&
		f.Turn() == e.Turn()
}

// notReady stands for the arguments of an intent that lacks a required slot.
const notReady = "not ready"

// isIntentMethod reports whether a method has the form func() (Arguments, bool). An author may have added others.
func isIntentMethod(t reflect.Type) bool {
	return t.NumIn() == 0 &&
		t.NumOut() == 2 &&
		t.Out(0).Kind() == reflect.Struct &&
		t.Out(1).Kind() == reflect.Bool
}

// typedCalls describes what each intent's method returns, sorted.
func typedCalls(slots reflect.Value) (calls []string) {
	for i := range slots.NumMethod() {
		method := slots.Method(i)
		if !isIntentMethod(method.Type()) {
			continue
		}
		results := method.Call(nil)
		args, isReady := results[0], results[1].Bool()
		texts := []string{notReady}
		if isReady {
			texts = nil
			for j := range args.NumField() {
				texts = append(texts, argumentText(args.Field(j)))
			}
		}
		calls = append(calls, strings.Join(texts, ", "))
	}
	slices.Sort(calls)
	return calls
}

func argumentText(v reflect.Value) string {
	_, isValue := v.Interface().(encoding.TextMarshaler)
	switch {
	case v.Kind() == reflect.Float64:
		return normalizers.Numbers.Text(v.Float())
	case isValue || v.Kind() != reflect.Struct:
		return fmt.Sprint(v)
	case v.FieldByName("Valid").Bool(): // The only other struct is an optional value.
		return argumentText(v.FieldByName("Value"))
	default:
		return ""
	}
}

// dynamicCalls is like typedCalls, for a dynamic state.
func dynamicCalls(s runtime.State, service *runtime.Service) (calls []string) {
	for _, intent := range service.Intents {
		texts := make([]string, len(intent.Slots()))
		for slot, v := range s.Arguments(intent) {
			texts[slices.Index(intent.Slots(), slot)] = v.Text()
		}
		if slices.ContainsFunc(intent.RequiredSlots(), func(slot *runtime.Slot) bool { return !s.Slot(slot).IsSet() }) {
			texts = []string{notReady}
		}
		calls = append(calls, strings.Join(texts, ", "))
	}
	slices.Sort(calls)
	return calls
}
