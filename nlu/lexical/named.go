package lexical

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/runtime"
)

// readNamedSlots reads the slots that the user names without a value: "the same
// day", "any area", "with parking", "what's the address?"
func (t *turn) readNamedSlots() {
	for start := 0; start < len(t.words); start++ {
		if h, c := t.nameAt(start); h != nil {
			if !t.isSettled(c.slot.Slot) {
				t.readNamed(h.span, c)
			}
			start = h.end - 1
		}
	}
}

// nameAt returns the longest name of a slot that starts at a word.
func (t *turn) nameAt(start int) (best *hit, name cue) {
	var most float32
	for i := range t.hits {
		h := &t.hits[i]
		if h.start != start || slices.Contains(t.taken[h.start:h.end], true) {
			continue
		}
		for _, c := range h.cues {
			if c.place != words.Naming || c.slot.service != t.topics[start] || c.weight <= described {
				continue
			}
			points := float32(h.size()) + c.weight
			if t.wasAsked(c.slot) || c.slot.isInput == t.any(t.sentence(start), words.DontCare|words.Any|words.Same) {
				points += forWord
			}
			if points > most {
				best, name, most = h, c, points
			}
		}
	}
	return best, name
}

func (t *turn) readNamed(at span, c cue) {
	s, clause := c.slot, t.clause(at.start)
	before := span{max(clause.start, at.start-3), at.start}
	switch isBool := s.Type == runtime.TypeBool; {
	case !s.isInput:
		if !words.IsNegated(t.words, at.start) && !t.any(clause, words.DontCare) {
			t.add(s.Request())
		}
	case t.any(before, words.Same), !isBool && at.start > 0 && t.words[at.start-1].Text == "that" && !t.State.Slot(s.Slot).IsSet() && !t.any(clause, words.Wh):
		t.readSame(s, t.sentence(at.start))
	case t.isWavedAside(at), !isBool && t.is(at.start-1, words.Any) && !t.is(clause.start, words.Auxiliary):
		t.add(s.DontCare(likely))
	case t.any(clause, words.DontKnow):
		if !t.State.Slot(s.Slot).IsSet() {
			t.add(s.Unknown(likely))
		}
	case isBool && t.hasResult(s.service) && !t.wasAsked(s) && (t.asksWhether(at.start) || t.isPlainQuestion(at.start)):
		t.add(s.Request())
	case isBool && s.isFilter && t.isRuledOut(at) && slices.ContainsFunc(t.words[clause.start:min(clause.end, at.end+3)], isNeed):
		t.add(s.DontCare(likely)) // not needing parking is no wish to do without
	case isBool:
		text := "true"
		if t.isRuledOut(at) != c.opposite {
			text = "false"
		}
		v, _ := s.Decode(text)
		t.add(s.Inform(v, likely))
	case t.wantsToChange(s, clause):
		t.add(s.Unclear())
	case t.any(span{t.sentence(at.start).start, at.end}, words.Wh|words.Tell) && t.hasResult(s.service) && !t.any(clause, words.Other):
		t.add(s.Request())
	}
}

// isRuledOut reads "no parking", and "parking isn't needed".
func (t *turn) isRuledOut(at span) bool {
	next := at.end
	if t.is(next, words.Auxiliary) {
		next++
	}
	isDeniedAfter := t.inOneClause(at.start, next) && (t.is(next, words.Not) || t.is(next, words.No) && t.words[next].Text == "not")
	return isDeniedAfter || words.IsNegated(t.words, at.start)
}

// wantsToChange reports whether a slot that was read back is named as the wrong one.
func (t *turn) wantsToChange(s *slot, clause span) bool {
	if t.any(clause, words.Wh) || t.has(runtime.UserInform) {
		return false
	}
	return t.question.change != nil && slices.Contains(t.question.change.Slots(), s.Slot) ||
		slices.Contains(t.confirming, s.Slot) && t.any(t.whole(), words.No|words.Amend)
}

func isNeed(w words.Word) bool { return slices.Contains(needs, w.Text) }

// isWavedAside reports whether a name goes with "don't care", and not with what
// follows it: "The area doesn't matter and I need parking."
func (t *turn) isWavedAside(at span) bool {
	part := t.around(at.start, func(i int) bool {
		return t.inOneClause(i, at.start) && !t.is(i, words.But|words.Want) && t.words[i].Text != "long"
	})
	return t.any(part, words.DontCare) || t.inOneClause(at.start, at.end) && t.words[at.end].Text == "preference" && words.IsNegated(t.words, at.start)
}

// hasResult reports whether the bot has something that the user could ask about.
func (t *turn) hasResult(s *service) bool {
	return t.offer == s.Service || slices.ContainsFunc(s.slots, func(slot *slot) bool {
		return (!slot.isInput || slot == s.name || slices.Contains(t.confirming, slot.Slot)) && t.State.Recall(slot.Slot).IsSet()
	}) || len(t.confirming) > 0
}

// asksWhether reports whether a word is in a question such as "Does it have …"
// or "Tell me if …".
func (t *turn) asksWhether(at int) bool {
	sentence := t.sentence(at)
	if t.any(sentence, words.Other|words.Suggest|words.Transact|words.Amend) || t.any(sentence, words.Search) && !t.any(sentence, words.Tell) {
		return false
	}
	for i := sentence.start; i < at; i++ {
		opensClause := !t.inOneClause(i-1, i) || t.is(i-1, words.And|words.But|words.Wh|words.Yes|words.Approval)
		isOfResult := t.is(i+1, words.Subject) || !t.is(i+1, words.Everyday) && t.is(i, words.Questioned) && !t.is(i-1, words.And)
		if isOfResult && (t.is(i, words.Auxiliary) && opensClause || t.is(i, words.Whether) && t.any(span{sentence.start, i}, words.Tell|words.Auxiliary)) {
			return true
		}
	}
	return false
}

// isPlainQuestion reports whether a word is in a question that asks for nothing
// to be found or done: "And pets are allowed?"
func (t *turn) isPlainQuestion(at int) bool {
	const seeking = words.Want | words.Search | words.Other | words.Any | words.Transact | words.Amend
	first := t.sentence(at).start
	isForAnother := t.is(first+1, words.There) && t.is(first+2, words.Filler|words.Common) // "Is there one with …"
	return t.is(at, words.Questioned) && !t.any(t.whole(), seeking|words.No) && !isForAnother && (len(t.confirming) > 0 || !t.any(t.sentence(at), words.Suggest))
}

// readIndifference gives "I don't mind" and "no idea" to the slots that were asked for.
func (t *turn) readIndifference() {
	if t.has(runtime.UserDontCare, runtime.UserUnknown) {
		return
	}
	const short = 5
	dontCare := t.any(t.whole(), words.DontCare)
	for i := range t.words {
		clause := t.clause(i)
		dontCare = dontCare || t.is(i, words.Any) && i == clause.start && !t.is(i, words.Questioned) && (clause.size() <= short || t.any(clause, words.Approval))
	}
	for _, s := range t.asked {
		switch {
		case t.isSettled(s):
		case dontCare:
			t.add(s.DontCare(likely))
		case t.any(t.whole(), words.DontKnow):
			t.add(s.Unknown(likely))
		}
	}
}
