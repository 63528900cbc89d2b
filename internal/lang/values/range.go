package values

import "slices"

// An Interval has the values from From to To, both included. An open end is 0.
type Interval struct {
	From, To       int64
	HasFrom, HasTo bool
}

func closed(from, to int64) Interval { return Interval{from, to, true, true} }

// A Range is what a text can mean where a range is wanted. Its fields are like those of a [Reading].
type Range struct {
	Intervals [6]Interval // Two halves of the day in two zones, and two single times, are the most there can be.
	Count     int
	Ranked    bool

	Currency   string
	Currencies []string
	Expected   string
	Guess      bool

	Shape Shape

	needs       context
	link        int  // the position of the word between two ends
	hasOwnEnds  bool // in a sentence, its ends may be the values of two slots
	sharesMonth bool
}

// A Shape is the way in which a range was said.
type Shape uint8

// The shapes.
const (
	Single Shape = iota // "Friday"
	Start               // "starting Friday", which in a sentence is also just that day
	Bound               // "before Friday"
	Ends                // "Friday to Sunday"
	Choice              // "Friday or Saturday"
	Period              // "next week", whose ends the user didn't give
)

const (
	outOfOrder  = "a range that starts before it ends"
	oneCurrency = "a range in one currency"
	noClock     = "full dates such as 2027-03-01, since the user's clock wasn't given"
)

// add adds an interval, unless it is there already or its ends are out of order.
func (r *Range) add(in Interval) {
	switch {
	case in.HasFrom && in.HasTo && in.From > in.To:
		r.Expected = outOfOrder
	case r.Count < len(r.Intervals) && !slices.Contains(r.Intervals[:r.Count], in):
		r.Intervals[r.Count] = in
		r.Count++
	}
}

func (r Range) refused(expected string) Range {
	r.Count, r.Expected = 0, expected
	return r
}

// atBothEnds returns the range of each value alone.
func (r Reading) atBothEnds() Range {
	both := Range{Ranked: r.Ranked, Currency: r.Currency, Currencies: r.Currencies, Expected: r.Expected}
	both.needs = r.needs
	for _, v := range r.Values[:r.Count] {
		both.add(closed(v, v))
	}
	return both
}

// ParseRange reads the whole of text, filler words aside, as one range.
func (g *Grammar) ParseRange(kind Kind, text string, settings *Settings) Range {
	if len(text) > MaxLength {
		return Range{}
	}
	p := g.newParser(kind, text, settings)
	defer p.release()
	fillers := readers[kind].fillers
	for {
		start := p.at
		if r, ok := p.anyRange(); ok {
			if p.skipVague() {
				return r.refused(notVague)
			}
			for skipped := true; skipped; {
				skipped = p.skipKeyword(RangeFiller) || p.skipTrailing(fillers)
			}
			if p.at == len(p.tokens) {
				r.Guess = p.keywords&Misspelling != 0
				return r
			}
		}
		p.at = start
		if kind == Money && p.is(In) && p.peek(1).is(The) { // "in the $20-30 range"
			p.at += 2
		} else if !p.skipKeyword(RangeFiller) && !p.skipLeading(fillers) {
			return Range{}
		}
	}
}

// anyRange reads a range of any shape.
func (p *parser) anyRange() (r Range, ok bool) {
	p.inRange = true
	hasUnit := p.present&(Unit|LongUnit) != 0
	switch {
	case p.kind == Date && hasUnit:
		r, ok = longest(p, (*parser).stay, (*parser).twoLengthsAway, (*parser).boundOrEnds)
	case p.kind == Time && (hasUnit || p.present&PartOfDay != 0):
		r, ok = longest(p, (*parser).twoLengthsAway, (*parser).boundOrEnds, (*parser).rangeInDayPart)
	case p.kind == Money || p.kind == Duration:
		r, ok = longest(p, (*parser).boundOrEnds, (*parser).boundBeforeUnit)
	default:
		r, ok = p.boundOrEnds()
	}
	p.inRange = false
	return r, ok
}

// boundOrEnds prefers one value to two ends that have the same words, as "twenty-five" has.
func (p *parser) boundOrEnds() (Range, bool) {
	start := p.at
	single, isSingle := try(p, (*parser).bounded)
	end := p.at
	p.at = start
	pair, isPair := p.twoEnds()
	if isSingle && single.Shape == Bound && (!isPair || p.at < end) {
		p.at = start
		pair, isPair = p.twoBounds()
	}
	if isPair && p.at > end {
		return pair, true
	}
	if isPair && p.at == end && pair.Count > 0 && p.isDoubtful(start, &pair) {
		if single.Shape != Single { // "from ten to four"
			return pair, true
		}
		for _, in := range pair.Intervals[:pair.Count] {
			single.add(in)
		}
		single.Ranked = false
	}
	p.at = end
	return single, isSingle
}

// isDoubtful reports whether two ends are as likely as the one value that their
// words spell too: the time "ten to four", or the date "10-14".
func (p *parser) isDoubtful(start int, pair *Range) bool {
	if p.kind == Date {
		return p.tokens[pair.link-1].is(digits) && p.tokens[pair.link+1].is(digits) && p.at-start <= 4
	}
	return p.kind == Time && !p.tokens[pair.link].is(dash)
}
