package codegen

import (
	"fmt"

	"github.com/dave/jennifer/jen"
)

// rootFile writes the state that spans the domains.
func (p *plan) rootFile() *jen.File {
	f := p.newFile(p.ImportPath, p.Package,
		fmt.Sprintf("Package %s tracks the state of a conversation. Each service has a package beneath it, "+
			"whose keys make the hypotheses that [State.Update] takes.", p.Package))
	for _, d := range p.domains {
		f.ImportName(p.domainPath(d), d.pkg)
	}

	comment(f.Group, "State is the state of one conversation. The zero State is a new conversation, "+
		"and a copy is a snapshot. It is not safe for concurrent use.")
	f.Type().Id("State").StructFunc(func(g *jen.Group) {
		for _, d := range p.domains {
			comment(g, described(fmt.Sprintf("%s holds the slots of the %s service", d.field, d.Name), d.Description))
			g.Id(d.field).Qual(p.domainPath(d), "Slots")
		}
		g.Line()
		g.Id("memory").Index(jen.Lit(p.slotCount)).Add(rt("Memory"))
		g.Id("dialogue").Add(rt("Dialogue"))
		g.Id("progress").Index(jen.Lit(len(p.domains))).Add(rt("Progress"))
	})
	f.Line()
	comment(f.Group, "Hypothesis is one thing that a user may have said in a turn.")
	f.Type().Id("Hypothesis").Op("=").Add(rt("HypothesisFor")).Types(p.table(p.marker))
	f.Line()
	comment(f.Group, "SystemAct is one thing that the bot said or did.")
	f.Type().Id("SystemAct").Op("=").Add(rt("SystemActFor")).Types(p.table(p.marker))
	f.Line()

	p.writeStateMethods(f)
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

// writeAnswers writes the acts that belong to no service.
func (p *plan) writeAnswers(f *jen.File) {
	for _, answer := range [][2]string{
		{"Yes", "agrees with what the bot said last."},
		{"No", "disagrees with what the bot said last."},
		{"Select", "takes the standing offer."},
	} {
		name := answer[0]
		comment(f.Group, name+" "+answer[1])
		f.Func().Id(name).Params(jen.Id("confidence").Float32()).Id("Hypothesis").
			Values(jen.Return(p.table("Table").Dot(name).Call(jen.Id("confidence"))))
		f.Line()
	}
	comment(f.Group, `AskMore is the bot's "Anything else?"`)
	f.Func().Id("AskMore").Params().Id("SystemAct").Values(jen.Return(p.table("Table").Dot("AskMore").Call()))
	f.Line()
}

func (p *plan) writeLayout(f *jen.File) {
	beliefs := jen.Index().Op("*").Add(rt("Belief")).CustomFunc(onLines("{", "}"), func(g *jen.Group) {
		for _, d := range p.domains {
			for _, s := range d.slots {
				g.Op("&").Id("s").Dot(d.field).Dot(s.id).Dot("Belief")
			}
		}
	})
	all := func(name string) *jen.Statement { return jen.Id("s").Dot(name).Index(jen.Op(":")) }
	f.Var().Id("layout").Op("=").Add(rt("NewLayout")).Call(p.table("Table"),
		jen.Func().Params(jen.Id("s").Op("*").Id("State")).Add(rt("Parts")).Block(jen.Return(rt("Parts").Custom(onLines("{", "}"),
			field("Beliefs", beliefs),
			field("Memory", all("memory")),
			field("Dialogue", jen.Op("&").Id("s").Dot("dialogue")),
			field("Progress", all("progress"))))))
}
