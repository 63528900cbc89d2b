package llm

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/nlu/internal/consent"
	"github.com/dstgen/dstgen/runtime"
)

// A model's own estimate of its confidence means little, so the utterance decides.
const (
	sure   = 0.9
	unsure = 0.5 // still enough to replace a held value, by default
)

// These words bear out a change with no value to look for.
var (
	dontCareCues  = language.Support.DontCare
	unknownCues   = language.Support.DontKnow
	referenceCues = language.Support.Reference
)

// guard checks a yes that would lead to a call.
var guard = consent.NewForModel(language)

// confidence returns that of a change to a slot.
func (r *reader) confidence(slot *runtime.Slot, supported bool) float32 {
	if supported {
		return sure
	}
	const justBelow = 0.9 // The bot then confirms the value, whatever the slot's threshold.
	return min(unsure, justBelow*r.in.State.ConfirmThreshold(slot))
}

// supports reports whether the utterance has the value v, which the model wrote as words.
func (r *reader) supports(slot *runtime.Slot, v runtime.Value, words string) bool {
	if slot.Type == runtime.TypeBool && !r.isPending(slot) {
		return namesAny(r.stems, ownName(slot)) // a stray "yes" is about something else
	}
	isPart := false // of a mention of another value, as "Friday" is of "next Friday"
	for m := range slot.Find(r.in.Text, r.in.Options) {
		if m.Err == nil && m.Value == v {
			return true
		}
		isPart = isPart || slot.Type != runtime.TypeText && hasPhrase(r.in.Text[m.Start:m.End], words)
	}
	if whole, err := slot.Parse(r.in.Text, r.in.Options); err == nil && whole == v {
		return true
	}
	isQuoted := !isPart && hasPhrase(r.in.Text, words)
	return isQuoted || slot.Type == runtime.TypeBool && namesAny(r.stems, ownName(slot))
}

func (r *reader) supportsReference(from *runtime.Slot) bool {
	return r.hasCue(referenceCues) || namesAny(r.stems, from.Key())
}

func (r *reader) hasCue(cues []string) bool {
	return slices.ContainsFunc(cues, func(cue string) bool {
		return slices.Contains(r.stems, language.Words.Stem(spelling.Fold(cue)))
	})
}

// isPending reports whether the bot has just asked about the slot.
func (r *reader) isPending(slot *runtime.Slot) bool {
	for act := range r.in.State.Pending() {
		if act.Slot() == slot {
			return true
		}
	}
	return false
}

func ownName(slot *runtime.Slot) string {
	return strings.TrimPrefix(slot.Key(), slot.Service().Name+"-")
}
