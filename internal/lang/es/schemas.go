package es

import "github.com/dstgen/dstgen/internal/lang"

var schemaWords = lang.SchemaWords{Singular: func(word string) string { return word }}
