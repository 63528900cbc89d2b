package de

import "github.com/dstgen/dstgen/internal/lang"

var supportWords = lang.SupportWords{}
