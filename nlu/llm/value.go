package llm

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/llmschema"
	"github.com/dstgen/dstgen/internal/repair"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

type mention = normalizers.Match[runtime.Value]

// A reading is a value that a model wrote, with what the utterance says for it.
type reading struct {
	runtime.Value
	isSupported bool
	isGuess     bool // A typo was forgiven, by the normalizers or by the model.
}

func (v reading) mark(h runtime.Hypothesis) runtime.Hypothesis {
	if v.isGuess {
		return h.AsGuess()
	}
	return h
}

func (r *reader) inform(slot *runtime.Slot, v reading) {
	held, _ := r.in.State.Slot(slot).Get()
	repeatsState := held == v.Value
	v.isSupported = v.isSupported &&
		!r.isUnwanted(slot, v.Value) &&
		!r.isCorrected(slot, v.Value) &&
		!r.isShifted(slot, v.Value) &&
		!r.isOnlyAmountOfChange(slot, v.Value)
	if slot.IsList() {
		repeatsState = r.hasItem(slot, v.Value, false)
		v.isSupported = v.isSupported && !r.isNegated(slot, v.Value)
	}
	r.propose(v.mark(slot.Inform(v.Value, 0)), v.isSupported, repeatsState && !r.isEmptied(slot))
}

func (r *reader) deny(slot *runtime.Slot, v reading) {
	if slot.IsList() { // A list remembers a denial, so it takes more than the value's name.
		v.isSupported = v.isSupported && (r.isNegated(slot, v.Value) || r.hasWord(r.support.Removal, r.support.Replacement))
	}
	r.propose(v.mark(slot.Deny(v.Value, 0)), v.isSupported, r.hasItem(slot, v.Value, true) && !r.isEmptied(slot))
}

// value reads what the model wrote for a slot. It isn't ok if that is nothing, or is rejected.
func (r *reader) value(slot *runtime.Slot, value scalar) (v reading, ok bool) {
	words, ok := r.wordsOf(slot, value)
	if !ok {
		return v, false
	}
	m := r.parse(slot, value, words)
	if m.Err != nil && r.isWary() {
		if inner, ok := r.within(slot, words); ok {
			m = inner
		}
	}
	if m.Err != nil {
		if !r.isWary() || r.mayHaveMeant(slot, words) {
			r.rejectValue(slot, m.Err, value)
		}
		return v, false
	}
	r.written[m.Value] = words
	v = r.weigh(slot, m.Value, words)
	v.isSupported = v.isSupported && !r.isNull(slot, words) && !r.isForeign
	v.isGuess = v.isGuess || m.Guess
	if r.isWary() && slot.Type == runtime.TypeText {
		v.isGuess = v.isGuess || r.isDoubtfulText(slot, v.Value)
		return v, !r.isStrayText(slot, v.Value)
	}
	return v, true
}

// wantedValue is like value, and keeps the readings of ambiguous words. Nothing has checked those against the
// utterance, so one that the state takes because it is on offer needs confirming.
func (r *reader) wantedValue(slot *runtime.Slot, value scalar) (v reading, ok bool) {
	known := len(r.result.Rejected)
	v, ok = r.value(slot, value)
	for _, rejection := range r.result.Rejected[known:] {
		for _, h := range repair.AppendCandidates(nil, slot, rejection.Err, unsure) {
			r.add(h)
		}
	}
	return v, ok
}

// wordsOf returns what the model wrote, with the user's words for any marker. It isn't ok if that stands for no value.
func (r *reader) wordsOf(slot *runtime.Slot, value scalar) (words string, ok bool) {
	words, ok = r.secrets.reveal(strings.Join(strings.Fields(value.text), " "))
	return words, ok && words != "" && (!r.isNull(slot, words) || r.isLiteralAnswer(slot, words))
}

func (r *reader) rejectValue(slot *runtime.Slot, err error, written ...scalar) {
	hasMarker := func(value scalar) bool { return markers.MatchString(value.text) }
	if slices.ContainsFunc(written, hasMarker) { // The error quotes the secret, perhaps only in part.
		err = fmt.Errorf("%s: %w: the slot doesn't take that private value", slot, runtime.ErrValue)
	}
	r.reject(slot, err)
}

// isLiteralAnswer reports whether the user answered a question about a text slot
// with these very words, as "None" answers "Any allergies?"
func (r *reader) isLiteralAnswer(slot *runtime.Slot, words string) bool {
	return slot.Type == runtime.TypeText &&
		r.isPending(slot) &&
		hasPhrase(r.in.Text, words)
}

// parse takes an enum's name, a JSON number, a bool or any value in a foreign language as
// canonical text, and anything else as the user's words.
func (r *reader) parse(slot *runtime.Slot, value scalar, words string) mention {
	if slot.Type == runtime.TypeEnum || !value.isString || r.isForeign {
		if v, err := slot.Decode(value.text); err == nil {
			return mention{Value: v}
		}
	}
	m := slot.Read(words, r.options(slot))
	if m.Err == nil && strings.ContainsFunc(words, isControl) {
		m.Err = fmt.Errorf("%s: %w: it has control characters", slot, runtime.ErrValue)
	}
	return m
}

func (r *reader) options(slot *runtime.Slot) normalizers.Options {
	return r.in.State.OptionsFor(slot, r.in.Options, r.result.Hypotheses...)
}

// nulls are what models write for no value, or copy from the state in the prompt.
var nulls = []string{"null", "none", "nil", "n/a", "undefined", "<dontcare>", "<unknown>", llmschema.Nothing}

// isNull reports whether the words stand for no value. They don't if the slot lists them as one.
func (r *reader) isNull(slot *runtime.Slot, words string) bool {
	same := func(s string) bool { return strings.EqualFold(s, words) }
	listsWords := func(term normalizers.Term) bool {
		return same(term.Name) || slices.ContainsFunc(term.Synonyms, same)
	}
	if !slices.ContainsFunc(nulls, same) || slices.ContainsFunc(slot.In(r.in.Options.Language).Values, listsWords) {
		return false
	}
	// In German, "null" is a number.
	isThoseWords := func(m mention) bool { return m.Err == nil && hasPhrase(r.in.Text[m.Start:m.End], words) }
	return isThatOfPrompts(r.language) || !slices.ContainsFunc(r.mentions(slot), isThoseWords)
}
