package codegen

import (
	"fmt"
	"slices"

	"github.com/dave/jennifer/jen"
)

// These unexported names are unique, since the names of the types are.

func (s *slot) keysFunction() string    { return "new" + s.keysType }
func (s *slot) recordsFunction() string { return "valuesOf" + s.fieldsType }

// writeRecords writes the three structs of a list of records: what a state holds
// of one, its keys, and its plain values.
func (p *plan) writeRecords(f *jen.File, list *slot) {
	comment(f.Group, fmt.Sprintf("%s holds what the conversation has said about one record of %s.", list.fieldsType, list.key))
	f.Type().Id(list.fieldsType).StructFunc(func(g *jen.Group) {
		for _, s := range list.fields {
			comment(g, s.doc(s.id+" holds"))
			g.Id(s.id).Add(s.fieldType())
		}
	})
	f.Line()
	p.writeRecordKeys(f, list)
	list.writeRecordValues(f)
}

func (p *plan) writeRecordKeys(f *jen.File, list *slot) {
	comment(f.Group, fmt.Sprintf("%s has the keys of one record's fields. %s.At returns them.", list.keysType, list.id))
	f.Type().Id(list.keysType).StructFunc(func(g *jen.Group) {
		for _, s := range list.fields {
			comment(g, s.doc(s.id+" is the key of"))
			g.Id(s.id).Add(p.keyType(s))
		}
	})
	f.Line()
	keys := jen.Id(list.keysType).CustomFunc(onLines("{", "}"), func(g *jen.Group) {
		for _, s := range list.fields {
			g.Add(field(s.id, p.key(s, jen.Id("prefix").Op("+").Lit(s.Name))))
		}
	})
	f.Func().Id(list.keysFunction()).Params(jen.Id("prefix").String()).Id(list.keysType).Block(jen.Return(keys))
	f.Line()
}

func (s *slot) writeRecordValues(f *jen.File) {
	record := plainValues{to: "record", from: "f"}
	for _, field := range s.fields {
		if slices.Contains(s.RequiredFields, field.Name) {
			record.addRequired(field)
		} else {
			record.addOptional(field, "is optional")
		}
	}
	comment(f.Group, fmt.Sprintf("%s is one record of %s, as an intent's arguments have it.", s.recordType, s.key))
	f.Type().Id(s.recordType).Struct(record.fields...)
	f.Line()
	comment(f.Group, "Record returns the record's values, and whether every required field is set.")
	f.Func().Params(jen.Id("f").Op("*").Id(s.fieldsType)).Id("Record").Params().
		Params(jen.Id("record").Id(s.recordType), jen.Id("complete").Bool()).
		Block(append(record.body, jen.Return(jen.Id("record"), allOf(record.ready)))...)
	f.Line()
	record.writeRedaction(f, s.recordType, "record")

	id := jen.Id
	f.Func().Id(s.recordsFunction()).Params(id("held").Index().Id(s.fieldsType)).
		Params(id("records").Index().Id(s.recordType), id("complete").Bool()).
		Block(
			id("complete").Op("=").True(),
			jen.For(id("i").Op(":=").Range().Id("held")).Block(
				jen.List(id("record"), id("ok")).Op(":=").Id("held").Index(id("i")).Dot("Record").Call(),
				jen.List(id("records"), id("complete")).Op("=").
					List(jen.Append(id("records"), id("record")), id("complete").Op("&&").Id("ok"))),
			jen.Return(id("records"), id("complete")))
	f.Line()
}
