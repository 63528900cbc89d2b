package lexical

import (
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/runtime"
)

// A stance is what the small words of an utterance say.
type stance struct{ yes, approves, no, amends bool }

func (s stance) agrees() bool { return s.yes || s.approves }

func (t *turn) stance() (s stance) {
	const positive = words.Yes | words.Approval | words.Transact | words.Want
	for i := range t.words {
		switch w := &t.words[i]; {
		case t.taken[i]:
		case w.Is(words.Amend):
			s.amends = true
		case w.Is(words.No):
			s.no = s.no || t.isRefusal(i)
		case w.Is(positive) && words.IsNegated(t.words, i):
			s.no = s.no || t.isNegatedAgreement(i)
		case w.Is(words.Yes):
			s.yes = s.yes || t.isAgreement(i)
		case w.Is(words.Approval):
			s.approves = s.approves || t.isAgreement(i)
		}
	}
	return s
}

// isRefusal tells "no, thanks" from "a hotel with no bar".
func (t *turn) isRefusal(i int) bool {
	opensClause := t.clauseBefore(i).size() <= 1 // One word may come first, as in "oh no".
	return t.endsPhrase(i) && (opensClause || t.endsClause(i)) && !t.isInQuestion(i)
}

// isNegatedAgreement reads "that's not ok" and "don't book it". "Parking is not ok" is about one slot only.
func (t *turn) isNegatedAgreement(i int) bool {
	isOfSlot := t.anyHit(func(h hit) bool {
		return h.end <= i && t.inOneClause(h.start, i) && len(h.cues) > 0 && h.cues[0].slot.isBool()
	})
	return t.endsClause(i) && !isOfSlot || t.question.offersIntent || t.is(i+1, words.Subject)
}

// isAgreement tells "that's good" from "a good hotel" and "is that good?"
func (t *turn) isAgreement(i int) bool { return (i == 0 || t.endsPhrase(i)) && !t.isInQuestion(i) }

func (t *turn) endsClause(i int) bool { return !t.inOneClause(i, i+1) }

// endsPhrase reports whether no noun follows a word.
func (t *turn) endsPhrase(i int) bool { return t.endsClause(i) || t.is(i+1, words.Everyday) }

// isInQuestion reports whether a word's own clause asks something.
func (t *turn) isInQuestion(i int) bool {
	if !t.is(i, words.Questioned) {
		return false
	}
	before := t.clauseBefore(i)
	return t.anyIs(before, words.Wh|words.Suggest) || t.is(before.start, words.Auxiliary)
}

// isPlainYes reports whether an utterance opens with agreement, in words that are
// all understood, and nothing after it takes that back or sets a condition.
func (t *turn) isPlainYes() bool {
	const opening = 3 // words, as in "that is fine"
	opensQuestion := t.is(0, words.Wh) || t.is(0, words.Auxiliary) && !t.is(0, words.Yes)
	return !t.isCut &&
		!opensQuestion &&
		t.anyIs(span{0, min(len(t.words), opening)}, words.Yes|words.Approval) &&
		t.isUnderstood(t.clause(0)) &&
		!t.hasReservation()
}

// isUnderstood reports whether each word is an everyday one, or part of a value or a cue.
func (t *turn) isUnderstood(s span) bool {
	for i := s.start; i < s.end; i++ {
		if !t.is(i, words.Everyday) && !t.taken[i] && !t.isInHit(i) {
			return false
		}
	}
	return true
}

// hasReservation reports whether any word weakens a yes.
func (t *turn) hasReservation() bool {
	const doubts = words.Not | words.No | words.Pause | words.Cancel | words.Amend | words.DontKnow | words.Other
	for i := range t.words {
		setsCondition := t.is(i, words.Whether) && !t.anyIs(t.sentenceBefore(i), words.Tell)
		isUnexplainedBut := t.is(i, words.But) && !t.found(runtime.UserInform, runtime.UserRequest)
		if t.is(i, doubts) || setsCondition || isUnexplainedBut {
			return true
		}
	}
	return false
}
