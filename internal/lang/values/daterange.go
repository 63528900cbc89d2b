package values

import (
	"cmp"

	"github.com/dstgen/dstgen/internal/lang/calendar"
)

// Ends that run backwards may cross into the next month or year, like "the 28th
// to the 3rd". If that makes the range longer than this many days, they are more likely reversed.
const (
	longestIntoNextMonth = 15
	longestIntoNextYear  = 305
)

// dateEnd reads a day, a period, or the "end of" one.
func (p *parser) dateEnd() (Range, bool) {
	return longest(p, (*parser).value, (*parser).edgeOfPeriod, (*parser).period)
}

// datePair reads two days or periods. A month, a year or a week that is said
// once serves both, and the second end is the first such day from the first on.
func (p *parser) datePair(e ends) (pair, bool) {
	if _, ok := readLeft(p, e, (*parser).dateEnd); !ok {
		return pair{}, false
	}
	right, ok := readRight(p, e, (*parser).dateEnd)
	if !ok {
		return pair{}, false
	}
	end, usual := p.at, p.Settings
	first, last := p.patternsOf(e)
	p.shareOrder(first)
	p.shareOrder(last)
	left, _ := readLeft(p, e, (*parser).dateEnd)

	// A bare number is a day only beside a date, unlike in "Friday 2pm to 4".
	isFirstBare := first.isDayAlone() && left.needs.never && p.tokens[e.middle-1].is(endsNumber)
	isLastBare := last.isDayAlone() && right.needs.never && !p.passed(e.right, Ordinal|OrdinalEnding)
	if isFirstBare && last == (pattern{}) || isLastBare && first == (pattern{}) {
		p.Settings = usual
		return pair{}, false
	}
	r := pair{left: left.needs, right: right.needs, hasPeriod: left.Shape == Period || right.Shape == Period}
	r.Range = p.daysBetween(e, &left, first, last)
	p.Settings = usual

	if r.Count == 1 && left.Count == 1 && right.Count > 0 { // The second end starts right after the first.
		r.step = left.Intervals[0].To - left.Intervals[0].From + 1 + right.Intervals[0].To - right.Intervals[0].From
	}
	r.sharesMonth = first != (pattern{}) && last != (pattern{}) && first.isDayAlone() != last.isDayAlone()
	tookYear := p.at > end
	if first.recurs() && last.recurs() && first.month+last.month != 0 && p.AfterDate == 0 && !tookYear {
		p.addIfUnderWay(&r.Range)
	}
	return r, true
}

// patternsOf returns the patterns of two ends that were just read. An end that is no day of a month has the zero one.
func (p *parser) patternsOf(e ends) (first, last pattern) {
	end := p.at
	if pt, ok := readLeft(p, e, (*parser).datePattern); ok {
		first = pt
	}
	if pt, ok := readRight(p, e, (*parser).datePattern); ok {
		try(p, (*parser).dayPart)
		if p.at >= end {
			last = pt
		}
	}
	p.at = end
	return first, last
}

// daysBetween finds the end that says less from the one that says more. It changes the settings.
func (p *parser) daysBetween(e ends, left *Range, first, last pattern) (r Range) {
	if last.isDayAlone() && first.month != 0 && !first.exact && !first.numeric { // "April 10-14, 2027"
		p.year(&first, 0)
		if first.exact {
			*left = p.resolve(first).atBothEnds()
		}
	}
	end, word, isOneWord := p.at, &p.tokens[e.left], e.middle == e.left+1
	needsMonth := first.isDayAlone() && last != (pattern{}) && !last.isDayAlone()
	needsYear := first != (pattern{}) && !first.exact && last.exact
	needsWeek := isOneWord && word.is(Weekday) && p.passed(e.right, Weekday) && p.firstUnit(e.right, end) == Week
	if isOneWord && word.is(Month) && p.saysYear(e.right) { // "June to August 2027"
		first, needsYear = pattern{month: word.word.valueAs(Month), day: 1}, true
	}
	if needsMonth || needsYear || needsWeek {
		right, _ := readRight(p, e, (*parser).dateEnd)
		r = p.backFrom(&right, first, e)
	} else {
		r = p.onFrom(left, last, e)
	}
	p.at = end
	return r
}

// saysYear reports whether the tokens from start to the position name a year.
func (p *parser) saysYear(start int) bool {
	for _, t := range p.tokens[start:p.at] {
		if t.is(digits) && t.size == 4 || t.is(LongUnit) && t.word.valueAs(LongUnit) == monthsPerYear {
			return true
		}
	}
	return false
}

// skipTimeOfDate skips what follows the first of two days: "evening", or in a
// sentence "at 5pm", unless another time comes next, as in "March 8 at 2 to 4".
func (p *parser) skipTimeOfDate(e ends) {
	start := p.at
	right := &p.tokens[min(e.right, len(p.tokens)-1)]
	isMinutes := right.is(Part) && p.tokenAt(e.middle).has(MinutesAfter) // "a las 9 y cuarto"
	if p.inSentence && !right.is(endsNumber) && !isMinutes {
		hasAt := p.skip(At)
		if r, ok := p.clockTime(); ok && (hasAt || !r.needs.timeCue) {
			return
		}
	}
	p.at = start
	try(p, (*parser).dayPart)
}

func (pt pattern) isDayAlone() bool { return pt.day > 0 && pt.month == 0 && !pt.exact }

// recurs reports whether the pattern names the same day of a month in any year.
func (pt pattern) recurs() bool {
	return pt.day > 0 && !pt.exact && pt.direction == 0 && pt.weekday == 0 && pt.nthWeekday == 0
}

// shareOrder makes both ends follow a date that is valid only one way round: "10/3 to 14/3".
func (p *parser) shareOrder(pt pattern) {
	if pt.numeric && max(pt.month, pt.day) > monthsPerYear {
		p.DayFirst, p.MonthFirst = pt.month > monthsPerYear, pt.day > monthsPerYear
	}
}

// backFrom finds the first end from the second: "10-14 April", "Dec 28 to Jan 3, 2027", "Monday to Friday next week".
func (p *parser) backFrom(right *Range, first pattern, e ends) Range {
	r := Range{Expected: right.Expected, Ranked: right.Ranked}
	for _, in := range right.Intervals[:right.Count] {
		to := calendar.Day(in.To)
		var starts Reading
		if first == (pattern{}) {
			starts = onDay(nthFrom(to, 1, -1, p.tokens[e.left].word.valueAs(Weekday)))
		} else {
			today := p.today
			p.today, p.Past, p.AfterDate = to, true, 0
			starts = p.resolve(first)
			p.today = today
		}
		r.Expected = cmp.Or(starts.Expected, r.Expected)
		for _, from := range starts.Values[:starts.Count] {
			r.addDays(calendar.Day(from), to, first, false)
		}
	}
	return r
}

// onFrom finds the second end from the first: "April 10-14", "Friday to Monday".
func (p *parser) onFrom(left *Range, last pattern, e ends) Range {
	r := Range{Expected: left.Expected, Ranked: left.Ranked}
	isLastDate := last != pattern{}
	for _, in := range left.Intervals[:left.Count] {
		from := calendar.Day(in.From)
		p.AfterDate, p.otherDate = from.Add(-1), from
		mayRestate := e.link == dashLink && !p.tokens[e.left].is(Weekday) // "tomorrow - Thursday"
		if p.tokens[e.right].is(Weekday) && !isLastDate && !mayRestate {
			p.AfterDate = from // "Monday to Monday" is a week.
		}
		right, _ := readRight(p, e, (*parser).dateEnd)
		r.Expected = cmp.Or(r.Expected, right.Expected)
		isYearSaid := last.exact || last.direction != 0 || !isLastDate && p.passed(e.right, digits|Shift|LongUnit)
		for _, to := range right.Intervals[:right.Count] {
			r.addDays(from, calendar.Day(to.To), last, isYearSaid)
		}
	}
	return r
}

// addDays adds an interval, one end of which was found from the other by a pattern.
func (r *Range) addDays(from, to calendar.Day, found pattern, isYearSaid bool) {
	fromYear, fromMonth, fromDay := from.Date()
	toYear, toMonth, toDay := to.Date()
	isReversed := fromYear != toYear && !isYearSaid && to-from > longestIntoNextYear
	if found.isDayAlone() && (fromMonth != toMonth || fromYear != toYear) {
		isReversed = to-from > longestIntoNextMonth || fromDay <= toDay
	}
	if isReversed {
		r.Expected = outOfOrder
	} else {
		r.add(closed(int64(from), int64(to)))
	}
}

// addIfUnderWay adds the same days of the year before, if today is among them.
// On March 4, "March 1-10" may be this year's or next year's.
func (p *parser) addIfUnderWay(r *Range) {
	if r.Count != 1 {
		return
	}
	from := calendar.Day(r.Intervals[0].From).AddMonths(-monthsPerYear)
	to := calendar.Day(r.Intervals[0].To).AddMonths(-monthsPerYear)
	if from != 0 && from < p.today && p.today <= to {
		r.Intervals[1], r.Intervals[0] = r.Intervals[0], closed(int64(from), int64(to))
		r.Count++
	}
}
