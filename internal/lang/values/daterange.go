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
	first, isFirstDate := readLeft(p, e, (*parser).datePattern)
	last, isLastDate := readRight(p, e, (*parser).datePattern)
	try(p, (*parser).dayPart)
	isLastDate = isLastDate && p.at >= end
	if !isFirstDate {
		first = pattern{}
	}
	if !isLastDate {
		last = pattern{}
	}
	p.shareOrder(first)
	p.shareOrder(last)

	left, _ := readLeft(p, e, (*parser).dateEnd)
	r := pair{left: left.needs, right: right.needs, hasPeriod: left.Shape == Period || right.Shape == Period}
	p.at = end
	if !isFirstDate && right.needs.never && last.isDayAlone() && !p.passed(e.right, Ordinal|OrdinalEnding) ||
		!isLastDate && left.needs.never && first.isDayAlone() && p.tokens[e.middle-1].is(endsNumber) {
		p.Settings = usual
		return r, false // A bare number is a day only beside a date, unlike in "Friday 2pm to 4".
	}
	if last.isDayAlone() && first.month != 0 && !first.exact && !first.numeric { // "April 10-14, 2027"
		p.year(&first, 0)
		end = p.at
		if first.exact {
			left = p.resolve(first).atBothEnds()
		}
	}
	isMonthOfYear := e.middle == e.left+1 && p.tokens[e.left].is(Month) && p.saysYear(e.right)
	if isMonthOfYear { // "June to August 2027"
		first = pattern{month: p.tokens[e.left].word.valueAs(Month), day: 1}
	}
	isWeekdayOfWeek := e.middle == e.left+1 && p.tokens[e.left].is(Weekday) && p.passed(e.right, Weekday) &&
		p.firstUnit(e.right, end) == Week
	switch {
	case first.isDayAlone() && isLastDate && !last.isDayAlone(), isFirstDate && !first.exact && last.exact,
		isWeekdayOfWeek, isMonthOfYear:
		right, _ = readRight(p, e, (*parser).dateEnd)
		r.Range = p.backFrom(&right, first, e)
	default:
		r.Range = p.onFrom(&left, last, e)
	}
	if r.Count == 1 && left.Count == 1 && right.Count > 0 { // The second end starts right after the first.
		r.step = left.Intervals[0].To - left.Intervals[0].From + 1 + right.Intervals[0].To - right.Intervals[0].From
	}
	r.sharesMonth = isFirstDate && isLastDate && first.isDayAlone() != last.isDayAlone()
	p.at, p.Settings = end, usual
	if first.recurs() && last.recurs() && first.month+last.month != 0 && p.AfterDate == 0 {
		p.addIfUnderWay(&r.Range)
	}
	return r, true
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
	if p.inSentence && !p.tokens[min(e.right, len(p.tokens)-1)].is(endsNumber) {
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
	for _, in := range left.Intervals[:left.Count] {
		from := calendar.Day(in.From)
		p.AfterDate = from.Add(-1)
		if p.tokens[e.right].is(Weekday) && last == (pattern{}) && (e.link != dashLink || p.tokens[e.left].is(Weekday)) {
			p.AfterDate = from // "Monday to Monday" is a week.
		}
		right, _ := readRight(p, e, (*parser).dateEnd)
		r.Expected = cmp.Or(r.Expected, right.Expected)
		isYearSaid := last.exact || last.direction != 0 || last == (pattern{}) && p.passed(e.right, digits|Shift|LongUnit)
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
