package en

import "github.com/dstgen/dstgen/internal/lang"

var conventions = map[string]lang.Conventions{
	"US": {MonthFirst: true, Clock: lang.Writes12},
	"PH": {MonthFirst: true, Clock: lang.Writes12},
	"CA": {MonthFirst: true, DayFirst: true, Clock: lang.Writes12},
	"GB": {DayFirst: true},
	"IE": {DayFirst: true},
	"AU": {DayFirst: true, Clock: lang.Writes12},
	"NZ": {DayFirst: true, Clock: lang.Writes12},
	"IN": {DayFirst: true, Clock: lang.Writes12},
	"PK": {DayFirst: true, Clock: lang.Writes12},
	"SG": {DayFirst: true, Clock: lang.Writes12},
	"HK": {DayFirst: true, Clock: lang.Writes12},
	"MY": {DayFirst: true, Clock: lang.Writes12},
	"NG": {DayFirst: true},
	"KE": {DayFirst: true},
	"ZA": {DayFirst: true},
}

// elsewhere leaves the order open, since English speakers of other regions may follow either.
var elsewhere = lang.Conventions{MonthFirst: true, DayFirst: true}
