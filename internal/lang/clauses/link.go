package clauses

import "strings"

// A Link says how a value stands to an earlier one that could be for the same slot.
type Link uint8

// The links.
const (
	Unlinked    Link = iota
	Replaces         // "Friday, no wait, Saturday"
	MayReplace       // "ham no olives", where "no" may refuse instead
	Alternative      // "Friday or Saturday"
	Listed           // "ham and olives", "2 plus 3": an item of a list or a part of a sum
)

// Link reads the words between two values.
func (m *Message) Link(first, second Span) Link {
	between := Span{first.End, second.Start}
	nearest := m.skipBack(between, Light)
	mark := ""
	if between.Start == between.End {
		mark = strings.TrimSpace(m.gapBefore(second.Start))
	}
	switch {
	case between.Start > between.End:
		return Unlinked
	case m.corrects(between, second), mark == "*": // "Friday *Saturday"
		return Replaces
	case m.Is(nearest, No) && nearest >= between.Start:
		return MayReplace
	case m.Has(between, Or) && m.hasOnly(between, Or|Light|Fit|Verb|Subject):
		return Alternative
	case mark == "/":
		return Alternative
	case m.Has(between, And) && m.hasOnly(between, And|Light):
		return Listed
	case between.Start == between.End && m.IsPunctuated(second.Start):
		return Listed
	default:
		return Unlinked
	}
}

// corrects reports whether a word of correction leads to the second value, with nothing that adds to the first.
func (m *Message) corrects(between, second Span) bool {
	if m.Is(m.skip(m.after(second), Light), Change) { // "Saturday instead"
		return true
	}
	for i := between.End - 1; i >= between.Start; i-- {
		isLoneNo := m.Is(i, No) && (m.IsPunctuated(i+1) || m.Is(i+1, No|Subject|Wish))
		switch {
		case m.Is(i, Correction|Change), isLoneNo:
			return true
		case m.Is(i, And|Addition|Or|Negation|NegatedVerb), m.words[i].Sentence < m.words[second.Start].Sentence-1:
			return false
		}
	}
	return false
}

// IsAdded reads "and also olives" and "put olives on as well".
func (m *Message) IsAdded(value Span) bool {
	before, after := m.before(value), m.after(value)
	if m.Has(Span{before.Start, after.End}, Change) {
		return false
	}
	last := m.skipBack(after, Fit)
	isAfterthought := m.Has(before, And) && m.hasOnly(Span{0, value.Start}, And|Light) && m.hasOnly(after, Light|Fit) // "oh and olives"
	for i := before.Start; i < after.End; i++ {
		if m.Is(i, Addition) && (!m.Is(i, Light) || i == last) { // "Too" adds only at the end.
			return true
		}
	}
	return isAfterthought
}

// IsBare reports whether a value is all that its clause says.
func (m *Message) IsBare(value Span) bool {
	return m.hasOnly(m.before(value), Light) && m.hasOnly(m.after(value), Light|Fit)
}

// StandsAlone reports whether no noun follows a number, as one does in "5 people".
func (m *Message) StandsAlone(number Span) bool {
	after := m.after(number)
	return after.Start == after.End || m.Is(after.Start, Verb|Fit|Change|Or|No|Negation|NegatedVerb|Idle)
}
