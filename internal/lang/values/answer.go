package values

// yesOrNo reads one answer, or several that agree: "yes, that's right".
func (p *parser) yesOrNo() (Reading, bool) {
	if n, ok := p.takeDigits(1, 1); ok {
		r := one(n)
		r.needs = onlyAlone
		return r, n <= 1
	}
	first := p.peek(0)
	said, ok := p.takeKeyword(Answer)
	if !ok {
		return Reading{}, false
	}
	r, end := one(said), p.at
	if first.has(Homonym) {
		r.needs = context{before: punctuation | Filler, pause: true}
	}
	if first.has(OpensClause) && !first.hasAccent() {
		r.needs = context{before: punctuation | Filler, never: !p.atClauseEnd() && !p.has(Answer)}
	}
	for {
		for !p.has(Answer) && p.is(Filler|punctuation) {
			p.at++
		}
		if !p.takeKeywordValue(Answer, said) {
			break
		}
		if !p.inSentence || !p.peek(-1).has(Homonym) || p.atPause() {
			end = p.at
		}
	}
	p.at = end
	return r, true
}
