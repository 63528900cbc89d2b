package values

import "time"

func (p *parser) timeOfDay() (Reading, bool) {
	return longest(p, (*parser).clockTime, (*parser).timeFromNow)
}

// clockTime reads "quarter to 8 in the evening" and "evening, 7:45".
func (p *parser) clockTime() (Reading, bool) {
	if p.inSentence && p.is(unit) && p.splitsCount() { // "3 nights, 5 people"
		return Reading{}, false
	}
	part, _ := try(p, (*parser).dayPart)
	if part != anyPart {
		p.skipAll(comma | at | hedge)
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
		r.needs = context{before: timeCue, pause: true, never: r.Count == 0 || p.is(of)}
	}
	return r, true
}

// qualify reads one of the words that can follow a time.
func (p *parser) qualify(f *face) bool {
	start := p.at
	if start == p.end {
		return false
	}
	switch {
	case p.skipBefore(dash|dot, meridiem|hedge):
	case p.is(in) && p.peek(1).is(the) && p.peek(2).is(meridiem): // "6 in the a.m."
		p.at += 2
	case f.hour == 12:
		p.skipBefore(at, namedTime)
	}
	switch t := p.peek(0); {
	case t.is(oclock) && f.minute == 0, t.is(hedge) && t.is(letters) && (t.touches || p.peek(1).isMeridiem()):
		return p.skip(letters)
	case t.isMeridiem(), t.is(namedTime) && f.hour == 12: // "12 noon"
		if hours, _ := p.take(meridiem | namedTime); !f.hasMeridiem || hours == f.meridiem {
			f.meridiem, f.hasMeridiem = hours, true
			return true
		}
	case f.part == anyPart:
		mayCount := p.inSentence && f.plain
		p.skip(dot)
		p.skip(comma)
		if mayCount && p.is(unit) { // "2 nights"
			break
		}
		if part, ok := p.dayPart(); ok && (!mayCount || !p.atWrittenTime()) {
			f.part = part
			return true
		}
	}
	p.at = start
	return false
}

// isMeridiem tells the "a" of "7a" from the article.
func (t *token) isMeridiem() bool { return t.is(meridiem) && (t.touches || !t.is(article)) }

// atWrittenTime reports whether a time comes next, to which the part of the day
// belongs in "for two at evening 6:30".
func (p *parser) atWrittenTime() bool {
	return p.is(digits) && (p.joins(1, colon) || p.peek(1).is(dot|stop))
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
	if l, ok := try(p, (*parser).length); ok && l.isFixed() && l.seconds.num%minute == 0 {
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
	unusual := minutes%5 != 0 && minutes <= 24 || f.minute != 0
	ascending := inDigits && direction < 0 && minutes < f.hour
	if counted && (ascending || unusual && (direction < 0 || p.inSentence)) {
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
		return face{hour: hour, style: formal, meridiem: hour, hasMeridiem: true}, true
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

// timeFromNow reads "now", "in 20 minutes" and "an hour ago".
func (p *parser) timeFromNow() (Reading, bool) {
	var away int64
	if !p.skip(now) {
		l, direction, ok := p.fromNow()
		if !ok || !l.isFixed() || l.seconds.num >= day {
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
		r.needs = onlyAlone // "that's all for now"
	}
	return r, true
}
