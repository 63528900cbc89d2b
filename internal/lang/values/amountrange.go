package values

import (
	"cmp"
	"slices"
)

// pairOf returns the intervals from each reading of one end to each of another.
func pairOf(left, right Reading) pair {
	r := pair{left: left.needs, right: right.needs}
	r.Expected = cmp.Or(left.Expected, right.Expected)
	for _, from := range left.Values[:left.Count] {
		for _, to := range right.Values[:right.Count] {
			r.add(closed(from, to))
		}
	}
	return r
}

// amountPair reads two numbers or amounts of money. A currency that is said
// once serves both, and so does the scale of "2 to 3 thousand".
func (p *parser) amountPair(e ends) (pair, bool) {
	read := readers[p.kind].rule
	left, ok := readLeft(p, e, read)
	if !ok {
		return pair{}, false
	}
	isLeftBare := left.needs.never
	right, ok := readRight(p, e, read)
	if !ok {
		return pair{}, false
	}
	isRightBare, end, usual := right.needs.never, p.at, p.Currency
	if p.kind == Money && !isRightBare && right.Currencies == nil { // "$10 to $20 CAD"
		p.Currency = right.Currency
		left, _ = readLeft(p, e, read)
	}
	if isRightBare && p.isInSubunits(e.left, e.middle) { // "50p to 75"
		p.factor = over(1, subunitsPerUnit)
		right, _ = readRight(p, e, read)
	} else if isLeftBare && p.isInSubunits(e.right, end) { // "50 to 75 cents"
		p.factor = over(1, subunitsPerUnit)
		left, _ = readLeft(p, e, read)
	} else if scale := p.sharedScale(e, end); scale > 1 {
		p.factor = wholeNumber(scale)
		scaled, _ := readLeft(p, e, read)
		if scaled.Count == 1 && scaled.Values[0] < right.Values[0] { // unlike in "500 to 2k"
			left = scaled
		}
	}
	p.at, p.Currency, p.factor = end, usual, ratio{}

	r, named := pairOf(left, right), right
	if isRightBare {
		named = left
	}
	if p.kind == Int {
		r.step = 1
	}
	r.Currency, r.Currencies = named.Currency, named.Currencies
	isOneCurrency := left.Currency == right.Currency && slices.Equal(left.Currencies, right.Currencies)
	if r.Count > 0 && !isLeftBare && !isRightBare && !isOneCurrency {
		r.Range = r.refused(oneCurrency)
	}
	return r, true
}

// isInSubunits reports whether the amount from start to end is a number of cents or the like.
func (p *parser) isInSubunits(start, end int) bool {
	isCurrency := func(t token) bool { return t.is(currency) }
	return p.tokens[end-1].is(subunit) && !slices.ContainsFunc(p.tokens[start:end], isCurrency)
}

// sharedScale returns the product of the second end's first scale words, without those that the first end reaches.
func (p *parser) sharedScale(e ends, end int) int64 {
	const scales = Scale | ShortScale
	var reached int64
	for _, t := range p.tokens[e.left:e.middle] {
		if t.is(scales) {
			reached = max(reached, t.word.valueAs(scales))
		}
	}
	scale := int64(1)
	for _, t := range p.tokens[e.right:end] {
		if t.is(scales) && t.word.valueAs(scales) > reached {
			scale = product(scale, t.word.valueAs(scales))
		} else if scale != 1 {
			break
		}
	}
	return scale
}

// durationPair reads two durations. A unit that is said once serves both.
func (p *parser) durationPair(e ends) (pair, bool) {
	left, ok := readLeft(p, e, (*parser).duration)
	if !ok {
		return pair{}, false
	}
	usual := p.Unit
	p.Unit = cmp.Or(p.firstUnit(e.left, e.middle), usual)
	right, ok := readRight(p, e, (*parser).duration)
	if unit := p.firstUnit(e.right, p.at); ok && unit != 0 {
		p.Unit = unit
		left, _ = readLeft(p, e, (*parser).duration)
	}
	r := pairOf(left, right)
	r.step, p.Unit = p.Unit, usual // "an hour or two"
	return r, ok
}

// firstUnit returns the seconds of the first unit from start to end, or 0.
func (p *parser) firstUnit(start, end int) int64 {
	for i := start; i < end; i++ {
		if t := &p.tokens[i]; t.is(Unit) {
			return t.word.valueAs(Unit)
		}
	}
	return 0
}
