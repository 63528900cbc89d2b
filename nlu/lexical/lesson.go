package lexical

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/lesson"
	"github.com/dstgen/dstgen/internal/linear"
	"github.com/dstgen/dstgen/runtime"
)

// This file tells a trainer which options of each decision were right. Without a lesson, none of it runs.

func (t *turn) isLearning(subject lesson.Subject) bool {
	return t.lesson != nil && t.lesson.Subject == subject
}

func (t *turn) lacksQuestions() bool { return t.lesson != nil && t.lesson.LacksQuestions }

// teach adds the decision that has just been made to the lesson.
func (t *turn) teach(isRight func(option int) bool) {
	t.lesson.Examples = append(t.lesson.Examples, t.decision.Example(isRight))
}

func (t *turn) means(f func(runtime.Hypothesis) bool) bool {
	return slices.ContainsFunc(t.lesson.Meaning, f)
}

func (t *turn) meansKind(kind runtime.UserKind) bool {
	return t.means(func(h runtime.Hypothesis) bool { return h.Kind() == kind })
}

// isAbout reports whether the utterance says anything of a service.
func (t *turn) isAbout(s *service) bool {
	isSpelt := func(spelling lesson.Spelling) bool { return spelling.Slot.Service() == s.Service }
	return slices.ContainsFunc(t.lesson.Spellings, isSpelt) ||
		t.means(func(h runtime.Hypothesis) bool { return serviceOf(h.Slot(), h.Intent()) == s.Service })
}

// isAboutNoService reports whether the utterance only answers the bot, if it does even that.
func (t *turn) isAboutNoService() bool { return !slices.ContainsFunc(t.services, t.isAbout) }

// speltSpans returns the places of the values that the user gave the slots that pass a test.
func (t *turn) speltSpans(isWanted func(*runtime.Slot) bool) (spans []span) {
	for _, spelling := range t.lesson.Spellings {
		if at := t.findWords(t.lexicon.Split(nil, spelling.Text)); at.size() > 0 && isWanted(spelling.Slot) {
			spans = append(spans, at)
		}
	}
	return spans
}

// isRight reports whether the user meant a candidate's words for its slot.
func (t *turn) isRight(c *candidate) bool {
	spelt := t.speltSpans(func(s *runtime.Slot) bool { return s == c.slot.Slot })
	switch {
	case c.kind == reference:
		held, _ := t.State.Recall(c.service.name.Slot).Get()
		return t.informs(c.slot, held)
	case c.kind.isUnlisted() || c.kind == code:
		return slices.Contains(spelt, c.span)
	case c.kind == typed && slices.ContainsFunc(spelt, c.overlaps):
		return true // The words may be ambiguous, and are still about the slot.
	}
	m := t.valueOf(c)
	return slices.Contains(spelt, c.span) || (m.Err == nil && t.informs(c.slot, m.Value))
}

func (t *turn) informs(s *slot, v runtime.Value) bool {
	return t.means(func(h runtime.Hypothesis) bool {
		meant, _ := h.Value()
		return h.Kind() == runtime.UserInform && h.Slot() == s.Slot && strings.EqualFold(meant.Text(), v.Text())
	})
}

// isUnlabelled reports whether a label can't say if a candidate is right: the 2 of "2 adults and 3 children" is only a part.
func (t *turn) isUnlabelled(c candidate) bool {
	spelt := t.speltSpans(func(s *runtime.Slot) bool { return s == c.slot.Slot })
	return t.repeatsValue(&c) || c.kind == number && slices.ContainsFunc(spelt, c.overlaps)
}

// repeatsValue reports whether a candidate has what its slot holds or the bot has named. Labels often leave that out.
func (t *turn) repeatsValue(c *candidate) bool {
	held, ok := t.State.Latest(c.slot.Slot).Get()
	for act := range t.State.Pending() {
		if named, isNamed := act.Value(); isNamed && act.Slot() == c.slot.Slot {
			held, ok = named, true
		}
	}
	return ok && c.kind != reference && strings.EqualFold(held.Text(), t.valueOf(c).Value.Text())
}

// teachValue teaches the decision about a mention, whose first option is no slot and whose others are some candidates.
func (t *turn) teachValue(s *service, candidates []candidate) {
	if !t.isAbout(s) && (!t.isAboutNoService() || !t.hasFocus(s)) {
		return
	}
	isRight, hasSlot := make([]bool, 1+len(candidates)), false
	for i := range candidates {
		isRight[1+i] = t.isRight(&candidates[i])
		hasSlot = hasSlot || isRight[1+i]
	}
	if !hasSlot && slices.ContainsFunc(candidates, t.isUnlabelled) {
		return
	}
	isRight[0] = !hasSlot
	t.teach(func(option int) bool { return isRight[option] })

	// Real users also name things that the schema has no slot for, and the data sets' users hardly do.
	const oneIn = 4
	if m := candidates[0].mention; hasSlot && (m.kind.isUnlisted() || m.kind == number) && len(t.Text)%oneIn == 0 {
		t.teachWithoutRightOptions()
	}
}

// teachWithoutRightOptions repeats the last example as if the right slots didn't exist.
func (t *turn) teachWithoutRightOptions() {
	example := t.lesson.Examples[len(t.lesson.Examples)-1]
	example.Options = slices.DeleteFunc(slices.Clone(example.Options), func(o linear.Option) bool { return o.IsRight })
	example.Options[0].IsRight = true
	t.lesson.Examples = append(t.lesson.Examples, example)
}

// hidesValue reports whether a lesson has the front end overlook a known value.
func (t *turn) hidesValue(v value) bool {
	return t.lesson != nil && t.lesson.HidesValue != nil && v.slot.isText() && t.lesson.HidesValue(v.Value)
}

// isRightAim reports whether a part of the utterance may be about an aim.
func (t *turn) isRightAim(w *aim) bool {
	starts := func(in *runtime.Intent) bool {
		return t.means(func(h runtime.Hypothesis) bool { return h.Kind() == runtime.UserStart && h.Intent() == in })
	}
	switch {
	case w.service == nil:
		return t.isAboutNoService() || w.part != t.whole()
	case !t.isAbout(w.service):
		return t.hasFocus(w.service) && (w.intent == nil || t.acceptsIntent(w.intent)) && (t.isAboutNoService() || w.part != t.whole())
	case t.lesson.LacksIntents:
		return w.intent != nil || t.hasFocus(w.service) || slices.ContainsFunc(w.service.slots, t.recalls)
	case w.intent == nil:
		return !slices.ContainsFunc(w.service.Intents, starts)
	default:
		return starts(w.intent) || t.acceptsIntent(w.intent)
	}
}

// acceptsIntent reports whether the user says yes to the bot's offer of an intent.
func (t *turn) acceptsIntent(in *runtime.Intent) bool {
	return t.meansKind(runtime.UserYes) && slices.Contains(slices.Collect(t.State.Pending()), in.Offer())
}

// teachImplied teaches the decision about a slot, whose first option is that nothing is said of it.
func (t *turn) teachImplied(s *slot, hypothesis func(option int, chance float32) runtime.Hypothesis) {
	isGiven := t.means(func(h runtime.Hypothesis) bool { return h.Slot() == s.Slot && h.Kind() != runtime.UserRequest })
	t.teach(func(option int) bool {
		if option == 0 {
			return !isGiven
		}
		return slices.Contains(t.lesson.Meaning, hypothesis(option, 1).WithConfidence(1))
	})
}

// teachReply teaches the decision about a reply.
func (t *turn) teachReply() {
	if t.lesson.LacksIntents {
		return
	}
	right := saysNeither
	switch {
	case t.meansKind(runtime.UserNo):
		right = saysNo
	case t.meansKind(runtime.UserYes), t.meansKind(runtime.UserSelect):
		right = saysYes
	}
	t.teach(func(option int) bool { return reply(option) == right })
}
