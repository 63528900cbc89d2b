package values

// These are expected instead of a value that is said but not meant.
const (
	notExcepted = "a value that is wanted, not one to leave out"
	notVague    = "an exact value"
	notAPlace   = `a time alone, or one with a zone such as "6pm London time"`
	notADate    = "how long it lasts, not how much later it is"
)

// unmeant reads "except Friday or Sunday" and "almost 40", and returns what is expected instead.
func (p *parser) unmeant() (what string, ok bool) {
	if p.kind == Bool || !p.has(Except|But|Almost) || p.has(p.boundWords().before) {
		return "", false
	}
	start, said := p.at, p.peek(0)
	p.at++
	if said.has(Almost) {
		p.skipAll(Hedge)
		_, ok = p.anyRange()
		what = notVague
	} else {
		ok = p.exceptions(start)
		what = notExcepted
	}
	if !ok {
		p.at = start
	}
	return what, ok
}

// exceptions reads the values that the word at start leaves out.
func (p *parser) exceptions(start int) bool {
	if p.has(No | Not) { // "any time but not before 5"
		return false
	}
	said := p.peek(-1)
	opensAnswer := p.peek(-2).is(punctuation|Filler) || p.peek(-2).has(RangeFiller)
	hasLead := p.is(On|At|For|In) || p.has(Between|p.boundWords().before)
	if said.has(Homonym) && p.is(At) { // "Outside at 7, please."
		return false
	}
	r, ok := p.exception()
	if !ok {
		return false
	}
	if said.has(Homonym) && (hasLead || r.Shape == Single) && !opensAnswer { // "a table outside at 7"
		return false
	}
	for end := p.at; ; end = p.at {
		p.skip(comma)
		if !p.skip(And | slash) {
			p.skipKeyword(Or)
		}
		isJoined := p.at > end
		if _, ok := p.exception(); !ok || !isJoined {
			p.at = end
			break
		}
	}
	return !said.has(But) || p.leavesOut(start)
}

// exception reads a value or a range, after any small words.
func (p *parser) exception() (Range, bool) {
	for {
		if r, ok := try(p, (*parser).anyRange); ok {
			return r, true
		}
		if !p.skip(On | At | For | The | Hedge) {
			return Range{}, false
		}
	}
}

// leavesOut reports whether the But at a position excepts the values just read. It does in "any
// day but Friday" and "any day suits me but Friday", and not in "any day suits me but Friday is best".
func (p *parser) leavesOut(but int) bool {
	const near, reach = 2, 6
	endsClause := p.peek(0).is(punctuation | Filler)
	for i := but - 1; i >= max(but-reach, 0); i-- {
		t := &p.tokens[i]
		if t.has(Any) {
			return but-i <= near || endsClause
		}
		if t.is(dot|stop) || t.has(Not|No) { // "not any later but 5pm"
			return false
		}
	}
	return false
}

// unmeantAfter reads the words that change the value from start to the position
// into something else, and returns what is expected instead.
func (p *parser) unmeantAfter(start int) (what string, ok bool) {
	switch {
	case p.kind == Bool:
		return "", false
	case p.skipVague():
		return notVague, true
	case p.kind == Time && p.isInOtherPlace(start):
		return notAPlace, true
	case p.kind == Duration && p.skipDaysLater(start):
		return notADate, true
	}
	return "", false
}

// skipVague skips the words that make the value before them inexact.
func (p *parser) skipVague() bool {
	start := p.at
	counts := p.kind == Int || p.kind == Number
	if counts && p.skipDecade() {
		return true
	}
	if counts && p.skipPlusBeforeNoun() {
		return true
	}
	if p.kind != Date && p.skipAndSome() {
		return true
	}
	p.at = start
	return false
}

func (t *token) isRound() bool { return t.is(Tens|Scale) || t.is(digits) && t.value%10 == 0 }

// skipDecade skips the end of "my 40's".
func (p *parser) skipDecade() bool {
	ok := p.peek(-1).isRound() && p.peek(0).touchesAs(apostrophe) && p.peek(1).touchesAs(Unit)
	if ok {
		p.at += 2
	}
	return ok
}

// skipPlusBeforeNoun skips the "plus" of "40 plus guests", which may be a bound or a sum.
func (p *parser) skipPlusBeforeNoun() bool {
	next := p.peek(1)
	isNoun := next.is(letters) && !next.is(startsQuantity|Filler|Hedge) && !next.has(Function)
	return isNoun && p.peek(-1).is(endsNumber) && p.has(AmountLimit) && p.skip(And)
}

// skipAndSome skips the end of "forty something" and "40-odd", but not that of "for 2 something cheap".
func (p *parser) skipAndSome() bool {
	isRound := p.peek(-1).isRound()
	isTied := p.peek(0).touchesAs(dash) && p.skip(dash)
	said := p.peek(0)
	switch {
	case !p.skipKeyword(AndSome):
		return false
	case isTied, !said.has(Homonym), p.peek(0).is(punctuation | Filler | Hedge | Unit | LongUnit | currency):
		return true
	default: // "$20 and change the date" starts another clause.
		return isRound && !said.has(Function) && p.atPause()
	}
}

// isInOtherPlace reports whether the whole sentence is the time from start to the position, and a place
// whose clocks may differ from the user's: "6pm in London". That may be the user's zone or the venue's town.
func (p *parser) isInOtherPlace(start int) bool {
	if !p.is(In) || p.end < len(p.tokens) {
		return false
	}
	for i := range start {
		if !p.tokens[i].is(Filler | punctuation | Hedge | At | For) {
			return false
		}
	}
	end := p.at
	defer func() { p.at = end }()
	p.at++
	p.skip(The)
	first, name := p.peek(0), p.at
	for p.has(zoneName) || p.is(letters) && p.peek(0).mayBeName() && p.isCapitalized(p.peek(0)) {
		p.at++
		p.skip(comma)
	}
	hasPlace := p.at > name
	p.skipAll(Filler | punctuation | Hedge)
	if !hasPlace || p.at < p.end {
		return false
	}
	return !first.has(zoneName) || !p.isOwnClock(&p.language.Zones[first.word.keywordValue(zoneName)])
}

// isOwnClock reports whether a zone's clocks show what the user's do.
func (p *parser) isOwnClock(name *ZoneName) bool {
	const noon = 12 * minutesPerHour
	r := p.inOwnZone(one(noon), zone{name: name})
	return r.Count == 1 && r.Values[0] == noon
}
