package lexical

import (
	"github.com/dstgen/dstgen/internal/lang/clauses"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/runtime"
)

// isStrange reports whether a word means nothing in the language's lists or in the schema.
func (t *turn) isStrange(i int) bool {
	return !t.is(i, words.Everyday|words.Digits) &&
		!t.message.Is(i, ^clauses.Role(0)) &&
		!t.isInHit(i)
}

// reportUnread lists the runs of words that the result doesn't account for.
func (t *turn) reportUnread() {
	if t.found(runtime.UserCourtesy) {
		return
	}
	for i := range t.words {
		if t.isRead(i) {
			continue
		}
		w, last := &t.words[i], len(t.result.Unread)-1
		if last >= 0 && t.result.Unread[last].End == t.words[i-1].End {
			t.result.Unread[last].End = w.End
		} else {
			t.result.Unread = append(t.result.Unread, nlu.Span{Start: w.Start, End: w.End})
		}
	}
}

// isRead reports whether a word was used, or says nothing that a slot could need.
func (t *turn) isRead(i int) bool {
	isValue := func(m mention) bool { return m.contains(wordAt(i)) && m.kind != proper && t.isPlainValue(&m) }
	switch {
	case t.taken[i]:
		return true
	case t.is(i, words.Digits), t.anyMention(isValue):
		return false
	case t.message.Is(i, clauses.Negation|clauses.NegatedVerb|clauses.Comparison):
		return t.anyFound(isNegative) || t.ordered != nil
	default:
		return !t.isStrange(i) || t.piece(t.pieceAt(i)).role != 0
	}
}

// isNegative reports whether a hypothesis can account for a negation.
func isNegative(h runtime.Hypothesis) bool {
	switch h.Kind() {
	case runtime.UserDeny, runtime.UserNo, runtime.UserDontCare, runtime.UserUnknown, runtime.UserCancel, runtime.UserRemove:
		return true
	default:
		return h.Kind() == runtime.UserInform && h.Slot().Type == runtime.TypeBool
	}
}
