package es

import "github.com/dstgen/dstgen/internal/lang"

var (
	usual = lang.Conventions{DayFirst: true, DecimalComma: true}

	commaAnd24 = lang.Conventions{DayFirst: true, DecimalComma: true, Clock: lang.Writes24}
	commaAnd12 = lang.Conventions{DayFirst: true, DecimalComma: true, Clock: lang.Writes12}
	pointAnd12 = lang.Conventions{DayFirst: true, Clock: lang.Writes12}
	eitherDate = lang.Conventions{DayFirst: true, MonthFirst: true, Clock: lang.Writes12}

	conventions = map[string]lang.Conventions{
		"ES": commaAnd24,
		"CO": commaAnd12, "VE": commaAnd12,
		"419": pointAnd12, "MX": pointAnd12, "PE": pointAnd12, "DO": pointAnd12,
		"GT": pointAnd12, "HN": pointAnd12, "NI": pointAnd12, "SV": pointAnd12, "CU": pointAnd12,
		"US": eitherDate, "PR": eitherDate, "PA": eitherDate,
	}
)
