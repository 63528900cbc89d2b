package values

import "slices"

const (
	moneyScale      = 10_000 // A reading counts ten-thousandths.
	subunitsPerUnit = 100
)

// money reads "$5", "5 euros", "3 dollars 50", "50p" and a bare number.
func (p *parser) money() (Reading, bool) {
	direction := p.sign()
	var in denomination
	named := false
	if !p.language.OmitsArticles || !p.atAndAHalf() { // "euro y medio"
		in, named = try(p, (*parser).currency)
	}
	if named && p.peek(-1).is(letters) {
		p.skip(dot) // "Rs. 50"
	}
	if named && direction > 0 {
		direction = p.sign()
	}
	amount, ok := p.amount()
	if !ok {
		return Reading{}, false
	}

	end := p.at
	if index, ok := p.takeSubunit(); ok && !named {
		return moneyReading(direction, amount.dividedBy(subunitsPerUnit), p.choose(index)), true
	}
	p.at = end
	if p.peek(-1).is(digits) && p.peek(0).touchesAs(comma|dot) && p.peek(1).touchesAs(dash) && p.language.OrdinalDot { // "12,- €"
		p.at += 2
		end = p.at
	}
	p.skipBefore(dash, currency)
	after, ok := try(p, (*parser).currency)
	switch {
	case !ok || named && p.is(endsNumber&^Scale): // the sign is the next amount's
		p.at = end
	case named && after.code != in.code && !p.signCanMean(end, after.code):
		return expected("an amount in one currency"), true
	default:
		in, named = after, true
		if by, ok := p.take(Scale); ok { // "75 USD million"
			amount = amount.times(by)
		}
	}
	if !named {
		r := moneyReading(direction, amount, denomination{code: p.Currency})
		r.needs = onlyAlone
		return r, true
	}
	if amount.isWhole() {
		amount = amount.plus(p.change(in))
	}
	return moneyReading(direction, amount, in), true
}

func moneyReading(direction int64, amount ratio, in denomination) Reading {
	amount = amount.times(moneyScale)
	if !amount.isWhole() {
		return expected("an amount of up to 14 digits and 4 decimals, such as 1,250.50")
	}
	r := one(direction * amount.num)
	r.Currency, r.Currencies = in.code, in.codes
	return r
}

func (p *parser) amount() (ratio, bool) {
	if n, ok := try(p, (*parser).scaledQuantity); ok {
		p.skipOfA(currency) // "half a dollar"
		return n, true
	}
	if p.language.OmitsArticles && p.is(currency) && p.atAndAHalf() {
		return wholeNumber(1), true
	}
	return wholeNumber(1), p.skipBefore(Article, currency|subunit) && p.is(letters)
}

// takeSubunit reads "cents", or a letter such as the "p" of "50p".
func (p *parser) takeSubunit() (index int64, ok bool) {
	if p.atStrayLetter() {
		return 0, false
	}
	return p.take(subunit)
}

// change reads the "and 50 cents" or the "50" after whole units, or returns 0.
func (p *parser) change(in denomination) ratio {
	start, afterUnit := p.at, !p.peek(-1).is(endsNumber|ShortScale)
	paused := p.skip(comma)
	leadsCents := p.skipKeyword(BeforeCents)
	isJoined := leadsCents || p.skip(And)
	hasFraction := p.is(Article) && !p.peek(1).is(subunit) || p.is(Part) && p.language.OmitsArticles
	if isJoined && afterUnit && hasFraction {
		if n, ok := p.fraction(); ok { // "a dollar and a half"
			return n
		}
	} else if cents, ok := p.small(); ok {
		if index, named := p.takeSubunit(); named {
			ok = slices.Contains(p.language.Currencies[index].Codes, in.code)
		} else {
			isClear := !p.inSentence || p.atPause() || leadsCents && cents >= 10 && !p.countsNoun()
			ok = afterUnit && !paused && in.hasCents() && isClear
		}
		if ok {
			return over(cents, subunitsPerUnit)
		}
	}
	p.at = start
	return wholeNumber(0)
}
