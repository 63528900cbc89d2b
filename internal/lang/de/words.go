package de

import "github.com/dstgen/dstgen/internal/lang/words"

var sentenceWords = words.Language{Ampersand: "und"}
