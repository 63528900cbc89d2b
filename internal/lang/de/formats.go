package de

import "github.com/dstgen/dstgen/internal/lang/formats"

var formatWords = formats.Language{}
