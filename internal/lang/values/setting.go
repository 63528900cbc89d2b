package values

// placeBySentence settles the half of the day by a word elsewhere in the sentence: "dinner for two at 7" and
// "8:15 tomorrow night". The face was read from start on, and open is what it means without that word.
func (p *parser) placeBySentence(f face, open Reading, start int) Reading {
	if p.keywords&Setting == 0 {
		return open
	}
	first, end := p.sentenceAround(start)
	for i := first; i < end; i++ {
		if i >= start && i < p.at {
			continue
		}
		t := &p.tokens[i]
		part, isSetting := p.settingAt(i)
		switch {
		case t.has(Not | Except | But), p.startsOtherTime(i): // The word may go with something else.
			return open
		case isSetting && f.part != anyPart && f.part != part:
			return open
		case isSetting:
			f.part = part
		}
	}
	const earliestMorning = 4 // "Tomorrow morning, or at 2" is no time in the night.
	settled := p.place(f)
	if f.part == anyPart || settled.Count != 1 || settled.Values[0] < earliestMorning*minutesPerHour {
		return open
	}
	return settled
}

// sentenceAround returns the tokens near a position that are in its sentence.
func (p *parser) sentenceAround(at int) (first, end int) {
	const reach = 24
	endsSentence := func(i int) bool {
		isInWord := i+1 < len(p.tokens) && p.tokens[i+1].touches
		return p.tokens[i].is(dot|stop) && !isInWord
	}
	for first = at; first > max(at-reach, 0) && !endsSentence(first-1); {
		first--
	}
	for end = at; end < min(at+reach, len(p.tokens)) && !endsSentence(end); {
		end++
	}
	return first, end
}

// settingAt returns the part of the day that a token sets. "One night", "before dinner" and "I work in the evening" set none.
func (p *parser) settingAt(i int) (part DayPart, ok bool) {
	t, before := &p.tokens[i], p.tokenAt(i-1)
	if !t.has(Setting) {
		return anyPart, false
	}
	for n := i - 2; n >= i-3 && p.tokenAt(n+1).is(The|BeforePart); n-- { // "mañana por la noche"
		if p.tokenAt(n+1).is(BeforePart) && p.tokenAt(n).is(NamedDay|Weekday) {
			before = p.tokenAt(n)
		}
	}
	if before.has(TimeBound) || before.is(The|WithThe) && t.has(Hours) {
		return anyPart, false
	}
	part = DayPart(t.word.keywordValue(Setting))
	needsDay := t.is(Unit) || t.has(Homonym) || part.isMorning() // "I'm calling this morning about a table at 7."
	return part, !needsDay || before.is(NamedDay|Weekday)
}

// startsOtherTime reports whether a token is a number that is marked as a time.
func (p *parser) startsOtherTime(i int) bool {
	t, next := &p.tokens[i], p.tokenAt(i+1)
	before := p.tokenAt(i - 1)
	isMarked := before.has(TimeCue) || before.is(HourArticle) || next.isMeridiem() || next.touchesAs(colon) || next.has(OClock)
	return t.is(NamedTime) && !t.is(PartOfDay) || t.is(digits|Cardinal) && isMarked
}

// tokenAt returns any token of the text, however far from the position it is.
func (p *parser) tokenAt(i int) *token {
	if i < 0 || i >= len(p.tokens) {
		return &edge
	}
	return &p.tokens[i]
}
