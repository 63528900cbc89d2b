package values

// This file has the ways to tell the time that English lacks.

// minutesAfter reads the end of "las tres y cuarto" and "las tres menos diez", if the face has no minutes yet.
func (p *parser) minutesAfter(f *face) {
	if !p.has(MinutesAfter) || f.minute != 0 || f.offset != 0 {
		return
	}
	start := p.at
	direction, _ := p.takeKeyword(MinutesAfter)
	mayLeadNoun := p.is(Article) || p.peek(-1).has(BeforeCents)
	minutes, isBare, ok := p.minutesAfterHour()
	if ok && p.inSentence && !p.atPause() { // "a las 8 y 4 niños", "a las 8 y un cuarto doble", "a las 8 con 5 colegas"
		ok = !p.countsNoun() && !mayLeadNoun && minutes%5 == 0
	}
	if !ok || minutes == 0 {
		p.at = start
		return
	}
	f.offset = direction * minutes
	f.plain = f.plain && (isBare || f.article == nil && !p.atPause())
}

// minutesAfterHour reads "cuarto", "media", "diez" or "diez minutos".
func (p *parser) minutesAfterHour() (minutes int64, isBare, ok bool) {
	if p.is(Part) && p.takeValue(Part, 4) {
		return minutesPerHour / 4, false, true
	}
	if n, ok := try(p, (*parser).fraction); ok {
		return n.times(minutesPerHour).num, false, n.times(4).isWhole() && n.isBelow(1) && !p.is(Unit)
	}
	minutes, ok = p.small()
	isBare = !p.takeValue(Unit, Minute)
	return minutes, isBare, ok && minutes < minutesPerHour && !p.joins(0, colon|dot)
}

// minutesAfterOClock reads the "30" of "18 Uhr 30". In a sentence, the number of "18 Uhr 4 Personen" is something else.
func (p *parser) minutesAfterOClock(f *face) {
	if f.minute != 0 || f.offset != 0 {
		return
	}
	start, inDigits := p.at, p.is(digits) && p.peek(-2).is(digits)
	isRound := p.peek(-3).is(colon|dot) && p.peek(-4).is(digits) // "18:00 Uhr" has its minutes.
	hasAnd := p.skip(And)
	p.skipKeyword(Oh)
	minutes, ok := p.small()
	hasUnit := p.takeValue(Unit, Minute)
	isOther := p.has(OClock) || p.is(OrdinalEnding) || p.joins(0, colon|dot|slash) || hasAnd && !hasUnit && p.inSentence
	if ok && p.inSentence && !hasUnit {
		isShort := minutes < 10 && minutes != 5 && p.at == start+1 && p.peek(-1).size != 2
		isOther = isOther || isShort || p.countsNoun() || !p.atPause() && minutes%5 != 0
	}
	if !ok || isOther || isRound {
		p.at = start
		return
	}
	f.minute = minutes
	if inDigits && f.hour >= 10 {
		f.style = max(f.style, mostlyFormal)
	} else if inDigits {
		f.style = max(f.style, written)
	}
}

// countsNoun reports whether the number just read counts the next word.
func (p *parser) countsNoun() bool {
	return p.inSentence && p.peek(-1).is(endsNumber) && p.peek(0).isCounted() && !p.has(HourMark|TimeWord)
}

// needsAfterArticle returns what an hour with an article needs in a sentence. "A las 8" is a
// time whatever follows, but "las 3 pizzas", "la 2" and "las dos", which is "both", are none.
func (p *parser) needsAfterArticle(f face, start int) context {
	const leads, mostOptions = At | For | Hedge | Of, 4
	before, chooser := p.tokenAt(start-1), p.tokenAt(start-2)
	isSingular := f.article.word.valueAs(HourArticle) == 1
	mayBeAll := f.hour <= mostOptions && f.offset == 0 && f.minute == 0
	isAmong := before.is(Of) && (chooser.has(Any) || chooser.is(Article|Ordinal|Final)) // "una de las tres"
	switch {
	case p.countsNoun(), mayBeAll && isAmong:
		return onlyAlone
	case isSingular && f.hour != 1:
		return context{before: At, pause: true}
	case before.is(At):
		return context{}
	case mayBeAll && !before.has(TimeCue|Or):
		return context{before: leads, pause: true}
	default:
		return beforePause
	}
}

// atEndOfDottedDate reports whether the hour and minutes just read are rather the day and month of "bis 12.10.".
func (p *parser) atEndOfDottedDate(hour *token, minute int64) bool {
	isDate := hour.value > 0 && minute > 0 && minute <= monthsPerYear && p.peek(0).touchesAs(dot)
	return p.language.OrdinalDot && p.inSentence && isDate && !p.peek(-4).is(At)
}

// namesHours reports whether the word for hours that comes next belongs to a time, as in "las 19 horas", and makes no duration.
func (p *parser) namesHours(f *face) bool {
	isClear := !p.inSentence && (f.hour > 12 || p.peek(1).is(BeforePart))
	return p.language.OmitsArticles && (f.article != nil || isClear)
}

// atLooseMinutes reports whether a decimal mark parts the hour from its minutes, in what can only be a time: "18,30 Uhr", "las 8'30".
func (p *parser) atLooseMinutes() bool {
	isTime := p.peek(-2).is(HourArticle) || p.language.MinutesAfterOClock && p.peek(2).has(OClock)
	return isTime && p.joins(0, comma|apostrophe) && p.peek(1).size == 2
}
