package lexical

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/lang/words"
)

// findUnknown finds the runs of words that mean nothing here, and so may be a
// value that the schema doesn't list.
func (t *turn) findUnknown() {
	for i := 0; i < len(t.words); i++ {
		s, k := t.properAt(i), proper
		if s.size() == 0 {
			s, k = t.unknownAt(i), unknown
		}
		if s.size() > 0 && t.language.Words.AdjectivesAfter {
			s, k = t.withComplement(s, k)
		}
		if s.size() > 0 {
			t.mentions = append(t.mentions, mention{span: s, kind: k})
			i = s.end - 1
		}
	}
}

// withComplement extends the "estación" of "la estación de tren" to its end.
func (t *turn) withComplement(s span, k kind) (span, kind) {
	if k != unknown || !t.is(s.start-1, words.Definite|words.Toward) {
		return s, k
	}
	next := s.end
	if t.has(next, words.WithinName) && t.has(next, words.From) && !t.is(next, words.Definite) {
		next++
	}
	if !t.inOneClause(s.start, next) {
		return s, k
	}
	if name := t.properAt(next); name.size() > 0 {
		return span{s.start, name.end}, proper
	}
	if rest := t.unknownAt(next); rest.size() > 0 {
		s.end = rest.end
	}
	return s, k
}

func (t *turn) unknownAt(start int) span {
	s := span{start, start}
	for t.inOneClause(start, s.end) && t.isUnknown(s.end) {
		s.end++
	}
	return s
}

func (t *turn) isUnknown(i int) bool {
	isValue := func(m mention) bool { return m.overlaps(wordAt(i)) && !t.isDoubtfulValue(&m) }
	isCue := func(h hit) bool {
		return h.contains(wordAt(i)) && (len(h.services) > 0 || slices.ContainsFunc(h.cues, cue.isStrong))
	}
	return !t.is(i, words.Everyday|words.Digits) && !t.isCapitalized(i) && !t.anyMention(isValue) && !t.anyHit(isCue)
}

// properAt returns the name that starts at a word: "Berlin", "12 Mill Lane" or
// "Lord of the Rings". It is empty if none does, or if the name is a known value.
func (t *turn) properAt(start int) span {
	s := t.capitalsAt(start)
	if s.size() == 0 {
		return s
	}
	for i := range t.mentions { // "to Ely Saturday"
		if m := &t.mentions[i]; m.end == s.end && m.start > s.start && t.isWeekdayOrMonth(m) {
			s.end = m.start
		}
	}
	if t.is(s.end, words.Digits) && strings.Contains(t.gapBefore(s.end), "#") { // a flat's number
		s.end++
	}
	if t.isEveryday(s) || t.isAllKnown(s) || t.clashesWithKnown(s) {
		s.end = start
	}
	return s
}

// capitalsAt returns the words with capitals from start on. A house number may lead them,
// and small words may stand between them.
func (t *turn) capitalsAt(start int) span {
	s := span{start, start}
	isEveryday := t.is(start, words.Everyday) && !t.isCapitalized(start)
	isLoneNumber := t.is(start, words.Digits) && !t.is(start+1, words.Capital)
	if isEveryday || isLoneNumber {
		return s
	}
	const mostSmallWords = 2 // in a row, as in "of the"
	for i := start; i-s.end <= mostSmallWords && t.inOneClause(start, i); i++ {
		if t.anyMention(func(m mention) bool { return m.kind == typed && m.contains(wordAt(i)) }) {
			return s
		}
		w := &t.words[i]
		isHouseNumber := i == start && w.Is(words.Digits)
		isSmallWord := s.size() > 0 && (w.Has(words.WithinName) || t.Text[w.Start] == '&')
		switch {
		case t.isCapitalized(i), i == start && w.Is(words.Capital):
			s.end = i + 1
		case !isHouseNumber && !isSmallWord:
			return s
		}
	}
	return s
}

func (t *turn) isWeekdayOrMonth(m *mention) bool {
	return m.kind == known && m.values[0].slot.isEnum() && t.language.Grammar().FullName(t.text(m.span)) != ""
}

// clashesWithKnown reports whether a name is a known value, or cuts through one. It may hold a shorter one.
func (t *turn) clashesWithKnown(s span) bool {
	return t.anyMention(func(m mention) bool {
		isPart := s.contains(m.span) && m.size() < s.size()
		return m.kind == known && m.overlaps(s) && !isPart
	})
}

// isAllKnown reports whether each word with a capital is part of a value or a
// cue, as in "Italian Restaurant".
func (t *turn) isAllKnown(s span) bool {
	for i := s.start; i < s.end; i++ {
		explains := func(h hit) bool {
			return h.contains(wordAt(i)) && (len(h.values) > 0 || len(h.services) > 0 || h.span == s)
		}
		if !t.is(i, words.Everyday) && !t.anyHit(explains) {
			return false
		}
	}
	return true
}

// findTypos makes a known value of a long unknown word that is near an enum's
// value, in a service that is being spoken of.
func (t *turn) findTypos() {
	const longest = 3 // words
	for i := range t.mentions {
		m := &t.mentions[i]
		if !m.kind.isUnlisted() || m.size() > longest || len(t.text(m.span)) < shortestWithTypo {
			continue
		}
		for _, service := range t.services {
			if t.inScope(service) && t.isSpokenOf(service) {
				t.forgiveTypo(m, service)
			}
		}
	}
}

func (t *turn) isSpokenOf(s *service) bool {
	return t.isActive(s) || t.anyHit(func(h hit) bool { return h.names(s) })
}

func (t *turn) forgiveTypo(m *mention, service *service) {
	for _, s := range service.slots {
		if !s.isEnum() {
			continue
		}
		if read := s.Read(t.text(m.span), t.Options); read.Err == nil {
			m.kind, m.isTypo = known, true
			m.values = append(m.values, value{s, read.Value})
		}
	}
}
