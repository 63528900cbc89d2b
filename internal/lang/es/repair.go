package es

import "github.com/dstgen/dstgen/internal/lang"

var repairWords = lang.RepairWords{}
