package lexical

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/runtime"
)

// A stance is what the small words of an utterance say.
type stance struct{ yes, approves, no, amends bool }

func (t *turn) stance() (s stance) {
	for i := range t.words {
		w, clause := &t.words[i], t.clause(i)
		isAsking := w.Is(words.Questioned) && t.any(span{clause.start, i}, words.Wh|words.Suggest) || w.Is(words.Questioned) && t.is(clause.start, words.Auxiliary)
		endsPhrase := !t.inOneClause(i, i+1) || t.is(i+1, words.Everyday)
		switch {
		case t.taken[i]:
		case w.Is(words.Amend):
			s.amends = true
		case w.Is(words.No):
			s.no = s.no || endsPhrase && (i-clause.start < 2 || !t.inOneClause(i, i+1)) && !isAsking
		case w.Is(words.Yes|words.Approval|words.Transact|words.Want) && words.IsNegated(t.words, i):
			isOfSlot := slices.ContainsFunc(t.hits, func(h hit) bool {
				return len(h.cues) > 0 && h.end <= i && t.inOneClause(h.start, i) && h.cues[0].slot.Type == runtime.TypeBool
			})
			s.no = s.no || !t.inOneClause(i, i+1) && !isOfSlot || t.question.offersIntent || t.is(i+1, words.Subject)
		case isAsking:
		case w.Is(words.Yes):
			s.yes = s.yes || endsPhrase || i == 0
		case w.Is(words.Approval):
			s.approves = s.approves || endsPhrase || i == 0
		}
	}
	return s
}

// readYesOrNo comes last, since what else the turn says decides what they mean.
func (t *turn) readYesOrNo() {
	s := t.stance()
	switch isConfirming := len(t.confirming) > 0 || t.question.confirmsIntent; {
	case s.no, isConfirming && (s.amends && !s.yes || t.changes(nil) && (!s.yes || s.amends)):
		t.add(t.schema.No(sure))
	case !isConfirming && !t.question.offersIntent && t.offer != nil && len(t.asked) == 0:
		t.readOffer(s)
	case isConfirming && (s.yes || s.approves) && !t.isPlainYes():
		t.add(t.schema.Yes(doubtful)) // which books nothing, so the bot asks again
	case s.yes && !s.amends:
		t.add(t.schema.Yes(sure))
	case s.yes || s.approves && (len(t.asked) == 0 || !t.has(runtime.UserInform)):
		t.add(t.schema.Yes(likely))
	case t.question.offersIntent && t.startsTransaction():
		t.add(t.schema.Yes(likely))
	}
}

// isPlainYes reports whether an utterance opens with agreement, in words that are
// all understood, and nothing after it takes that back or sets a condition.
func (t *turn) isPlainYes() bool {
	const hedges = words.Not | words.No | words.Pause | words.Cancel | words.Amend | words.DontKnow | words.Other
	for i := range t.words {
		if t.is(i, hedges) || t.is(i, words.Whether) && !t.any(span{t.sentence(i).start, i}, words.Tell) || t.is(i, words.But) && !t.has(runtime.UserInform, runtime.UserRequest) {
			return false
		}
	}
	const latest = 2 // "that is fine"
	first := t.clause(0)
	for i := first.start; i < first.end; i++ {
		if !t.is(i, words.Everyday) && !t.taken[i] && !slices.ContainsFunc(t.hits, func(h hit) bool { return h.contains(span{i, i + 1}) }) {
			return false
		}
	}
	return !t.isCut && !t.is(0, words.Wh) && (!t.is(0, words.Auxiliary) || t.is(0, words.Yes)) && t.any(span{0, min(len(t.words), latest+1)}, words.Yes|words.Approval)
}

// changes reports whether the turn gives a slot another value than it had or the
// bot had named. With an intent, only the slots of that one count.
func (t *turn) changes(of *runtime.Intent) bool {
	return slices.ContainsFunc(t.result.Hypotheses, func(h runtime.Hypothesis) bool {
		v, ok := h.Value()
		if !ok || of != nil && !slices.Contains(of.Slots(), h.Slot()) {
			return false
		}
		for act := range t.State.Pending() {
			if named, ok := act.Value(); ok && act.Slot() == h.Slot() {
				return named != v
			}
		}
		held, _ := t.State.Latest(h.Slot()).Get()
		return held != v
	})
}

func (t *turn) startsTransaction() bool {
	return slices.ContainsFunc(t.result.Hypotheses, func(h runtime.Hypothesis) bool {
		return h.Kind() == runtime.UserStart && h.Intent().Transactional && (t.offer == nil || h.Intent().Service() == t.offer)
	})
}

// readOffer settles whether the user takes the standing offer. Moving on to the
// next thing without a word against it is taking it.
func (t *turn) readOffer(s stance) {
	current := t.State.Intent(t.offer)
	movesOn := slices.ContainsFunc(t.result.Hypotheses, func(h runtime.Hypothesis) bool {
		return h.Kind() == runtime.UserStart && h.Intent() != current
	})
	isLastWord := current != nil && current.Transactional && t.question.offers // another time than was asked for
	switch {
	case isLastWord && (s.yes || s.approves):
		t.add(t.schema.Yes(likely))
	case t.wantsAnother() && !t.startsTransaction() && !slices.ContainsFunc(t.topics, func(s *service) bool { return s != nil && s.Service != t.offer }):
		if t.question.offers {
			t.add(t.schema.No(likely))
		}
	case t.startsTransaction():
		t.add(t.schema.Select(sure))
	case movesOn:
		t.add(t.schema.Select(likely))
	case t.has(runtime.UserRequest), current != nil && t.changes(current), t.any(t.whole(), words.Wh) && t.any(t.whole(), words.Questioned):
	case s.yes || s.approves:
		t.add(t.schema.Select(sure))
	case t.any(t.whole(), words.Closing) || len(t.Services) > 1:
		t.add(t.schema.Select(doubtful))
	}
}

func (t *turn) wantsAnother() bool {
	for i := range t.words {
		if sentence := t.sentence(i); t.is(i, words.Other) && !t.any(span{sentence.start, i}, words.Not|words.Closing) {
			return true
		}
	}
	return false
}
