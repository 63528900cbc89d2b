package codegen

import (
	"fmt"
	"slices"

	"github.com/dave/jennifer/jen"
)

// rootFile writes the state that spans the services.
func (p *plan) rootFile() *jen.File {
	f := p.newFile(p.ImportPath, p.Package,
		fmt.Sprintf("Package %s tracks the state of a conversation. Each service has a package beneath it, "+
			"whose keys make the hypotheses that [State.Update] takes.", p.Package))
	for _, svc := range p.services {
		f.ImportName(p.servicePath(svc), svc.pkg)
	}

	comment(f.Group, "State is the state of one conversation. The zero State is a new conversation, "+
		"and a copy is a snapshot. It is not safe for concurrent use.")
	f.Type().Id("State").StructFunc(func(g *jen.Group) {
		for _, svc := range p.services {
			introduction := fmt.Sprintf("%s holds the slots of the %s service", svc.field, svc.Name)
			comment(g, described(introduction, svc.Description))
			g.Id(svc.field).Qual(p.servicePath(svc), "Slots")
		}
		g.Line()
		g.Id("memory").Index(jen.Lit(p.cellCount)).Add(rt("Memory"))
		g.Id("dialogue").Add(rt("Dialogue"))
		g.Id("progress").Index(jen.Lit(len(p.services))).Add(rt("Progress"))
	})
	f.Line()
	comment(f.Group, "Hypothesis is one thing that a user may have said in a turn.")
	f.Type().Id("Hypothesis").Op("=").Add(rt("HypothesisFor")).Types(p.table(p.marker))
	f.Line()
	comment(f.Group, "SystemAct is one thing that the bot said or did.")
	f.Type().Id("SystemAct").Op("=").Add(rt("SystemActFor")).Types(p.table(p.marker))
	f.Line()

	p.writeStateMethods(f)
	if p.needsGoString() {
		writeGoString(f, "s", "State")
	}
	p.writeAnswers(f)

	comment(f.Group, "Schema describes the services and their slots.")
	f.Func().Id("Schema").Params().Op("*").Add(rt("Schema")).Values(jen.Return(p.table("Table").Dot("Schema").Call()))
	f.Line()
	comment(f.Group, `Lookup returns the key of a slot that a front end names in a string, as "service-slot".`)
	f.Func().Id("Lookup").Params(jen.Id("key").String()).
		Params(jen.Op("*").Add(rt("Key")).Types(p.table(p.marker), rt("Value")), jen.Error()).
		Block(jen.Return(rt("Lookup").Call(p.table("Table"), jen.Id("key"))))
	f.Line()

	p.writeLayout(f)
	return f
}

// needsGoString reports whether the state can hold a secret, and the method's name is free.
func (p *plan) needsGoString() (needs bool) {
	for _, svc := range p.services {
		if svc.field == goStringMethod {
			return false
		}
		needs = needs || slices.ContainsFunc(svc.slots, (*slot).holdsSecrets)
	}
	return needs
}

// writeAnswers writes the acts that belong to no service.
func (p *plan) writeAnswers(f *jen.File) {
	for _, answer := range []struct{ name, doc string }{
		{"Yes", "agrees with what the bot said last."},
		{"No", "disagrees with what the bot said last."},
		{"Select", "takes the standing offer."},
	} {
		comment(f.Group, answer.name+" "+answer.doc)
		f.Func().Id(answer.name).Params(jen.Id("confidence").Float32()).Id("Hypothesis").
			Values(jen.Return(p.table("Table").Dot(answer.name).Call(jen.Id("confidence"))))
		f.Line()
	}
	comment(f.Group, `AskMore is the bot's "Anything else?"`)
	f.Func().Id("AskMore").Params().Id("SystemAct").Values(jen.Return(p.table("Table").Dot("AskMore").Call()))
	f.Line()
}

// writeLayout tells the runtime where the parts of the state lie.
func (p *plan) writeLayout(f *jen.File) {
	beliefs := jen.Index().Op("*").Add(rt("Belief")).CustomFunc(onLines("{", "}"), func(g *jen.Group) {
		for _, svc := range p.services {
			for _, s := range svc.slots {
				g.Op("&").Id("s").Dot(svc.field).Dot(s.id).Dot("Belief")
			}
		}
	})
	all := func(name string) *jen.Statement { return jen.Id("s").Dot(name).Index(jen.Op(":")) }
	parts := rt("Parts").Custom(onLines("{", "}"),
		field("Beliefs", beliefs),
		field("Memory", all("memory")),
		field("Dialogue", jen.Op("&").Id("s").Dot("dialogue")),
		field("Progress", all("progress")))
	partsOf := jen.Func().Params(jen.Id("s").Op("*").Id("State")).Add(rt("Parts")).Block(jen.Return(parts))
	f.Var().Id("layout").Op("=").Add(rt("NewLayout")).Call(p.table("Table"), partsOf)
}
