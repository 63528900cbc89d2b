package lexical

import (
	"slices"
	"strings"
	"unicode"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/internal/repair"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/runtime"
)

// readRepair reads talk about the conversation, a choice or a relative change, and then the rest of the message.
func (t *turn) readRepair() bool {
	r, ok := t.repairs.Read(repair.Turn{State: t.State, Options: t.Options, Confidence: sure, IsOwn: t.isOwnPhrase}, t.Text)
	if !ok {
		return false
	}
	if r.Rest == "" {
		t.result.Hypotheses = append(t.result.Hypotheses, r.Hypotheses...)
		t.isPlainChoice = !t.found(runtime.UserAdjust) && !t.says(words.Questioned|words.Pause|words.Suggest) && isPlainText(t.Text)
		return true
	}
	t.readRest(r)
	for _, h := range r.Hypotheses {
		if !t.isCancelled(r.Slots) {
			t.add(h)
		}
	}
	t.holdBackCalls()
	return true
}

// isPlainText reports whether a text has no symbol that could say more than its words do, such as "❌".
func isPlainText(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return unicode.IsSymbol(r) || r == '…' }) && !strings.Contains(text, "..")
}

func (t *turn) readRest(r repair.Reading) {
	if restart := t.schema.Restart(sure); slices.Contains(r.Hypotheses, restart) {
		t.State = t.State.Clone()
		_ = t.State.Update(restart) // A state takes a restart at any time.
		t.asked, t.confirming, t.question, t.offer = t.asked[:0], t.confirming[:0], question{}, nil
		t.lastTopic = t.State.Focus()
	}
	// What is left over is no answer after talk, nor to a question that any words would fit.
	t.asked = slices.DeleteFunc(t.asked, func(s *runtime.Slot) bool {
		return r.Slots == nil || s.Type == runtime.TypeText || slices.Contains(r.Slots, s)
	})
	t.replaceText(r.Rest)
	t.readTaskWithNames()
	t.withdrawIf(func(h runtime.Hypothesis) bool {
		return h.Kind() == runtime.UserYes || h.Kind() == runtime.UserSelect || h.Kind() == runtime.UserNo && r.Slots != nil
	})
	for i, h := range r.Hypotheses {
		for _, slot := range r.Slots {
			isSaidTwice := t.anyFound(func(h runtime.Hypothesis) bool { return h.Slot() == slot && h.Kind() != runtime.UserRequest })
			if isSaidTwice && (h.Slot() == slot || h.Slot() == nil) {
				t.withdraw(slot)
				r.Hypotheses[i] = slot.Unclear()
			}
		}
	}
}

// isCancelled reports whether the result so far ends an intent that takes one of some slots.
func (t *turn) isCancelled(slots []*runtime.Slot) bool {
	return t.anyFound(func(h runtime.Hypothesis) bool {
		return h.Kind() == runtime.UserCancel && slices.ContainsFunc(slots, func(s *runtime.Slot) bool { return takes(h.Intent(), s) })
	})
}

// isOwnPhrase reports whether the schema's values, intents or cues account for some words, such as "agent" or "repeat".
func (t *turn) isOwnPhrase(start, end int) bool {
	isOwn := func(h hit) bool {
		isIntent := slices.ContainsFunc(h.intents, func(c intentCue) bool { return c.weight > weak })
		isCue := slices.ContainsFunc(h.cues, cue.namesBool)
		return len(h.values) > 0 || len(h.services) > 0 || isIntent || isCue
	}
	hasOwn := false
	for i := start; i < end; i++ {
		switch {
		case t.anyHit(func(h hit) bool { return h.contains(wordAt(i)) && isOwn(h) }):
			hasOwn = true
		case !t.is(i, words.Filler|words.Toward) || t.is(i, words.Subject) || t.has(i, words.That):
			return false
		}
	}
	return hasOwn
}

// readCourtesy marks a greeting as understood, unless it has meant something else, as "thanks" may after an offer.
func (t *turn) readCourtesy() {
	meansMore := t.anyFound(func(h runtime.Hypothesis) bool { return h.Kind() != runtime.UserUnclear && h.Kind() != runtime.UserYes })
	if !meansMore && !t.isCut && t.repairs.IsCourtesy(t.said) {
		t.result = nlu.Result{Hypotheses: []runtime.Hypothesis{t.schema.Courtesy(sure)}}
	}
}
