package de

import "github.com/dstgen/dstgen/internal/lang/values"

var valueWords = values.Language{}
