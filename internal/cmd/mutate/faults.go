package main

// A fault replaces the first occurrence of some text in a file.
type fault struct{ name, file, old, faulty string }

const (
	update   = "runtime/update.go"
	reduce   = "runtime/reduce.go"
	answer   = "runtime/answer.go"
	progress = "runtime/progress.go"
	carry    = "runtime/carry.go"
	state    = "generated/travel/state.gen.go"
	hotel    = "generated/travel/hotel/slots.gen.go"
)

var faults = []fault{
	{"informs before denials", update, "if b := s.beliefAt(h.index); b.holds(h) {\n\t\t\t\t\tb.weaken(h.confidence)\n\t\t\t\t}",
		"defer func() {\nif b := s.beliefAt(h.index); b.holds(h) {\nb.weaken(h.confidence)\n}\n}()"},
	{"<= for < at the ratio", update, "h.confidence >= s.OverwriteRatio()", "h.confidence > s.OverwriteRatio()"},
	{"any value overwrites", update, "h.confidence >= s.OverwriteRatio()*b.confidence", "h.confidence >= 0"},
	{"the ratio left out", update, "s.OverwriteRatio()*b.confidence", "b.confidence"},
	{"max for noisy-or", update, "1 - float32((1-held)*(1-added))", "added"},
	{"sum for noisy-or", update, "1 - float32((1-held)*(1-added))", "held + added"},
	{"rounding lowers agreement", update, "sum > held", "true"},
	{"< for <= when a denial reaches 0", update, "b.confidence <= 0", "b.confidence < 0"},
	{"a denial always unsets", update, "b.confidence -= by", "b.confidence = 0"},
	{"a denial hits any value", update, "b := s.beliefAt(h.index); b.holds(h) {", "b := s.beliefAt(h.index); b.IsSet() {"},
	{"texts are not compared", update, "sameText(b.value.text, h.value.text)", "true"},
	{"reinforcing keeps the old turn", update, "newStamp(d.turn, h.mark)|b.stamp&settledBit", "b.stamp"},
	{"ignored informs are not counted", update, "b.stamp += 1 << extraShift", "_ = b"},
	{"a refused update counts as a turn", reduce, "err != nil {\n\t\treturn err", "err != nil {\n\t\ts.dialogue().turn++\n\t\treturn err"},
	{"dontcare stored as unset", "runtime/hypothesis.go", "h.set(s, actInform, DontCare, confidence)", "h.set(s, actDeny, DontCare, confidence)"},
	{"unknown stored as dontcare", "runtime/hypothesis.go", "h.set(s, actInform, Unknown, confidence)", "h.set(s, actInform, DontCare, confidence)"},
	{"NaN accepted", "runtime/slot.go", "return f >= 0 && f <= 1", "return !(f < 0 || f > 1)"},
	{"requested not cleared", update, "m.keep(lasting)", "m.keep(lasting | requested)"},
	{"a question never expires", update, "m.keep(lasting)", "m.keep(lasting | confirming)"},
	{"an offer lasts one turn", update, "m.keep(lasting)", "m.keep(told)"},
	{"<= for < at the threshold", "runtime/state.go", "b.confidence < s.ConfirmThreshold(slot)", "b.confidence <= s.ConfirmThreshold(slot)"},
	{"the last value wins", reduce, "best := r.proposal(h.index); h.confidence >= best.confidence", "best := r.proposal(h.index); true"},
	{"the first of two equals wins", reduce, "best := r.proposal(h.index); h.confidence >= best", "best := r.proposal(h.index); h.confidence > best"},
	{"references from the new state", reduce, "if copied, ok := h.Slot().copyOf(r.Recall(from), h.confidence); ok {",
		"source := r.Recall(from)\n\t\tif said := r.proposal(from.index); said != nil {\n\t\t\tsource = said.entry()\n\t\t}\n" +
			"\t\tif copied, ok := h.Slot().copyOf(source, h.confidence); ok {"},
	{"a copy is surer than its source", reduce, "min(limit, e.confidence)", "limit"},
	{"yes outweighs what was said", answer, "said != nil && (said.mark != h.mark || said.value != h.value)", "said != nil && false"},
	{"no denies nothing", answer, "slot != nil && p.confirming == 0", "slot != nil && false"},
	{"a repeated weak value stays stuck", answer, "said != nil && held.IsContested()", "said != nil && false"},
	{"a change is not confirmed again", progress, "stamp&settledBit == 0 {\n\t\t\treturn filling", "stamp&settledBit == 1 {\n\t\t\treturn filling"},
	{"no confirms a transaction", progress, "r.settle(in, declined)", "r.settle(in, confirmed)"},
	{"yes never confirms a transaction", progress, "r.settle(in, confirmed)", "r.settle(in, filling)"},
	{"a link overwrites", carry, "r.beliefAt(slot.index).Status() != Unset || t.deniesAny", "t.deniesAny"},
	{"a carried value needs no confirming", carry, "r.ConfirmThreshold(slot) * carriedShare", "1"},
	{"values cross without a link", carry, "range slot.links", "range r.schema.slots"},
	{"success archives nothing", "runtime/say.go", "s.beliefAt(slot.index).archive()", "_ = slot"},
	{"a snapshot forgets what was settled", "runtime/snapshot.go", "r.Flags |= snapshot.Settled", "_ = r"},

	{"generated: Dynamic returns a copy", state, "return layout.State(s)", "return layout.State(new(*s))"},
	{"generated: an enum prints the names of another", hotel, "String() string { return Area.Name(v) }", "String() string { return Price.Name(PriceEnum(v)) }"},
	{"generated: a wrong default", hotel, "s.Guests.Or(1)", "s.Guests.Or(2)"},
	{"generated: ready without a required slot", hotel, "s.Name.IsSet() && s.Day.IsSet()", "s.Name.IsSet()"},
	{"generated: an argument from another slot", hotel, "args.Name, _ = s.Name.Get()", "args.Name, _ = s.Phone.Get()"},
}
