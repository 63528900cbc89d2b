package de

import "github.com/dstgen/dstgen/internal/lang"

var repairWords = lang.RepairWords{}
