package codegen

import "github.com/dave/jennifer/jen"

// A method of the generated state calls the dynamic state's of the same name.
type method struct {
	name, doc  string
	param, arg *jen.Statement
	result     *jen.Statement

	// call is the body of a method that calls something else instead.
	call *jen.Statement

	// valueReceiver makes printing or encoding a State work as well as it does for a *State.
	valueReceiver bool
}

func (p *plan) stateMethods() []method {
	id := jen.Id
	pointer := func(name string) *jen.Statement { return jen.Op("*").Add(rt(name)) }
	seq := func(of jen.Code) *jen.Statement { return jen.Qual("iter", "Seq").Types(of) }
	hyps := id("hyps").Op("...").Id("Hypothesis")
	data := id("data").Index().Byte()
	marshalled := jen.Params(jen.Index().Byte(), jen.Error())
	return []method{
		{
			name: "Update",
			doc: "applies one user turn, as [runtime.State.Update] describes. " +
				"If it returns an error, the state is unchanged.",
			param:  hyps,
			call:   id("layout").Dot("Update").Call(id("s"), id("hyps")),
			result: jen.Error(),
		},
		{
			name:   "UpdateWithChanges",
			doc:    "is like Update, and says what the turn did and why.",
			param:  hyps,
			arg:    id("layout").Dot("Hypotheses").Call(id("hyps")).Op("..."),
			result: jen.Params(rt("Changes"), jen.Error()),
		},
		{
			name:   "Say",
			doc:    "records what the bot said or did, so that the next user turn is read against it.",
			param:  id("acts").Op("...").Id("SystemAct"),
			arg:    id("layout").Dot("SystemActs").Call(id("acts")).Op("..."),
			result: jen.Error(),
		},
		{
			name:   "Steps",
			doc:    "yields each step of the bot's reply after taking it, until it is the user's turn.",
			result: seq(rt("Step")),
		},
		{
			name:   "Next",
			doc:    "returns the next step without taking it.",
			result: rt("Step"),
		},
		{
			name:   "Take",
			doc:    "records that the bot has taken a step from Next.",
			param:  id("step").Add(rt("Step")),
			arg:    id("step"),
			result: jen.Error(),
		},
		{
			name:   "Unfinished",
			doc:    "yields the intents whose call has been taken as a step, and has neither succeeded nor failed.",
			result: seq(pointer("Intent")),
		},
		{
			name:   "Turn",
			doc:    "returns the number of user turns so far.",
			result: jen.Int(),
		},
		{
			name:   "Requested",
			doc:    "yields the slots that the user asked for in the last turn.",
			result: seq(pointer("Slot")),
		},
		{
			name:   "IsRequested",
			doc:    "reports whether the user asked for a key's slot in the last turn.",
			param:  id("key").Add(rt("KeyFor")).Types(p.table(p.marker)),
			arg:    id("key").Dot("Slot").Call(),
			result: jen.Bool(),
		},
		{
			name:   "NeedsConfirm",
			doc:    "yields the slots whose confidence is below their confirm threshold.",
			result: seq(pointer("Slot")),
		},
		{
			name: "Reset",
			doc:  "starts a new conversation, with the same settings.",
		},
		{
			name:  "ResetService",
			doc:   "forgets all that was said about one service.",
			param: id("service").Add(pointer("Service")),
			arg:   id("service"),
		},
		{
			name:   "Configure",
			doc:    "changes the state's settings from now on.",
			param:  id("settings").Op("...").Add(rt("Setting")),
			arg:    id("settings").Op("..."),
			result: jen.Error(),
		},
		{
			name:          "MarshalBinary",
			doc:           "returns a snapshot of the conversation, which every later release reads.",
			result:        marshalled,
			valueReceiver: true,
		},
		{
			name:   "UnmarshalBinary",
			doc:    "restores a snapshot, unless it holds something that the schema doesn't take.",
			param:  data,
			arg:    id("data"),
			result: jen.Error(),
		},
		{
			name:          "MarshalJSON",
			doc:           "returns what a snapshot holds, in a form that people can read.",
			result:        marshalled,
			valueReceiver: true,
		},
		{
			name:   "UnmarshalJSON",
			doc:    "is like UnmarshalBinary, for what MarshalJSON wrote.",
			param:  data,
			arg:    id("data"),
			result: jen.Error(),
		},
		{
			name:          "String",
			doc:           "describes the state on one line, for logs.",
			result:        jen.String(),
			valueReceiver: true,
		},
		{
			name:          "LogValue",
			doc:           "implements [slog.LogValuer].",
			result:        jen.Qual(slogPath, "Value"),
			valueReceiver: true,
		},
	}
}

func (p *plan) writeStateMethods(f *jen.File) {
	f.ImportName("iter", "iter")
	for _, m := range p.stateMethods() {
		receiver := jen.Op("*").Id("State")
		if m.valueReceiver {
			receiver = jen.Id("State")
		}
		body := jen.Id("s").Dot("Dynamic").Call().Dot(m.name).Call(m.arg)
		if m.call != nil {
			body = m.call
		}
		if m.result != nil {
			body = jen.Return(body)
		}
		comment(f.Group, m.name+" "+m.doc)
		f.Func().Params(jen.Id("s").Add(receiver)).Id(m.name).Params(m.param).Add(m.result).Block(body)
		f.Line()
	}
	comment(f.Group, "Dynamic returns the same conversation, not a copy, for code that works with any schema.")
	f.Func().Params(jen.Id("s").Op("*").Id("State")).Id("Dynamic").Params().Add(rt("State")).
		Block(jen.Return(jen.Id("layout").Dot("State").Call(jen.Id("s"))))
	f.Line()
}
