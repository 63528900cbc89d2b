package values

import "cmp"

// timePair reads two times. An end that could be in either half of the day is
// in the one that makes the range shortest: "2-4pm", "11 to 1pm", "9 to 5".
func (p *parser) timePair(e ends) (pair, bool) {
	left, ok := readLeft(p, e, (*parser).zonedTime)
	if !ok {
		return pair{}, false
	}
	right, ok := readRight(p, e, (*parser).zonedTime)
	if !ok {
		return pair{}, false
	}
	isLeftBare := left.needs.timeCue
	if isLeftBare && right.isFromNow {
		return pair{}, false
	}
	if isLeftBare && p.tokens[e.middle].is(At) && p.tokens[e.right].is(HourArticle) && p.inSentence { // "para 4 a las 8"
		return pair{}, false
	}
	// The second end shows which clock the first is on: "9-22" starts in the morning, and "9-10pm" doesn't.
	namesHalf := p.passed(e.right, Meridiem|PartOfDay|NamedTime)
	if namesHalf || right.Count == 1 && !right.isFromNow {
		usual := p.Clock24
		p.Clock24 = !namesHalf
		left, _ = readLeft(p, e, (*parser).zonedTime)
		p.Clock24 = usual
	}

	shared := cmp.Or(right.zone, left.zone, p.sentenceZone)
	if left.isFromNow || right.isFromNow || left.hasZone && right.hasZone && left.zone != right.zone {
		left.Reading, right.Reading, shared = p.converted(left), p.converted(right), zone{}
	}
	r := pair{Range: p.rangeInOwnZone(shortest(left.Reading, right.Reading), shared)}
	saysTwelveAM := namesHalf && right.Ranked && right.Values[0] == 0 && !p.passed(e.right, NamedTime|PartOfDay)
	if saysTwelveAM && left.Count > 1 { // Many who write "10-12am" mean noon.
		r.Range = r.refused(`"noon" or "midnight" as the end`)
	}
	r.left, r.right = left.needs, right.needs
	return r, true
}

// shortest returns the shortest intervals from a reading of one time to a later reading of another.
func shortest(left, right Reading) Range {
	r := Range{Expected: cmp.Or(left.Expected, right.Expected, outOfOrder+", on one day")}
	least := int64(minutesPerDay)
	for _, from := range left.Values[:left.Count] {
		for _, to := range right.Values[:right.Count] {
			to = cmp.Or(to, minutesPerDay)
			if to <= from || to-from > least {
				continue
			}
			if to-from < least {
				r.Count, least = 0, to-from
			}
			r.add(closed(from, to))
		}
	}
	r.Ranked = left.Ranked || right.Ranked
	return r
}

// endAtMidnight makes the midnight of "by midnight" the one that ends the day.
func (r *Range) endAtMidnight() {
	for i := range r.Intervals[:r.Count] {
		if r.Intervals[i].To == 0 {
			r.Intervals[i] = closed(minutesPerDay, minutesPerDay)
		}
	}
}

// hours reads a part of the day, such as "in the morning", and "the next 2 hours".
func (p *parser) hours() (Range, bool) {
	start := p.at
	if l, direction, ok := p.stretch(); ok {
		away := direction * l.seconds.num
		return p.hoursBetween(min(away, 0), max(away, 0)), l.isFixed() && l.seconds.num < Day
	}
	p.at = start
	isWhole := p.skip(Whole)
	if isWhole && p.language.OmitsArticles {
		p.skip(The)
	}
	if isWhole && !p.has(Plural) && p.peek(0).size > 1 && !p.is(PartOfDay) && p.takeValue(Unit, Day) {
		r := Range{Shape: Period, needs: beforePause}
		r.add(closed(0, minutesPerDay))
		return r, true
	}
	p.skipKeyword(During)
	if _, ok := p.dayPart(); !ok || !p.peek(-1).has(Hours) {
		return Range{}, false
	}
	said := p.peek(-1)
	hours := said.word.keywordValue(Hours)
	r := Range{Shape: Period}
	r.add(closed(hours/100*minutesPerHour, hours%100*minutesPerHour))
	hasPreposition := p.at > start+1 && !p.tokens[start].is(The) || said.has(Plural) && p.language.Compounds // "abends"
	if !hasPreposition && !said.is(NamedDay) {                                                               // "good morning", "3 nights"
		r.needs.before = NamedDay | Weekday
	}
	if z, ok := try(p, (*parser).zoneAfter); ok {
		return p.rangeInOwnZone(r, z), true
	}
	return p.rangeInOwnZone(r, p.sentenceZone), true
}

// hoursBetween returns the period between two moments, which are given in seconds from now.
func (p *parser) hoursBetween(first, last int64) Range {
	r := Range{Shape: Period}
	if p.Now.IsZero() {
		return r.refused("times such as 19:30, since the user's clock wasn't given")
	}
	now := p.clockIn(0)
	if !isInDay(now+first/Minute) || !isInDay(now+last/Minute) {
		return r.refused("a range on one day")
	}
	r.add(closed(p.clockIn(first), cmp.Or(p.clockIn(last), now+last/Minute)))
	return r
}

// rangeInDayPart reads "in the evening, after 6" and "tonight between 7 and 9".
func (p *parser) rangeInDayPart() (Range, bool) {
	if p.inSentence && p.splitsCount() { // "3 nights from 5pm"
		return Range{}, false
	}
	part, ok := p.dayPart()
	if !ok {
		return Range{}, false
	}
	p.skip(comma)
	p.skipKeyword(RangeFiller)
	said, ok := p.boundOrEnds()
	if !ok || said.Shape == Single || said.Shape == Period {
		return said, false
	}
	r := said
	r.Count = 0
	for _, in := range said.Intervals[:said.Count] {
		first := in.From
		if !in.HasFrom {
			first = in.To
		}
		if (face{part: part}).allows(first / minutesPerHour) {
			r.add(in)
		}
	}
	if r.Count == 0 {
		return said, true
	}
	return r, true
}
