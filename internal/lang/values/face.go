package values

const minutesPerDay = 24 * 60

// A dayPart says which half of the clock an hour is in.
type dayPart int64

const (
	anyPart dayPart = iota
	morning
	midday
	afternoon
	evening
	night
)

// hours returns the first and last hour that people name in a part of the day.
// The last is past 24 for one that runs through midnight.
func (d dayPart) hours() (first, last int64) {
	bounds := [...][2]int64{morning: {0, 11}, midday: {11, 15}, afternoon: {12, 20}, evening: {15, 24}, night: {17, 28}}[d]
	return bounds[0], bounds[1]
}

// A face is a time as it was said, before it is placed in the day.
type face struct {
	hour, minute int64
	offset       int64 // minutes, for "past" and "to"
	style        style
	plain        bool // it could as well be a number

	meridiem    int64
	hasMeridiem bool
	part        dayPart
}

// A style is what the way of writing an hour says about the clock.
type style uint8

const (
	twelveHour   style = iota // "7", "seven thirty"
	mostlyFormal              // "10:30", which is also canonical text
	formal                    // "07:30", "noon"
)

// place puts a face in the day.
func (p *parser) place(f face) Reading {
	if f.hour > 24 || f.minute > 59 || f.hour == 24 && f.minute > 0 {
		return expected("a time from 00:00 to 24:00, without seconds")
	}
	at := func(hour int64) int64 {
		return ((hour*60+f.minute+f.offset)%minutesPerDay + minutesPerDay) % minutesPerDay
	}
	am, pm := f.hour%12, f.hour%12+12
	fixed := f.hour == 0 || f.hour > 12

	hour := f.hour
	switch {
	case f.hasMeridiem || f.part != anyPart:
		if f.part == morning && f.hour == 12 && f.offset < 0 && !f.hasMeridiem { // "quarter to 12 in the morning"
			return one(at(pm))
		}
		if hour = am; !f.allows(am) {
			hour = pm
		}
		if !f.allows(hour) || fixed && hour != f.hour%24 {
			return expected("an hour that agrees with its part of the day")
		}
	case f.hour == 24 && f.offset == 0:
		return one(minutesPerDay)
	case fixed || f.style == formal || p.Clock24:
	case f.style == mostlyFormal && !p.Clock12:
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
	first, last := f.part.hours()
	if f.hasMeridiem && f.part == night { // "5 am at night" is odd, but clear
		last = 30
	}
	return hour >= first && hour <= last || hour+24 <= last
}
