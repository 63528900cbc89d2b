package es

import "github.com/dstgen/dstgen/internal/lang"

var consentWords = lang.ConsentWords{}
