package clauses

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/lang/words"
)

// verdictAfter reads what is said of a value after it. It returns Stated if that is nothing.
func (m *Message) verdictAfter(value Span) Stance {
	own := m.verdictInClause(value)
	if next := m.verdictOfNextClause(value); next != Stated {
		return min(own, next)
	}
	return own
}

func (m *Message) verdictInClause(value Span) Stance {
	after := m.after(value)
	rest := Span{m.skipNoun(after), after.End}
	word := m.skip(rest, Verb|Light)
	hasVerb := m.Has(Span{rest.Start, word}, Verb) || m.endsInContraction(value) || m.verbsComeLast && m.Has(m.before(value), Verb)
	switch {
	case rest.Start == rest.End:
		return Stated
	case m.Is(value.Start-1, ThirdParty) && !m.Is(value.Start, Moment): // "My dog won't eat" refuses no dog.
		return Stated
	case m.Has(Span{rest.Start, word}, Fault): // "Friday clashes"
		return Refused
	case word == rest.End:
		return stanceIf(m.Has(rest, Verb) || m.endsInContraction(value), Chosen) // "Saturday does"
	case m.Is(word, Negation|NegatedVerb|No) && m.mayTrail(word):
		return m.trailingVerdict(value, word, Span{m.phraseEnd(word), rest.End})
	case m.Is(word, Negation|NegatedVerb|No):
		return m.negatedVerdict(value, Span{m.phraseEnd(word), rest.End}, hasVerb || m.Is(word, NegatedVerb))
	case m.Is(word, Complaint) && !m.Is(value.Start, Moment) && !m.words[value.Start].Is(words.Digits):
		return stanceIf(hasVerb, Doubtful)
	case m.Is(word, Fault|Busy):
		isTerse := word == value.End && m.hasOnly(m.before(value), Light) && m.hasOnly(Span{word, rest.End}, Fault|Busy|Light)
		return stanceIf(hasVerb || isTerse, Refused)
	case m.Is(word, Fit|Change):
		return Chosen
	default: // "2 of them can't come"
		return stanceIf(m.Has(rest, NegatedVerb) && !m.Has(rest, Value|Feature) && !m.Has(after, And), Doubtful)
	}
}

// endsInContraction reads the verb in "Friday's out".
func (m *Message) endsInContraction(value Span) bool {
	w := &m.words[value.End-1]
	return strings.ContainsAny(m.text[w.Start:w.End], "'’")
}

// Predicate returns the word that says what a value is, if the language doesn't list it and nothing near
// it approves: the "packed" of "Friday is packed", and the "funeral" of "Friday I'm at a funeral".
func (m *Message) Predicate(value Span) (word int, ok bool) {
	rest := m.after(value)
	isAlone := rest.Start == rest.End && rest.End < len(m.words)
	switch {
	case !m.hasOnly(m.before(value), Light|Opener) || m.Is(value.Start-1, ThirdParty):
		return 0, false
	case isAlone && !m.IsPunctuated(rest.End) && m.Is(rest.End, Subject):
		rest = m.clauses[rest.End]
	case !m.Is(rest.Start, Verb) && !m.endsInContraction(value):
		return 0, false
	}
	word = m.skip(rest, Subject|Verb|Light|Having)
	return word, word < rest.End && m.roles[word]&^continues == 0 && !m.Has(rest, Fit|Wish|Value|Past) && !m.Is(word-1, ThirdParty)
}

// skipNoun passes what belongs with a value: "4 people", "Friday at 7", "Friday or Saturday".
func (m *Message) skipNoun(after Span) int {
	i := m.skip(after, Value|Or|And|Light)
	if i < after.End && m.roles[i] == 0 && m.Is(i+1, Verb|NegatedVerb) && !m.Has(Span{after.Start, i}, And|Light) {
		return i + 1
	}
	return i
}

// mayTrail reports whether the negation that starts at a word can bear on what came before it.
func (m *Message) mayTrail(start int) bool {
	return slices.ContainsFunc(m.words[start:m.phraseEnd(start)], func(w words.Word) bool { return w.Has(words.TrailingNot) })
}

// trailingVerdict reads "Freitag nicht" and "el viernes no puedo", where a negation needs no verb to bear on what came before.
func (m *Message) trailingVerdict(value Span, not int, rest Span) Stance {
	word := m.skip(rest, Light)
	followsVerb := m.Has(Span{value.End, not}, Verb)
	switch {
	case m.Is(word, Fault|Busy) && word < rest.End: // "Freitag ist nicht schlecht"
		return Chosen
	case m.Is(word, Value|Feature) && word < rest.End: // "Samstag nicht Freitag"
		return stanceIf(followsVerb, Doubtful)
	case m.Has(m.before(value), Subject|Wish) && m.Is(not, No) && m.Is(rest.End, Correction): // "quiero el viernes no mejor el sábado"
		return Stated
	case m.hasOnly(rest, Verb|Light|Fit|Wish), m.Is(word, Fit) && m.Is(value.Start, Moment):
		return Refused
	default:
		return Doubtful
	}
}

// negatedVerdict reads the rest of "Friday doesn't work" and "Friday is no problem", after the negation.
func (m *Message) negatedVerdict(value, rest Span, hasVerb bool) Stance {
	word := m.skip(rest, Verb|Light)
	switch {
	case word == rest.End:
		return stanceIf(hasVerb || rest.Start < rest.End && m.Has(rest, Verb), Refused)
	case m.Is(word, Fault|Busy):
		return Chosen
	case m.Is(word, Fit), m.Is(word, Wish) && hasVerb && m.hasOnly(Span{word, rest.End}, Wish|Light):
		return Refused
	case m.Has(rest, Value|Feature): // "Saturday not Friday"
		return Stated
	default:
		return stanceIf(hasVerb && (m.Is(value.Start, Moment) || m.Is(value.End, Verb|NegatedVerb)), Doubtful)
	}
}

// verdictOfNextClause reads "Friday I can't do", "Friday? I'm busy" and "Friday, no wait".
func (m *Message) verdictOfNextClause(value Span) Stance {
	start := m.after(value).End
	if start == len(m.words) {
		return Stated
	}
	rest := Span{start, len(m.words)}
	if m.hasOnly(rest, No|Correction) && m.Has(rest, No) && start == value.End && !m.Has(m.before(value), Negation) {
		return Doubtful
	}
	for start < len(m.words) && m.hasOnly(m.clauses[start], No|Correction) {
		start = m.clauses[start].End
	}
	if start == len(m.words) {
		return Stated
	}
	next := m.clauses[start]
	negates, faults := m.Has(next, Negation|NegatedVerb|No), m.Has(next, Fault|Busy)
	const verdict = Subject | Opener | Verb | Light | Negation | NegatedVerb | No | Fault | Busy | Fit | Wish
	switch {
	case m.Has(m.before(value), Wish|Change), m.words[start].Is(words.Questioned): // It is said of what the bot had.
		return Stated
	case !m.IsPunctuated(start) && m.Has(next, Circumstance) && !m.Has(next, Value) && !m.Is(next.Start, Conclusion):
		return stanceIf(m.Is(value.Start, Moment) && !negates, Doubtful) // "Friday is when I'm away"
	case !m.hasOnly(next, verdict), m.Has(next, Condition), negates == faults:
		return Stated
	case m.Has(next, Fault):
		return stanceIf(!m.Has(m.before(value), Subject), Doubtful)
	case m.Has(next, Wish) && m.IsPunctuated(start): // "Lemon, I don't need any"
		return Stated
	default:
		return stanceIf(m.Has(next, Subject|Verb|NegatedVerb), Refused)
	}
}
