package model

import (
	"fmt"
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// A slot is all that the model knows of one slot, or of one field of a record.
type slot struct {
	*runtime.Slot
	threshold, ratio, floor float32

	list   *slot   // A field belongs to this list.
	fields []*slot // A list of records has these, for every record that it has room for.

	contents
	talk
}

// contents are what the user has put in a slot.
type contents struct {
	held    belief
	archive belief // A transaction cleared this value, and a reference can still read it.
	faint   belief // This value is below the noise floor, and only remembered.
	items   []runtime.Item
	records int

	// A slot is settled if it hasn't changed since its intent was read back, called or given up.
	isSettled bool
}

// A belief is a value with a confidence. A list that has items or records is set, with no value of its own.
type belief struct {
	status     runtime.Status
	value      runtime.Value
	confidence float32
	turn       int
	ignored    int // This many other values in a row were too weak to replace it.
}

func (b belief) isSet() bool          { return b.status == runtime.Set }
func (b belief) isUnset() bool        { return b.status == runtime.Unset }
func (b belief) isSame(c belief) bool { return b.status == c.status && b.value == c.value }
func (b belief) isWholeList() bool    { return b.isSet() && b.value == runtime.Value{} }

func (b belief) withConfidence(confidence float32) belief {
	b.confidence = confidence
	return b
}

func (b belief) String() string {
	return fmt.Sprintf("%s %s (%v) from turn %d", b.status, b.value, b.confidence, b.turn)
}

// copyTo returns what a reference or a link would bring to a slot.
func (b belief) copyTo(s *slot, limit float32) (_ belief, ok bool) {
	var err error
	b.confidence = min(b.confidence, limit)
	if b.isSet() {
		b.value, err = s.Decode(b.value.Text())
	}
	return b, !b.isUnset() && err == nil
}

func reinforced(held, added float32) float32 {
	// The value is wrong only if both mentions are. The conversion rounds the product alike on every processor.
	bothWrong := float32((1 - held) * (1 - added))
	return max(held, 1-bothWrong)
}

func (s *slot) isWeak() bool      { return !s.held.isUnset() && s.held.confidence < s.threshold }
func (s *slot) isContested() bool { return s.held.ignored >= IgnoredUntilContested }

// whole returns the list that a slot is a field of, or else the slot.
func (s *slot) whole() *slot {
	if s.list != nil {
		return s.list
	}
	return s
}

// parts returns the slot, and the fields that it has room for.
func (s *slot) parts() []*slot { return append([]*slot{s}, s.fields...) }

// store replaces all that the slot holds.
func (s *slot) store(b belief, turn int) {
	b.turn, b.ignored = turn, 0
	s.contents = contents{held: b}
}

func (s *slot) reinforce(confidence float32, turn int) {
	s.held.confidence = reinforced(s.held.confidence, confidence)
	s.held.turn, s.held.ignored = turn, 0
}

// empty unsets the slot. Its records go with all that the bot has said of them.
func (s *slot) empty() {
	s.contents = contents{}
	for _, field := range s.fields {
		field.forget()
	}
}

func (s *slot) forget() { s.contents, s.talk = contents{}, talk{} }

// moveToArchive unsets the slot after a transaction. A list isn't archived.
func (s *slot) moveToArchive() {
	switch {
	case s.MaxItems > 0:
		s.empty()
	case s.held.isUnset():
		s.faint, s.isSettled = belief{}, false
	default:
		s.held.ignored = 0
		s.contents = contents{archive: s.held}
	}
}

// wasGivenAfter reports whether the user gave the slot its value, however faintly, after some turn.
func (s *slot) wasGivenAfter(turn int) bool { return max(s.held.turn, s.faint.turn) > turn }

// recall returns what a reference to the slot reads.
func (s *slot) recall() belief {
	switch {
	case s.held.isSet():
		return s.held
	case s.wasToldAfter(s.archive):
		return s.mention
	case !s.held.isUnset():
		return s.held
	default:
		return s.archive
	}
}

// latest returns what a link from the slot reads.
func (s *slot) latest() belief {
	if s.wasToldAfter(s.recall()) {
		return s.mention
	}
	return s.recall()
}

// wasToldAfter counts the same turn as later, since the bot speaks at the end of a turn.
func (s *slot) wasToldAfter(b belief) bool {
	return s.isTold && (!b.isSet() || s.mention.turn >= b.turn)
}

// isTakenFromOffer reports whether a user who accepts an offer gets its value for the slot.
func (s *slot) isTakenFromOffer() bool {
	isResult, isArgument := false, false
	for _, intent := range s.Service().Intents {
		isResult = isResult || slices.Contains(intent.Results, s.whole().Name)
		isArgument = isArgument || takes(intent, s.whole())
	}
	return s.TakeFromOffer.Or(isArgument || !isResult)
}
