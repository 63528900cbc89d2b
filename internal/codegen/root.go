package codegen

import (
	"fmt"
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/dstgen/dstgen/internal/schema/sequence"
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
		p.writeRooms(g)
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

	p.writeSignatures(f)
	p.writeLayout(f)
	return f
}

// writeRooms writes the field in which interrupted intents keep their values, if any service resumes them.
func (p *plan) writeRooms(g *jen.Group) {
	var rooms []jen.Code
	for _, svc := range p.services {
		if n := sequence.Rooms(svc.Resume, len(svc.Intents)); n > 0 && len(svc.slots) > 0 {
			rooms = append(rooms, jen.Id(svc.field).Index(jen.Lit(n)).Qual(p.servicePath(svc), "Slots"))
		}
	}
	if len(rooms) > 0 {
		g.Id("interrupted").Struct(rooms...)
	}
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
	p.writeRepairs(f)
	comment(f.Group, `AskMore is the bot's "Anything else?"`)
	f.Func().Id("AskMore").Params().Id("SystemAct").Values(jen.Return(p.table("Table").Dot("AskMore").Call()))
	f.Line()
}

// writeRepairs writes choosing by number, and talk about the conversation.
func (p *plan) writeRepairs(f *jen.File) {
	confidence := jen.Id("confidence").Float32()
	write := func(name string, params *jen.Statement, arguments ...jen.Code) {
		made := jen.Id("Schema").Call().Dot(name).Call(arguments...)
		f.Func().Id(name).Params(params).Id("Hypothesis").Block(jen.Return(rt("HypothesisOf").Call(p.table("Table"), made)))
		f.Line()
	}
	comment(f.Group, "Choose takes one of several offers or candidates by its number, from 1. The last is -1.")
	write("Choose", jen.List(jen.Id("number").Int(), confidence), jen.Id("number"), jen.Id("confidence"))
	for _, talk := range []struct{ name, doc string }{
		{"Repeat", "asks the bot to say its last reply again."},
		{"Help", "asks what the user can say."},
		{"Skip", "declines to answer the bot's question."},
		{"Restart", "starts the conversation again."},
		{"Back", "asks to undo the last answer."},
		{"Handover", "asks for a person."},
		{"Courtesy", "is a greeting, thanks or a farewell."},
	} {
		comment(f.Group, fmt.Sprintf("%s %s See [runtime.Schema.%[1]s].", talk.name, talk.doc))
		write(talk.name, confidence, jen.Id("confidence"))
	}
}

// writeSignatures puts them all in one variable, whose fields can collide with no other name.
func (p *plan) writeSignatures(f *jen.File) {
	var services, assignments []jen.Code
	for _, svc := range p.services {
		var intents []jen.Code
		for _, in := range svc.intents {
			arguments, signature := jen.Qual(p.servicePath(svc), in.args), jen.Id("Intents").Dot(svc.field).Dot(in.id)
			intents = append(intents, jen.Id(in.id).Add(rt("Signature")).Types(jen.Id("State"), arguments))
			assignments = append(assignments,
				signature.Clone().Dot("Intent").Op("=").Qual(p.servicePath(svc), in.id).Dot("Intent").Call(),
				signature.Clone().Dot("Arguments").Op("=").Func().Params(jen.Id("s").Op("*").Id("State")).Params(arguments, jen.Bool()).
					Block(jen.Return(jen.Id("s").Dot(svc.field).Dot(in.id).Call())))
		}
		if intents != nil {
			services = append(services, jen.Id(svc.field).Struct(intents...))
		}
	}
	if services == nil {
		return
	}
	comment(f.Group, "Intents ties each intent to its arguments, for the handlers of package bot.")
	f.Var().Id("Intents").Struct(services...)
	f.Line()
	f.Func().Id("init").Params().Block(assignments...)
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
