package main

// A fault puts a wrong expression in the place of the first right one in a function.
// Both are evaluated, so neither may have an effect.
type fault struct{ name, function, right, wrong string }

// faults are those that no negation gives, by the file that they go into.
var faults = map[string][]fault{
	"runtime/update.go": {
		{"max for noisy-or", "noisyOr", "1 - float32((1-held)*(1-added))", "added"},
		{"sum for noisy-or", "noisyOr", "1 - float32((1-held)*(1-added))", "held + added"},
		{"< for <= when a denial reaches 0", "weaken", "b.confidence <= 0", "b.confidence < 0"},
		{"a question never expires", "apply", "lasting", "lasting | confirming"},
	},
	"runtime/update_context.go": {
		{"a copy is surer than its source", "copyOf", "min(limit, e.confidence)", "limit"},
		{"the first of two equals wins", "propose", "h.confidence >= best.confidence", "h.confidence > best.confidence"},
		{"an unclear value isn't asked again", "gather", "UserUnclear", "UserKind(0)"},
	},
	"runtime/update_answer.go": {
		{"no to a bool question stores true", "answerBool", "cause == CauseYes", "true"},
		{"a select takes one of several offers blindly", "takeOffer", "!r.has(slot, several)", "true"},
	},
	"runtime/update_intents.go": {
		{"a weak yes allows a call", "readConfirmation", "!r.isSure(&r.answer)", "false"},
		{"a yes with a strong no allows a call", "readConfirmation", "!r.hasReservation", "true"},
		{"restarting a transaction repeats its call", "start", "r.phase(in) == calling", "false"},
	},
	"runtime/update_carry.go": {
		{"a link reads the wrong source", "linkedValue", "s.Latest(from)", "s.Recall(from)"},
		{"values cross without a link", "linkedValue", "slot.links", "slot.service.Slots"},
		{"a carried value needs no confirming", "linkedValue", "carriedShare", "float32(1)"},
	},
	"runtime/update_order.go": {
		{"the same day counts as after", "isOutOfOrder", "earlier.number", "earlier.number - 1"},
	},
	"runtime/update_records.go": {
		{"a record may leave a gap", "reaches", "slot.record", "slot.record - 1"},
	},
	"runtime/state.go": {
		{"<= for < at the threshold", "isWeak", "b.confidence < s.ConfirmThreshold(slot)", "b.confidence <= s.ConfirmThreshold(slot)"},
	},
	"runtime/schema_slot.go": {
		{"NaN is a confidence", "isShare", "f >= 0 && f <= 1", "!(f < 0 || f > 1)"},
	},
	"generated/travel/state.gen.go": {
		{"Dynamic returns a copy", "Dynamic", "s", "new(*s)"},
	},
	"generated/travel/hotel/slots.gen.go": {
		{"an enum prints the names of another", "String", "Area.Name(v)", "Price.Name(PriceEnum(v))"},
		{"a wrong default", "BookRoom", "s.Guests.Or(1)", "s.Guests.Or(2)"},
		{"ready without a required slot", "BookRoom", "s.Day.IsSet()", "true"},
		{"an argument from another slot", "BookRoom", "s.Name", "s.Phone"},
	},
	"generated/takeaway/shop/slots.gen.go": {
		{"ready with an incomplete record", "valuesOfPizzasFields", "complete && ok", "complete || ok"},
	},
}
