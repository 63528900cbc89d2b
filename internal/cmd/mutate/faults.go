package main

// A fault replaces the first occurrence of some text in a file.
type fault struct{ name, old, faulty string }

// faults are listed by the file that they go into. The travel schema shows them.
var faults = map[string][]fault{
	"runtime/update.go": {
		{
			"informs before denials",
			"if b := s.beliefAt(h.index); b.holds(h) {\n\t\t\t\tb.weaken(h.confidence)\n\t\t\t}",
			"defer func() {\nif b := s.beliefAt(h.index); b.holds(h) {\nb.weaken(h.confidence)\n}\n}()",
		},
		{"<= for < at the ratio", "h.confidence >= s.OverwriteRatio()", "h.confidence > s.OverwriteRatio()"},
		{"any value overwrites", "h.confidence >= s.OverwriteRatio()*b.confidence", "h.confidence >= 0"},
		{"the ratio left out", "s.OverwriteRatio()*b.confidence", "b.confidence"},
		{"max for noisy-or", "1 - float32((1-held)*(1-added))", "added"},
		{"sum for noisy-or", "1 - float32((1-held)*(1-added))", "held + added"},
		{"rounding lowers agreement", "sum > held", "true"},
		{"< for <= when a denial reaches 0", "b.confidence <= 0", "b.confidence < 0"},
		{"a denial always unsets", "b.confidence -= by", "b.confidence = 0"},
		{"a denial hits any value", "b := s.beliefAt(h.index); b.holds(h) {", "b := s.beliefAt(h.index); b.IsSet() {"},
		{"texts are not compared", "sameText(b.value.text, h.value.text)", "true"},
		{"reinforcing keeps the old turn", "newBeliefBits(turn, h.status) | b.bits&settledBit", "b.bits"},
		{"ignored informs are not counted", "b.bits += ignoredOnce", "_ = b"},
		{"requested not cleared", "m.keep(lasting)", "m.keep(lasting | requested)"},
		{"a question never expires", "m.keep(lasting)", "m.keep(lasting | confirming)"},
		{"a yes outlives its turn", "*p = pending{", "*p = pending{confirmed: p.confirmed, "},
		{"an offer lasts one turn", "m.keep(lasting)", "m.keep(told)"},
	},
	"runtime/update_context.go": {
		{"a refused update counts as a turn", "err != nil {\n\t\treturn err", "err != nil {\ns.dialogue().turn++\nreturn err"},
		{"the last value wins", "(t.strongest); h.confidence >= best.confidence", "(t.strongest); true"},
		{"the first of two equals wins", "(t.strongest); h.confidence >= best", "(t.strongest); h.confidence > best"},
		{
			"references from the new state",
			"if copied, ok := h.Slot().copyOf(r.Recall(from), h.confidence); ok {",
			"source := r.Recall(from)\nif said := r.proposal(from.index); said != nil {\nsource = said.entry()\n}\n" +
				"if copied, ok := h.Slot().copyOf(source, h.confidence); ok {",
		},
		{"a guess needs no confirming", "s.ConfirmThreshold(slot)*carriedShare", "1"},
		{"a copy is surer than its source", "min(limit, e.confidence)", "limit"},
	},
	"runtime/update_answer.go": {
		{"yes outweighs what was said", "(h.index); said != nil && !said.hasValueOf(&h)", "(h.index); said != nil && false"},
		{"no denies nothing", "!r.corrects && p.confirming == noIntent", "false"},
		{"a repeated weak value stays stuck", "said != nil && held.IsContested()", "said != nil && false"},
	},
	"runtime/update_intents.go": {
		{"no confirms a transaction", "r.settle(in, declined)", "r.settle(in, confirmed)"},
		{"a call under way starts again", "in.Transactional && r.phase(in) == calling", "false"},
		{"yes never confirms a transaction", "r.settle(in, confirmed)", "r.settle(in, filling)"},
	},
	"runtime/update_carry.go": {
		{"a link overwrites", "r.beliefAt(slot.index).Status() != Unset || isDisputed", "isDisputed"},
		{"a carried value needs no confirming", "s.ConfirmThreshold(slot) * carriedShare", "1"},
		{"values cross without a link", "range slot.links", "range s.schema.slots"},
	},
	"runtime/act_user.go": {
		{"dontcare stored as unset", "UserDontCare, confidence)", "UserDontCare, confidence)\nh.kind, h.summary = UserDeny, denySummary"},
		{"unknown stored as dontcare", "h.set(s, UserUnknown, confidence)", "h.set(s, UserDontCare, confidence)"},
	},
	"runtime/schema_slot.go": {
		{"NaN accepted", "return f >= 0 && f <= 1", "return !(f < 0 || f > 1)"},
	},
	"runtime/state.go": {
		{"<= for < at the threshold", "b.confidence < s.ConfirmThreshold(slot)", "b.confidence <= s.ConfirmThreshold(slot)"},
	},
	"runtime/state_progress.go": {
		{"a change is not confirmed again", "!s.beliefAt(slot.index).isSettled()", "slot == nil"},
	},
	"runtime/step_outcome.go": {
		{"success archives nothing", "s.beliefAt(slot.index).archive()", ""},
		{"a late outcome archives a newer order", "return a.call == last.id", "return true"},
		{"a repeated outcome ends the next order", "case isUnchanged, wasOpen && isAbandoned:", "case true, isAbandoned:"},
	},
	"runtime/snapshot.go": {
		{"a snapshot forgets what was settled", "r.Flags |= snapshot.Settled", "_ = r"},
	},
	"generated/travel/state.gen.go": {
		{"generated: Dynamic returns a copy", "return layout.State(s)", "return layout.State(new(*s))"},
	},
	"generated/travel/hotel/slots.gen.go": {
		{"generated: an enum prints the names of another", "return Area.Name(v)", "return Price.Name(PriceEnum(v))"},
		{"generated: a wrong default", "s.Guests.Or(1)", "s.Guests.Or(2)"},
		{"generated: ready without a required slot", "s.Name.IsSet() && s.Day.IsSet()", "s.Name.IsSet()"},
		{"generated: an argument from another slot", "args.Name, _ = s.Name.Get()", "args.Name, _ = s.Phone.Get()"},
	},
}
