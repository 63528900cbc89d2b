package values

import "slices"

// holiday reads "Christmas", "next Easter", "Thanksgiving 2027", "Canadian
// Thanksgiving" and "Mother's Day in the UK".
func (p *parser) holiday() (pattern, bool) {
	p.skip(The)
	direction, _ := p.take(Shift | Coming)
	nth, _ := try(p, (*parser).ordinal)
	country, _ := try(p, (*parser).country)
	said := p.peek(0)
	index, ok := p.take(Holiday)
	if !ok || !isAdjacent(direction) {
		return pattern{}, false
	}
	pt := pattern{month: 1, direction: direction, holiday: &p.language.Holidays[index], country: country}
	if nth > int64(len(pt.holiday.Series)) {
		pt.holiday = &HolidayName{}
	} else if nth > 0 {
		pt.holiday = &pt.holiday.Series[nth-1]
	}
	if country == "" {
		pt.country, _ = try(p, (*parser).countryAfter)
	}
	if direction == 0 {
		p.year(&pt, 0)
	}
	if said.has(Homonym) && !p.isCapitalized(said) { // "a good Friday for it"
		pt.needs = context{before: On | For}
	}
	return pt, true
}

// atHoliday reports whether a holiday's name may start here.
func (p *parser) atHoliday() bool {
	n := 0
	if p.is(The) {
		n++
	}
	if p.peek(n).is(Shift | Coming) {
		n++
	}
	if p.peek(n).has(region) {
		n++
	}
	if p.peek(n).is(digits) && p.peek(n+1).is(OrdinalEnding) {
		return p.isSeries(p.peek(n + 2))
	}
	return p.peek(n).is(Holiday) || p.peek(n).is(Ordinal) && p.isSeries(p.peek(n+1))
}

func (p *parser) isSeries(t *token) bool {
	return t.is(Holiday) && p.language.Holidays[t.word.valueAs(Holiday)].Series != nil
}

// country reads "Canadian" or "UK". The "us" of "book us Easter" is none.
func (p *parser) country() (string, bool) {
	t := p.peek(0)
	index, ok := p.takeKeyword(region)
	if !ok || t.size == 1 || t.has(Homonym) && p.inSentence && !p.isInCapitals(t) {
		return "", false
	}
	return p.language.Regions[index].Code, true
}

// countryAfter reads "in Canada" and "(UK)".
func (p *parser) countryAfter() (string, bool) {
	if !p.skip(In|bracket) && p.inSentence {
		return "", false
	}
	p.skip(The)
	return p.country()
}

// locateHoliday returns the days of a holiday in the regions that may be meant.
func (p *parser) locateHoliday(pt pattern) (r Reading) {
	for i := range pt.holiday.Days {
		if pt.country == "" && slices.Contains(pt.holiday.Days[i].Regions, p.Region) {
			pt.country = p.Region
		}
	}
	for i := range pt.holiday.Days {
		day := &pt.holiday.Days[i]
		isLocal := slices.Contains(day.Regions, pt.country)
		if pt.country == "" && day.OnlyIfNamed || pt.country != "" && day.Regions != nil && !isLocal {
			continue
		}
		pt.annual = &day.Rule
		found := p.locate(pt)
		switch {
		case r.Count == 0:
			r = found
		case found.Count > 0:
			r = either(r.Values[0], found.Values[0])
		}
	}
	if pt.annual == nil {
		return expected("the holiday's date, such as March 8")
	}
	return r
}
