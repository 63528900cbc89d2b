package llm

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/runtime"
)

// isWary reports whether each change needs a sign in the utterance. A small model makes up so much
// that a question about all of it would swamp the user.
func (r *reader) isWary() bool { return r.isSmall && !r.isForeign }

// isWorthRetry is false for a small model's faulty value: told of it, such a model takes back the whole turn.
func (r *reader) isWorthRetry() bool { return r.invalid != nil || len(r.faults) > 0 && !r.isSmall }

func (r *reader) dropInventions() {
	isInvented := func(h runtime.Hypothesis) bool { return !r.hasSignOf(h) }
	r.result.Hypotheses = slices.DeleteFunc(slices.Clone(r.result.Hypotheses), isInvented) // givesArgumentOf reads the original.
}

func (r *reader) hasSignOf(h runtime.Hypothesis) bool {
	switch slot := h.Slot(); h.Kind() {
	case runtime.UserYes:
		return r.hasAgreement()
	case runtime.UserNo:
		return r.hasClass(words.No | words.Not | words.Amend)
	case runtime.UserSelect:
		return r.hasAgreement() || r.isRuled(h.Kind())
	case runtime.UserStart:
		return r.asksFor(h.Intent())
	case runtime.UserCancel:
		return r.hasClass(words.Cancel)
	case runtime.UserRequest:
		return r.hasClass(words.Questioned | words.Wh | words.Tell)
	case runtime.UserInform:
		// In answer to a question, a listed value may be the model's word for the user's: "terrace" for "outside".
		mayBeReworded := r.isAsked(slot) && slot.Type == runtime.TypeEnum
		v, _ := h.Value()
		isSaid := slot.Type != runtime.TypeBool && r.namesValue(slot, v)
		return h.Confidence() == sure || isSaid || mayBeReworded
	case runtime.UserDeny, runtime.UserDontCare, runtime.UserUnknown, runtime.UserSameAs, runtime.UserAdjust:
		return h.Confidence() == sure
	case runtime.UserRepeat, runtime.UserHelp, runtime.UserSkip, runtime.UserHandover:
		return r.isRuled(h.Kind())
	default:
		return true
	}
}

// asksFor reports whether the utterance may start an intent. A small model names one in nearly every turn.
func (r *reader) asksFor(intent *runtime.Intent) bool {
	tag := r.in.Options.Language
	active := r.in.State.Intent(intent.Service())
	verb := words.Search
	if intent.Transactional {
		verb = words.Transact
	}
	isWished := func(w words.Word) bool { return w.Is(verb) && !words.IsNegated(r.words, r.wordAt(w.Start)) }
	hasCue := func(cue string) bool { return hasPhrase(r.in.Text, cue) }
	switch {
	case active == intent || r.hasClass(words.Cancel):
		return false
	case intent.SkipConfirm && r.hasClass(words.No|words.Not|words.Questioned): // No read-back would catch a mistake.
		return false
	case slices.ContainsFunc(r.words, isWished) || slices.ContainsFunc(intent.In(tag).Cues, hasCue):
		return true
	case active != nil || intent.SkipConfirm || r.hasClass(words.No|words.Not):
		return false
	default:
		return r.hasClass(words.Want) ||
			r.givesArgumentOf(intent) ||
			r.said.names(intent.In(tag).Name) ||
			r.said.names(intent.Service().In(tag).Name)
	}
}

func (r *reader) givesArgumentOf(intent *runtime.Intent) bool {
	return slices.ContainsFunc(r.result.Hypotheses, func(h runtime.Hypothesis) bool {
		return h.Kind() == runtime.UserInform &&
			h.Confidence() == sure &&
			slices.Contains(intent.Slots(), whole(h.Slot()))
	})
}

// mayHaveMeant reports whether the user tried to give a slot the words that it refuses, so that the bot should ask.
func (r *reader) mayHaveMeant(slot *runtime.Slot, written string) bool {
	return hasPhrase(r.in.Text, written) && (r.isAsked(slot) || len(r.mentions(slot)) > 0 || r.names(slot))
}

// within finds the one value in words that have more than the value: "3 bedrooms". It is a guess, unless they name the slot.
func (r *reader) within(slot *runtime.Slot, written string) (m mention, ok bool) {
	found := slices.Collect(slot.Find(written, r.options(slot)))
	if len(found) != 1 || found[0].Err != nil {
		return m, false
	}
	m = found[0]
	m.Guess = m.Guess || !newSaid(r.language, written).names(r.ownName(slot))
	return m, true
}
