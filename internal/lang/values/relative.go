package values

import "github.com/dstgen/dstgen/internal/lang/calendar"

// origin returns the day that the word just read counts from: "later" looks to the other date, "ago" to today.
func (p *parser) origin() calendar.Day {
	if p.otherDate != 0 && p.peek(-1).has(Relative) {
		return p.otherDate
	}
	return p.today
}

// daysFromOther reads "two weeks after that", "a week after" and "the next day", which need another date.
func (p *parser) daysFromOther() (Reading, bool) {
	if p.present&(Unit|LongUnit|PartOfDay) == 0 || p.inSentence && p.splitsCount() {
		return Reading{}, false
	}
	l, direction, ok := p.fromOther()
	switch {
	case !ok || l.seconds.num%Day != 0:
		return Reading{}, false
	case p.otherDate == 0:
		return expected("a date that doesn't count from another"), true
	default:
		return onDay(l.from(p.otherDate, direction)), true
	}
}

func (p *parser) fromOther() (l length, direction int64, ok bool) {
	l, ok = try(p, (*parser).length)
	if !ok {
		l = noLength.add(wholeNumber(1), Day)
		p.skip(The)
		isNext := p.skipKeyword(Following)
		if p.has(Plural) || !p.takeValue(Unit, Day) && !p.takeValue(PartOfDay, int64(Morning)) && !p.takeValue(PartOfDay, int64(Forenoon)) {
			return l, 0, false
		}
		if isNext {
			return l, 1, !p.inSentence || p.atPause() && !p.has(Or) // "next day delivery", "the next day or two"
		}
	}
	direction, ok = p.relationToOther()
	return l, direction, ok
}

// relationToOther reads "afterwards", "after that", and an "after" that nothing follows.
func (p *parser) relationToOther() (direction int64, ok bool) {
	if !p.has(Away) && p.has(Relative) {
		return p.takeKeyword(Relative)
	}
	direction, ok = p.take(Relation)
	if !ok {
		return 0, false
	}
	if p.skipKeyword(That) {
		return direction, p.atPause() && !p.is(Weekday) // "4 days from that Sunday"
	}
	return direction, p.peek(0).is(punctuation|Filler) || p.has(Verb)
}

// skipDaysLater skips the "later" or "after that" which makes a date of the days from start to the position.
func (p *parser) skipDaysLater(start int) bool {
	end := p.at
	if !p.has(Relative) && !p.is(Relation) {
		return false
	}
	direction, ok := try(p, (*parser).relationToOther)
	if !ok {
		direction, ok = p.takeKeyword(Relative)
	}
	// Minutes and hours make no date, and "remind me two days before" gives a duration.
	for i := start; i < end && ok && direction > 0; i++ {
		if t := &p.tokens[i]; t.is(Unit) && t.word.valueAs(Unit) >= Day {
			return true
		}
	}
	p.at = end
	return false
}
