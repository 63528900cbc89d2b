package en

import (
	"time"

	dates "github.com/dstgen/dstgen/internal/lang/calendar"
	"github.com/dstgen/dstgen/internal/lang/values"
)

type (
	days   = []values.HolidayDay
	annual = dates.Annual
)

// These are the earliest days of a month on which its first to fourth Monday, or other weekday, can fall.
const (
	first    = 1
	second   = 8
	third    = 15
	fourth   = 22
	lastOf31 = 25 // in a month of 31 days
)

var holidays = []values.HolidayName{
	{Words: list{"new years day", "new year day"}, Days: days{{Rule: annual{Month: time.January, Day: 1}}}},
	{Words: list{"new years"}, Days: days{
		{Rule: annual{Month: time.December, Day: 31}},
		{Rule: annual{Month: time.January, Day: 1}},
	}},
	{Words: list{"epiphany"}, Days: days{{Rule: annual{Month: time.January, Day: 6}}}},
	{Words: list{"orthodox christmas"}, Days: days{{Rule: annual{Month: time.January, Day: 7}}}},
	{Words: list{"burns night"}, Days: days{{Rule: annual{Month: time.January, Day: 25}}}},
	{Words: list{"australia day"}, Days: days{{Rule: annual{Month: time.January, Day: 26}}}},
	{Words: list{"groundhog day"}, Days: days{{Rule: annual{Month: time.February, Day: 2}}}},
	{Words: list{"waitangi day"}, Days: days{{Rule: annual{Month: time.February, Day: 6}}}},
	{Words: list{"valentines day", "valentines"}, Days: days{{Rule: annual{Month: time.February, Day: 14}}}},
	{Words: list{"st davids day", "saint davids day"}, Days: days{{Rule: annual{Month: time.March, Day: 1}}}},
	{
		Words: list{"st patricks day", "saint patricks day", "st paddys day"},
		Days:  days{{Rule: annual{Month: time.March, Day: 17}}},
	},
	{Words: list{"april fools", "april fools day"}, Days: days{{Rule: annual{Month: time.April, Day: 1}}}},
	{Words: list{"earth day"}, Days: days{{Rule: annual{Month: time.April, Day: 22}}}},
	{Words: list{"st georges day", "saint georges day"}, Days: days{{Rule: annual{Month: time.April, Day: 23}}}},
	{Words: list{"anzac day"}, Days: days{{Rule: annual{Month: time.April, Day: 25}}}},
	{Words: list{"may day"}, Days: days{{Rule: annual{Month: time.May, Day: 1}}}},
	{Words: list{"cinco de mayo"}, Days: days{{Rule: annual{Month: time.May, Day: 5}}}},
	{Words: list{"juneteenth"}, Days: days{{Rule: annual{Month: time.June, Day: 19}}}},
	{Words: list{"canada day"}, Days: days{{Rule: annual{Month: time.July, Day: 1}}}},
	{Words: list{"bastille day"}, Days: days{{Rule: annual{Month: time.July, Day: 14}}}},
	{Words: list{"halloween eve"}, Days: days{{Rule: annual{Month: time.October, Day: 30}}}},
	{Words: list{"halloween"}, Days: days{{Rule: annual{Month: time.October, Day: 31}}}},
	{Words: list{"all saints day"}, Days: days{{Rule: annual{Month: time.November, Day: 1}}}},
	{
		Words: list{"bonfire night", "guy fawkes night", "guy fawkes day"},
		Days:  days{{Rule: annual{Month: time.November, Day: 5}}},
	},
	{
		Words: list{"veterans day", "remembrance day", "armistice day"},
		Days:  days{{Rule: annual{Month: time.November, Day: 11}}},
	},
	{Words: list{"st andrews day", "saint andrews day"}, Days: days{{Rule: annual{Month: time.November, Day: 30}}}},
	{Words: list{"christmas eve", "xmas eve"}, Days: days{{Rule: annual{Month: time.December, Day: 24}}}},
	{
		Words: list{"christmas", "christmas day", "xmas", "xmas day"},
		Days:  days{{Rule: annual{Month: time.December, Day: 25}}},
	},
	{Words: list{"boxing day", "st stephens day"}, Days: days{{Rule: annual{Month: time.December, Day: 26}}}},
	{Words: list{"new years eve", "nye", "hogmanay"}, Days: days{{Rule: annual{Month: time.December, Day: 31}}}},

	{
		Words: list{"shrove tuesday", "pancake day", "pancake tuesday", "mardi gras"},
		Days:  days{{Rule: annual{Easter: dates.Western, Offset: -47}}},
	},
	{Words: list{"ash wednesday"}, Days: days{{Rule: annual{Easter: dates.Western, Offset: -46}}}},
	{Words: list{"mothering sunday"}, Days: days{{Rule: annual{Easter: dates.Western, Offset: -21}}}},
	{Words: list{"palm sunday"}, Days: days{{Rule: annual{Easter: dates.Western, Offset: -7}}}},
	{Words: list{"maundy thursday", "holy thursday"}, Days: days{{Rule: annual{Easter: dates.Western, Offset: -3}}}},
	{Words: list{"good friday"}, Days: days{{Rule: annual{Easter: dates.Western, Offset: -2}}}},
	{
		Words: list{"holy saturday", "easter saturday", "easter eve"},
		Days:  days{{Rule: annual{Easter: dates.Western, Offset: -1}}},
	},
	{Words: list{"easter", "easter sunday", "easter day"}, Days: days{{Rule: annual{Easter: dates.Western}}}},
	{Words: list{"easter monday"}, Days: days{{Rule: annual{Easter: dates.Western, Offset: 1}}}},
	{Words: list{"ascension day"}, Days: days{{Rule: annual{Easter: dates.Western, Offset: 39}}}},
	{
		Words: list{"pentecost", "whitsun", "whit sunday"},
		Days:  days{{Rule: annual{Easter: dates.Western, Offset: 49}}},
	},
	{Words: list{"whit monday"}, Days: days{{Rule: annual{Easter: dates.Western, Offset: 50}}}},
	{Words: list{"orthodox easter", "greek easter"}, Days: days{{Rule: annual{Easter: dates.Orthodox}}}},
	{Words: list{"orthodox good friday"}, Days: days{{Rule: annual{Easter: dates.Orthodox, Offset: -2}}}},
	{Words: list{"orthodox easter monday"}, Days: days{{Rule: annual{Easter: dates.Orthodox, Offset: 1}}}},

	{
		Words: list{"martin luther king day", "martin luther king jr day", "mlk day"},
		Days:  days{{Rule: annual{Month: time.January, Day: third, Moves: true, Weekday: time.Monday}}},
	},
	{
		Words: list{"presidents day", "washingtons birthday"},
		Days:  days{{Rule: annual{Month: time.February, Day: third, Moves: true, Weekday: time.Monday}}},
	},
	{
		Words: list{"early may bank holiday", "may day bank holiday"},
		Days:  days{{Rule: annual{Month: time.May, Day: first, Moves: true, Weekday: time.Monday}}},
	},
	{
		Words: list{"victoria day"},
		Days:  days{{Rule: annual{Month: time.May, Day: 18, Moves: true, Weekday: time.Monday}}},
	},
	{
		Words: list{"memorial day", "spring bank holiday", "late may bank holiday"},
		Days:  days{{Rule: annual{Month: time.May, Day: lastOf31, Moves: true, Weekday: time.Monday}}},
	},
	{
		Words: list{"august bank holiday", "summer bank holiday"},
		Days:  days{{Rule: annual{Month: time.August, Day: lastOf31, Moves: true, Weekday: time.Monday}}},
	},
	{Words: list{"labor day"}, Days: days{
		{
			Rule:    annual{Month: time.September, Day: first, Moves: true, Weekday: time.Monday},
			Regions: list{"US", "CA"},
		},
	}},
	{
		Words: list{"columbus day", "indigenous peoples day"},
		Days:  days{{Rule: annual{Month: time.October, Day: second, Moves: true, Weekday: time.Monday}}},
	},
	{
		Words: list{"remembrance sunday"},
		Days:  days{{Rule: annual{Month: time.November, Day: second, Moves: true, Weekday: time.Sunday}}},
	},
	{Words: list{"thanksgiving eve"}, Days: days{
		{
			Rule:    annual{Month: time.November, Day: fourth, Moves: true, Weekday: time.Thursday, Offset: -1},
			Regions: list{"US"},
		},
	}},
	{
		Words: list{"black friday"},
		Days:  days{{Rule: annual{Month: time.November, Day: fourth, Moves: true, Weekday: time.Thursday, Offset: 1}}},
	},
	{
		Words: list{"cyber monday"},
		Days:  days{{Rule: annual{Month: time.November, Day: fourth, Moves: true, Weekday: time.Thursday, Offset: 4}}},
	},

	{Words: list{"thanksgiving", "thanksgiving day"}, Days: days{
		{Rule: annual{Month: time.November, Day: fourth, Moves: true, Weekday: time.Thursday}, Regions: list{"US"}},
		{
			Rule:        annual{Month: time.October, Day: second, Moves: true, Weekday: time.Monday},
			Regions:     list{"CA"},
			OnlyIfNamed: true,
		},
	}},
	{Words: list{"mothers day"}, Days: days{
		{
			Rule:    annual{Month: time.May, Day: second, Moves: true, Weekday: time.Sunday},
			Regions: list{"US", "CA", "AU", "NZ", "IN"},
		},
		{Rule: annual{Easter: dates.Western, Offset: -21}, Regions: list{"GB", "IE"}},
	}},
	{Words: list{"fathers day"}, Days: days{
		{
			Rule:    annual{Month: time.June, Day: third, Moves: true, Weekday: time.Sunday},
			Regions: list{"US", "CA", "GB", "IE", "IN"},
		},
		{
			Rule:    annual{Month: time.September, Day: first, Moves: true, Weekday: time.Sunday},
			Regions: list{"AU", "NZ"},
		},
	}},
	{Words: list{"labour day"}, Days: days{
		{
			Rule:    annual{Month: time.September, Day: first, Moves: true, Weekday: time.Monday},
			Regions: list{"US", "CA"},
		},
		{Rule: annual{Month: time.May, Day: 1}, Regions: list{"IN", "SG"}},
		{
			Rule:        annual{Month: time.October, Day: fourth, Moves: true, Weekday: time.Monday},
			Regions:     list{"NZ"},
			OnlyIfNamed: true,
		},
	}},
	{Words: list{"independence day"}, Days: days{
		{Rule: annual{Month: time.July, Day: 4}, Regions: list{"US"}},
		{Rule: annual{Month: time.August, Day: 15}, Regions: list{"IN"}},
	}},

	// These follow other calendars. They are listed so that none is taken for a holiday above, or passed over.
	{Words: list{
		"chinese new year", "chinese new years day", "chinese new years eve", "lunar new year", "lunar new years day",
		"lunar new years eve", "diwali", "eid", "hanukkah", "passover", "rosh hashanah", "yom kippur",
	}},
}

var holidayWords = []values.Entry{
	{Keyword: values.Homonym, Words: list{"good friday", "may day", "epiphany", "us", "can"}},
}
