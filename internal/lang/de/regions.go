package de

import "github.com/dstgen/dstgen/internal/lang"

var (
	usual            = lang.Conventions{DayFirst: true, DecimalComma: true, Clock: lang.Writes24}
	withDecimalPoint = lang.Conventions{DayFirst: true, Clock: lang.Writes24}

	conventions = map[string]lang.Conventions{"CH": withDecimalPoint, "LI": withDecimalPoint}
)
