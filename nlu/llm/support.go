package llm

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/internal/doubt"
	"github.com/dstgen/dstgen/runtime"
)

// A model's own estimate of its confidence means little, so the utterance decides.
const (
	sure   = 0.9
	unsure = doubt.Most
)

// confidence returns that of a change to a slot.
func (r *reader) confidence(slot *runtime.Slot, supported bool) float32 {
	if supported {
		return sure
	}
	return doubt.Confidence(r.in.State, slot)
}

// mentions returns where the utterance has values of a slot.
func (r *reader) mentions(slot *runtime.Slot) []mention {
	found, ok := r.found[slot]
	if !ok {
		found = slices.Collect(slot.Find(r.in.Text, r.options(slot)))
		if slot.After != "" { // A range that starts on the earlier slot's day doesn't follow that.
			found = slices.AppendSeq(found, slot.Find(r.in.Text, r.in.Options))
		}
		r.found[slot] = found
	}
	return found
}

// weigh looks in the utterance for the value v, which the model wrote as words.
func (r *reader) weigh(slot *runtime.Slot, v runtime.Value, words string) reading {
	if slot.Type == runtime.TypeBool && !r.isPending(slot) {
		return reading{Value: v, isSupported: r.said.names(r.ownName(slot))} // a stray "yes" is about something else
	}
	isPart := false // of a mention of another value, as "Friday" is of "next Friday"
	isGuess := false
	for _, m := range r.mentions(slot) {
		if m.Err == nil && m.Value == v && !m.Guess {
			return reading{Value: v, isSupported: true}
		}
		isGuess = isGuess || m.Err == nil && m.Value == v
		isPart = isPart || !isFreeText(slot) && hasPhrase(r.in.Text[m.Start:m.End], words)
	}
	if all := slot.Read(r.in.Text, r.options(slot)); all.Err == nil && all.Value == v {
		return reading{Value: v, isSupported: true, isGuess: all.Guess}
	}
	isQuoted := !isPart && hasPhrase(r.in.Text, words)
	if isQuoted && slot.Type == runtime.TypeDate && !slot.Range {
		isGuess = true // The words around them may give another date, as in "10 to 14 April".
	}
	isNamed := slot.Type == runtime.TypeBool && r.said.names(r.ownName(slot))
	return reading{Value: v, isSupported: isQuoted || isNamed || isGuess, isGuess: isGuess}
}

func isFreeText(slot *runtime.Slot) bool {
	return slot.Type == runtime.TypeText && slot.Format == 0 && slot.Pattern == ""
}

// starts returns the offsets at which the utterance has a value.
func (r *reader) starts(slot *runtime.Slot, v runtime.Value) (starts []int) {
	for _, m := range r.mentions(slot) {
		if m.Err == nil && m.Value.Text() == v.Text() {
			starts = append(starts, m.Start)
		}
	}
	if starts == nil && slot.Type == runtime.TypeText {
		for _, at := range spellings(r.in.Text, v.Text()) {
			starts = append(starts, at[0])
		}
	}
	return starts
}

// isNegated reports whether the utterance has a value only after a word such as "without".
func (r *reader) isNegated(slot *runtime.Slot, v runtime.Value) bool {
	starts := r.starts(slot, v)
	return len(starts) > 0 && !slices.ContainsFunc(starts, func(start int) bool {
		i := r.wordAt(start)
		return i == len(r.words) || !words.IsNegated(r.words, i)
	})
}

// wordAt returns the index of the word that has a byte of the utterance, or else of the next word.
func (r *reader) wordAt(offset int) int {
	i, _ := slices.BinarySearchFunc(r.words, offset, func(w words.Word, offset int) int { return w.End - 1 - offset })
	return i
}

// wordsIn returns the indexes of the first word of a span and of the word after it.
func (r *reader) wordsIn(place nlu.Span) (start, end int) {
	start = r.wordAt(place.Start)
	end, _ = slices.BinarySearchFunc(r.words, place.End, func(w words.Word, at int) int { return w.Start - at })
	return start, max(start, end)
}

func (r *reader) supportsReference(from *runtime.Slot) bool {
	return r.said.hasAny(r.support.Reference) || r.said.names(r.fullName(from))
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
