package values

import "slices"

// needsRefining reports whether the language has words whose part depends on those around them.
func (l *Language) needsRefining() bool {
	depends := func(e Entry) bool {
		return e.Keyword&(Trailing|DayOrPart|Abbreviation) != 0 || e.Class&(Article|Cardinal) == Article|Cardinal
	}
	hasWords := slices.ContainsFunc(l.Tables, func(table []Entry) bool { return slices.ContainsFunc(table, depends) })
	return hasWords || l.OrdinalDot || l.EndingsTouch || l.ArticleBeforeShift || l.CapitalizesNouns
}

// refine settles what the lexer can't tell from one word, so that the rules find each phrase built as they expect.
func (p *parser) refine() {
	p.joinTokens((*parser).takesDot)
	hasCapitals := p.language.CapitalizesNouns && p.hasInnerCapital()
	for i := range p.tokens {
		switch t := &p.tokens[i]; {
		case t.has(DayOrPart):
			p.refineDayOrPart(i)
		case t.is(Article) && t.is(Cardinal) && !p.countsOne(i):
			t.classes &^= Cardinal
		case t.is(Weekday) && t.is(Hedge) && !p.isShortWeekday(i):
			t.classes &^= Weekday
		case t.is(OrdinalEnding) && p.language.EndingsTouch:
			p.refineEnding(i)
		case t.is(dot) && p.language.OrdinalDot && p.isOrdinalDot(i):
			t.classes = letters | OrdinalEnding
		case t.has(Trailing):
			p.putShiftFirst(i)
		case p.kind == Bool && t.isUnknown():
			p.refineDrawnOut(t)
		case hasCapitals && t.isUnknown() && !p.isCapitalized(t) && !p.isUnknownNoun(i+1):
			t.keywords |= Function
		}
	}
	if p.language.ArticleBeforeShift {
		p.joinTokens((*parser).takesArticle)
	}
}

// joinTokens makes one token of two wherever joined says so. That gives the meaning of the one to keep.
func (p *parser) joinTokens(joined func(p *parser, i int) (meaning *token)) {
	kept := 0
	for i := 0; i < len(p.tokens); i++ {
		t := p.tokens[i]
		if meaning := joined(p, i); meaning != nil {
			start, touches := t.start, t.touches
			i++
			t = *meaning
			t.start, t.end, t.touches = start, p.tokens[i].end, touches
		}
		p.tokens[kept] = t
		kept++
	}
	p.tokens = p.tokens[:kept]
}

// takesDot joins an abbreviation to its dot, and the dot of "1.º" to its ending.
func (p *parser) takesDot(i int) *token {
	t, next := &p.tokens[i], p.tokenAt(i+1)
	switch {
	case t.has(Abbreviation) && next.touchesAs(dot) && i+2 < len(p.tokens):
		return t
	case p.language.EndingsTouch && t.touchesAs(dot) && next.touchesAs(OrdinalEnding) && p.tokenAt(i-1).is(digits):
		return next
	default:
		return nil
	}
}

// takesArticle joins the article of "la próxima semana" to its shift.
func (p *parser) takesArticle(i int) *token {
	shift := p.tokenAt(i + 1)
	if p.tokens[i].is(The) && shift.is(Shift) && p.tokenAt(i+2).isOfCalendar() {
		return shift
	}
	return nil
}

// isOfCalendar reports whether a token names one weekday, week, month or the like.
func (t *token) isOfCalendar() bool {
	isWeek := t.is(Unit) && t.word.valueAs(Unit) == Week
	return !t.has(Plural) && (isWeek || t.is(Weekday|Month|LongUnit|Holiday) || t.has(Weekend))
}

// putShiftFirst makes "next week" of "week next". The two tokens swap meanings, and keep their places in the text.
func (p *parser) putShiftFirst(i int) {
	noun, shift := p.tokenAt(i-1), &p.tokens[i]
	isDay := shift.has(Following) && noun.is(Unit|PartOfDay) && !noun.has(Plural)
	if !noun.isOfCalendar() && !isDay || p.tokenAt(i+1).isOfCalendar() {
		return
	}
	noun.classes, shift.classes = shift.classes, noun.classes
	noun.keywords, shift.keywords = shift.keywords, noun.keywords
	noun.word, shift.word = shift.word, noun.word
	noun.size, shift.size = shift.size, noun.size
}

// refineDayOrPart tells the morning of "la mañana" and "heute Morgen" from tomorrow.
func (p *parser) refineDayOrPart(i int) {
	t, before := &p.tokens[i], p.tokenAt(i-1)
	mayBeNoun := !p.language.CapitalizesNouns || p.isCapitalized(t) // unlike in "geht das morgen?"
	isDetermined := before.is(WithThe|Shift) || before.is(The|Article) && mayBeNoun
	followsDay := before.is(Weekday|NamedDay) && !before.has(Homonym)
	if isDetermined || followsDay {
		t.classes &^= NamedDay
	} else {
		t.classes &^= PartOfDay
		t.keywords &^= Setting | Hours
	}
}

// countsOne tells the number of "una persona" and "ein Uhr" from the article of "una mesa". Units and
// currencies need no help, since an article counts one of those anyway.
func (p *parser) countsOne(i int) bool {
	t, before, next := &p.tokens[i], p.tokenAt(i-1), p.tokenAt(i+1)
	afterLink := p.tokenAt(i + 2)
	const oneHalf = 12
	switch {
	case before.is(HourArticle | Point), before.has(TensJoiner) && p.tokenAt(i-2).is(Tens):
		return true
	case before.is(Scale|Hundreds) && (t.touches || next.isCounted() || next == &edge):
		return true
	case next.has(Counted | OClock | DividedBy), next.is(Scale | Point | subunit | Meridiem), next.touchesAs(letters):
		return true
	case next.is(Fraction): // "ein einhalb Stunden", but not "eine dreiviertel Stunde"
		return !afterLink.is(Unit) || afterLink.has(Plural) || next.word.valueAs(Fraction) == oneHalf
	case next.is(BeforePart) && p.tokenAt(i+3).is(PartOfDay), next.has(MinutesAfter) && !next.is(And): // "una de la tarde"
		return before == &edge
	case next.has(Or|Through) || next.is(And|dash):
		return afterLink.is(digits|Cardinal|Part) && !afterLink.is(Article) || p.tokenAt(i+3).is(Part)
	case next.is(punctuation|Filler) && !next.has(Function):
		return !t.has(Homonym) || before.is(stop|Filler|Sign) // The German "ich checke ein" has no number.
	default:
		return false
	}
}

// isShortWeekday tells the German "So." from the "so" of "so um acht".
func (p *parser) isShortWeekday(i int) bool {
	before, next := p.tokenAt(i-1), p.tokenAt(i+1)
	isLed := before.is(On|dash|Shift) || before.has(Through) && next.is(punctuation)
	isAlone := before == &edge && (next == &edge || next.touchesAs(dot|dash))
	return isLed || isAlone
}

// refineEnding tells the ending of "1o" from the word in "1 o 2".
func (p *parser) refineEnding(i int) {
	t := &p.tokens[i]
	if t.touches && p.tokenAt(i-1).is(digits) && !p.tokenAt(i+1).touchesAs(digits) {
		t.classes, t.keywords = letters|OrdinalEnding, 0
	} else {
		t.classes &^= OrdinalEnding
	}
}

// isOrdinalDot tells the dot of "3. Mai", "am 3." and "3. bis 5." from one that ends a sentence or parts a date.
func (p *parser) isOrdinalDot(i int) bool {
	number, before, next := p.tokenAt(i-1), p.tokenAt(i-2), p.tokenAt(i+1)
	isShort := p.tokens[i].touches && number.is(digits) && number.size <= 2
	endsOther := number.touches && before.is(dot|comma|colon) && p.tokenAt(i-3).is(digits)
	startsDate := next.is(digits) && (next.touches || next.value <= monthsPerYear && p.tokenAt(i+2).touchesAs(dot))
	isLink := func(t *token) bool { return t.has(Through|Or) || t.is(dash|And|slash) }
	switch {
	case !isShort || endsOther || startsDate:
		return false
	case next.is(Month | Holiday), before.is(The | WithThe):
		return true
	case isLink(before) && p.tokenAt(i-3).is(OrdinalEnding):
		return true
	case isLink(next):
		far := i + 2
		if p.tokenAt(far).is(The) {
			far++
		}
		return p.tokenAt(far).is(digits) && p.tokenAt(far+1).touchesAs(dot)
	default: // "2. Freitag im Mai"
		return before == &edge && (next.is(Weekday|Unit) || next.has(Weekend))
	}
}

// refineDrawnOut reads an answer that repeats its letters: "jaaa".
func (p *parser) refineDrawnOut(t *token) {
	var buf [2 * longestWord]byte
	key, _ := appendLetters(buf[:0], p.text, t.start)
	const leastRepeats = 2
	short := slices.Compact(key)
	if w := p.grammar.words[string(short)]; w != nil && w.keywords&Answer != 0 && len(key)-len(short) >= leastRepeats {
		t.mean(w, letters)
	}
}

func (t *token) isUnknown() bool { return t.is(letters) && (t.word == nil || len(t.word.senses) == 0) }

// isUnknownNoun reports whether a token is a noun by its capital, so that the word before it may be its adjective.
func (p *parser) isUnknownNoun(i int) bool {
	t := p.tokenAt(i)
	return t.has(Counted) || t.isUnknown() && p.isCapitalized(t)
}

// hasInnerCapital reports whether a word within a sentence has a capital, which shows that the user types them.
func (p *parser) hasInnerCapital() bool {
	for i := 1; i < len(p.tokens); i++ {
		if t := &p.tokens[i]; t.is(letters) && p.tokens[i-1].is(letters|digits) && p.isCapitalized(t) {
			return true
		}
	}
	return false
}
