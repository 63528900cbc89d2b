package lexical

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/normalizers"
)

// findLabelledNames reads "last name Lee" and "Ann is my first name". Each is for its own slot alone.
func (t *turn) findLabelledNames() {
	for i := 0; i < len(t.words) && t.nameLabels != 0; i++ {
		label, end := t.personPhraseAt(t.words, i, nameLabels)
		if label == nil {
			continue
		}
		at := t.nameBeside(span{i, end})
		for _, p := range t.namePairs {
			for _, s := range [...]*slot{p.given, p.family} {
				if at.size() > 0 && label.uses&s.label() != 0 && t.mayBeNamedFor(s.service) {
					t.addNameReading(s, at)
				}
			}
		}
		i = end - 1
	}
}

// mayBeNamedFor reports whether a service may be given a part of a name, which is no reason to leave one that takes it too.
func (t *turn) mayBeNamedFor(s *service) bool {
	isSpokenOf := func(p *namePair) bool { return t.isSpokenOf(p.given.service) }
	return t.inScope(s) && (t.isSpokenOf(s) || !slices.ContainsFunc(t.namePairs, isSpokenOf))
}

// nameBeside returns the name that a label is for, which is empty if there is none.
func (t *turn) nameBeside(label span) span {
	start := label.end
	for t.has(start, words.Copula|words.ChangeTo) || t.is(start, words.Filler) {
		start++
	}
	after := span{start, start}
	for t.inOneClause(label.start, after.end) && t.mayBeInName(after.end) {
		after.end++
	}
	copula := label.start - 2 // "is my"
	if after.size() > 0 || !t.has(copula, words.Copula) || !t.inOneClause(copula-1, label.start) || !t.mayBeInName(copula-1) {
		return after
	}
	return t.around(copula-1, func(i int) bool { return t.inOneClause(i, copula) && t.mayBeInName(i) })
}

func (t *turn) mayBeInName(i int) bool {
	isPlain := t.is(i, words.Everyday) && !t.isCapitalized(i) && !t.isUsed(i, asParticle)
	return !isPlain && !t.is(i, words.Digits) && !t.has(i, words.Spelled|words.Limit) && !t.isUsed(i, nameLabels)
}

func (t *turn) addNameReading(s *slot, at span) {
	if _, err := normalizers.FormatPersonName.Parse(t.text(at), t.Options); err != nil {
		return
	}
	m := s.readPart(t.text(at))
	m.Start, m.End = t.words[at.start].Start, t.words[at.end-1].End
	t.readings = append(t.readings, reading{s, m})
}

// findNames finds a person's name by its lead-in, and failing that by its capitals: "a table for Ann Lee".
func (t *turn) findNames(s *slot) {
	first := len(t.readings)
	if t.isLabelled(s) && slices.ContainsFunc(t.readings, func(r reading) bool { return r.slot == s }) {
		return
	}
	t.findReadings(s)
	isTaken := func(r reading) bool {
		return slices.ContainsFunc(t.readings[:first], func(earlier reading) bool {
			return t.isLabelled(earlier.slot) && earlier.bytes().overlaps(r.bytes())
		})
	}
	t.readings = t.readings[:first+len(slices.DeleteFunc(t.readings[first:], isTaken))]
	hasName := slices.ContainsFunc(t.readings, func(r reading) bool { return r.slot == s && r.Err == nil })
	if hasName || t.nameLabels&^asWholeName != 0 || !t.takesAnyName(s) {
		return
	}
	for i := 0; i < len(t.words); i++ {
		at := t.capitalizedAt(i)
		if t.looksLikeFullName(at) && t.standsAsName(s, at) && !t.isSomethingElse(at) {
			t.readings = t.readings[:first]
			t.addNameReading(s, at)
			first = len(t.readings)
		}
		i = max(i, at.end-1)
	}
}

// takesAnyName reports whether words with capitals can only be for a slot, since it was asked for or has no rival.
func (t *turn) takesAnyName(s *slot) bool {
	if t.wasAsked(s) {
		return true
	}
	for other := range t.inputs {
		takesNames := other.isText() && (!other.hasFormat() || other.isPersonName() || other.Format == normalizers.FormatAddress)
		if takesNames && t.isSpokenOf(other.service) && other != s && (s.pair == nil || other.pair != s.pair) {
			return false
		}
	}
	return !t.holds(s) && t.isSpokenOf(s.service)
}

// capitalizedAt returns the words with capitals from start on, with the particles between them.
func (t *turn) capitalizedAt(start int) span {
	at := span{start, start}
	if t.is(start, words.Opening) && t.is(start, words.Everyday) && (t.is(start+2, words.Capital) || !t.is(start, words.Auxiliary)) {
		return at // "Hi Ann", though not "Will Lee"
	}
	for i := start; t.inOneClause(start, i); i++ {
		isIdle := t.has(i, words.IdleCapital)
		switch {
		case t.is(i, words.Capital) && !isIdle:
			at.end = i + 1
		case i == start || !t.isUsed(i, asParticle):
			return at
		}
	}
	return at
}

func (t *turn) looksLikeFullName(at span) bool {
	const longest = 5 // words
	if at.size() < 2 || at.size() > longest || t.allAre(at, words.Everyday) {
		return false
	}
	text := t.text(at)
	hasShoutedWord := slices.ContainsFunc(strings.Fields(text), func(word string) bool {
		return len(word) > len("J.") && word == strings.ToUpper(word)
	})
	return strings.Contains(text, " ") && !hasShoutedWord
}

// standsAsName reports whether the words around a run of capitals suit a person, as those of "I want Tex Mex" don't.
func (t *turn) standsAsName(s *slot, at span) bool {
	before := at.start - 1
	opensClause := !t.inOneClause(before, at.start)
	switch {
	case t.is(at.end, words.And) && t.is(at.end+1, words.Capital) && !t.has(at.end+1, words.IdleCapital): // "Ann Lee or Bo Chan"
		return false
	case t.isUsed(before, asArticle|asPossessive) && !opensClause: // "the Ann Lee party"
		return t.is(at.end, words.Transact) || t.isUsed(at.end, asNameSequel) && !t.is(at.end, words.Everyday)
	case opensClause:
		return t.endsClause(at.end-1) || t.wasAsked(s) || t.isUsed(at.end, asNameSequel)
	case t.endsNameLead(before):
		return !t.is(before-1, words.Search) && !t.is(before, words.Search) // "looking for Tex Mex"
	case t.anyHit(func(h hit) bool { return h.end == before && len(h.services) > 0 }): // "the hotel name Sea View"
		return false
	default:
		isJoined := t.is(before, words.Filler) && !t.is(before, words.Toward) // "the name of"
		return t.isCuedBefore(s, at) && (isJoined || t.anyHit(func(h hit) bool { return h.end == at.start })) ||
			t.wasAsked(s) && t.has(before, words.Copula)
	}
}

// endsNameLead reports whether a word is a title, or the last of a lead-in such as "for" or "known as".
func (t *turn) endsNameLead(i int) bool {
	longer, end := t.personPhraseAt(t.words, i-1, asNameLead)
	return t.isUsed(i, asNameLead|asTitle) || longer != nil && end == i+1
}

// isSomethingElse reports whether some words with capitals are a place, a date or something of the schema's.
func (t *turn) isSomethingElse(at span) bool {
	for i := at.start; i < at.end; i++ {
		if t.isUsed(i, asPlaceWord) {
			return true
		}
	}
	isOfSchema := func(h hit) bool { return h.overlaps(at) && len(h.values)+len(h.services) > 0 }
	last := t.words[at.end-1]
	return t.anyHit(isOfSchema) || isFoundAt(t, normalizers.Dates, span{last.Start, last.End})
}
