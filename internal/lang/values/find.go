package values

// OneValue is what is expected instead of a range.
const OneValue = "one value, not a range or a choice"

// Find calls yield for each value in text, with its offsets in bytes, until
// yield returns false. Values don't overlap.
//
// A range is one match with no value, unless its ends may belong to two slots, as
// those of "from Friday to Sunday" may. Those, and the value of a bound, have IsBound set.
func (g *Grammar) Find(kind Kind, text string, settings *Settings, yield func(start, end int, r Reading) bool) {
	p := g.newSentenceParser(kind, text, settings)
	defer p.release()
	var around Range // the latest range, whose tokens stop at aroundEnd
	aroundEnd := 0
	for start := 0; start < len(p.tokens); start++ {
		if !p.startAt(start) {
			continue
		}
		if what, ok := p.unmeant(); ok && start >= aroundEnd {
			if !yield(p.tokens[start].start, p.tokens[p.at-1].end, expected(what)) {
				return
			}
			start = p.at - 1
			continue
		}
		p.at = start
		if start >= aroundEnd && p.mayStartRange() {
			if r, ok := p.anyRange(); ok && r.Shape != Single {
				around, aroundEnd = r, p.at
			}
			if aroundEnd > start && p.hidesEnds(&around) {
				if !yield(p.tokens[start].start, p.tokens[aroundEnd-1].end, expected(OneValue)) {
					return
				}
				start = aroundEnd - 1
				continue
			}
			p.at = start
		}
		isInRange := start < aroundEnd
		if isInRange && start < around.link {
			p.end = around.link // so that "from ten to four" has no 3:50
		}
		before := p.peek(-1)
		r, ok := readers[kind].rule(p)
		if !ok || p.splitsWord() || !p.meets(r.needs, before) {
			continue
		}
		if isInRange {
			r = around.end(r, start)
		}
		if what, ok := p.unmeantAfter(start); ok {
			r = expected(what)
		}
		r.Guess = p.isMisspelled(start)
		if !yield(p.tokens[start].start, p.tokens[p.at-1].end, r) {
			return
		}
		start = p.at - 1
	}
}

// hidesEnds reports whether a range is one match where single values are wanted.
// A part of the day is no match at all, since it often just goes with a date.
func (p *parser) hidesEnds(r *Range) bool {
	if r.Shape == Period {
		return p.kind == Date
	}
	return r.Shape != Bound && r.Shape != Start && !r.hasOwnEnds
}

// end returns a value that starts at a position within the range, with what the range says about it.
func (r *Range) end(value Reading, start int) Reading {
	if r.sharesMonth && r.Count == 1 && start < r.link {
		value = one(r.Intervals[0].From)
	} else if r.sharesMonth && r.Count == 1 {
		value = one(r.Intervals[0].To)
	}
	value.IsBound = r.Shape == Bound || r.Shape == Ends
	return value
}

// FindRanges is like [Grammar.Find], for ranges.
func (g *Grammar) FindRanges(kind Kind, text string, settings *Settings, yield func(start, end int, r Range) bool) {
	p := g.newSentenceParser(kind, text, settings)
	defer p.release()
	for start := 0; start < len(p.tokens); start++ {
		if !p.startAt(start) {
			continue
		}
		r, ok := p.meantRange()
		if !ok {
			continue
		}
		r.Guess = p.isMisspelled(start)
		if !yield(p.tokens[start].start, p.tokens[p.at-1].end, r) {
			return
		}
		start = p.at - 1
	}
}

// meantRange reads a range in a sentence, and refuses it if the words around it change its meaning.
func (p *parser) meantRange() (Range, bool) {
	start := p.at
	if what, ok := p.unmeant(); ok {
		return Range{Expected: what}, true
	}
	r, ok := p.anyRange()
	if !ok {
		return r, false
	}
	if what, ok := p.unmeantAfter(start); ok {
		return r.refused(what), true
	}
	if (r.Shape == Bound || r.Shape == Start) && p.mayBeNegated(start) {
		return r.refused(`a bound without a "not" before it`), true
	}
	return r, true
}

// mayBeNegated reports whether a Not stands a little before start, in its clause. That
// turns round the bound of "I can't get there before 5", but not that of "I don't mind after 5".
func (p *parser) mayBeNegated(start int) bool {
	const reach = 6
	for i := start - 1; i >= max(start-reach, 0); i-- {
		switch t := &p.tokens[i]; {
		case t.is(punctuation|And) || t.has(But):
			return false
		case t.has(Not):
			return true
		}
	}
	return false
}

func (g *Grammar) newSentenceParser(kind Kind, text string, settings *Settings) *parser {
	p := g.newParser(kind, text, settings)
	p.inSentence = true
	if kind == Time {
		p.sentenceZone = p.zoneOfSentence()
	}
	return p
}

// startAt moves to a token, and reports whether a value may start there.
func (p *parser) startAt(start int) bool {
	p.at, p.end = start, min(len(p.tokens), start+maxTokens)
	return !p.tokens[start].isInert() && !p.splitsWord()
}

// isInert reports whether a token is a word that no value or range starts with, which saves trying each rule on it.
func (t *token) isInert() bool {
	const longestCode = 3 // Of the words that the tables lack, only one such as "CHF" or "PT" starts a value.
	return t.classes == letters && t.keywords&^(Function|Wish|Occasion|Counted) == 0 && t.size > longestCode
}

// mayStartRange rules out most positions at once. A range that doesn't start
// with a word of its own has one, or a dash, among the tokens that follow.
func (p *parser) mayStartRange() bool {
	words, classes := p.boundWords(), dash
	keywords := Through | Or | words.after | words.afterOr
	switch {
	case p.kind == Bool:
		return false
	case p.has(Between | From | words.before | No | Not):
		return true
	case p.has(Through|Or) || p.is(comma|stop):
		return false
	case p.kind == Date:
		classes |= And | Unit | LongUnit | Month
		keywords |= Weekend
	case p.kind == Time:
		keywords |= words.before // "tonight after 6"
	}
	for i := p.at; i < min(p.end, p.at+longestEnd); i++ {
		t := &p.tokens[i]
		if t.is(classes) || t.has(keywords) {
			return true
		}
		mayBeNoun := p.kind != Date && p.kind != Time // "4 stars or more"
		if t.isInert() && !mayBeNoun {
			return false
		}
	}
	return false
}

func (p *parser) isMisspelled(start int) bool {
	for i := start; i < p.at && p.keywords&Misspelling != 0; i++ {
		if p.tokens[i].has(Misspelling) {
			return true
		}
	}
	return false
}
