package values

const (
	daysPerWeek      = 7
	monthsPerYear    = 12
	longestMonth     = 31 // days
	mostWeeksInMonth = 5  // so a month has no sixth Friday
)

// dateMark may part a day, a month and a year.
const dateMark = slash | dash | dot

func (p *parser) calendarDate() (Reading, bool) {
	if p.present&(digits|Cardinal|Tens|Ordinal|Final|Holiday) == 0 {
		return Reading{}, false
	}
	pt, ok := p.datePattern()
	if !ok {
		return Reading{}, false
	}
	r := p.resolve(pt)
	r.needs = pt.needs
	return r, true
}

// datePattern reads a date that is given by its place in a month, with the
// weekday that may stand before or after it.
func (p *parser) datePattern() (pattern, bool) {
	const starts = digits | Cardinal | Tens | Ordinal | Final | The | Shift | Coming | Weekday | Month | Holiday | Unit | LongUnit
	if !p.is(starts) && !p.has(region) {
		return pattern{}, false
	}
	if p.language.CardinalDays {
		p.skipLeadOfDay(Weekday)
	}
	var direction int64
	if p.peek(1).is(Weekday) && !p.peek(2).is(Of|In) { // "last Friday of May" counts from the month's end
		direction, _ = p.take(Shift | Coming)
	}
	if p.language.DayBeforeMonth && direction == 0 {
		direction = p.shiftBeforeDay()
	}
	said, hasWeekday := p.take(Weekday)
	hasPart := false
	if hasWeekday {
		p.skip(dot)
		hasPart = p.skip(PartOfDay) // "Friday night, June 12"
		p.skip(comma | dash | bracket)
		p.skip(On)
	}
	var pt pattern
	var ok bool
	switch {
	case p.present&Holiday != 0 && p.atHoliday():
		pt, ok = p.holiday()
	case p.is(Month):
		pt, ok = p.monthThenDay()
	case p.peek(1).is(OrdinalEnding):
		pt, ok = p.dayThenMonth()
	default:
		pt, ok = longest(p, (*parser).dayThenMonth, (*parser).numericDate, (*parser).monthThenDay)
	}
	if ok && hasWeekday && !hasPart && p.language.CardinalDays && pt.isDayAlone() && p.peek(-1).is(digits) { // "viernes 6"
		pt.needs = p.needsOfCardinalDay(pt.day)
		ok = !p.inSentence || p.meets(pt.needs, &edge)
	}
	// The numbers of "Friday 9.30am", "Friday 4 people" and "Friday morning 10" are no days.
	isOtherNumber := hasWeekday && pt.needs.never && (hasPart || p.inSentence && (!p.atPause() || p.is(Meridiem) || p.language.OrdinalDot))
	if !ok || isOtherNumber {
		return pt, false
	}
	if !hasWeekday && pt.needs == (context{}) {
		said, hasWeekday = try(p, (*parser).weekdayAfterDate)
	}
	if p.language.DayBeforeMonth && !hasWeekday && direction != 0 && !pt.exact { // "el pasado 6 de abril"
		pt.direction = direction
		ok = pt.month != 0 && isAdjacent(direction)
	}
	if hasWeekday {
		pt.weekday = said + 1
		if direction == -1 { // "last Friday the 27th"
			pt.direction = direction
		}
		if pt.needs.before != 0 {
			pt.needs = beforePause
		}
	}
	return pt, ok
}

// shiftBeforeDay reads the "el próximo" of "el próximo 6 de abril", or returns 0.
func (p *parser) shiftBeforeDay() int64 {
	start := p.at
	isPlural := p.has(Plural)
	p.skip(The)
	direction, ok := p.take(Shift)
	if !ok || isPlural || !p.is(digits|Cardinal|Tens|Ordinal) {
		p.at = start
		return 0
	}
	return direction
}

// weekdayAfterDate reads the end of "March 6, Friday".
func (p *parser) weekdayAfterDate() (int64, bool) {
	if !p.skip(comma) && !p.inSentence {
		p.skip(bracket | dash)
	}
	p.skipBefore(On, Weekday)
	return p.take(Weekday)
}

// numericDate reads "2027-03-01", "1.3.27", "3/1" and "20270301".
func (p *parser) numericDate() (pattern, bool) {
	if n, ok := p.takeDigits(8, 8); ok {
		return pattern{year: n / 10000, month: n / 100 % 100, day: n % 100, exact: true, needs: onlyAlone}, true
	}
	if p.language.DayBeforeMonth && !p.is(HourArticle) { // "el 3/5"
		p.skipBefore(The, digits)
	}
	before, first := p.peek(-1), p.peek(0)
	if !p.skip(digits) {
		return pattern{}, false
	}
	mark := p.peek(0).classes & dateMark
	p.skip(mark)
	second, ok := p.takeDigits(1, 2)
	if !ok || mark == 0 && p.inSentence {
		return pattern{}, false
	}
	if first.size == 4 || first.size == 2 && first.value > longestMonth {
		year := first.value
		if first.size == 2 {
			year = p.fullYear(year)
		}
		marked := mark == 0 || p.skip(mark)
		day, ok := p.takeDigits(1, 2)
		return pattern{year: year, month: second, day: day, exact: true}, ok && marked
	}
	pt := pattern{month: first.value, day: second, numeric: true, dotted: mark == dot}
	// The "10" of "3/8 10" may be an hour.
	if stray := mark != 0 && p.is(digits) && p.peek(0).size == 2; !stray {
		p.year(&pt, mark)
	}
	if !pt.exact && mark != slash {
		pt.needs = onlyAlone
	}
	isDayAndMonth := first.size <= 2 && first.value > 0 && second > 0
	if !pt.exact && mark == dot && p.language.OrdinalDot && second <= monthsPerYear && !before.is(At|currency) {
		pt.needs = context{before: On | WithThe | The, never: p.peek(0).isCounted(), pause: before.is(The)}
		if p.peek(0).touchesAs(dot) && !p.joins(0, dot) { // "3.5."
			p.at, pt.needs = p.at+1, context{}
		}
	}
	return pt, isDayAndMonth && (mark != 0 || pt.exact)
}

// monthThenDay reads "March 8th, 2027", "2027 March 8" and "next month on the 8th".
func (p *parser) monthThenDay() (pt pattern, ok bool) {
	if year, found := p.takeDigits(4, 4); found {
		pt.year, pt.exact = year, true
		p.skip(comma | dateMark)
	} else if year, found := try(p, (*parser).shiftedYear); found {
		pt.year, pt.exact = year, true
		p.skip(comma)
		p.skip(On)
	}
	if !p.month(&pt) {
		return pt, false
	}
	mark, month := p.peek(0).classes&dateMark, p.peek(-1)
	p.skip(dot)
	p.skip(comma | dash | slash | On)
	hasThe := p.skip(The)
	pt.day, ok = p.dayNumber()
	if hasThe && p.inSentence && p.is(Of) && !p.peek(-1).is(Ordinal|OrdinalEnding) { // "May the 3 of us come?"
		return pt, false
	}
	if ok && !pt.exact {
		p.year(&pt, mark)
	}
	if p.language.DayBeforeMonth && p.inSentence && !pt.exact { // "im Mai 4 Nächte", "en mayo las dos"
		ok = ok && !month.has(Homonym) && p.atPause() && !p.is(Of) && !p.peek(-2).is(HourArticle|comma)
	}
	return pt, ok && !p.joins(0, colon)
}

// dayThenMonth reads "the 8th of March 2027", "the last Friday of next month"
// and "the 8th".
func (p *parser) dayThenMonth() (pt pattern, ok bool) {
	isOwned := p.peek(-1).isPossessive()
	isFused, isHour := p.peek(-1).is(WithThe), p.is(HourArticle) || p.peek(-1).is(HourArticle)
	hasThe := p.language.CardinalDays && p.skipLeadOfDay(digits|Cardinal|Tens|Ordinal) || p.skip(The)
	first := p.peek(0)
	if p.skip(Final) {
		pt.day = lastOne
	} else if n, found := p.dayNumber(); found {
		pt.day = n
	} else {
		return pt, false
	}
	isOrdinal := p.peek(-1).is(Ordinal | OrdinalEnding | Final)
	isStreet := p.language.CardinalDays && isOwned && !hasThe && p.inSentence // "calle 5 de Mayo"
	if isHour && !isOrdinal || isStreet {
		return pt, false
	}
	end := p.at
	if isOrdinal && p.is(Weekday) && pt.day <= mostWeeksInMonth {
		weekday, _ := p.take(Weekday)
		pt.nthWeekday = weekday + 1
	} else {
		saysDay := isOrdinal && p.takeValue(Unit, Day)
		if pt.day == lastOne && !saysDay {
			return pt, false
		}
	}

	hasNoun := p.at > end
	end = p.at
	p.skip(dot)
	if !p.skip(Of|dash|slash|comma) && isOrdinal {
		p.skip(In)
	}
	if p.month(&pt) || !hasNoun && p.numberedMonth(&pt, isOrdinal) {
		if !pt.exact {
			p.year(&pt, dateMark)
		}
		return pt, true
	}
	p.at = end
	if hasNoun && p.wholeYear(&pt) {
		return pt, true
	}
	p.at = end
	switch {
	case pt.nthWeekday != 0:
		p.setMonth(&pt, 0)
		pt.needs = onlyAlone
	case isOwned && !hasThe: // "my son's 21st"
		pt.needs = onlyAlone
	case isOrdinal && p.has(Counted): // "zum ersten Mal"
		pt.needs = onlyAlone
	case first.is(digits) && isOrdinal && p.language.OrdinalDot && p.is(digits): // "am 3. 18 Uhr"
	case first.is(digits) && isOrdinal, isFused && isOrdinal:
		pt.needs = beforePause
	case p.language.CardinalDays && (hasThe || isFused) && !isOrdinal:
		pt.needs = p.needsOfCardinalDay(pt.day)
	case hasThe && isOrdinal:
		pt.needs = context{before: On | For, pause: true}
	default:
		pt.needs = onlyAlone
	}
	return pt, pt.day != lastOne && pt.day <= longestMonth
}

// skipLeadOfDay skips the "el" or "el día" before a word of class next.
func (p *parser) skipLeadOfDay(next Class) bool {
	start := p.at
	p.skip(The)
	if !p.has(Plural) && !p.is(PartOfDay) {
		p.takeValue(Unit, Day)
	}
	if !p.is(next) || p.tokens[start].has(Plural) {
		p.at = start
	}
	return p.at > start
}

// needsOfCardinalDay returns what "el 5" needs in a sentence, where "el 5 de la lista" and "el 3 piso" are no dates.
// A higher number is seldom an ordinal, so after its article the next word is likely a verb.
func (p *parser) needsOfCardinalDay(day int64) context {
	const highestFloor = 9
	hasArticle := p.peek(-2).is(The) && p.peek(-1).is(digits)
	mayCount := day <= highestFloor || !hasArticle || !p.is(letters)
	return context{pause: mayCount, never: p.is(Of) && p.peek(1).is(letters) || p.peek(0).isCounted()}
}

// isPossessive reads "her", and any word with an apostrophe that the tables lack.
func (t *token) isPossessive() bool {
	return t.has(Possessive) || t.classes == letters && t.keywords == 0 && t.hasApostrophe
}

func (p *parser) dayNumber() (int64, bool) {
	n, ok := try(p, (*parser).ordinal)
	if !ok {
		n, ok = p.small()
	}
	return n, ok && n > 0
}

// month reads "March", "next March", "this month" and "the month".
func (p *parser) month(pt *pattern) bool {
	if !p.is(The | Shift | Coming | Month | LongUnit) {
		return false
	}
	hasThe := p.skipBefore(The, Shift|Coming|LongUnit) || p.peek(-1).is(WithThe) || p.language.OmitsArticles && p.peek(-1).is(Of)
	direction, shifted := p.take(Shift | Coming)
	if n, ok := p.take(Month); ok {
		pt.month, pt.direction = n, direction
		return isAdjacent(direction)
	}
	if pt.exact || !shifted && !hasThe || !p.takeValue(LongUnit, 1) {
		return false
	}
	p.setMonth(pt, direction)
	return true
}

// numberedMonth reads a month that is given by its number, after a day: "siebter Vierter", "7. 4." and "17 del 11".
func (p *parser) numberedMonth(pt *pattern, isDayOrdinal bool) (ok bool) {
	switch link := p.peek(-1); {
	case p.language.OrdinalDot && p.is(Ordinal) && (isDayOrdinal || link.is(dot)):
		pt.month, ok = p.take(Ordinal)
	case p.language.OrdinalDot && isDayOrdinal && p.peek(1).touchesAs(dot|OrdinalEnding) && !p.joins(1, dot):
		pt.month, ok = p.takeDigits(1, 2)
		p.at++
	case p.language.CardinalDays && link.is(Of):
		pt.month, ok = p.small()
		hasYear := p.is(Of) && p.peek(1).size == 4 && p.peek(1).is(digits)
		ok = ok && (hasYear || link.is(WithThe) && (!p.inSentence || p.atPause() && !p.is(Of))) // "2 de 3" is a share.
	}
	if !ok || pt.month == 0 || pt.month > monthsPerYear || p.is(Month) {
		pt.month = 0
		return false
	}
	return true
}

// isAdjacent reports whether a shift goes no further than the next or the last.
func isAdjacent(shift int64) bool { return shift >= -1 && shift <= 1 }

// setMonth fixes the pattern in the month that is some months from now.
func (p *parser) setMonth(pt *pattern, months int64) {
	pt.exact = true
	if p.today != 0 {
		year, month, _ := p.today.AddMonths(months).Date()
		pt.year, pt.month = int64(year), int64(month)
	}
}
