package values

// yesOrNo reads one answer, or several that agree: "yes, that's right".
func (p *parser) yesOrNo() (Reading, bool) {
	if n, ok := p.takeDigits(1, 1); ok {
		r := one(n)
		r.needs = onlyAlone
		return r, n <= 1
	}
	first := p.peek(0)
	said, ok := p.take(answer)
	if !ok {
		return Reading{}, false
	}
	r, end := one(said), p.at
	if first.is(homonym) {
		r.needs = context{before: punctuation | filler, pause: true}
	}
	for {
		for !p.is(answer) && p.is(filler|punctuation) {
			p.at++
		}
		if !p.takeValue(answer, said) {
			break
		}
		if !p.inSentence || !p.peek(-1).is(homonym) || p.atPause() {
			end = p.at
		}
	}
	p.at = end
	return r, true
}
