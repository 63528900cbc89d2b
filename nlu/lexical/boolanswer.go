package lexical

import (
	"slices"
	"strconv"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/runtime"
)

// settleBoolAnswer reads a yes or a no that is given in other words: "they have", "I'm fine, thanks".
// If the words point both ways, or only praise something, the bot asks.
func (t *turn) settleBoolAnswer() {
	s := t.onlyAsked()
	if s == nil || !s.isBool() || t.found(runtime.UserCancel, runtime.UserDontCare, runtime.UserUnknown) {
		return
	}
	isAnswer := func(h runtime.Hypothesis) bool {
		return h.Kind() == runtime.UserYes || h.Kind() == runtime.UserNo || h.Kind() == runtime.UserInform && h.Slot() == s.Slot
	}
	affirms, declines := t.saysInClause(s, lang.Affirms), t.saysInClause(s, lang.Declines)
	saysYes, saysNo := t.opensClauseWith(words.Yes), t.opensClauseWith(words.No)
	wavers := t.hasPhrase(t.whole(), lang.Wavers)
	switch {
	case affirms && (declines || saysNo || wavers), declines && saysYes:
		t.withdrawIf(isAnswer)
		t.add(s.Unclear())
	case affirms && !saysYes, declines:
		t.withdrawIf(isAnswer)
		v, _ := s.Decode(strconv.FormatBool(affirms))
		t.add(s.Inform(v, likely))
	case saysYes || saysNo:
	case wavers:
		t.withdrawIf(isAnswer)
	case t.nameIn(t.whole(), s).size() == 0 && !t.isUnderstood(t.whole()) && !t.guard.IsBareYes(t.said):
		for i, h := range t.result.Hypotheses {
			if isAnswer(h) {
				t.doubt(i)
			}
		}
	}
}

// opensClauseWith reports whether a clause starts or ends with a word of a class, outside any longer answer such as "I'm ok".
func (t *turn) opensClauseWith(class words.Class) bool {
	for i := 0; i < len(t.words); i++ {
		if end := t.phraseEnd(i, lang.Declines|lang.Wavers); end > i+1 && class == words.Yes {
			i = end - 1
		} else if t.is(i, class) && (t.clauseBefore(i).size() <= 1 || t.endsClause(i)) && !t.isInQuestion(i) {
			return true
		}
	}
	return false
}

// saysInClause reports whether a clause is a phrase of a part, with nothing else but padding and the slot's name.
// So "I have" is a yes, and "I have a bike" isn't.
func (t *turn) saysInClause(s *slot, part lang.AnswerPart) bool {
	const padding = lang.Padding | lang.Opener | lang.Hesitation | lang.Courtesy
	for start := 0; start < len(t.words); {
		clause := t.clause(start)
		for i := start; i < clause.end && !t.opensQuestion(start); {
			end := t.phraseEnd(i, part)
			isLoneWord := end == i+1 && start > 0 // The "please" of "I'm fine, please" answers nothing.
			isLongest := end > i && t.phraseEnd(i, lang.Affirms|lang.Declines) == end
			if isLongest && !isLoneWord && t.isPadded(s, span{end, clause.end}, padding) {
				return true
			}
			next := t.phraseEnd(i, padding)
			if next == i {
				break
			}
			i = next
		}
		start = clause.end
	}
	return false
}

func (t *turn) isPadded(s *slot, rest span, padding lang.AnswerPart) bool {
	isName := func(c cue) bool { return c.slot == s && c.weight > partOfName && !c.opposite }
	for i := t.skip(rest.start, padding); i < rest.end; i = t.skip(i+1, padding) {
		namesIt := t.anyHit(func(h hit) bool { return h.contains(wordAt(i)) && slices.ContainsFunc(h.cues, isName) })
		if !namesIt && (!t.is(i, words.Filler) || i+1 == rest.end) {
			return false
		}
	}
	return true
}
