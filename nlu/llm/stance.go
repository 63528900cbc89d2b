package llm

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/clauses"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/runtime"
)

// isUnwanted reports whether the utterance has a value only to refuse it, to doubt it or in passing,
// as "Friday doesn't work" and "I'm away on Friday" do.
func (r *reader) isUnwanted(slot *runtime.Slot, v runtime.Value) bool {
	if slot.Type == runtime.TypeBool {
		return !r.isSinglyPending(slot) && r.isUnwantedBool(slot, v)
	}
	places := r.placesOf(slot, v)
	isWanted := func(place nlu.Span) bool { return r.stance(slot, place) > clauses.Doubtful }
	return len(places) > 0 && !slices.ContainsFunc(places, isWanted)
}

// isCorrected reports whether the user takes a value back for the next one: "fifteen, no, fifty".
func (r *reader) isCorrected(slot *runtime.Slot, v runtime.Value) bool {
	places := r.placesOf(slot, v)
	if len(places) == 0 || slot.MaxItems > 0 || slot.Type == runtime.TypeBool {
		return false
	}
	_, end := r.wordsIn(places[len(places)-1])
	for _, m := range r.mentions(slot) {
		if next := r.wordAt(m.Start); next > end && m.Value != v {
			between := r.words[end:next]
			isOther := func(w words.Word) bool { return !w.Is(words.Everyday) && !r.isHesitation(r.wordAt(w.Start)) }
			return words.AnyIs(between, words.No|words.Amend) && !slices.ContainsFunc(between, isOther)
		}
	}
	return false
}

// isShifted reports whether a word that the date's reading leaves out may move it: "next next Friday".
func (r *reader) isShifted(slot *runtime.Slot, v runtime.Value) bool {
	return slot.Type == runtime.TypeDate && slices.ContainsFunc(r.placesOf(slot, v), func(place nlu.Span) bool {
		first := r.wordAt(place.Start)
		return first > 0 && r.words[first-1].Has(words.Shift)
	})
}

// isOnlyAmountOfChange reports whether a number says how far a slot's value moves, as in "2 more people".
func (r *reader) isOnlyAmountOfChange(slot *runtime.Slot, v runtime.Value) bool {
	if !slot.Type.Ordered() || !r.in.State.Slot(slot).IsSet() || len(r.placesOf(slot, v)) == 0 {
		return false
	}
	return slices.ContainsFunc(r.ruledReading(), func(h runtime.Hypothesis) bool {
		return h.Kind() == runtime.UserAdjust && h.Slot() == slot
	})
}

// isUnwantedBool reports whether the last mention of a bool only asks about it, or says the opposite.
func (r *reader) isUnwantedBool(slot *runtime.Slot, v runtime.Value) bool {
	name := r.ownName(slot)
	for i, w := range slices.Backward(r.words) {
		switch {
		case !newSaid(r.language, w.Text).names(name):
		case r.onlyAsks(i):
			return true
		case v.Text() == "true":
			return words.IsNegated(r.words, i) || r.stance(slot, nlu.Span{Start: w.Start, End: w.End}) == clauses.Refused
		default:
			return !r.hasClass(words.No|words.Not) && !r.hasWord(r.support.Removal)
		}
	}
	return false
}

// onlyAsks reports whether a word is in a question that wishes for nothing: "Do they have parking?"
func (r *reader) onlyAsks(word int) bool {
	const wishing = words.Want | words.Transact | words.Search | words.Suggest | words.Amend
	var classes words.Class
	var keywords words.Keyword
	for _, w := range r.words[:word] {
		if w.Sentence == r.words[word].Sentence {
			classes |= w.Class
			keywords |= w.Keyword
		}
	}
	isOrder := keywords&words.Polite != 0 && keywords&words.Obtain != 0 // "Could I have parking?"
	isQuestion := r.words[word].Is(words.Questioned) || classes&words.Whether != 0
	return isQuestion && classes&wishing == 0 && !isOrder
}

func (r *reader) stance(slot *runtime.Slot, place nlu.Span) clauses.Stance {
	first, end := r.wordsIn(place)
	if first == end {
		return clauses.Stated // The value is made of symbols.
	}
	if slot.Type == runtime.TypeInt && r.words[first].Is(words.Idiom) {
		return clauses.Aside // "That one sounds good"
	}
	if r.followsBut(first) && r.said.hasAny(r.support.DontCare) {
		return clauses.Refused // "Any day but Friday"
	}
	value, role := clauses.Span{Start: first, End: end}, clauses.Value
	if isMoment(slot) || r.isInDate(place) {
		role |= clauses.Moment
	}
	r.message.Reset(r.in.Text, r.words)
	r.message.IsAnswer = r.isPending(slot)
	r.message.Mark(value, role)
	r.language.ClauseParser().Parse(&r.message)
	return r.message.Stance(value)
}

// isInDate reports whether some words are part of a date, as an enum's weekday is.
func (r *reader) isInDate(place nlu.Span) bool {
	return slices.ContainsFunc(r.measures()[runtime.TypeDate], func(date nlu.Span) bool {
		return date.Start <= place.Start && place.End <= date.End
	})
}

func (r *reader) followsBut(word int) bool {
	previous := word - 1
	for previous >= 0 && r.words[previous].Is(words.Filler) {
		previous--
	}
	return previous >= 0 && r.words[previous].Is(words.But)
}
