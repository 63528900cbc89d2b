package codegen

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// literalOf returns the Go expression for a value, such as a service with all that it holds. It writes every exported
// field that isn't zero, so a field that is added to [runtime.Slot] reaches generated code with no change here.
func literalOf(value any) *jen.Statement { return literal(reflect.ValueOf(value)) }

func literal(v reflect.Value) *jen.Statement {
	if duration, ok := v.Interface().(normalizers.Duration); ok {
		return construction(runtime.TypeDuration, duration.String())
	}
	switch {
	case isEnum(v.Type()):
		return jen.Qual(v.Type().PkgPath(), constantName(v))
	case isOptional(v.Type()):
		return optionalLiteral(v.FieldByName("Value"))
	case v.CanInt(), v.CanUint():
		return jen.Id(fmt.Sprintf("%d", v.Interface())) // It is untyped, where jen.Lit would write int64(1).
	case v.CanFloat():
		return jen.Id(strconv.FormatFloat(v.Float(), 'f', -1, v.Type().Bits()))
	}
	switch v.Kind() {
	case reflect.Pointer:
		return jen.Op("&").Add(literal(v.Elem()))
	case reflect.Struct:
		return typeExpression(v.Type()).Add(structBody(v))
	case reflect.Slice:
		return sliceLiteral(v)
	case reflect.Map:
		return mapLiteral(v, sortedKeys(v))
	default:
		return jen.Lit(v.Interface())
	}
}

func typeExpression(t reflect.Type) *jen.Statement {
	switch {
	case t.PkgPath() != "":
		return jen.Qual(t.PkgPath(), t.Name())
	case t.Kind() == reflect.Pointer:
		return jen.Op("*").Add(typeExpression(t.Elem()))
	case t.Kind() == reflect.Slice:
		return jen.Index().Add(typeExpression(t.Elem()))
	case t.Kind() == reflect.Map:
		return jen.Map(typeExpression(t.Key())).Add(typeExpression(t.Elem()))
	default:
		return jen.Id(t.Name())
	}
}

// isEnum reports whether t is one of the module's own enums, such as [runtime.Type].
func isEnum(t reflect.Type) bool {
	return t.Kind() == reflect.Uint8 && t.Implements(reflect.TypeFor[fmt.Stringer]())
}

// constantName returns the name of an enum's constant. As a rule that is its type and its text, as in TypeDate.
func constantName(v reflect.Value) string {
	return cmp.Or(irregularConstants[v.Interface()], v.Type().Name()+camel(fmt.Sprint(v)))
}

var irregularConstants = map[any]string{
	normalizers.MonthFirst:   "MonthFirst",
	normalizers.DayFirst:     "DayFirst",
	normalizers.EitherFirst:  "EitherFirst",
	normalizers.NextWeek:     "NextWeek",
	normalizers.NextComing:   "NextComing",
	normalizers.NextEither:   "NextEither",
	normalizers.Future:       "Future",
	normalizers.Past:         "Past",
	normalizers.DecimalPoint: "DecimalPoint",
	normalizers.DecimalComma: "DecimalComma",
}

func isOptional(t reflect.Type) bool {
	return t.PkgPath() == runtimePath && strings.HasPrefix(t.Name(), "Optional[")
}

func optionalLiteral(value reflect.Value) *jen.Statement {
	some := rt("Some")
	if value.Kind() != reflect.Bool { // Go would infer float64 from 0.5, and int from 1.
		some.Types(typeExpression(value.Type()))
	}
	return some.Call(literal(value))
}

// sliceLiteral puts structs on a line each, and other items all on one.
func sliceLiteral(v reflect.Value) *jen.Statement {
	var items []jen.Code
	holdsStructs := false
	for _, item := range v.Seq2() {
		item = reflect.Indirect(item)
		holdsStructs = item.Kind() == reflect.Struct
		if holdsStructs {
			items = append(items, structBody(item))
		} else {
			items = append(items, literal(item))
		}
	}
	if holdsStructs {
		return typeExpression(v.Type()).Custom(onLines("{", "}"), items...)
	}
	return typeExpression(v.Type()).Values(items...)
}

// mapLiteral writes those of the keys that the map has, in their order.
func mapLiteral(v reflect.Value, keys []string) *jen.Statement {
	return typeExpression(v.Type()).Add(mapBody(v, keys))
}

func mapBody(v reflect.Value, keys []string) *jen.Statement {
	var pairs []jen.Code
	for _, key := range keys {
		switch value := v.MapIndex(reflect.ValueOf(key)); {
		case !value.IsValid():
		case value.Kind() == reflect.Map: // Go infers its type, and gofmt -s would take that out.
			pairs = append(pairs, jen.Lit(key).Op(":").Add(mapBody(value, sortedKeys(value))))
		case value.Kind() == reflect.Struct:
			pairs = append(pairs, jen.Lit(key).Op(":").Add(structBody(value)))
		default:
			pairs = append(pairs, jen.Lit(key).Op(":").Add(literal(value)))
		}
	}
	return jen.Custom(onLines("{", "}"), pairs...)
}

func sortedKeys(v reflect.Value) []string {
	var keys []string
	for key := range v.Seq() {
		keys = append(keys, key.String())
	}
	slices.Sort(keys)
	return keys
}

// structBody returns the braces of a struct literal, with its fields. The runtime's large structs have a field a line.
func structBody(v reflect.Value) *jen.Statement {
	var fields []jen.Code
	for _, name := range fieldNames(v.Type()) {
		if value := fieldLiteral(v, name); value != nil {
			fields = append(fields, field(name, value))
		}
	}
	if v.Type().PkgPath() == runtimePath {
		return jen.Custom(onLines("{", "}"), fields...)
	}
	return jen.Values(fields...)
}

// fieldLiteral returns the expression for a struct's field, or nil if the field can be left out.
func fieldLiteral(parent reflect.Value, name string) *jen.Statement {
	v := parent.FieldByName(name)
	switch {
	case name == "Type": // A reader wants to see a slot's type even when it is the zero one.
		return literal(v)
	case isEmpty(v):
		return nil
	case name == "Defaults": // An intent's defaults keep the order of its slots.
		return mapLiteral(v, parent.Interface().(runtime.Intent).Optional)
	default:
		return literal(v)
	}
}

func isEmpty(v reflect.Value) bool {
	if v.Kind() == reflect.Slice || v.Kind() == reflect.Map {
		return v.Len() == 0
	}
	return v.IsZero()
}

// leadingFields come first in a struct literal. The others follow in the order of their declaration.
var leadingFields = []string{"Name", "FormerNames", "Description", "Cues", "Type", "Values", "FormerValues"}

// fieldNames returns the exported fields of a struct, in the order in which they are written.
func fieldNames(t reflect.Type) []string {
	var names []string
	for _, name := range leadingFields {
		if _, ok := t.FieldByName(name); ok {
			names = append(names, name)
		}
	}
	for f := range t.Fields() {
		if f.IsExported() && !slices.Contains(leadingFields, f.Name) {
			names = append(names, f.Name)
		}
	}
	if len(names) == 0 {
		panic(fmt.Sprintf("codegen: %s has no exported fields, so literal needs a case for it", t))
	}
	return names
}
