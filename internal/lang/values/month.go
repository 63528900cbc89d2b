package values

import (
	"time"

	"github.com/dstgen/dstgen/internal/lang/calendar"
)

// wholeMonth reads "March", "March 2027", "next March" and "last month".
func (p *parser) wholeMonth() (Range, bool) {
	if p.is(The) && p.peek(1).is(LongUnit) && p.peek(2).is(Of) && p.peek(3).is(Month) { // "the month of May"
		p.at += 3
	}
	var pt pattern
	start := p.at
	p.skip(The)
	if p.takeValue(LongUnit, 1) && p.is(Relation) { // "the month after next"
		direction, _ := p.take(Relation)
		return p.monthOf(p.today.AddMonths(2 * direction)), p.takeValue(Shift, direction)
	}
	p.at = start
	if p.is(The|Coming) && !p.is(Shift) && p.peek(1).is(Shift|Coming|LongUnit) && !p.peek(2).is(Month) || !p.month(&pt) {
		return Range{}, false
	}
	if !pt.exact && pt.direction == 0 && (p.peek(0).size != 2 || !p.is(digits)) { // The "27" of "March 27" is a day.
		p.year(&pt, 0)
	}
	isBare := p.at == start+1
	pt.day = lastOne // The month that is under way counts as one to come.
	if pt.direction > 0 || pt.direction == 0 && p.direction() < 0 {
		pt.day = 1
	}
	var r Range
	if found := p.locate(pt); found.Count == 0 {
		r = p.days(0, 0)
	} else {
		r = p.monthOf(calendar.Day(found.Values[0]))
	}
	if isBare { // "I may", "ask April"
		r.needs.before = For | Of
	}
	return r, true
}

func (p *parser) monthOf(d calendar.Day) Range {
	year, month, _ := d.Date()
	if d == 0 {
		return p.days(0, 0)
	}
	return p.days(calendar.On(year, month, 1), calendar.On(year, month, calendar.MonthLength(year, month)))
}

// calendarYear reads "next year" and "2027".
func (p *parser) calendarYear() (Range, bool) {
	const earliest, latest = 1900, 2199
	year, inDigits := p.takeDigits(4, 4)
	ok := year >= earliest && year <= latest
	if !inDigits {
		year, ok = p.shiftedYear()
	}
	if !ok {
		return Range{}, false
	}
	r := p.yearOf(year)
	if inDigits {
		r.needs = context{before: In, pause: true}
		if p.inSentence && !p.peek(-2).is(In) && !p.peek(-2).has(During|LooksBack) { // "by 1930" is a time
			r.needs = onlyAlone
		}
	}
	return r, true
}

func (p *parser) yearOf(year int64) Range {
	return p.days(calendar.On(int(year), time.January, 1), calendar.On(int(year), time.December, longestMonth))
}
