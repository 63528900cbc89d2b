package values

const (
	minutesPerHour = 60
	hoursPerDay    = 24
	minutesPerDay  = hoursPerDay * minutesPerHour
)

// A DayPart says which half of the clock an hour is in.
type DayPart int64

// The parts of the day.
const (
	anyPart DayPart = iota
	Morning
	Midday
	Afternoon
	Evening
	Night

	// These are for languages that divide the day otherwise.
	Forenoon      // a morning whose 12 may be noon: "las doce de la mañana"
	LongAfternoon // it lasts until dark: "las nueve de la tarde"
	LateNight     // it starts late and lasts until dawn: "5 Uhr nachts"
)

func (d DayPart) isMorning() bool { return d == Morning || d == Forenoon }

// namedHours has the first and last hour that people name in each part of the day.
// The last is past 24 for a part that runs through midnight.
var namedHours = [...]struct{ first, last int64 }{
	Morning:   {0, 11},
	Midday:    {11, 15},
	Afternoon: {12, 20},
	Evening:   {15, 24},
	Night:     {17, 28},

	Forenoon:      {0, 11},
	LongAfternoon: {12, 22},
	LateNight:     {19, 30},
}

// A face is a time as it was said, before it is placed in the day.
type face struct {
	hour, minute int64
	offset       int64 // minutes, for "past" and "to"
	style        style
	plain        bool   // it could as well be a number
	article      *token // the HourArticle before it, if it has one

	meridiem    int64
	hasMeridiem bool
	part        DayPart
}

// A style is what the way of writing an hour says about the clock.
type style uint8

const (
	twelveHour   style = iota // "7", "seven thirty"
	written                   // "7:30", which some regions write only in the morning
	mostlyFormal              // "10:30", which is also canonical text
	formal                    // "07:30", "noon"
)

// place puts a face in the day.
func (p *parser) place(f face) Reading {
	if f.hour > 24 || f.minute > 59 || f.hour == 24 && f.minute > 0 {
		return expected("a time from 00:00 to 24:00, without seconds")
	}
	at := func(hour int64) int64 {
		return modulo(hour*minutesPerHour+f.minute+f.offset, minutesPerDay)
	}
	am, pm := f.hour%12, f.hour%12+12
	fixed := f.hour == 0 || f.hour > 12

	hour := f.hour
	switch {
	case f.hasMeridiem || f.part != anyPart:
		if f.part.isMorning() && f.hour == 12 && f.offset < 0 && !f.hasMeridiem { // "quarter to 12 in the morning"
			return one(at(pm))
		}
		if f.part == Forenoon && f.hour == 12 && !f.hasMeridiem {
			return either(at(am), at(pm))
		}
		hour = am
		if !f.allows(am) {
			hour = pm
		}
		if !f.allows(hour) || fixed && hour != f.hour%24 {
			return expected("an hour that agrees with its part of the day")
		}
	case f.hour == 24 && f.offset == 0:
		return one(minutesPerDay)
	case fixed || f.style == formal || p.Clock24:
	case f.style == mostlyFormal && !p.Clock12, f.style == written && p.Writes24:
		return ranked(at(hour), at(hour+12))
	default:
		return either(at(am), at(pm))
	}
	if at(hour) == 0 {
		return ranked(0, minutesPerDay)
	}
	return one(at(hour))
}

// allows reports whether an hour of the 24 agrees with the words around it.
func (f face) allows(hour int64) bool {
	if f.hasMeridiem && hour/12*12 != f.meridiem {
		return false
	}
	if f.part == anyPart {
		return true
	}
	first, last := namedHours[f.part].first, namedHours[f.part].last
	if f.hasMeridiem && f.part == Night { // "5 am at night" is odd, but clear
		last = hoursPerDay + 6
	}
	return hour >= first && hour <= last || hour+hoursPerDay <= last
}
