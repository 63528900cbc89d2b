package es

import "github.com/dstgen/dstgen/internal/lang/words"

var sentenceWords = words.Language{Ampersand: "y"}
