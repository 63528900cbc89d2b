package values

import "github.com/dstgen/dstgen/internal/lang/calendar"

// weekOf reads "the week of March 8", "the weekend of the 14th" and "the first week of April".
func (p *parser) weekOf() (Range, bool) {
	hasThe := p.skip(The)
	n, isCounted := try(p, (*parser).ordinal)
	if !isCounted && p.skip(Final) {
		n, isCounted = lastOne, true
	}
	isWeekend := p.skipKeyword(Weekend)
	if !isWeekend && (p.has(Plural) || !p.takeValue(Unit, Week)) {
		return Range{}, false
	}
	if hasThe && !isCounted && p.is(Relation) {
		return p.weekBeside(isWeekend)
	}
	if !p.skip(Of|In) && !p.skipKeyword(Starting) {
		return Range{}, false
	}
	if isCounted {
		month, ok := longest(p, (*parser).wholeMonth, (*parser).currentPeriod)
		if !ok || month.Count == 0 {
			return month, ok
		}
		return p.nthWeek(month.Intervals[0], n, isWeekend), true
	}
	startsThen := p.peek(-1).has(Starting)
	day, ok := p.day()
	if !ok {
		return Range{}, false
	}
	r := Range{Shape: Period, Expected: day.Expected}
	for _, v := range day.Values[:day.Count] {
		d := calendar.Day(v)
		from, to := inWeek(d, 0, monday), inWeek(d, 0, sunday)
		switch {
		case isWeekend && d == from: // That Monday may end a long weekend.
			return r.refused(unclearPeriod), true
		case isWeekend:
			from = to.Add(-1)
		case startsThen:
			from, to = d, d.Add(daysPerWeek-1)
		case d == to: // Those who name a week by its Sunday mostly start it there.
			return r.refused(unclearPeriod), true
		}
		if from != 0 && to != 0 {
			r.add(closed(int64(from), int64(to)))
		}
	}
	return r, true
}

// weekBeside reads the end of "the weekend before Christmas". It refuses "the
// week before Christmas", which may be seven days or a week of the calendar.
func (p *parser) weekBeside(isWeekend bool) (Range, bool) {
	direction, _ := p.take(Relation)
	day, ok := p.day()
	if !isWeekend || day.Count != 1 {
		return Range{Shape: Period, Expected: unclearPeriod}, ok
	}
	from := nthFrom(calendar.Day(day.Values[0]), 1, 1, saturday)
	if direction < 0 {
		from = nthFrom(calendar.Day(day.Values[0]), 1, -1, sunday).Add(-1)
	}
	return p.days(from, from.Add(1)), ok
}

// nthWeek returns seven days counted from an end of a month, or the weekend that starts in them.
func (p *parser) nthWeek(month Interval, n int64, isWeekend bool) Range {
	first, last := calendar.Day(month.From), calendar.Day(month.To)
	from := first.Add((n - 1) * daysPerWeek)
	if n == lastOne {
		from = last.Add(1 - daysPerWeek)
	}
	to := min(from.Add(daysPerWeek-1), last)
	if isWeekend {
		from = nearest(from, 1, saturday)
		to = from.Add(1)
	}
	if from < first || from > last {
		return Range{Shape: Period, Expected: "a week that the month has"}
	}
	return p.days(from, to)
}

// currentPeriod reads "the week", "the month" and "the year", which stand after "the end of" or the like.
func (p *parser) currentPeriod() (Range, bool) {
	p.skip(The)
	switch {
	case p.has(Plural):
		return Range{}, false
	case p.takeValue(Unit, Week):
		return p.days(inWeek(p.today, 0, monday), inWeek(p.today, 0, sunday)), true
	case p.takeValue(LongUnit, 1):
		return p.monthOf(p.today), true
	default:
		return p.yearOf(p.yearFromNow(0)), p.takeValue(LongUnit, monthsPerYear)
	}
}

// A Portion is a part of a period.
type Portion int64

// The portions.
const (
	Beginning Portion = iota + 1 // "the start of"
	Ending                       // "the end of"
	Rest                         // "the rest of", "later": from today on
	SoFar                        // "so far": up to today
	All                          // "all of"
	Vague                        // "mid", "early"
)

// portionOfPeriod reads "the end of" or the like, and the period after it.
func (p *parser) portionOfPeriod() (Portion, Range, bool) {
	p.setToday()
	p.skip(In | At)
	p.skip(The)
	portion, ok := p.takeKeyword(PortionOf)
	if !ok {
		return 0, Range{}, false
	}
	if p.peek(-1).is(LongUnit) { // The German "Monatsende" names its period too.
		p.at--
	}
	p.skip(Of | dash)
	r, ok := longest(p, (*parser).namedPeriod, (*parser).currentPeriod)
	r.needs = context{}
	return Portion(portion), r, ok
}

// partOfPeriod reads "the rest of the week". It refuses "early March" and "Easter weekend", whose days are unclear.
func (p *parser) partOfPeriod() (Range, bool) {
	if p.is(Holiday) && (p.peek(1).has(Weekend) || p.peek(1).is(Unit) && p.peek(1).word.valueAs(Unit) == Week) {
		p.at += 2
		return Range{Shape: Period, Expected: unclearPeriod}, true
	}
	portion, r, ok := p.portionOfPeriod()
	switch {
	case !ok || r.Count == 0 || portion == All:
		return r, ok
	case portion == Rest && r.Count == 1 && r.Intervals[0].From <= int64(p.today):
		r.Intervals[0].From = min(int64(p.today), r.Intervals[0].To)
		return r, true
	case portion == SoFar && r.Count == 1 && r.Intervals[0].From <= int64(p.today):
		r.Intervals[0].To = min(int64(p.today), r.Intervals[0].To)
		return r, true
	default:
		return r.refused(unclearPeriod), true
	}
}

// edgeOfPeriod reads "the end of the month", which as an end of a range is its last day.
func (p *parser) edgeOfPeriod() (Range, bool) {
	portion, r, ok := p.portionOfPeriod()
	for i := range r.Intervals[:r.Count] {
		if in := &r.Intervals[i]; portion == Beginning {
			in.To = in.From
		} else {
			in.From = in.To
		}
	}
	return r, ok && (portion == Beginning || portion == Ending)
}
