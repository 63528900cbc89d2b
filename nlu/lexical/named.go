package lexical

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/runtime"
)

// nearName is how many words away from a name one such as "same" or "needed" still goes with it.
const nearName = 3

// readNamedSlots reads the slots that the user names without a value: "the same
// day", "any area", "with parking", "what's the address?"
func (t *turn) readNamedSlots() {
	for start := 0; start < len(t.words); start++ {
		h, c := t.nameAt(start)
		if h == nil {
			continue
		}
		if !t.isSettled(c.slot.Slot) {
			t.readNamed(h.span, c)
		}
		start = h.end - 1
	}
}

// nameAt returns the longest name of a slot that starts at a word.
func (t *turn) nameAt(start int) (best *hit, name cue) {
	var most float32
	for i := range t.hits {
		h := &t.hits[i]
		if h.start != start || t.isTaken(h.span) {
			continue
		}
		for _, c := range h.cues {
			if c.place != words.Naming || !c.isStrong() || c.slot.service != t.topics[start] {
				continue
			}
			// Words such as "any" go with a slot that users give. Without them, a result is likelier.
			suggestsInput := t.anyIs(t.sentence(start), words.DontCare|words.Any|words.Same)
			rank := float32(h.size()) + c.weight
			if t.wasAsked(c.slot) || c.slot.isInput == suggestsInput {
				rank += weak
			}
			if rank > most {
				best, name, most = h, c, rank
			}
		}
	}
	return best, name
}

func (t *turn) readNamed(name span, c cue) {
	s, clause := c.slot, t.clause(name.start)
	switch {
	case !s.isInput:
		if !words.IsNegated(t.words, name.start) && !t.anyIs(clause, words.DontCare) {
			t.add(s.Request())
		}
	case t.isCalledSame(s, name):
		t.readSame(s, t.sentence(name.start))
	case t.isNameWavedAside(name), t.isCalledAny(s, name):
		t.add(s.DontCare(likely))
	case t.anyIs(clause, words.DontKnow):
		if !t.holds(s) {
			t.add(s.Unknown(likely))
		}
	case s.isBool():
		t.readNamedBool(name, c)
	case s.isNumeric() && t.followsRelative(name): // "2 more people"
		t.refuse(s.Slot, errRelative)
	case t.mayBeChanged(s) && !t.anyIs(clause, words.Wh) && !t.found(runtime.UserInform): // "no, the day"
		t.add(s.Unclear())
	case t.wasReadBack(s) && t.isGivenUnreadValue(s, name):
		t.add(s.Unclear())
	case t.asksFor(name) && t.hasResult(s.service):
		t.add(s.Request())
	}
}

// isGivenUnreadValue reads "the company is Northgate Services", when no value was found in that.
func (t *turn) isGivenUnreadValue(s *slot, name span) bool {
	clause := t.clause(name.start)
	held, _ := t.State.Slot(s.Slot).Get()
	isRepeated := s.isText() && strings.Contains(strings.ToLower(t.Text), strings.ToLower(held.Text()))
	if isRepeated || t.is(name.start, words.Questioned) || t.anyIs(clause, words.Wh|words.Whether) {
		return false
	}
	isStated := false
	for i := name.end; i < clause.end; i++ {
		if isStated && !t.taken[i] && (t.isCapitalized(i) || t.is(i, words.Digits)) {
			return true
		}
		isStated = isStated || t.is(i, words.Auxiliary)
	}
	return false
}

func (t *turn) readNamedBool(name span, c cue) {
	s := c.slot
	isDeclined := t.wasReadBack(s) && t.isRuledOut(name) && t.speaksOfNeed(name) && !t.is(name.start, words.Questioned)
	switch {
	case t.hasResult(s.service) && !t.wasAsked(s) && !isDeclined && (t.asksWhether(name.start) || t.isPlainQuestion(name.start)):
		t.add(s.Request())
	case s.isFilter && t.isRuledOut(name) && t.speaksOfNeed(name):
		t.add(s.DontCare(likely)) // Not needing parking is no wish to do without.
	default:
		v, _ := s.Decode(strconv.FormatBool(t.isRuledOut(name) == c.opposite))
		t.add(s.Inform(v, likely))
	}
}

// isCalledSame reads "the same day", and "that day" for a slot that has no value.
func (t *turn) isCalledSame(s *slot, name span) bool {
	if t.anyIs(t.clauseBefore(name.start).last(nearName), words.Same) {
		return true
	}
	return t.has(name.start-1, words.That) && !s.isBool() && !t.holds(s) && !t.anyIs(t.clause(name.start), words.Wh)
}

// isCalledAny tells "any area" from "is there any parking?"
func (t *turn) isCalledAny(s *slot, name span) bool {
	return t.is(name.start-1, words.Any) && !s.isBool() && !t.is(t.clause(name.start).start, words.Auxiliary)
}

// isRuledOut reads "no parking", and "parking isn't needed".
func (t *turn) isRuledOut(name span) bool {
	next := name.end
	if t.is(next, words.Auxiliary) {
		next++
	}
	negates := t.is(next, words.Not) || t.is(next, words.No) && t.has(next, words.BareNot)
	return negates && t.inOneClause(name.start, next) || words.IsNegated(t.words, name.start)
}

// speaksOfNeed reports whether a word such as "need" comes before a name in its clause, or soon after it.
func (t *turn) speaksOfNeed(name span) bool {
	clause := t.clause(name.start)
	ws := t.words[clause.start:min(clause.end, name.end+nearName)]
	return slices.ContainsFunc(ws, func(w words.Word) bool { return w.Has(words.Need) })
}

// isNameWavedAside reports whether a name goes with "don't care", and not with what
// follows it: "The area doesn't matter and I need parking."
func (t *turn) isNameWavedAside(name span) bool {
	part := t.around(name.start, func(i int) bool {
		return t.inOneClause(i, name.start) && !t.is(i, words.But|words.Want) && !t.has(i, words.Proviso)
	})
	if t.anyIs(part, words.DontCare) {
		return true
	}
	return t.has(name.end, words.Preference) && // "no area preference"
		t.inOneClause(name.start, name.end) &&
		words.IsNegated(t.words, name.start)
}

// readIndifference gives "I don't mind" and "no idea" to the slots that were asked for.
func (t *turn) readIndifference() {
	if len(t.asked) == 0 || t.found(runtime.UserDontCare, runtime.UserUnknown) {
		return
	}
	dontCare := t.says(words.DontCare) || t.acceptsAnything()
	for _, s := range t.asked {
		switch {
		case t.isSettled(s):
		case dontCare, t.declinesFilter(s):
			t.add(s.DontCare(likely))
		case t.says(words.DontKnow):
			t.add(s.Unknown(likely))
		}
	}
}

// declinesFilter reads a no to a question such as "Do you have an area in mind?", which a search can do without.
func (t *turn) declinesFilter(s *runtime.Slot) bool {
	in, asked := t.State.Intent(s.Service()), t.onlyAsked()
	if asked == nil || asked.isBool() || !takes(in, s) || in.Transactional || t.State.Requires(in, s) {
		return false
	}
	name := t.nameIn(t.whole(), asked)
	return t.has(0, words.BareNo) && (t.endsClause(0) && !t.found(runtime.UserInform) || name.start == 1)
}

// acceptsAnything reads a clause such as "anywhere", or "any of those that you have would be fine".
func (t *turn) acceptsAnything() bool {
	const longestWithoutApproval = 5 // words
	for i := range t.words {
		if !t.is(i, words.Any) || t.is(i, words.Questioned) {
			continue
		}
		clause := t.clause(i)
		if i == clause.start && (clause.size() <= longestWithoutApproval || t.anyIs(clause, words.Approval)) {
			return true
		}
	}
	return false
}
