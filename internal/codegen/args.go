package codegen

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/dave/jennifer/jen"
)

// plainValues builds a struct of plain values, and the statements that fill it from the fields of a state.
type plainValues struct {
	to, from string // These name the struct and what it is filled from.

	slots        []*slot
	fields, body []jen.Code
	ready        []jen.Code // These conditions hold if nothing is missing.
}

func (v *plainValues) target(s *slot) *jen.Statement { return jen.Id(v.to).Dot(s.id) }
func (v *plainValues) held(s *slot) *jen.Statement   { return jen.Id(v.from).Dot(s.id) }

func (v *plainValues) add(s *slot, note string, typ, assignment *jen.Statement) {
	for _, line := range commentLines(described(s.id+" "+note, s.Description)) {
		v.fields = append(v.fields, jen.Comment(line))
	}
	v.slots = append(v.slots, s)
	v.fields = append(v.fields, jen.Id(s.id).Add(typ))
	v.body = append(v.body, assignment)
}

func (v *plainValues) addRequired(s *slot) {
	const note = "is required"
	v.ready = append(v.ready, v.isFilled(s))
	if s.MaxItems > 0 {
		v.addList(s, note)
		return
	}
	v.add(s, note, s.goType(), jen.List(v.target(s), jen.Id("_")).Op("=").Add(v.held(s).Dot("Get").Call()))
}

func (v *plainValues) addOptional(s *slot, note string) {
	if s.MaxItems > 0 {
		v.addList(s, note)
		return
	}
	v.add(s, note, rt("Optional").Types(s.goType()),
		jen.List(v.target(s).Dot("Value"), v.target(s).Dot("Valid")).Op("=").Add(v.held(s).Dot("Get").Call()))
}

func (v *plainValues) addList(s *slot, note string) {
	if s.IsList() {
		v.add(s, note, rt("ListValue").Types(s.goType()), v.target(s).Op("=").Add(v.held(s).Dot("Get").Call()))
		return
	}
	records, complete := jen.Id("all"+s.id), jen.Id("complete"+s.id)
	v.body = append(v.body, jen.List(records, complete).Op(":=").Id(s.recordsFunction()).Call(v.held(s).Dot("All").Call()))
	v.add(s, note, jen.Index().Id(s.recordType), v.target(s).Op("=").Add(records))
	v.ready = append(v.ready, complete)
}

func (v *plainValues) addWithDefault(s *slot, text string, isTransaction bool) {
	value := v.held(s).Dot("Or").Call(s.goValue(text))
	if isTransaction {
		v.add(s, fmt.Sprintf("defaults to %q", text), s.goType(), v.target(s).Op("=").Add(value))
		return
	}
	// A default would narrow a search for which the user said that anything will do.
	v.add(s, fmt.Sprintf("defaults to %q, and is absent if anything will do", text), rt("Optional").Types(s.goType()),
		jen.If(v.held(s).Dot("Status").Call().Op("!=").Add(rt("DontCare"))).Block(
			v.target(s).Op("=").Add(rt("Some")).Call(value)))
}

func (v *plainValues) isFilled(s *slot) *jen.Statement {
	if s.MaxItems > 0 {
		return v.held(s).Dot("Len").Call().Op(">").Lit(0)
	}
	return v.held(s).Dot("IsSet").Call()
}

// writeArgs writes an intent's argument struct, and the method that fills it.
func (svc *service) writeArgs(f *jen.File, in *intent) {
	args := plainValues{to: "args", from: "s"}
	for _, name := range in.Required {
		args.addRequired(svc.byName[name])
	}
	for _, name := range in.Optional {
		s := svc.byName[name]
		switch text, hasDefault := in.Defaults[name]; {
		case hasDefault:
			args.addWithDefault(s, text, in.Transactional)
		case in.RequiredIf[name] != nil:
			svc.addRequiredIf(&args, in, s)
		default:
			args.addOptional(s, "is optional")
		}
	}

	comment(f.Group, described(fmt.Sprintf("%s are the arguments of the %s intent", in.args, in.Name), in.Description))
	f.Type().Id(in.args).Struct(args.fields...)
	f.Line()
	comment(f.Group, fmt.Sprintf("%s returns the intent's arguments, and whether every required slot is set.", in.id))
	f.Func().Params(jen.Id("s").Op("*").Id("Slots")).Id(in.id).Params().
		Params(jen.Id("args").Id(in.args), jen.Id("ready").Bool()).
		Block(append(args.body, jen.Return(jen.Id("args"), allOf(args.ready)))...)
	f.Line()
	args.writeRedaction(f, in.args, "arguments")
}

func (svc *service) addRequiredIf(args *plainValues, in *intent, s *slot) {
	conditions := in.RequiredIf[s.Name]
	var words []string
	isReady := args.isFilled(s)
	for _, name := range slices.Sorted(maps.Keys(conditions)) {
		other, text := svc.byName[name], conditions[name]
		words = append(words, fmt.Sprintf("%s has %q", other.id, text))

		_, hasDefault := in.Defaults[name]
		isPlain := slices.Contains(in.Required, name) || (hasDefault && in.Transactional)
		isReady.Op("||")
		switch {
		case other.IsList():
			isReady.Op("!").Add(args.held(other)).Dot("Contains").Call(other.goValue(text))
		case isPlain:
			isReady.Add(args.target(other)).Op("!=").Add(other.goValue(text))
		default:
			isReady.Add(args.target(other)).Op("!=").Add(rt("Some")).Types(other.goType()).Call(other.goValue(text))
		}
	}
	args.addOptional(s, "is required if "+strings.Join(words, " and "))
	args.ready = append(args.ready, jen.Parens(isReady))
}

// writeRedaction keeps the struct's sensitive fields out of logs.
func (v *plainValues) writeRedaction(f *jen.File, typeName, noun string) {
	if !slices.ContainsFunc(v.slots, (*slot).holdsSecrets) {
		return
	}
	var attrs []jen.Code
	for _, s := range v.slots {
		value := v.target(s)
		if s.holdsSecrets() {
			value = jen.Lit("<redacted>")
		}
		attrs = append(attrs, jen.Qual(slogPath, "Any").Call(jen.Lit(s.id), value))
	}
	receiver := jen.Id(v.to).Id(typeName)
	comment(f.Group, "LogValue implements [slog.LogValuer]. It leaves out the sensitive values.")
	f.Func().Params(receiver).Id("LogValue").Params().Qual(slogPath, "Value").
		Block(jen.Return(jen.Qual(slogPath, "GroupValue").Custom(onLines("(", ")"), attrs...)))
	f.Line()
	comment(f.Group, "String describes the "+noun+", without the sensitive values.")
	f.Func().Params(receiver).Id("String").Params().String().
		Values(jen.Return(jen.Id(v.to).Dot("LogValue").Call().Dot("String").Call()))
	f.Line()
	if !slices.ContainsFunc(v.slots, func(s *slot) bool { return s.id == goStringMethod }) {
		writeGoString(f, v.to, typeName)
	}
}

// goStringMethod isn't a reserved name, because the first release let a slot or a service have it.
const goStringMethod = "GoString"

func writeGoString(f *jen.File, receiver, typeName string) {
	comment(f.Group, "GoString keeps the sensitive values out of %#v.")
	f.Func().Params(jen.Id(receiver).Id(typeName)).Id(goStringMethod).Params().String().
		Values(jen.Return(jen.Id(receiver).Dot("String").Call()))
	f.Line()
}

// allOf joins conditions with &&, a few to a line.
func allOf(conditions []jen.Code) *jen.Statement {
	if len(conditions) == 0 {
		return jen.True()
	}
	const perLine = 3
	all := jen.Add(conditions[0])
	for i, condition := range conditions[1:] {
		all.Op("&&")
		if (i+1)%perLine == 0 {
			all.Line()
		}
		all.Add(condition)
	}
	return all
}
