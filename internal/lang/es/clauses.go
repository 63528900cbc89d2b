package es

import "github.com/dstgen/dstgen/internal/lang/clauses"

var clauseWords = clauses.Language{}
