package lexical

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// readTextAnswer reports whether the utterance answers a question about a text slot. The value is
// kept whole, and its words fill no other slot. Only what plainly follows it is read as any other message is.
func (t *turn) readTextAnswer(s *slot) bool {
	if !s.takesWholeAnswers() || t.isCut || len(t.words) == 0 || t.lesson != nil { // A trainer wants every example.
		return false
	}
	body, hasCarrier := t.answerBody(s)
	if text, at := t.quoted(); at.size() > 0 && t.isQuotedAnswer(s, at, body) {
		return t.takeAnswer(s, text, t.whole(), sure)
	}
	if t.isNoAnswer(s, body, hasCarrier) {
		t.evadesQuestion = true
		return false
	}
	if !s.isProse() && body.start > 0 && t.isOnlyATime() {
		return false
	}
	others := t.otherValues(s)
	value, sureness := span{}, float32(likely)
	if s.isProse() {
		value, sureness = t.proseIn(s, body, others, hasCarrier)
	} else {
		value = t.phraseIn(s, body, others)
	}
	if value.size() == 0 {
		return false
	}
	if !hasCarrier && t.mayBeNoAnswer(s, value) {
		sureness = doubtful
	}
	used := span{0, value.end}
	if value.end == body.end {
		used = t.whole()
	}
	return t.takeAnswer(s, t.asTyped(s, value), used, sureness)
}

// isOnlyATime reports whether the message is an hour with its lead-in, which in some languages is also that of a place.
func (t *turn) isOnlyATime() bool {
	for m := range normalizers.Times.Find(t.Text, t.Options) {
		first := slices.IndexFunc(t.words, func(w words.Word) bool { return w.End > m.Start })
		return m.End >= t.words[len(t.words)-1].End && t.allAre(span{0, first}, words.Everyday)
	}
	return false
}

// takesWholeAnswers leaves out the slots whose known values, shape or list say more than the question does.
func (s *slot) takesWholeAnswers() bool {
	if s.MaxItems > 0 || s.list != nil {
		return false
	}
	if s.hasFormat() {
		return s.isPersonName() || s.Format == normalizers.FormatAddress
	}
	return s.isText() && !s.listsMany() && (s.isProse() || !s.plays(lang.Identifier))
}

// takeAnswer gives a slot its value, if it fits, and then reads the words after those that were used.
func (t *turn) takeAnswer(s *slot, text string, used span, sureness float32) bool {
	m := t.parse(s, text)
	if m.Err != nil {
		return false
	}
	sureness = min(sureness, t.surenessOfAnswer(s, m.Value))
	if rest := (span{used.end, len(t.words)}); rest.size() > 0 {
		mayGoOn := t.inOneClause(used.end-1, rest.start)
		mayRetract := !s.isProse() && (t.anyIs(rest, words.No|words.Not|words.Amend) || t.anyHas(rest, words.Or))
		t.readAfterAnswer(t.words[used.end-1].End)
		if mayRetract || t.isSettled(s.Slot) || mayGoOn && !t.found(runtime.UserInform) {
			sureness = doubtful
		}
		t.withdraw(s.Slot)
	}
	t.informOrReject(s, m, sureness)
	t.holdBackAnswer()
	return true
}

// holdBackAnswer keeps words that may refuse, such as "don't send it", from completing a call that needs no yes.
func (t *turn) holdBackAnswer() {
	if _, at := t.quoted(); at.size() == 0 {
		t.holdBackCalls()
	}
}

// readAfterAnswer reads the text from a byte on, which answers no question.
func (t *turn) readAfterAnswer(start int) {
	t.asked, t.followsAnswer = t.asked[:0], true
	t.replaceText(strings.Repeat(" ", start) + t.Text[start:])
	t.readTask()
	t.withdrawIf(func(h runtime.Hypothesis) bool {
		return h.Kind() == runtime.UserYes || h.Kind() == runtime.UserNo || h.Kind() == runtime.UserSelect
	})
}

// isQuotedAnswer tells `put "Well done" on it` from `the screen says "no signal"`.
func (t *turn) isQuotedAnswer(s *slot, quote, body span) bool {
	before, after := span{0, quote.start}, span{quote.end, len(t.words)}
	if quote.start <= body.start && quote.end >= body.end {
		return true
	}
	const objections = words.Not | words.No | words.Cancel | words.Digits
	return s.textKind == lang.Message &&
		t.isUnderstood(span{min(body.start, quote.start), before.end}) &&
		t.isUnderstood(after) &&
		!t.anyIs(before, objections) &&
		!t.anyIs(after, objections)
}

// isNoAnswer reports whether the user hesitates, chats, asks back, backs out or doesn't know.
func (t *turn) isNoAnswer(s *slot, body span, hasCarrier bool) bool {
	const smallTalk = words.Yes | words.No | words.Approval | words.Closing | words.Filler | words.Amend | words.Any | words.Retry
	switch {
	case body.size() == 0, t.isOnly(body, lang.Hesitation):
		return !hasCarrier
	case s.textKind == lang.Message && hasCarrier:
		return false
	case t.hasPhrase(t.whole(), lang.Aside):
		return true
	case !s.isProse(): // The answer may still come: "hang on, it's Leeds".
		return t.says(words.Pause) && t.allAre(body, words.Everyday)
	}
	isWavedAside := t.anyIs(t.clause(body.start), words.DontKnow|words.DontCare) || t.anyIs(span{0, body.start}, words.DontKnow)
	isThanks := s.textKind == lang.Message && t.allAre(body, words.Closing)
	return isWavedAside ||
		t.says(words.Cancel|words.Pause|words.Retract) ||
		t.has(body.start, words.Halt) && t.isUnderstood(span{body.start + 1, body.end}) ||
		t.allAre(body, smallTalk) && !isThanks ||
		t.opensQuestion(body.start)
}

// mayBeNoAnswer reads "sorry, the kettle is boiling" and "no message". A message may well start with "sorry".
func (t *turn) mayBeNoAnswer(s *slot, value span) bool {
	end := t.phraseEnd(value.start, lang.Unsure)
	return end == value.end || end > value.start && s.textKind != lang.Message && !t.is(value.start, words.No)
}

// opensQuestion tells "can I" and "what is" from "has a lump" and "when I brake".
func (t *turn) opensQuestion(i int) bool {
	isPronoun := t.has(i+1, words.Speaker) || t.is(i+1, words.Subject|words.There) && !t.is(i+1, words.Filler)
	switch {
	case t.is(i, words.Wh):
		return t.is(i, words.Questioned) || !isPronoun
	case t.is(i, words.Auxiliary):
		return t.is(i, words.Questioned) || isPronoun || t.has(i, words.Polite|words.Copula) && t.is(i+1, words.Definite)
	default:
		return t.is(i, words.Questioned) && t.is(i+1, words.Auxiliary)
	}
}

// otherValues returns the mentions that could fill another slot than s, by their start.
func (t *turn) otherValues(s *slot) []mention {
	t.findKnown()
	t.findTyped()
	t.dropParts()
	t.findForms()
	for _, h := range t.hits {
		if slices.ContainsFunc(h.cues, cue.namesBool) {
			t.mentions = append(t.mentions, mention{span: h.span, kind: known})
		}
	}
	found := slices.DeleteFunc(t.mentions, func(m mention) bool {
		return t.isDoubtfulValue(&m) || slices.ContainsFunc(m.values, func(v value) bool { return v.slot == s })
	})
	slices.SortStableFunc(found, func(a, b mention) int { return a.start - b.start })
	t.mentions = t.mentions[:0] // Later stages start afresh.
	return found
}

func covers(mentions []mention, i int) bool {
	return slices.ContainsFunc(mentions, func(m mention) bool { return m.contains(wordAt(i)) })
}

// aroundValues are the phrases of an answer that are never its value.
const aroundValues = lang.Hesitation | lang.Courtesy | lang.Greeting | lang.BeforeShort

// isFragmentOfAnswer reports whether the general stage has found only a piece of a place, or one of two names: "York or Leeds".
func (t *turn) isFragmentOfAnswer(c *candidate) bool {
	switch {
	case !c.kind.isUnlisted():
		return false
	case c.slot.textKind == lang.PlaceText && !c.slot.plays(journeyEnds) && t.isQualifier(c.end, c.start) && !t.is(c.end, words.Digits):
		return !t.anyMention(func(m mention) bool { return m.start == c.end && m.kind.isSurelyValue() }) // "at Ely docks"
	case t.onlyAsked() != c.slot:
		return false
	}
	isAlternative := func(or, other int) bool { return t.has(or, words.Or) && t.is(other, words.Capital) }
	if isAlternative(c.end, c.end+1) || isAlternative(c.start-1, c.start-2) {
		return true
	}
	clause := t.clause(c.start)
	return c.slot.textKind == lang.PlaceText && t.anyMention(func(m mention) bool {
		return m.kind.isUnlisted() && !m.isGuessed && clause.contains(m.span) && m.end <= c.start && !c.slot.plays(journeyEnds)
	})
}

// isStrayText reports whether words that the schema doesn't list are only left over, like an answer that didn't fit its question.
func (t *turn) isStrayText(c *candidate) bool {
	switch {
	case !c.kind.isUnlisted():
		return false
	case t.isOnly(c.span, aroundValues) && !t.isCapitalized(c.start):
		return true
	case t.evadesQuestion && !c.cues.isIntroduced:
		return t.wasAsked(c.slot) || c.kind == unknown
	case t.wasAsked(c.slot) || c.cues.before > 0 || t.mayBeChanged(c.slot):
		return false
	case c.slot.isProse():
		return c.cues.name < partOfName
	case c.kind == unknown && c.size() == 1 && t.anyHit(func(h hit) bool { return h.span == c.span && len(h.intents) > 0 }):
		return true
	default:
		return c.kind == unknown && !c.isCued && (t.followsAnswer || len(t.asked) > 0 && c.size() == 1)
	}
}
