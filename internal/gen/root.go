package gen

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
		g.Id("dialogue").Add(rt("Dialogue"))
		g.Id("memory").Index(jen.Lit(p.slotCount)).Add(rt("Memory"))
	})
	f.Line()
	comment(f.Group, "Hypothesis is one thing that a user may have said in a turn.")
	f.Type().Id("Hypothesis").Op("=").Add(rt("HypothesisFor")).Types(p.table(p.marker))
	f.Line()

	p.writeStateMethods(f)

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

func (p *plan) writeStateMethods(f *jen.File) {
	dynamic := func(method string, args ...jen.Code) *jen.Statement {
		return jen.Id("s").Dot("Dynamic").Call().Dot(method).Call(args...)
	}
	method := func(name, doc string, param, result, returned *jen.Statement) {
		receiver := jen.Op("*").Id("State")
		if name == "String" { // so that printing a State works as well as printing a *State
			receiver = jen.Id("State")
		}
		comment(f.Group, name+" "+doc)
		f.Func().Params(jen.Id("s").Add(receiver)).Id(name).Params(param).Add(result).Block(jen.Return(returned))
		f.Line()
	}
	slots := jen.Qual("iter", "Seq").Types(jen.Op("*").Add(rt("Slot")))
	f.ImportName("iter", "iter")

	method("Update", "applies one user turn, as [runtime.State.Update] describes. If it returns an error, the state is unchanged.",
		jen.Id("hyps").Op("...").Id("Hypothesis"), jen.Error(),
		dynamic("Update", jen.Id("layout").Dot("Hypotheses").Call(jen.Id("hyps")).Op("...")))
	method("Turn", "returns the number of turns so far.", nil, jen.Int(), dynamic("Turn"))
	method("Requested", "yields the slots that the user asked for in the last turn.", nil, slots, dynamic("Requested"))
	method("IsRequested", "reports whether the user asked for a key's slot in the last turn.",
		jen.Id("key").Add(rt("KeyFor")).Types(p.table(p.marker)), jen.Bool(),
		dynamic("IsRequested", jen.Id("key").Dot("Slot").Call()))
	method("NeedsConfirm", "yields the slots whose confidence is below their confirm threshold.", nil, slots, dynamic("NeedsConfirm"))
	method("Configure", "changes the state's settings from now on.",
		jen.Id("settings").Op("...").Add(rt("Setting")), jen.Error(), dynamic("Configure", jen.Id("settings").Op("...")))
	method("String", "describes the state on one line, for logs.", nil, jen.String(), dynamic("String"))
	method("Dynamic", "returns the same conversation, not a copy, for code that works with any schema.", nil, rt("State"),
		jen.Id("layout").Dot("State").Call(jen.Id("s")))
}

func (p *plan) writeLayout(f *jen.File) {
	beliefs := jen.Index().Op("*").Add(rt("Belief"))
	list := jen.CustomFunc(onLines("{", "}"), func(g *jen.Group) {
		for _, d := range p.domains {
			for _, s := range d.slots {
				g.Op("&").Id("s").Dot(d.field).Dot(s.id).Dot("Belief")
			}
		}
	})
	f.Var().Id("layout").Op("=").Add(rt("NewLayout")).Call(p.table("Table"),
		jen.Func().Params(jen.Id("s").Op("*").Id("State")).
			Params(jen.Op("*").Add(rt("Dialogue")), jen.Index().Add(rt("Memory")), beliefs).
			Block(jen.Return(jen.Op("&").Id("s").Dot("dialogue"), jen.Id("s").Dot("memory").Index(jen.Op(":")), jen.Add(beliefs, list))))
}
