package de

import (
	"time"

	"github.com/dstgen/dstgen/internal/lang/calendar"
	"github.com/dstgen/dstgen/internal/lang/values"
)

var valueHolidays = []values.HolidayName{
	{Words: list{"neujahr", "neujahrstag"}, Days: holidayOn(time.January, 1)},
	{Words: list{"heilige drei könige", "heiligen drei könige", "dreikönigstag", "dreikönig"}, Days: holidayOn(time.January, 6)},
	{Words: list{"valentinstag"}, Days: holidayOn(time.February, 14)},
	{Words: list{"frauentag", "weltfrauentag"}, Days: holidayOn(time.March, 8)},
	{Words: list{"tag der arbeit", "maifeiertag"}, Days: holidayOn(time.May, 1)},
	{Words: list{"mariä himmelfahrt"}, Days: holidayOn(time.August, 15)},
	{Words: list{"tag der deutschen einheit", "tag der einheit"}, Days: holidayOn(time.October, 3)},
	{Words: list{"halloween", "reformationstag"}, Days: holidayOn(time.October, 31)},
	{Words: list{"allerheiligen"}, Days: holidayOn(time.November, 1)},
	{Words: list{"nikolaustag", "nikolaus"}, Days: holidayOn(time.December, 6)},
	{
		Words: list{"heiligabend", "heilig abend", "heiliger abend", "heiligen abend", "weihnachtsabend"},
		Days:  holidayOn(time.December, 24),
	},
	{Words: list{"weihnachten", "weihnacht"}, Days: holidayOn(time.December, 25)},
	{
		Words:  list{"weihnachtstag", "weihnachtsfeiertag"},
		Days:   holidayOn(time.December, 25),
		Series: []values.HolidayName{{Days: holidayOn(time.December, 25)}, {Days: holidayOn(time.December, 26)}},
	},
	{Words: list{"silvester", "sylvester", "silvesterabend"}, Days: holidayOn(time.December, 31)},

	{Words: list{"rosenmontag"}, Days: holidayFromEaster(-48)},
	{Words: list{"aschermittwoch"}, Days: holidayFromEaster(-46)},
	{Words: list{"palmsonntag"}, Days: holidayFromEaster(-7)},
	{Words: list{"gründonnerstag"}, Days: holidayFromEaster(-3)},
	{Words: list{"karfreitag"}, Days: holidayFromEaster(-2)},
	{Words: list{"karsamstag", "ostersamstag"}, Days: holidayFromEaster(-1)},
	{Words: list{"ostern", "ostersonntag"}, Days: holidayFromEaster(0)},
	{Words: list{"ostermontag"}, Days: holidayFromEaster(1)},
	{Words: list{"christi himmelfahrt", "himmelfahrt"}, Days: holidayFromEaster(39)},
	{Words: list{"pfingsten", "pfingstsonntag"}, Days: holidayFromEaster(49)},
	{Words: list{"pfingstmontag"}, Days: holidayFromEaster(50)},
	{Words: list{"fronleichnam"}, Days: holidayFromEaster(60)},

	{Words: list{"muttertag"}, Days: []values.HolidayDay{{Rule: holidaySunday(time.May, 8)}}},
	{
		Words: list{"vatertag"},
		Days: []values.HolidayDay{
			{Rule: calendar.Annual{Easter: calendar.Western, Offset: 39}, Regions: list{"DE"}},
			{Rule: holidaySunday(time.June, 8), Regions: list{"AT"}, OnlyIfNamed: true},
			{Rule: holidaySunday(time.June, 1), Regions: list{"CH"}, OnlyIfNamed: true},
		},
	},
	{
		Words: list{"nationalfeiertag"},
		Days: []values.HolidayDay{
			{Rule: calendar.Annual{Month: time.October, Day: 3}, Regions: list{"DE"}, OnlyIfNamed: true},
			{Rule: calendar.Annual{Month: time.October, Day: 26}, Regions: list{"AT"}, OnlyIfNamed: true},
			{Rule: calendar.Annual{Month: time.August, Day: 1}, Regions: list{"CH"}, OnlyIfNamed: true},
		},
	},
	{
		Words: list{"advent", "adventssonntag"},
		Series: []values.HolidayName{
			{Days: []values.HolidayDay{{Rule: holidaySunday(time.November, 27)}}},
			{Days: []values.HolidayDay{{Rule: holidaySunday(time.December, 4)}}},
			{Days: []values.HolidayDay{{Rule: holidaySunday(time.December, 11)}}},
			{Days: []values.HolidayDay{{Rule: holidaySunday(time.December, 18)}}},
		},
	},

	// These last several days or follow other calendars. They are listed so that none is passed over.
	{Words: list{"karneval", "fasching", "chinesisches neujahr", "ramadan", "zuckerfest", "chanukka"}},
}

func holidayOn(month time.Month, day int) []values.HolidayDay {
	return []values.HolidayDay{{Rule: calendar.Annual{Month: month, Day: day}}}
}

func holidayFromEaster(days int64) []values.HolidayDay {
	return []values.HolidayDay{{Rule: calendar.Annual{Easter: calendar.Western, Offset: days}}}
}

// holidaySunday returns the first Sunday from a date on.
func holidaySunday(month time.Month, day int) calendar.Annual {
	return calendar.Annual{Month: month, Day: day, Moves: true, Weekday: time.Sunday}
}
