package values

func (p *parser) timeOfDay() (Reading, bool) {
	t, ok := p.zonedTime()
	if !t.hasZone && p.sentenceZone == (zone{}) {
		return t.Reading, ok
	}
	return p.converted(t), ok
}

// clockTime reads "quarter to 8 in the evening" and "evening, 7:45".
func (p *parser) clockTime() (Reading, bool) {
	const starts = startsQuantity | NamedTime | HourArticle | Whole | Unit | LongUnit | PartOfDay | Shift | In | At | BeforePart | The
	if !p.is(starts) && !p.has(Oh) {
		return Reading{}, false
	}
	if p.inSentence && p.is(Unit) && p.splitsCount() { // "3 nights, 5 people"
		return Reading{}, false
	}
	start := p.at
	part, _ := try(p, (*parser).dayPart)
	said := p.at - 1
	if part != anyPart {
		if p.inSentence && said == start && p.peek(-1).has(Homonym) && !p.peek(-2).is(NamedDay|Weekday) { // "Llego tarde, a las 9."
			return Reading{}, false
		}
		p.skipAll(comma | At | Hedge)
	}
	f, ok := try(p, (*parser).offsetFace)
	if !ok {
		f, ok = p.face()
	}
	if !ok && part != anyPart && p.tokens[said].is(NamedTime) && (said == start || !p.inSentence) { // "Mittag" is noon too.
		p.at, part = said, anyPart
		f, ok = p.face()
	}
	if !ok {
		return Reading{}, false
	}
	f.part = part
	p.minutesAfter(&f)
	for p.qualify(&f) {
		f.plain = false
		p.minutesAfter(&f)
	}
	r := p.place(f)
	if p.inSentence && r.Count == 0 && (part == Midday || f.part == Midday) { // "Lunch at 7pm" is still at 7pm.
		f.part = anyPart
		r = p.place(f)
		if r.Count != 1 {
			return r, part == anyPart
		}
	}
	if p.inSentence && !p.inRange && r.Count == 2 && f.part == anyPart && !f.hasMeridiem {
		r = p.placeBySentence(f, r, start)
	}
	if f.plain && part == anyPart {
		r.needs = context{timeCue: true, pause: true, never: r.Count == 0 || p.is(Of)}
		if f.hasMeridiem { // "Morgen Mittag" needn't be 12:00, but "gegen Mittag" is.
			r.needs = context{before: At | For | Hedge}
		} else if f.article != nil && r.Count > 0 {
			r.needs = p.needsAfterArticle(f, start)
		}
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
	case p.skipBefore(dash|dot, Meridiem|Hedge):
	case p.is(In) && p.peek(1).is(The) && p.peek(2).is(Meridiem): // "6 in the a.m."
		p.at += 2
	case f.hour == 12:
		p.skipBefore(At, NamedTime)
	}
	switch t := p.peek(0); {
	case t.has(OClock) && p.language.MinutesAfterOClock:
		p.at++
		p.minutesAfterOClock(f)
		return true
	case t.has(OClock) && f.minute == 0, t.has(HourMark) && p.namesHours(f),
		t.is(Hedge) && t.is(letters) && (t.touches || p.peek(1).isMeridiem()): // "3ish", "3 or so pm"
		return p.skip(letters)
	case t.isMeridiem(), t.is(NamedTime) && f.hour == 12: // "12 noon"
		if hours, _ := p.take(Meridiem | NamedTime); !f.hasMeridiem || hours == f.meridiem {
			f.meridiem, f.hasMeridiem = hours, true
			return true
		}
	case f.part == anyPart:
		mayCount := p.inSentence && f.plain
		p.skip(dot)
		p.skip(comma)
		if mayCount && p.is(Unit) { // "2 nights"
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
func (t *token) isMeridiem() bool { return t.is(Meridiem) && (t.touches || !t.is(Article)) }

// atWrittenTime reports whether a time comes next, to which the part of the day
// belongs in "for two at evening 6:30".
func (p *parser) atWrittenTime() bool {
	return p.is(digits) && (p.joins(1, colon) || p.peek(1).is(dot|stop))
}

// dayPart reads "in the morning", "at night" and "this evening".
func (p *parser) dayPart() (DayPart, bool) {
	if !p.takeValue(Shift, 0) {
		p.skip(In | At | BeforePart)
		p.skip(The)
	}
	part, ok := p.take(PartOfDay)
	return DayPart(part), ok
}

// offsetFace reads "ten past 9", "a quarter to 8" and "half seven".
func (p *parser) offsetFace() (face, bool) {
	if p.present&(PastOrTo|Part) == 0 && p.language.HalfBeforeHour != HalfTo {
		return face{}, false
	}
	if f, ok := try(p, (*parser).partOfHour); ok {
		return f, true
	}
	p.skipBefore(HourArticle, digits|Cardinal|Tens|Part)
	before, inDigits := p.peek(-1), p.is(digits)
	minutes, isBare, ok := p.offsetMinutes()
	if !ok {
		return face{}, false
	}
	direction, ok := p.take(PastOrTo)
	if !ok && !isBare && minutes == 15 && p.skip(Of) { // the American "quarter of 8"
		direction, ok = -1, true
	}
	if !ok || minutes == 0 || minutes >= minutesPerDay {
		return face{}, false
	}
	link := p.peek(-1)
	if p.language.HalfBeforeHour == HalfTo {
		if f, ok := try(p, (*parser).partOfHour); ok { // "fünf vor halb acht"
			f.offset += direction * minutes
			return f, minutes < minutesPerHour/2
		}
	}
	f, ok := p.face()
	if p.language.DigitsBeforeHour {
		mayCount := isBare && (minutes%5 != 0 || f.minute != 0 || f.hour > 12 || before.is(For) && inDigits)
		if link.is(For) { // "Somos 5 para las 8" and "un cuarto para dos" are a party and a room.
			mayCount = f.article == nil && !f.hasMeridiem || isBare && !before.is(At|HourArticle|stop) && !before.has(TimeCue)
		}
		f.offset, f.plain = direction*minutes, false
		return f, ok && (!mayCount || !p.inSentence) && !p.countsNoun()
	}
	// "2 to 4" and "5 to 7" are more likely ranges, and "2 after 5pm" a count.
	unusual := minutes%5 != 0 && minutes <= hoursPerDay || f.minute != 0
	ascending := inDigits && direction < 0 && minutes < f.hour
	if isBare && (ascending || unusual && (direction < 0 || p.inSentence)) {
		return face{}, false
	}
	f.offset, f.plain = direction*minutes, isBare && f.plain && inDigits
	if f.style == mostlyFormal && f.minute == 0 {
		f.style = twelveHour
	}
	return f, ok
}

// partOfHour reads "half seven", and the quarters of a language that counts towards the hour.
func (p *parser) partOfHour() (face, bool) {
	half := p.language.HalfBeforeHour
	offset := int64(half)
	switch {
	case half != 0 && p.peek(1).is(Cardinal|digits) && p.takeValue(Part, 2):
	case half == HalfTo && !p.is(Article|digits) || half == HalfTo && p.joins(1, slash):
		n, ok := p.fraction()
		if !ok || n.den != 4 || !n.isBelow(1) || !p.is(Cardinal|digits) {
			return face{}, false
		}
		offset = n.times(minutesPerHour).num - minutesPerHour
	default:
		return face{}, false
	}
	f, ok := p.face()
	f.offset, f.plain = offset, false
	return f, ok && f.minute == 0 && f.hour <= 12
}

// offsetMinutes reads what stands before "past" or "to": "ten minutes", "a quarter", or a bare "ten".
func (p *parser) offsetMinutes() (minutes int64, isBare, ok bool) {
	if l, ok := try(p, (*parser).length); ok && l.isFixed() && l.seconds.num%Minute == 0 {
		return l.seconds.num / Minute, false, true
	}
	if n, ok := try(p, (*parser).fraction); ok && n.times(4).isWhole() && n.isBelow(1) { // whole quarters
		return n.times(minutesPerHour).num, false, true
	}
	minutes, ok = p.small()
	return minutes, true, ok && minutes < minutesPerHour
}

// face reads an hour, and its minutes if they follow.
func (p *parser) face() (face, bool) {
	if article := p.peek(0); p.skip(HourArticle) {
		f, ok := p.bareFace()
		f.article = article
		return f, ok
	}
	return p.bareFace()
}

func (p *parser) bareFace() (face, bool) {
	if hour, ok := p.take(NamedTime); ok {
		return face{hour: hour, style: formal, meridiem: hour, hasMeridiem: true, plain: p.peek(-1).is(PartOfDay)}, true
	}
	if p.is(digits) {
		return p.writtenFace()
	}
	var f face
	if p.has(Oh) && p.peek(1).is(Cardinal) {
		p.at++
		f.style = formal
	}
	hour, ok := p.smallWords()
	if !ok {
		return f, false
	}
	f.hour, f.plain = hour, true
	if p.takeValue(Scale, 100) {
		f.style, f.plain = formal, !p.skipKeyword(HourMark)
	} else if minute, ok := try(p, (*parser).twoSpokenDigits); ok {
		f.minute = minute
	}
	return f, true
}

// atSpacedMinutes reads the dot that a speech recognizer puts in "7. 30 pm". Before 13 it may end a sentence instead.
func (p *parser) atSpacedMinutes() bool {
	minutes := p.peek(1)
	isNoHour := minutes.value > 12 || minutes.value == 0
	return p.peek(0).touchesAs(dot) && minutes.is(digits) && minutes.size == 2 && isNoHour && p.peek(2).isMeridiem()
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
		if p.skipKeyword(HourMark) {
			f.style, f.plain = formal, false
		}
	case p.is(colon) && p.peek(1).is(digits) || p.joins(0, dot) || p.atSpacedMinutes() || p.atLooseMinutes():
		f.plain = p.is(dot)
		p.at++
		minute, ok := p.takeDigits(2, 2)
		if !ok {
			return f, false
		}
		f.minute = minute
		if f.plain && p.atEndOfDottedDate(t, minute) {
			return f, false
		}
		if p.joins(0, colon) {
			p.at += 2
			if seconds := p.peek(-1).value; seconds != 0 {
				f.minute = minutesPerHour // A time can't keep seconds, so this has it refused.
			}
		}
		if p.skipKeyword(HourMark) {
			f.style = formal
		}
	case p.peek(0).size == 1 && p.skipKeyword(HourMark):
		f.minute, hasMinutes = p.takeDigits(2, 2)
		if hasMinutes {
			f.style, f.plain = mostlyFormal, false
		}
	case p.peek(1).is(Meridiem) || !p.inSentence: // "7 30 pm"
		minute, ok := p.takeDigits(2, 2)
		if !ok {
			minute, _ = try(p, (*parser).twoSpokenDigits)
		}
		f.minute, hasMinutes = minute, false
	default:
		hasMinutes = false
	}
	switch {
	case hourDigits == 2 && f.hour < 10:
		f.style = formal
	case hourDigits == 2 && hasMinutes:
		f.style = max(f.style, mostlyFormal)
	case hasMinutes:
		f.style = max(f.style, written)
	}
	return f, true
}
