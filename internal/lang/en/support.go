package en

import "github.com/dstgen/dstgen/internal/lang"

var supportWords = lang.SupportWords{
	DontCare: list{
		"any", "anything", "anywhere", "anytime", "anyone", "whatever", "whichever", "whenever", "wherever",
		"either", "care", "mind", "matter", "preference", "fussy", "picky", "flexible",
	},
	DontKnow: list{"know", "dunno", "idea", "sure", "unsure", "remember", "forget", "forgot", "clue"},
	Reference: list{
		"same", "there", "then", "that", "it", "this", "those", "them", "too", "also", "round", "around", "swap",
		"reverse", "back",
	},
	Removal: list{
		"remove", "drop", "forget", "cancel", "scrap", "scratch", "delete", "clear", "skip", "lose", "ditch", "rid",
		"off", "out", "away", "hold", "leave", "minus", "no", "not", "none", "never", "without", "dont",
		"cant", "cannot", "except", "exclude", "avoid", "hate", "allergic", "allergy", "free", "change", "swap",
		"switch", "replace", "make", "rather", "actually",
	},
	Replacement: list{"only", "just", "instead"},
	Addition:    list{"another", "more", "add", "also", "plus", "extra", "again", "same", "too", "twice", "double"},
	Another:     list{"another", "more", "additional", "other"},
	Undo:        list{"undo", "back", "previous", "restart", "reset", "over", "scratch", "beginning", "fresh", "afresh", "wipe"},
	Move:        list{"change", "move", "switch", "push", "shift", "reschedule", "raise", "increase", "reduce"},
	Places: [][]string{
		{"first", "1st"}, {"second", "2nd"}, {"third", "3rd"}, {"fourth", "4th"}, {"fifth", "5th"}, {"sixth", "6th"},
		{"seventh", "7th"}, {"eighth", "8th"}, {"ninth", "9th"}, {"tenth", "10th"},
	},
	LastPlace: list{"last", "latest", "that", "it"},
	AllPlaces: list{"all", "both", "everything", "them", "those", "these"},
	LowerEnd: list{
		"from", "after", "since", "start", "begin", "first", "earliest", "min", "minimum", "least", "leave", "leaving",
		"depart", "checkin",
	},
	UpperEnd: list{
		"by", "before", "until", "end", "last", "latest", "max", "maximum", "most", "arrive", "arrival", "return",
		"checkout", "deadline", "budget", "limit",
	},
	AroundTimes: list{"at", "on", "for", "the"},
}
