package codegen

import (
	"fmt"
	"slices"

	"github.com/dave/jennifer/jen"
)

// writeArgs writes an intent's argument struct, and the method that fills it.
func (svc *service) writeArgs(f *jen.File, in *intent) {
	var fields, body, ready []jen.Code
	add := func(s *slot, note string, typ, assignment *jen.Statement) {
		for _, line := range commentLines(described(s.id+" "+note, s.Description)) {
			fields = append(fields, jen.Comment(line))
		}
		fields = append(fields, jen.Id(s.id).Add(typ))
		body = append(body, assignment)
	}
	arg := func(s *slot) *jen.Statement { return jen.Id("args").Dot(s.id) }
	held := func(s *slot) *jen.Statement { return jen.Id("s").Dot(s.id) }

	for _, name := range in.Required {
		s := svc.byName[name]
		add(s, "is required", s.goType(), jen.List(arg(s), jen.Id("_")).Op("=").Add(held(s).Dot("Get").Call()))
		ready = append(ready, held(s).Dot("IsSet").Call())
	}
	for _, name := range in.Optional {
		s := svc.byName[name]
		optional := rt("Optional").Types(s.goType())
		switch text, hasDefault := in.Defaults[name]; {
		case !hasDefault:
			add(s, "is optional", optional,
				jen.List(arg(s).Dot("Value"), arg(s).Dot("Valid")).Op("=").Add(held(s).Dot("Get").Call()))
		case in.Transactional:
			add(s, fmt.Sprintf("defaults to %q", text), s.goType(),
				arg(s).Op("=").Add(held(s).Dot("Or").Call(s.goValue(text))))
		default:
			// A default would narrow a search for which the user said that anything will do.
			add(s, fmt.Sprintf("defaults to %q, and is absent if anything will do", text), optional,
				jen.If(held(s).Dot("Status").Call().Op("!=").Add(rt("DontCare"))).Block(
					arg(s).Op("=").Add(rt("Some")).Call(held(s).Dot("Or").Call(s.goValue(text)))))
		}
	}

	comment(f.Group, described(fmt.Sprintf("%s are the arguments of the %s intent", in.args, in.Name), in.Description))
	f.Type().Id(in.args).Struct(fields...)
	f.Line()
	comment(f.Group, fmt.Sprintf("%s returns the intent's arguments, and whether every required slot is set.", in.id))
	f.Func().Params(jen.Id("s").Op("*").Id("Slots")).Id(in.id).Params().
		Params(jen.Id("args").Id(in.args), jen.Id("ready").Bool()).
		Block(append(body, jen.Return(jen.Id("args"), allOf(ready)))...)
	f.Line()
	svc.writeRedaction(f, in)
}

// writeRedaction keeps an argument struct's sensitive fields out of logs.
func (svc *service) writeRedaction(f *jen.File, in *intent) {
	var attrs []jen.Code
	sensitive := false
	for _, name := range slices.Concat(in.Required, in.Optional) {
		s := svc.byName[name]
		value := jen.Id("args").Dot(s.id)
		if s.Sensitive {
			sensitive, value = true, jen.Lit("<redacted>")
		}
		attrs = append(attrs, jen.Qual(slogPath, "Any").Call(jen.Lit(s.id), value))
	}
	if !sensitive {
		return
	}
	receiver := jen.Id("args").Id(in.args)
	comment(f.Group, "LogValue implements [slog.LogValuer]. It leaves out the sensitive values.")
	f.Func().Params(receiver).Id("LogValue").Params().Qual(slogPath, "Value").
		Block(jen.Return(jen.Qual(slogPath, "GroupValue").Custom(onLines("(", ")"), attrs...)))
	f.Line()
	comment(f.Group, "String describes the arguments, without the sensitive values.")
	f.Func().Params(receiver).Id("String").Params().String().
		Values(jen.Return(jen.Id("args").Dot("LogValue").Call().Dot("String").Call()))
	f.Line()
	if !slices.ContainsFunc(svc.slots, func(s *slot) bool { return s.id == goStringMethod }) {
		writeGoString(f, "args", in.args)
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
