package main

// ruleFaults break lists, records and the rules between slots, which only the takeaway schema has.
var ruleFaults = map[string][]fault{
	"runtime/update_list.go": {
		{"a full list drops a value in silence", "if isFull {", "if false {"},
		{"a denial isn't remembered", "sort: exclude, cause", "sort: dropOne, cause"},
		{"a weak denial takes out a sure value", "confidence >= r.ConfirmThreshold(slot) ||", "true ||"},
		{"dontcare drops the exclusions", "if !l.at(i).isExcluded {", "if true {"},
	},
	"runtime/state_list.go": {
		{"letter case tells items apart", "strings.EqualFold(a.text, b.text)", "a.text == b.text"},
	},
	"runtime/update_records.go": {
		{"the wrong record is removed", "r.removeRecord(list, record)", "r.removeRecord(list, 0)"},
		{"a record may leave a gap", "return slot.record <= t.named", "return slot.record-1 <= t.named"},
		{
			"a changed record needs no new yes",
			"ofList.isAltered = ofList.isAltered || hasChanged",
			"if field.record < count {\nreturn\n}\nofList.isAltered = ofList.isAltered || hasChanged",
		},
	},
	"runtime/update_remove.go": {
		{"a weak remove applies", "!r.isSureOf(h) || record", "record"},
	},
	"runtime/update_order.go": {
		{"the same day counts as after", "held.value.number <= earlier.number", "held.value.number < earlier.number"},
		{"a wrong correction erases the old value", "*held = old.belief", "_ = old"},
	},
	"runtime/state_ready.go": {
		{"required_if is ignored", "return len(conditions) > 0", "return false"},
		{"a record's required field is ignored", "if !s.isFilled(fields[at]) {", "if false {"},
	},
	"runtime/value_parse.go": {
		{"a bound from today is a day late", "min(most, today+int64(days))", "min(most, today+int64(days)+1)"},
	},
	"runtime/snapshot_list.go": {
		{"a snapshot forgets an exclusion", "r.Flags |= snapshot.Excluded", ""},
	},
	"generated/takeaway/shop/slots.gen.go": {
		{"generated: ready with an incomplete record", "complete && ok", "complete || ok"},
		{"generated: a list is left out of a record", "record.Toppings = f.Toppings.Get()", ""},
	},
}
