// Package es describes Spanish. Its tables were written by a language model, and no native speaker has reviewed them.
package es

import "github.com/dstgen/dstgen/internal/lang"

// Language is Spanish.
var Language = &lang.Language{
	Code:    "es",
	Usual:   usual,
	Regions: conventions,
	Values:  &valueWords,
	Formats: &formatWords,
	Words:   &sentenceWords,
	Clauses: clauseWords,
	Schemas: &schemaWords,
	People:  &peopleWords,
	Answers: &answerWords,
	Support: &supportWords,
	Consent: &consentWords,
	Repair:  &repairWords,
	Replies: &replyWords,
}

type list = []string
