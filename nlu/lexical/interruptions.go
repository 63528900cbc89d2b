package lexical

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/runtime"
)

// readInterruptions reads a return to an intent that waits, and the cancels that must know of such intents.
// It reports whether it found either.
func (t *turn) readInterruptions() bool {
	var waiting, current []*runtime.Intent
	mayWait := false
	for _, s := range t.services {
		in := t.State.Intent(s.Service)
		if in == nil || !t.inScope(s) {
			continue
		}
		current, waiting = append(current, in), slices.AppendSeq(waiting, t.State.Waiting(s.Service))
		mayWait = mayWait || s.Resume || waiting != nil
	}
	if !mayWait {
		return false
	}
	for i := range t.words {
		if !t.is(i, words.Cancel) || t.taken[i] || words.IsNegated(t.words, i) || t.isSupposed(i) {
			continue
		}
		ended := t.endedBy(t.objectOf(i), slices.Concat(waiting, current))
		for _, in := range ended {
			t.add(in.Cancel(sure))
		}
		if ended != nil {
			return true
		}
	}
	for _, in := range waiting {
		if t.namesIntent(t.whole(), in) && t.repairs.SaysResume(t.Text) && !t.says(words.Not) {
			t.add(in.Start(sure))
			return true
		}
	}
	return false
}

// endedBy returns the intents that a cancel is of. It has none if the cancel may be an intent itself, as
// "cancel my appointment on Monday" is, or if it has nothing to do with interruptions.
func (t *turn) endedBy(object span, underWay []*runtime.Intent) []*runtime.Intent {
	rest := span{object.start + 1, object.end}
	if t.found(runtime.UserInform) || t.anyIs(rest, words.Not|words.But) {
		return nil
	}
	if t.speaksOfEverything(rest) && t.namedIn(rest) == nil {
		return underWay
	}
	named := slices.DeleteFunc(slices.Clone(underWay), func(in *runtime.Intent) bool { return !t.namesIntent(rest, in) })
	if len(named) == 1 {
		return named
	}
	isBare := t.allAre(rest, words.Subject|words.Filler|words.Cancel|words.Definite) && rest.end == len(t.words)
	focus := t.lastTopic
	if focus == nil || !isBare || t.isCancel(object.start) {
		return nil
	}
	// The word is also the name of an intent, which "cancel it" may be about only if it is under way.
	isUnderWay := slices.ContainsFunc(underWay, func(in *runtime.Intent) bool { return t.namesIntent(object, in) })
	if in := t.State.Intent(focus); in != nil && !isUnderWay {
		return []*runtime.Intent{in}
	}
	return nil
}

// namesIntent reports whether some words have an intent's own cue, or the verb of its name: "book", "the booking".
func (t *turn) namesIntent(s span, in *runtime.Intent) bool {
	isCued := t.anyHit(func(h hit) bool {
		isOwn := func(c intentCue) bool { return c.Intent == in && c.weight > weak }
		return s.contains(h.span) && slices.ContainsFunc(h.intents, isOwn)
	})
	return isCued || t.hasVerbOf(s, in)
}

// hasVerbOf reports whether some words have the verb of a transaction's name. Its English stands for all its forms.
func (t *turn) hasVerbOf(s span, in *runtime.Intent) bool {
	names := in.Name
	if own := t.ownWordsOf(in).Name; own != in.Name {
		names += " " + own
	}
	return slices.ContainsFunc(spelling.Words(names), func(part string) bool {
		return slices.ContainsFunc(t.words[s.start:s.end], func(w words.Word) bool {
			return w.Is(words.Transact) && strings.HasPrefix(t.inEnglish(w.Text), t.inEnglish(spelling.Fold(part)))
		})
	})
}

// interrupts reports whether the turn asks by name for an intent that can make the current one wait.
func (t *turn) interrupts(in *runtime.Intent) bool {
	return in.Service().Resume && in != t.State.Intent(in.Service()) && t.namesIntent(t.whole(), in)
}

// isInterrupted reports whether the result so far turns to another intent, whose values are no objection to a read-back.
func (t *turn) isInterrupted() bool {
	return t.anyFound(func(h runtime.Hypothesis) bool { return h.Kind() == runtime.UserStart && t.interrupts(h.Intent()) })
}
