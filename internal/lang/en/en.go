// Package en describes English. It is plain data, which costs a program nothing when it starts.
package en

import "github.com/dstgen/dstgen/internal/lang"

// Language is English.
var Language = &lang.Language{
	Code:      "en",
	Regions:   conventions,
	Elsewhere: &elsewhere,
	Values:    &valueWords,
	Formats:   &formatWords,
	Words:     &sentenceWords,
	Clauses:   clauseWords,
	Schemas:   &schemaWords,
	People:    &peopleWords,
	Answers:   &answerWords,
	Support:   &supportWords,
	Consent:   &consentWords,
	Repair:    &repairWords,
	Replies:   &replyWords,
}

type list = []string
