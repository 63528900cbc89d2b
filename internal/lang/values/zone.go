package values

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A zone is a time zone as it was said. The zero zone is the user's own.
type zone struct {
	name      *ZoneName
	offset    int64 // minutes east of UTC, if isFixed
	isFixed   bool
	isUnknown bool
}

// zoneAfter reads the zone that follows a time: "PST", ", Eastern", "(London time)" or "+02:00".
func (p *parser) zoneAfter() (zone, bool) {
	if p.at == p.end {
		return zone{}, false
	}
	if p.is(Sign) && !p.is(dash|letters) && (p.peek(1).size == 4 || p.joins(2, colon)) {
		return p.offsetFromUTC()
	}
	if p.peek(-1).is(Meridiem) {
		p.skip(dot) // "p.m."
	}
	isApart := p.skip(comma | In)
	inBrackets := p.skip(bracket)
	first := p.peek(0)
	z, isSure, ok := p.zoneName()
	if inBrackets {
		return z, ok && p.skip(bracket)
	}
	// "At 5pm Central Station" and "at 5pm in central" name no zone.
	return z, ok && (isSure || !p.inSentence || !isApart && (p.atPause() || p.isInCapitals(first)))
}

// sureZone reads a zone that can be nothing else, wherever it stands.
func (p *parser) sureZone() (zone, bool) {
	if !p.has(zoneName) {
		return zone{}, false
	}
	z, isSure, ok := p.zoneName()
	return z, ok && isSure && (z.name == nil || z.name.Locations != nil) // "Thanks for your time" names none.
}

// zoneName reads "PST", "Pacific", "Pacific Standard Time", "London time" and
// "UTC+2". The words of one that isn't sure have other uses too.
func (p *parser) zoneName() (z zone, isSure, ok bool) {
	if p.is(Unit) && p.has(TimeWord) {
		return p.placeAfterTimeWord()
	}
	said := p.peek(0)
	index, ok := p.takeKeyword(zoneName)
	if !ok {
		return zone{isUnknown: true}, true, p.skipUnknownZone()
	}
	z.name = &p.language.Zones[index]
	if z.name.IsUTC {
		fixed, _ := try(p, (*parser).offsetFromUTC)
		if fixed != (zone{}) {
			return fixed, true, true
		}
	}
	end := p.at
	for p.has(ZoneWord | TimeWord) {
		p.at++
	}
	isNamedZone := p.at > end && (p.peek(-1).has(TimeWord) || !z.name.IsPlace)
	isPlace, isAbbreviation := z.name.IsPlace, said.size == 3 && p.isInCapitals(said)
	if z.name.IsOwn {
		z = zone{}
	}
	return z, isNamedZone || !said.has(Homonym) || isAbbreviation, isNamedZone || !isPlace
}

// placeAfterTimeWord reads a zone in a language that says "hour of Madrid".
func (p *parser) placeAfterTimeWord() (z zone, isSure, ok bool) {
	p.at++
	p.skip(Of)
	index, ok := p.takeKeyword(zoneName)
	switch t := p.peek(0); {
	case !ok:
		return zone{isUnknown: true}, true, t.mayBeName() && p.skip(letters)
	case p.language.Zones[index].IsOwn:
		return zone{}, true, true
	default:
		return zone{name: &p.language.Zones[index]}, true, true
	}
}

// offsetFromUTC reads "+2", "-05:00" and "+0530".
func (p *parser) offsetFromUTC() (zone, bool) {
	const farthest = 14 * minutesPerHour
	direction, ok := p.take(Sign)
	t := p.peek(0)
	hours, found := p.takeDigits(1, 4)
	if !ok || !found || p.is(Meridiem) { // "9am UTC - 5pm UTC"
		return zone{}, false
	}
	minutes, isValid := int64(0), true
	if t.size > 2 {
		hours, minutes = hours/100, hours%100
	} else if p.joins(0, colon|dot) {
		isValid = p.is(colon) && p.peek(1).size == 2
		minutes = p.peek(1).value
		p.at += 2
	}
	if p.has(zoneName) { // "09:00 UTC - 11:00 UTC"
		return zone{}, false
	}
	offset := hours*minutesPerHour + minutes
	isValid = isValid && minutes < minutesPerHour && offset <= farthest
	return zone{offset: direction * offset, isFixed: true, isUnknown: !isValid}, true
}

// skipUnknownZone skips what looks like a zone that the tables lack: "Lagos
// time", "NPT" or "Africa/Lagos". To pass over it would give a wrong time.
func (p *parser) skipUnknownZone() bool {
	t := p.peek(0)
	if !t.is(letters) || !t.mayBeName() {
		return false
	}
	p.at++
	switch next := p.peek(0); {
	case p.isInCapitals(t) && t.size > 2 && slices.Contains(p.language.ZoneEndings, p.text[t.start+2:t.end]):
		return !p.inSentence || strings.ContainsFunc(p.nearby(), unicode.IsLower) // unless all is in capitals
	case next.touchesAs(slash) && p.isCapitalized(t):
		p.at++
		return p.peek(0).touches && p.skip(letters)
	case next.is(letters) && !next.has(TimeWord) && p.isCapitalized(next):
		p.at++
	}
	p.skipKeyword(ZoneWord)
	return p.skipKeyword(TimeWord)
}

// mayBeName reports whether the tables know a word as nothing but a place.
func (t *token) mayBeName() bool {
	return t.word == nil || len(t.word.senses) == 0 || t.keywords == region && t.classes == letters
}

// nearby returns the text of the few tokens around the position.
func (p *parser) nearby() string {
	const reach = 6
	return p.text[p.tokens[max(p.at-reach, 0)].start:p.tokens[min(p.at+reach, len(p.tokens))-1].end]
}

func (p *parser) isCapitalized(t *token) bool {
	r, _ := utf8.DecodeRuneInString(p.text[t.start:t.end])
	return unicode.IsUpper(r)
}

func (p *parser) isInCapitals(t *token) bool {
	return !strings.ContainsFunc(p.text[t.start:t.end], unicode.IsLower)
}

// zoneOfSentence returns the zone that a sentence names, which serves each of
// its times that has none. If it names several, the result is an unknown zone.
func (p *parser) zoneOfSentence() (found zone) {
	if p.keywords&zoneName == 0 {
		return found
	}
	for start := 0; start < len(p.tokens); start++ {
		p.at, p.end = start, min(len(p.tokens), start+maxTokens)
		z, ok := p.sureZone()
		if !ok && p.tokens[start].is(Meridiem|NamedTime) { // "from 2pm to 4pm Eastern"
			p.at = start + 1
			z, ok = p.zoneAfter()
		}
		if !ok || z == (zone{}) {
			continue
		}
		if found != (zone{}) && found != z {
			return zone{isUnknown: true}
		}
		found, start = z, p.at-1
	}
	return found
}
