package es

import "github.com/dstgen/dstgen/internal/lang"

var supportWords = lang.SupportWords{}
