// Package en describes English. It is plain data, which costs a program nothing when it starts.
package en

import "github.com/dstgen/dstgen/internal/lang"

// Language is English.
var Language = &lang.Language{
	Values:  &valueWords,
	Formats: &formatWords,
	Words:   &sentenceWords,
	Schemas: &schemaWords,
	Support: &supportWords,
	Consent: &consentWords,
}

type list = []string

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
	AroundTimes: list{"at", "on", "for", "the"},
}
