package values

// isRange reports whether two values that were just read, after the token before, are the ends of a range.
func (p *parser) isRange(e *ends, r *pair, before *token) bool {
	isTight := e.link == dashLink && p.tokens[e.middle].touches && p.tokens[e.middle+1].touches
	if isTight && p.hasOtherDash(e) { // "3-11-26"
		return false
	}
	if !p.inSentence {
		return true
	}
	isLeftSure, isRightSure := r.left == context{}, r.right == context{}
	counts := p.kind == Int || p.kind == Number
	switch {
	case p.splitsWord(), r.left.never && r.right.never:
		return false
	case !isRightSure && !p.atPause() && (!isTight || !isLeftSure): // "from 5pm to 7 Mill Road"
		return false
	case !isRightSure && e.link == orLink && p.is(Of): // "March 8 and 9 of us"
		return false
	case r.left.timeCue && r.right.timeCue && !e.hasLead && !before.has(TimeCue): // "2 to 4 of us"
		return false
	case !isLeftSure && !e.hasLead && p.startsElsewhere(e, r, before, isTight):
		return false
	case counts && p.endsElsewhere(e):
		return false
	case e.link == dashLink && r.Count == 1 && r.Intervals[0].From == r.Intervals[0].To: // "tomorrow - March 5"
		return false
	case r.Count > 0:
		return true
	case counts: // "555-0123"
		return e.link != dashLink
	default: // "March 8 - 2 of us"
		return isTight || e.hasLead || !r.left.never && !r.right.never
	}
}

// startsElsewhere reports whether the bare number that would be the first end belongs to something else.
func (p *parser) startsElsewhere(e *ends, r *pair, before *token, isTight bool) bool {
	switch {
	case before.is(Month): // "March 8 - 7pm"
		return true
	case p.kind == Time && p.tokens[e.middle].is(At): // "para 4 a 20:30"
		return before.is(For | The | WithThe)
	case e.link == dashLink: // "for 2 - 7pm"
		return !isTight && before.is(For)
	case p.kind == Date && r.left.never: // "I need one until March 11", "at 10 and on the 12th"
		return p.tokens[e.middle-1].is(Cardinal) || p.tokens[e.middle+1].is(On)
	default:
		return false
	}
}

// endsElsewhere reports whether the number that would be the second end is part of a time, a date or an address.
func (p *parser) endsElsewhere(e *ends) bool {
	next := p.peek(0)
	switch {
	case next.isMeridiem(), next.has(OClock), next.is(Month):
		return true
	case e.hasLead || e.link != wordLink:
		return false
	case p.tokens[e.middle-1].is(Part): // "quarter to 4"
		return true
	default: // "a cab for 2 to 139 Mill Road"
		return next.is(letters) && !p.atPause() && p.isCapitalized(next) && !p.isInCapitals(next)
	}
}

// hasOtherDash reports whether one of the ends has a dash between digits.
func (p *parser) hasOtherDash(e *ends) bool {
	for i := e.left + 1; i < p.at-1; i++ {
		if i != e.middle && p.tokens[i].is(dash) && p.tokens[i-1].is(digits) && p.tokens[i+1].is(digits) {
			return true
		}
	}
	return false
}
