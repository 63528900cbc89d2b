package values

// longestEnd is the most tokens that the first of two ends may have.
const longestEnd = 12

// A link is what stands between two ends.
type link uint8

const (
	noLink   link = iota
	dashLink      // "2-4"
	wordLink      // "2 to 4", "after 2 but before 4"
	andLink       // "between 2 and 4"
	orLink        // "2 or 4", "today and tomorrow"
)

// ends has the positions of a range's parts.
type ends struct {
	left, middle, right int
	link                link
	lower, upper        Side
	isBetween           bool
	hasLead             bool // "between", "from" or the like comes first
}

// A pair is a range, with what each of its ends would need around it to count in a sentence.
type pair struct {
	Range
	left, right context
	hasPeriod   bool
	step        int64 // between neighbours, of which "or" makes a range; 0 if there are none
}

// twoEnds reads "between 2 and 4", "from 2 to 4", "2-4", "over 2 but under 4" and "2 or 4".
func (p *parser) twoEnds() (best Range, found bool) {
	before := p.peek(-1)
	e := ends{isBetween: p.skipKeyword(Between)}
	needsThrough := !e.isBetween && p.skipKeyword(From)
	if needsThrough {
		e.lower = AtLeast
	} else if !e.isBetween {
		e.lower, _ = try(p, (*parser).boundBefore)
	}
	if e.lower < 0 {
		return best, false
	}
	e.hasLead = e.isBetween || e.lower > 0
	wasPast := p.Past
	if e.hasLead {
		p.Past = p.Past || p.peek(-1).has(LooksBack)
		p.skipBeforeEnd()
	}
	e.left = p.at
	end := p.at
	for e.middle = e.left + 1; e.middle < min(p.end-1, e.left+longestEnd); e.middle++ {
		if p.tokens[e.middle-1].isInert() {
			break
		}
		p.at = e.middle
		e.link, e.upper = p.link(&e)
		if e.link == noLink || e.link == orLink && needsThrough {
			continue
		}
		p.skipBeforeEnd()
		e.right = p.at
		r, ok := p.pair(e)
		if ok && p.at > end && p.isRange(&e, &r, before) {
			best, found, end = p.shaped(&e, r), true, p.at
		}
	}
	p.at, p.Past = end, wasPast
	return best, found
}

// link reads what stands between two ends, and returns the side of the second.
func (p *parser) link(e *ends) (link, Side) {
	switch {
	case p.skip(dash):
		return dashLink, AtMost
	case p.skipKeyword(Through):
		return wordLink, AtMost
	case e.isBetween && p.skip(And):
		return andLink, AtMost
	case !e.isBetween && p.skipKeyword(Or):
		return orLink, AtMost
	case p.kind == Date && !e.hasLead && p.skip(And):
		return orLink, AtMost
	case e.lower == 0:
		return noLink, 0
	}
	p.skipBetweenBounds()
	if side, ok := p.boundBefore(); ok && side < 0 {
		return wordLink, side
	}
	return noLink, 0
}

func (p *parser) pair(e ends) (pair, bool) {
	switch p.kind {
	case Date:
		return p.datePair(e)
	case Time:
		return p.timePair(e)
	case Duration:
		return p.durationPair(e)
	default:
		return p.amountPair(e)
	}
}

// readLeft runs a rule on the first end, all of which it must read. It keeps the position.
func readLeft[T any](p *parser, e ends, r rule[T]) (T, bool) {
	at, end := p.at, p.end
	p.at, p.end = e.left, e.middle
	v, ok := r(p)
	if ok && p.kind == Date {
		p.skipTimeOfDate(e)
	}
	if p.peek(-1).is(Weekday | Month | Meridiem | Unit) { // "Mon. to Fri."
		p.skip(dot)
	}
	p.skipAll(Hedge)
	ok = ok && p.at == e.middle
	p.at, p.end = at, end
	return v, ok
}

// readRight runs a rule on the second end.
func readRight[T any](p *parser, e ends, r rule[T]) (T, bool) {
	p.at = e.right
	return r(p)
}

// shaped applies to a pair what the words around its ends say.
func (p *parser) shaped(e *ends, said pair) Range {
	r := said.Range
	r.Count, r.Shape, r.link, r.needs = 0, Ends, e.middle, context{}
	for _, in := range said.Intervals[:said.Count] {
		from, isFrom := p.inclusive(in.From, e.lower)
		to, isTo := p.inclusive(in.To, e.upper)
		if isFrom && isTo {
			r.add(closed(from, to))
		}
	}
	stands := func(c context) bool { return !c.never && !c.timeCue }
	bothStand := stands(said.left) && stands(said.right) && !said.hasPeriod
	isWhen := p.kind == Date || p.kind == Time
	switch {
	case e.link == orLink:
		r.Shape, r.hasOwnEnds = Choice, bothStand && p.kind != Int && p.kind != Number
		if said.step == 0 || e.hasLead || r.Count != 1 || r.Intervals[0].To-r.Intervals[0].From != said.step {
			return r.refused(`one range, such as "between 2 and 4"`) // Other values lie between the two.
		}
	case e.isBetween:
	case e.link == dashLink:
		r.hasOwnEnds = e.hasLead && isWhen && bothStand
	default:
		r.hasOwnEnds = e.hasLead || bothStand && (isWhen || r.Count == 0)
	}
	return r
}
