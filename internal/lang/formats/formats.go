// Package formats reads contact details, codes, names and addresses as people type and dictate them.
// It has no word of any language.
//
// Text is first cleared of chat markup and cut into tokens. The rules of a kind then mark the stretches that
// could be values, and the words around those decide which of them the user meant.
package formats

import "slices"

// A Kind is a format of text.
type Kind uint8

// The kinds.
const (
	Email Kind = iota + 1
	Phone
	Postcode
	Code
	Digits
	PersonName
	Address
)

// MaxAnswer is the most bytes that [Reader.Parse] reads. It also bounds one piece of markup.
const MaxAnswer = 1024

// The limits on canonical text, in bytes.
const (
	maxEmail   = 254
	maxMailbox = 64
	maxLabel   = 63
	maxCode    = 64
	maxName    = 200
	maxAddress = 300
)

// A Fault says why text has no reading.
type Fault uint8

// The faults.
const (
	Unreadable    Fault = iota // It isn't a whole value of the kind.
	Withdrawn                  // The user denied or corrected it.
	WithExtension              // It is a phone number with an extension, which canonical text has no place for.
)

// A Reading is what a stretch of text could mean.
type Reading struct {
	Texts []string // in canonical text; several if it is ambiguous
	Fault Fault    // why there are none
}

// add adds the texts that r doesn't have yet.
func (r *Reading) add(texts ...string) {
	for _, text := range texts {
		if !slices.Contains(r.Texts, text) {
			r.Texts = append(r.Texts, text)
		}
	}
}

// A candidate is a stretch of tokens that could be a value.
type candidate struct {
	Reading
	first, end int
	evident    bool // Its shape alone tells it from the rest of a sentence.
}

// IsCanonical reports whether text is the canonical text of a value. It allocates nothing.
func (r *Reader) IsCanonical(kind Kind, text string) bool {
	switch kind {
	case Code:
		return r.isCode(text)
	case PersonName, Address:
		return HasShape(kind, text) && r.isVerbatim(kind, text)
	default:
		return HasShape(kind, text)
	}
}

// HasShape is like [Reader.IsCanonical], but doesn't ask whether the words are likely
// to be a value. Stored values are held to it, so what it takes must never shrink.
func HasShape(kind Kind, text string) bool {
	switch kind {
	case Email:
		return isEmail(text)
	case Phone:
		return isPhone(text)
	case Postcode:
		return isPostcode(text)
	case Code:
		return hasShapeOfCode(text)
	case Digits:
		return len(text) <= maxCode && allDigits(text)
	case PersonName:
		return len(text) <= maxName && isPlainLine(text)
	case Address:
		return len(text) <= maxAddress && isPlainLine(text)
	}
	return false
}

// Parse reads the whole of an answer, which has at most [MaxAnswer] bytes.
func (r *Reader) Parse(kind Kind, answer string) Reading {
	if r.IsCanonical(kind, answer) {
		return Reading{Texts: []string{answer}}
	}
	s := r.newScan(kind, removeMarkup(kind, answer).text(), nil)
	if !kind.isVerbatim() {
		return s.choose(s.candidates())
	}
	whole := s.verbatim(s.trim()).Reading
	if whole.Texts == nil && kind == Address {
		if choice := s.choose(s.candidates()); len(choice.Texts) > 1 {
			return choice
		}
	}
	return whole
}

// Find calls yield with the values in a sentence and their offsets, until it returns false.
func (r *Reader) Find(kind Kind, sentence string, yield func(start, end int, reading Reading) bool) {
	plain := removeMarkup(kind, sentence)
	s := r.newScan(kind, plain.text(), nil)
	var held Reading
	var start, end int
	for _, c := range s.mentions() {
		from, to := plain.source(s.tokens[c.first].start, s.tokens[c.end-1].end)
		if from < end {
			// These are the label and the target of one link.
			held, end = either(held, c.Reading), to
			continue
		}
		if end > 0 && !yield(start, end, held) {
			return
		}
		held, start, end = c.Reading, from, to
	}
	if end > 0 {
		yield(start, end, held)
	}
}

// either returns the readings of both, or none if one has none.
func either(a, b Reading) Reading {
	if a.Texts == nil {
		return a
	}
	if b.Texts == nil {
		return b
	}
	a.add(b.Texts...)
	return a
}

// isVerbatim reports whether the kind's values stay as they were typed.
func (k Kind) isVerbatim() bool { return k == PersonName || k == Address }

func (s *scan) candidates() []candidate {
	switch s.kind {
	case Email:
		return s.emails()
	case Phone:
		if s.language.NumberAfterStreet { // A house number and a postcode together look like one.
			return s.outsideAddresses(s.runs())
		}
		return s.runs()
	case Postcode, Digits:
		return s.runs()
	case Code:
		return s.outsideAddresses(s.runs())
	case PersonName:
		return s.names()
	case Address:
		return s.addresses()
	}
	return nil
}

// candidate returns a candidate with those of the texts that are canonical.
func (s *scan) candidate(first, end int, texts ...string) candidate {
	c := candidate{first: first, end: end}
	for _, text := range texts {
		if s.IsCanonical(s.kind, text) {
			c.add(text)
		}
	}
	return c
}
