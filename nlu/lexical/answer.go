package lexical

import (
	"slices"

	"github.com/dstgen/dstgen/internal/words"
	"github.com/dstgen/dstgen/runtime"
)

// readBareAnswer takes an utterance that means nothing else as the value that
// was asked for: "fri", "7", "Aunt May's".
func (t *turn) readBareAnswer() {
	if len(t.asked) != 1 || len(t.words) == 0 || t.asked[0].Type == runtime.TypeBool || t.isSettled(t.asked[0]) {
		return
	}
	s, rest := t.slots[t.asked[0]], t.whole()
	if t.has(runtime.UserRequest, runtime.UserCancel, runtime.UserStart, runtime.UserDeny) || t.topics[0] != s.service {
		return
	}
	isAside := func(i int) bool { return t.taken[i] || t.is(i, words.Everyday) && !t.isCapitalized(i) }
	for rest.size() > 0 && isAside(rest.start) {
		rest.start++
	}
	for rest.size() > 0 && isAside(rest.end-1) {
		rest.end--
	}
	if !t.has(runtime.UserInform) && s.Type != runtime.TypeText {
		if v, err := t.parse(s, t.Text); err == nil {
			t.add(s.Inform(v, sure))
			return
		}
	}
	const longest = 8
	if rest.size() == 0 || rest.size() > longest || slices.Contains(t.taken[rest.start:rest.end], true) || t.is(rest.start, words.Questioned) && t.any(t.whole(), words.Wh) {
		return
	}
	switch v, err := t.parse(s, t.text(rest)); {
	case err != nil && !t.has(runtime.UserInform):
		t.reject(s.Slot, err)
	case err != nil || t.has(runtime.UserInform) && s.known >= manyValues:
	case len(t.words)-rest.size() <= 2 && !t.has(runtime.UserInform):
		t.add(s.Inform(v, likely))
	default:
		t.add(s.Inform(v, doubtful))
	}
}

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
			s.no = s.no || !t.inOneClause(i, i+1) || t.question.offersIntent || t.is(i+1, words.Subject)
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
	case s.yes && !s.amends:
		t.add(t.schema.Yes(sure))
	case s.yes && isConfirming:
		t.add(t.schema.Yes(doubtful))
	case s.yes || s.approves && (len(t.asked) == 0 || !t.has(runtime.UserInform)):
		t.add(t.schema.Yes(likely))
	case t.question.offersIntent && t.startsTransaction():
		t.add(t.schema.Yes(likely))
	}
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
