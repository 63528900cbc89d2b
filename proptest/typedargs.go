package proptest

import (
	"encoding"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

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
			texts = fieldTexts(args)
		}
		calls = append(calls, strings.Join(texts, ", "))
	}
	slices.Sort(calls)
	return calls
}

func fieldTexts(v reflect.Value) (texts []string) {
	for i := range v.NumField() {
		texts = append(texts, argumentText(v.Field(i)))
	}
	return texts
}

func elementTexts(slice reflect.Value) (texts []string) {
	for _, element := range slice.Seq2() {
		texts = append(texts, argumentText(element))
	}
	return texts
}

func argumentText(v reflect.Value) string {
	_, isValue := v.Interface().(encoding.TextMarshaler)
	switch {
	case v.Kind() == reflect.Float64:
		return normalizers.Numbers.Text(v.Float())
	case v.Kind() == reflect.Slice:
		var records [][]string
		for _, record := range v.Seq2() {
			records = append(records, fieldTexts(record))
		}
		return fmt.Sprintf("%q", records)
	case isValue || v.Kind() != reflect.Struct:
		return fmt.Sprint(v)
	case v.FieldByName("Excluded").IsValid():
		return describeItems(elementTexts(v.FieldByName("Values")), elementTexts(v.FieldByName("Excluded")))
	case v.FieldByName("Valid").Bool(): // The only other struct is an optional value.
		return argumentText(v.FieldByName("Value"))
	default:
		return ""
	}
}

// dynamicCalls is like typedCalls, for a dynamic state.
func dynamicCalls(s runtime.State, service *runtime.Service) (calls []string) {
	for _, intent := range service.Intents {
		texts := []string{notReady}
		if len(lacking(s, intent)) == 0 {
			texts = dynamicTexts(s, intent.Slots(), maps.Collect(s.Arguments(intent)))
		}
		calls = append(calls, strings.Join(texts, ", "))
	}
	slices.Sort(calls)
	return calls
}

func dynamicTexts(s runtime.State, slots []*runtime.Slot, args map[*runtime.Slot]runtime.Value) (texts []string) {
	for _, slot := range slots {
		texts = append(texts, dynamicText(s, slot, args))
	}
	return texts
}

// dynamicText is like argumentText, for a dynamic state and the arguments that it gives.
func dynamicText(s runtime.State, slot *runtime.Slot, args map[*runtime.Slot]runtime.Value) string {
	switch {
	case slot.HasRecords():
		var records [][]string
		for i := range s.Len(slot) {
			records = append(records, dynamicTexts(s, slot.Record(i), args))
		}
		return fmt.Sprintf("%q", records)
	case slot.IsList():
		byExclusion := map[bool][]string{}
		for item := range s.Items(slot) {
			byExclusion[item.Excluded] = append(byExclusion[item.Excluded], item.Value.Text())
		}
		return describeItems(byExclusion[false], byExclusion[true])
	default:
		return args[slot].Text()
	}
}
