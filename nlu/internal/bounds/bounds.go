// Package bounds keeps a model from taking one end of a range for a plain value. "Between 2 and 4pm"
// has the words "4pm", so finding a value in the utterance doesn't show that the user chose it.
package bounds

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/en"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/runtime"
)

// Error is the error for a range that was said to a slot for one value.
func Error(slot *runtime.Slot) error {
	return fmt.Errorf("%s: %w: it is a range, and the slot takes one value", slot, runtime.ErrValue)
}

// Apply returns the result with a question in place of each inform that is only an end of a range in the utterance.
// Such an inform stands if another slot takes the other end, or if the range is open and the slot is for its end.
func Apply(language *lang.Language, in nlu.Input, result nlu.Result) nlu.Result {
	c := checker{language, in, slices.Clone(result.Hypotheses), map[*runtime.Slot]mentions{}}
	for i, h := range c.heard {
		if h.Kind() != runtime.UserInform || h.Slot().Range || !h.Slot().Type.Ordered() {
			continue
		}
		if v, _ := h.Value(); c.isStrayEnd(h.Slot(), v.Text()) {
			result.Hypotheses[i] = h.Slot().Unclear()
			result.Rejected = append(result.Rejected, nlu.Rejection{Slot: h.Slot(), Err: Error(h.Slot())})
		}
	}
	return result
}

type checker struct {
	language *lang.Language
	in       nlu.Input
	heard    []runtime.Hypothesis
	found    map[*runtime.Slot]mentions
}

func (c *checker) isStrayEnd(slot *runtime.Slot, value string) bool {
	m, ok := c.found[slot]
	if !ok {
		m = find(slot, c.in.Text, c.in.Options)
		if slot.After != "" { // That settles "the 23rd", but puts a range that starts on the earlier day a year late.
			later := find(slot, c.in.Text, c.in.State.OptionsFor(slot, c.in.Options, c.heard...))
			m = mentions{append(m.plain, later.plain...), append(m.spans, later.spans...)}
		}
		c.found[slot] = m
	}
	if slices.Contains(m.plain, value) {
		return false
	}
	isEnd := false
	for _, s := range m.spans {
		if !slices.Contains(s.ends, value) {
			continue
		}
		if c.allows(slot, value, s) {
			return false
		}
		isEnd = true
	}
	return isEnd
}

func (c *checker) allows(slot *runtime.Slot, value string, s span) bool {
	if s.hasFrom != s.hasTo {
		lower, upper := Ends(c.language, slot)
		return s.hasFrom && lower || s.hasTo && upper
	}
	isOtherEnd := func(v runtime.Value) bool { return v.Text() != value && slices.Contains(s.ends, v.Text()) }
	for _, h := range c.heard {
		if v, ok := h.Value(); ok && h.Kind() == runtime.UserInform && h.Slot() != slot && isOtherEnd(v) {
			return true
		}
	}
	// "Change it from 5 to 6" starts with the value that the slot has.
	held, _ := c.in.State.Recall(slot).Get()
	return isOtherEnd(held) && hasAny(c.language, c.in.Text, c.language.Support.Move)
}

// Ends reports which end of a range a slot is for, going by its name, its cues and the slots that
// it follows or precedes.
func Ends(language *lang.Language, slot *runtime.Slot) (lower, upper bool) {
	lower, upper = endsByWords(language, slot)
	if !lower && !upper && language != en.Language { // A name such as "max_price" says the same for every user.
		lower, upper = endsByWords(en.Language, slot)
	}
	isFollower := func(other *runtime.Slot) bool { return other.Earlier() == slot }
	return lower || slices.ContainsFunc(siblings(slot), isFollower), upper || slot.After != ""
}

func endsByWords(language *lang.Language, slot *runtime.Slot) (lower, upper bool) {
	own := slot.In(language.Tag())
	name := strings.TrimPrefix(own.Name, slot.Service().Name+"-")
	words := strings.Join(append([]string{name, spelling.Fold(name)}, own.Cues...), " ")
	return hasAny(language, words, language.Support.LowerEnd), hasAny(language, words, language.Support.UpperEnd)
}

// hasAny reports whether text has one of the words. A long one may start another, as in "departure" and "arriveby".
func hasAny(language *lang.Language, text string, words []string) bool {
	const long = 5
	return slices.ContainsFunc(spelling.Words(text), func(said string) bool {
		said = language.Words.Fold(said)
		return slices.ContainsFunc(words, func(word string) bool {
			word = language.Words.Fold(word)
			return said == word || len(word) >= long && strings.HasPrefix(said, word)
		})
	})
}

// Depth counts the slots that one follows. Values are read in that order, so that an earlier one can settle "the 23rd".
func Depth(slot *runtime.Slot) (depth int) {
	for slot = slot.Earlier(); slot != nil; slot = slot.Earlier() {
		depth++
	}
	return depth
}

func siblings(slot *runtime.Slot) []*runtime.Slot {
	if list, record := slot.Place(); list != nil {
		return list.Record(record)
	}
	return slot.Service().Slots
}
