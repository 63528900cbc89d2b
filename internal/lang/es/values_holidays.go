package es

import (
	"time"

	"github.com/dstgen/dstgen/internal/lang/calendar"
	"github.com/dstgen/dstgen/internal/lang/values"
)

var valueHolidays = []values.HolidayName{
	{Words: list{"año nuevo", "día de año nuevo"}, Days: holidayOn(time.January, 1)},
	{Words: list{"noche de reyes"}, Days: holidayOn(time.January, 5)},
	{
		Words: list{"día de reyes", "reyes magos", "día de los reyes magos", "día de los reyes", "reyes", "epifanía"},
		Days:  holidayOn(time.January, 6),
	},
	{Words: list{"san valentín", "día de san valentín", "día de los enamorados"}, Days: holidayOn(time.February, 14)},
	{Words: list{"día de la mujer", "día internacional de la mujer"}, Days: holidayOn(time.March, 8)},
	{
		Words: list{"día del trabajo", "día del trabajador", "día de los trabajadores", "día internacional del trabajo"},
		Days:  holidayOn(time.May, 1),
	},
	{Words: list{"día de la hispanidad", "día de la raza"}, Days: holidayOn(time.October, 12)},
	{Words: list{"halloween", "noche de brujas"}, Days: holidayOn(time.October, 31)},
	{Words: list{"todos los santos", "día de todos los santos"}, Days: holidayOn(time.November, 1)},
	{Words: list{"día de muertos", "día de los muertos", "día de los difuntos"}, Days: holidayOn(time.November, 2)},
	{Words: list{"día de la inmaculada", "inmaculada concepción"}, Days: holidayOn(time.December, 8)},
	{Words: list{"nochebuena", "noche buena", "víspera de navidad"}, Days: holidayOn(time.December, 24)},
	{Words: list{"navidad", "día de navidad"}, Days: holidayOn(time.December, 25)},
	{Words: list{"día de los inocentes", "día de los santos inocentes"}, Days: holidayOn(time.December, 28)},
	{Words: list{"nochevieja", "noche vieja", "fin de año", "víspera de año nuevo"}, Days: holidayOn(time.December, 31)},

	{Words: list{"martes de carnaval"}, Days: holidayFromEaster(-47)},
	{Words: list{"miércoles de ceniza"}, Days: holidayFromEaster(-46)},
	{Words: list{"domingo de ramos"}, Days: holidayFromEaster(-7)},
	{Words: list{"jueves santo"}, Days: holidayFromEaster(-3)},
	{Words: list{"viernes santo"}, Days: holidayFromEaster(-2)},
	{Words: list{"sábado santo", "sábado de gloria"}, Days: holidayFromEaster(-1)},
	{Words: list{"pascua", "día de pascua", "domingo de pascua", "domingo de resurrección"}, Days: holidayFromEaster(0)},
	{Words: list{"lunes de pascua"}, Days: holidayFromEaster(1)},
	{Words: list{"pentecostés", "domingo de pentecostés"}, Days: holidayFromEaster(49)},

	{
		Words: list{"acción de gracias", "día de acción de gracias"},
		Days:  []values.HolidayDay{{Rule: calendar.Annual{Month: time.November, Day: 22, Moves: true, Weekday: time.Thursday}}},
	},
	{
		Words: list{"viernes negro", "black friday"},
		Days:  []values.HolidayDay{{Rule: calendar.Annual{Month: time.November, Day: 23, Moves: true, Weekday: time.Friday}}},
	},
	{
		Words: list{"día de la madre", "día de las madres"},
		Days: []values.HolidayDay{
			{Rule: holidaySunday(time.May, 1), Regions: list{"ES"}},
			{Rule: calendar.Annual{Month: time.May, Day: 10}, Regions: list{"MX", "GT", "SV"}},
			{Rule: holidaySunday(time.May, 8), Regions: list{"US", "CO", "CL", "PE", "VE", "EC"}, OnlyIfNamed: true},
			{Rule: holidaySunday(time.October, 15), Regions: list{"AR"}, OnlyIfNamed: true},
		},
	},
	{
		Words: list{"día del padre"},
		Days: []values.HolidayDay{
			{Rule: calendar.Annual{Month: time.March, Day: 19}, Regions: list{"ES", "BO", "HN"}},
			{Rule: holidaySunday(time.June, 15), Regions: list{"MX", "US", "AR", "CO", "CL", "PE", "VE", "EC"}},
		},
	},
	{
		Words: list{"día de la constitución"},
		Days: []values.HolidayDay{
			{Rule: calendar.Annual{Month: time.December, Day: 6}, Regions: list{"ES"}},
			{Rule: calendar.Annual{Month: time.February, Day: 5}, Regions: list{"MX"}},
		},
	},
	{
		Words: list{"día de la independencia", "día de independencia"},
		Days: []values.HolidayDay{
			{Rule: calendar.Annual{Month: time.September, Day: 16}, Regions: list{"MX"}, OnlyIfNamed: true},
			{Rule: calendar.Annual{Month: time.July, Day: 9}, Regions: list{"AR"}, OnlyIfNamed: true},
			{Rule: calendar.Annual{Month: time.July, Day: 20}, Regions: list{"CO"}, OnlyIfNamed: true},
			{Rule: calendar.Annual{Month: time.September, Day: 18}, Regions: list{"CL"}, OnlyIfNamed: true},
			{Rule: calendar.Annual{Month: time.July, Day: 28}, Regions: list{"PE"}, OnlyIfNamed: true},
			{Rule: calendar.Annual{Month: time.July, Day: 5}, Regions: list{"VE"}, OnlyIfNamed: true},
			{Rule: calendar.Annual{Month: time.July, Day: 4}, Regions: list{"US"}, OnlyIfNamed: true},
		},
	},

	// These last several days or follow other calendars. They are listed so that none is passed over.
	{Words: list{"semana santa", "carnaval", "navidades", "año nuevo chino", "ramadán"}},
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
