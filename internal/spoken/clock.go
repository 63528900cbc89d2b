package spoken

import "time"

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

func (p *parser) timeOfDay() (Reading, bool) {
	return longest(p, (*parser).clockTime, (*parser).timeFromNow)
}

// clockTime reads "quarter to 8 in the evening" and "evening, 7:45".
func (p *parser) clockTime() (Reading, bool) {
	part, _ := try(p, (*parser).dayPart)
	for part != anyPart && p.skip(comma|at|hedge) {
	}
	f, ok := try(p, (*parser).offsetFace)
	if !ok {
		if f, ok = p.face(); !ok {
			return Reading{}, false
		}
	}
	f.part = part
	for p.qualify(&f) {
		f.plain = false
	}
	r := p.place(f)
	if f.plain && part == anyPart {
		r.needs = context{before: timeCue, pause: true, never: r.Count == 0}
	}
	return r, true
}

// qualify reads one of the words that can follow a time.
func (p *parser) qualify(f *face) bool {
	start := p.at
	if start == p.end {
		return false
	}
	p.skipBefore(dash|dot, meridiem|hedge)
	switch t := p.peek(0); {
	case t.is(oclock) && f.minute == 0, t.is(hedge) && t.is(letters) && (t.touches || p.peek(1).is(meridiem)):
		return p.skip(letters)
	case t.is(meridiem) && !f.hasMeridiem && (t.size > 1 || t.touches || !t.is(article)):
		f.meridiem, f.hasMeridiem = p.take(meridiem)
		return true
	case t.is(namedTime) && f.hour == 12 && !f.hasMeridiem && !p.peek(-1).is(namedTime): // "12 noon"
		f.meridiem, f.hasMeridiem = p.take(namedTime)
		return true
	}
	p.skip(dot)
	p.skip(comma)
	// In a sentence, "2 nights" is no time.
	if counted := p.inSentence && p.is(unit) && f.plain; f.part == anyPart && !counted {
		if part, ok := p.dayPart(); ok {
			f.part = part
			return true
		}
	}
	p.at = start
	return false
}

// dayPart reads "in the morning", "at night" and "this evening".
func (p *parser) dayPart() (dayPart, bool) {
	if !p.takeValue(shift, 0) {
		p.skip(in | at)
		p.skip(the)
	}
	part, ok := p.take(period)
	return dayPart(part), ok
}

// offsetFace reads "ten past 9", "a quarter to 8" and the British "half seven".
func (p *parser) offsetFace() (face, bool) {
	if p.present&(pastOrTo|part) == 0 {
		return face{}, false
	}
	if p.peek(1).is(cardinal|digits) && p.takeValue(part, 2) {
		f, ok := p.face()
		f.offset, f.plain = 30, false
		return f, ok && f.minute == 0 && f.hour <= 12
	}
	minutes, counted := int64(0), false
	inDigits := p.is(digits)
	if l, ok := try(p, (*parser).length); ok && l.reading().Count == 1 && l.seconds.num%minute == 0 {
		minutes = l.seconds.num / minute
	} else if n, ok := try(p, (*parser).fraction); ok && n.times(4).isWhole() && n.isBelow(1) {
		minutes = n.times(60).num
	} else if minutes, counted = p.small(); !counted || minutes >= 60 {
		return face{}, false
	}
	direction, ok := p.take(pastOrTo)
	if !ok && !counted && minutes == 15 && p.skip(of) { // the American "quarter of 8"
		direction, ok = -1, true
	}
	if !ok || minutes == 0 || minutes >= minutesPerDay {
		return face{}, false
	}
	f, ok := p.face()
	// "2 to 4" and "5 to 7" are more likely ranges, and "2 after 5pm" a count.
	if counted && (direction < 0 || p.inSentence) &&
		(minutes%5 != 0 && minutes <= 24 || inDigits && direction < 0 && minutes < f.hour || f.minute != 0) {
		return face{}, false
	}
	f.offset, f.plain = direction*minutes, counted && f.plain && inDigits
	if f.style == mostlyFormal && f.minute == 0 {
		f.style = twelveHour
	}
	return f, ok
}

// face reads an hour, and its minutes if they follow.
func (p *parser) face() (face, bool) {
	if hour, ok := p.take(namedTime); ok {
		return face{hour: hour, style: formal}, true
	}
	if p.is(digits) {
		return p.writtenFace()
	}
	var f face
	if p.skipBefore(oh, cardinal) {
		f.style = formal
	}
	hour, ok := p.smallWords()
	if !ok {
		return f, false
	}
	f.hour, f.plain = hour, true
	if p.takeValue(scale, 100) {
		f.style, f.plain = formal, !p.skip(hourMark)
	} else if minute, ok := try(p, (*parser).twoSpokenDigits); ok {
		f.minute = minute
	}
	return f, true
}

// writtenFace reads "7", "7:30", "7.30", "7h30", "0730" and "19:30:00".
func (p *parser) writtenFace() (face, bool) {
	t := p.peek(0)
	p.at++
	f, hourDigits := face{hour: t.value, plain: true}, t.size
	hasMinutes := true
	switch {
	case t.size > 4:
		return f, false
	case t.size > 2:
		f.hour, f.minute, hourDigits = t.value/100, t.value%100, t.size-2
		if p.skip(hourMark) {
			f.style, f.plain = formal, false
		}
	case p.is(colon) && p.peek(1).is(digits) || p.joins(0, dot):
		f.plain = p.is(dot)
		p.at++
		minute, ok := p.takeDigits(2, 2)
		if f.minute = minute; !ok {
			return f, false
		}
		if p.joins(0, colon) {
			if p.at += 2; p.peek(-1).value != 0 {
				f.minute = 60 // a Time has no seconds to keep them in
			}
		}
		if p.skip(hourMark) {
			f.style = formal
		}
	case p.peek(0).size == 1 && p.skip(hourMark):
		if f.minute, hasMinutes = p.takeDigits(2, 2); hasMinutes {
			f.style, f.plain = mostlyFormal, false
		}
	case p.peek(1).is(meridiem) || !p.inSentence: // "7 30 pm"
		if f.minute, hasMinutes = p.takeDigits(2, 2); !hasMinutes {
			f.minute, _ = try(p, (*parser).twoSpokenDigits)
		}
		hasMinutes = false
	default:
		hasMinutes = false
	}
	if hourDigits == 2 && f.hour < 10 {
		f.style = formal
	} else if hourDigits == 2 && hasMinutes {
		f.style = max(f.style, mostlyFormal)
	}
	return f, true
}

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

// timeFromNow reads "now", "in 20 minutes" and "an hour ago".
func (p *parser) timeFromNow() (Reading, bool) {
	var away int64
	if !p.skip(now) {
		l, direction, ok := p.fromNow()
		if !ok || l.reading().Count == 0 || l.seconds.num >= day {
			return Reading{}, false
		}
		away = direction * l.seconds.num
	}
	if p.Now.IsZero() {
		return expected("a time such as 19:30, since the user's clock wasn't given"), true
	}
	h, m, _ := p.Now.Add(time.Duration(away) * time.Second).Clock()
	r := one(int64(h*60 + m))
	if away == 0 {
		r.needs = context{before: at | forWord}
	}
	return r, true
}

// fromNow reads "in a week", "in a week's time" and "a week ago".
func (p *parser) fromNow() (l length, direction int64, ok bool) {
	ahead := p.skip(in)
	if ahead {
		p.skip(hedge)
	}
	if l, ok = p.length(); !ok {
		return l, 0, false
	}
	if !ahead {
		direction, ok = p.take(away)
		return l, direction, ok
	}
	p.skipBefore(apostrophe, timeWord)
	_ = p.skip(timeWord) || p.takeValue(away, 1)
	return l, 1, true
}
