package es

import "github.com/dstgen/dstgen/internal/lang"

var answerWords = lang.AnswerWords{Stem: sentenceWords.Stem, Variants: func(string) []string { return nil }}
