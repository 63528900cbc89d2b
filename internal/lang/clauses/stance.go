package clauses

import "github.com/dstgen/dstgen/internal/lang/words"

// A Stance says what a value is mentioned for. Of two values for one slot, the one with the greater stance is meant.
type Stance uint8

// The stances.
const (
	Refused  Stance = iota // "I can't do Friday", "Friday's no good"
	Aside                  // "I'm away on Friday"
	Recalled               // "I rang on Friday", "it broke on Friday"
	Doubtful               // "I might do Friday", or a negation or a comparison that may bear on it
	Reason                 // "it's her birthday on Friday, so …"
	Stated                 // "Friday"
	Chosen                 // "Friday would be best", "so let's say Friday"
)

// Stance reads the clause of a value, which needn't have been marked.
func (m *Message) Stance(value Span) Stance {
	before, after := m.before(value), m.after(value)
	earlier, later := m.negationBefore(value), m.verdictAfter(value)
	isWished := m.Has(before, Wish|Change) || later == Chosen
	switch {
	case earlier == Refused, later == Refused:
		return Refused
	case earlier == Doubtful && later != Chosen, later == Doubtful, m.isCompared(value), m.isSupposed(value):
		return Doubtful
	case isWished, m.Is(before.Start, Conclusion):
		return Chosen
	case m.isPurpose(value):
		return stanceIf(m.Is(after.End, Conclusion), Reason)
	case m.Has(before, Circumstance), m.Has(after, Circumstance) && !m.Has(after, Wish|Purpose):
		return Aside
	case m.isRecalled(value):
		return Recalled
	case m.Is(after.End, Conclusion):
		return Reason
	default:
		return Stated
	}
}

// negationBefore finds the negation that governs a value. It returns Stated if there is none.
func (m *Message) negationBefore(value Span) Stance {
	before := m.before(value)
	nearest := m.skipBack(before, Light)
	switch {
	case nearest < before.Start:
		return Stated
	case m.Is(nearest, No):
		isReply := m.IsAnswer && nearest == m.skip(before, Value|Light|Fit) || nearest+1 < value.Start
		if isReply && m.words[nearest].Is(words.Not) { // "No el viernes" may be either.
			return Doubtful
		}
		return stanceIf(!isReply, Refused)
	case m.Is(nearest, Or|And) && m.Is(nearest-1, Value) && nearest > before.Start:
		return m.negationOfList(nearest)
	case m.Is(nearest, Value) && nearest+1 < value.Start && m.Is(nearest, Moment) && m.Is(value.Start, Moment): // "Friday at 7"
		return m.negationBefore(Span{m.phraseStart(nearest), nearest + 1})
	case m.Is(value.Start, Moment) && m.Has(before, Busy) && !m.Has(before, Wish|Change):
		return stanceIf(!m.Has(before, Negation|NegatedVerb), Refused)
	}
	const reach = 8 // words
	for i := nearest; i >= max(before.Start, value.Start-reach); i-- {
		switch {
		case m.Is(i, Negation|NegatedVerb):
			return m.negationFrom(i, value)
		case m.Is(i, And|Feature|Idle), m.Is(i, Wish|Change) && m.Has(Span{before.Start, i}, Value|Feature):
			return Stated
		}
	}
	return Stated
}

// negationOfList carries a refusal on to the second value of "not Friday or Saturday".
func (m *Message) negationOfList(joint int) Stance {
	first := m.negationBefore(Span{m.phraseStart(joint - 1), joint})
	if first == Refused && m.Is(joint, And) {
		return Doubtful
	}
	return first
}

// negationFrom says how a negation bears on a later value of its clause.
func (m *Message) negationFrom(i int, value Span) Stance {
	lead, between := Span{m.clauses[i].Start, m.phraseStart(i)}, Span{i + 1, value.Start}
	subject := m.skipBack(lead, Verb|Light)
	isOfEarlierValue := subject >= lead.Start && m.Is(subject, Value) && m.Has(between, Fit|Fault)
	if m.words[i].Has(words.TrailingNot) && !isOfEarlierValue { // "Freitag geht nicht Samstag schon"
		subject = m.skipBack(lead, Verb|Light|Fit)
		isOfEarlierValue = subject >= lead.Start && m.Is(subject, Value) && m.Has(Span{subject, i}, Verb) && m.Has(m.after(value), Fit)
	}
	switch {
	case m.Is(i, NegatedVerb) && !m.Is(i, Embedding) && m.Is(i+1, Subject): // "can't we do Friday?"
		return Stated
	case isOfEarlierValue: // "Friday doesn't work Saturday does"
		return stanceIf(m.Is(value.Start-1, Light), Doubtful)
	case m.Has(between, Value): // The first value has used it up.
		return stanceIf(m.Is(i, NegatedVerb) && m.Is(value.Start, Moment), Doubtful)
	case m.Has(lead, Negation|NegatedVerb) && m.Has(Span{lead.Start, value.Start}, NegatedVerb) && !m.Has(lead, Value):
		return Doubtful // "I can't do anything except Friday"
	case m.Has(between, Fault|Busy): // "I don't have a problem with Friday"
		return Stated
	case m.Is(i, NegatedVerb), m.hasOnly(between, Light|Wish|Fit|Verb):
		return Refused
	default:
		return stanceIf(m.Is(value.Start, Moment), Doubtful)
	}
}

// isCompared reads "bigger than small" and "every other Friday".
func (m *Message) isCompared(value Span) bool {
	before := m.before(value)
	nearest := m.skipBack(before, Light)
	return nearest >= before.Start && m.Is(nearest, Comparison)
}

// isSupposed reads "if it rains on Friday" and "I might come on Friday", but not "see if Friday is free".
func (m *Message) isSupposed(value Span) bool {
	before := m.before(value)
	for i := before.Start; i < before.End; i++ {
		if m.Is(i, Condition) && !m.Is(i, continues) && (!m.Is(i, Opener) || i == before.Start) {
			return true
		}
	}
	return false
}

// isPurpose reads "I rang about a table for Friday", where Friday isn't when the user rang.
func (m *Message) isPurpose(value Span) bool {
	return m.Is(value.Start-1, Purpose) || m.Is(value.Start-1, Light) && m.Is(value.Start-2, Purpose)
}

// isRecalled reports whether a verb in the past has a value as its own.
func (m *Message) isRecalled(value Span) bool {
	before, after := m.before(value), m.after(value)
	opensSentence := m.hasOnly(before, Light) && after.Start == after.End && after.End < len(m.words) && !m.IsPunctuated(after.End)
	if opensSentence { // "Yesterday I rang"
		after = m.clauses[after.End]
	}
	return (m.Has(before, Past) || m.Has(after, Past)) && !m.Has(after, Wish)
}

// stanceIf returns a stance if a condition holds, and otherwise Stated.
func stanceIf(holds bool, s Stance) Stance {
	if holds {
		return s
	}
	return Stated
}
