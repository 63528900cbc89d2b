package values

import "math"

// year reads the year that may follow a month or a day. Two digits after a dash
// or slash are a year only if the date has that mark: "March 8-10" is a range.
func (p *parser) year(pt *pattern, mark Class) {
	if p.is((dash|slash)&^mark) && p.peek(1).size == 2 {
		return
	}
	start := p.at
	joined := p.joins(0, dateMark) || p.peek(0).touchesAs(digits)
	p.skip(dot)
	p.skip(comma | dash | slash | Of | In)
	if p.language.DayBeforeMonth && p.peek(1).size == 4 && p.peek(1).is(digits) { // "del año 2027"
		p.takeValue(LongUnit, monthsPerYear)
	}
	if year, ok := p.yearNumber(joined); ok {
		pt.year, pt.exact = year, true
	} else {
		p.at = start
	}
}

// yearNumber reads "2027", "'27", "twenty twenty-seven" and "next year". In a
// sentence, digits that aren't joined to the date are often something else.
func (p *parser) yearNumber(joined bool) (int64, bool) {
	sure := p.skipBefore(apostrophe, digits) || joined || !p.inSentence
	if year, ok := p.takeDigits(4, 4); ok {
		const earliest, latest = 1900, 2199 // Other numbers are seldom years.
		hasUnit := p.has(HourMark) || p.is(currency)
		return year, sure || year >= earliest && year <= latest && !hasUnit
	}
	if year, ok := p.takeDigits(2, 2); ok {
		return p.fullYear(year), sure
	}
	if p.is(Shift) {
		return p.shiftedYear()
	}
	start := p.at
	if p.is(Scale) && (p.language.OmitsArticles || p.language.Compounds) { // "mil novecientos ochenta"
		n, _ := p.cardinal(math.MaxInt64)
		return n.num, n.isWhole() && n.num > 1000 && n.num <= 9999 && !p.peek(0).isCounted()
	}
	century, ok := p.smallWords()
	if !ok {
		return 0, false
	}
	if rest, ok := p.twoSpokenDigits(); ok {
		isRecent := century == 19 || century == 20
		return century*100 + rest, century >= 10 && (sure || isRecent)
	}
	p.at = start
	if year, ok := p.twoSpokenDigits(); ok && year > longestMonth && !p.is(Scale) && p.atPause() { // "May 3rd, seventy-six"
		return p.fullYear(year), true
	}
	p.at = start
	n, _ := p.cardinal(1e4)
	return n.num, n.isWhole() && n.num >= 1000 && n.num <= 9999
}

// shiftedYear reads "next year". Without a clock it returns 0, which no date has.
func (p *parser) shiftedYear() (int64, bool) {
	years, ok := p.take(Shift)
	if !ok || !p.takeValue(LongUnit, monthsPerYear) {
		return 0, false
	}
	return p.yearFromNow(years), true
}

func (p *parser) yearFromNow(years int64) int64 {
	if p.today == 0 {
		return 0
	}
	return int64(p.Now.Year()) + years
}

// wholeYear reads the "of next year" after "the first day" or "the last Friday".
func (p *parser) wholeYear(pt *pattern) bool {
	if !p.skip(Of | In) {
		return false
	}
	year, ok := p.takeDigits(4, 4)
	if !ok && (p.skip(The) || p.peek(-1).is(WithThe) && p.is(LongUnit)) {
		year, ok = p.yearFromNow(0), p.takeValue(LongUnit, monthsPerYear)
	} else if !ok {
		year, ok = p.shiftedYear()
	}
	if !ok {
		return false
	}
	pt.year, pt.month, pt.exact = year, 1, true
	if pt.day == lastOne {
		pt.month = monthsPerYear
	}
	return true
}

// fullYear puts two digits in the century that ends 20 years from now, or now
// if dates lie in the past. Without a clock it returns 0, which no date has.
func (p *parser) fullYear(year int64) int64 {
	if p.today == 0 {
		return 0
	}
	last := int64(p.Now.Year())
	if !p.Past {
		last += 20
	}
	return last - modulo(last-year, 100)
}
