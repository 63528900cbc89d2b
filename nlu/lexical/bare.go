package lexical

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/runtime"
)

// readWholeAnswer reports whether the utterance is nothing but the value that was
// asked for. The normalizers read more of such a text than they find in a sentence.
func (t *turn) readWholeAnswer() bool {
	if len(t.asked) != 1 || t.asked[0].Type == runtime.TypeText || t.asked[0].Type == runtime.TypeBool || t.State.Intent(t.asked[0].Service()) == nil {
		return false
	}
	v, err := t.parse(t.slots[t.asked[0]], t.Text)
	if err == nil {
		t.add(t.asked[0].Inform(v, sure))
	}
	return err == nil
}

// readBareAnswer takes the words that mean nothing else as the value that was
// asked for: "it's Aunt May's".
func (t *turn) readBareAnswer() {
	if len(t.asked) != 1 || len(t.words) == 0 || t.asked[0].Type == runtime.TypeBool || t.isSettled(t.asked[0]) {
		return
	}
	s := t.slots[t.asked[0]]
	if t.has(runtime.UserRequest, runtime.UserCancel, runtime.UserStart, runtime.UserDeny) || t.topics[0] != s.service {
		return
	}
	const longest = 8
	rest := t.withoutAsides()
	if rest.size() == 0 || rest.size() > longest || slices.Contains(t.taken[rest.start:rest.end], true) || t.isChatter(s, rest) {
		return
	}
	switch v, err := t.parse(s, t.text(rest)); {
	case err != nil && !t.has(runtime.UserInform):
		t.reject(s.Slot, err)
	case err != nil || t.has(runtime.UserInform) && s.known >= manyValues:
	case len(t.words)-rest.size() <= 2 && !t.has(runtime.UserInform) && t.inOneClause(rest.start, rest.end-1):
		t.add(s.Inform(v, likely))
	default:
		t.add(s.Inform(v, doubtful))
	}
}

// withoutAsides returns the utterance without the everyday words at its ends.
func (t *turn) withoutAsides() span {
	rest := t.whole()
	isAside := func(i int) bool {
		return t.taken[i] || t.is(i, words.Everyday) && !t.isCapitalized(i) && t.token(i).size() == 1
	}
	for rest.size() > 0 && isAside(rest.start) {
		rest.start++
	}
	for rest.size() > 0 && isAside(rest.end-1) {
		rest.end--
	}
	return rest
}

// isChatter reports whether an utterance is about something other than the
// question: "hang on, let me look", "can I talk to someone?"
func (t *turn) isChatter(s *slot, rest span) bool {
	opensQuestion := t.is(0, words.Wh|words.Auxiliary) && len(t.words) > 2 && t.is(1, words.Everyday)
	for i := range t.words {
		if t.isIntroducedForAnother(s, span{i, i + 1}) {
			return true
		}
	}
	return opensQuestion || t.any(t.whole(), words.Pause) || s.role&identifier != 0 && !t.any(rest, words.Digits)
}
