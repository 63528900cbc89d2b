package llm

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dstgen/dstgen/internal/repair"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// choose reads the op select, whose value may be the number of a choice.
func (r *reader) choose(value scalar) {
	number, err := strconv.Atoi(strings.TrimSpace(value.text))
	if err != nil {
		number = 0
	}
	// The rules read a plain "the second one" better than a model counts.
	for _, h := range r.ruledReading() {
		if h.Kind() == runtime.UserSelect {
			r.add(h)
			return
		}
	}
	confidence := float32(sure)
	if number != 0 && !r.namesChoice(number) {
		confidence = unsure
	}
	r.add(r.schema.Choose(number, confidence))
}

func (r *reader) namesChoice(number int) bool {
	if number < 0 {
		return number == -1 && r.hasWord(r.support.LastPlace)
	}
	return number <= len(r.support.Places) && r.hasWord(r.support.Places[number-1])
}

// readByRules returns the choices, relative changes and talk that the language's own rules find in the utterance.
func (r *reader) readByRules() []runtime.Hypothesis {
	turn := repair.Turn{State: r.in.State, Options: r.in.Options, Confidence: sure}
	reading, _ := repair.For(r.language).Read(turn, r.in.Text)
	return reading.Hypotheses
}

func (r *reader) isRuled(kind runtime.UserKind) bool {
	return slices.ContainsFunc(r.ruledReading(), func(h runtime.Hypothesis) bool { return h.Kind() == kind })
}

// adjust reads a signed amount such as "-30 minutes". It needs confirming unless the rules find the same.
func (r *reader) adjust(slot *runtime.Slot, value scalar) {
	amount, err := r.signedAmount(slot, strings.TrimSpace(value.text))
	if err != nil {
		r.reject(slot, err)
		return
	}
	h, err := slot.AdjustText(amount, r.in.Options, sure)
	if err != nil {
		r.reject(slot, err)
		return
	}
	isSame := func(ruled runtime.Hypothesis) bool {
		return ruled.Slot() == slot && ruled.Adjustment() == h.Adjustment()
	}
	r.add(h.WithConfidence(r.confidence(slot, slices.ContainsFunc(r.ruledReading(), isSame))))
}

func (r *reader) signedAmount(slot *runtime.Slot, text string) (string, error) {
	errAmount := fmt.Errorf(`%s: %w: give a sign and an amount, with any unit of time in English: "+2" or "-30 minutes"`,
		slot, runtime.ErrValue)
	if !strings.HasPrefix(text, "+") && !strings.HasPrefix(text, "-") {
		return "", errAmount
	}
	if !isMoment(slot) && slot.Type != runtime.TypeDuration {
		return text, nil
	}
	const day = 24 * 60 * 60
	length, err := normalizers.Durations.Parse(text[1:], normalizers.Options{})
	_, errBare := strconv.Atoi(text)
	switch {
	case err != nil || errBare == nil, slot.Type == runtime.TypeDate && length.Seconds()%day != 0:
		return "", errAmount
	case slot.Type == runtime.TypeDate:
		return text[:1] + strconv.FormatInt(length.Seconds()/day, 10), nil
	default:
		return text[:1] + length.String(), nil
	}
}

var talkActs = map[runtime.UserKind]func(*runtime.Schema, float32) runtime.Hypothesis{
	runtime.UserRepeat:   (*runtime.Schema).Repeat,
	runtime.UserHelp:     (*runtime.Schema).Help,
	runtime.UserSkip:     (*runtime.Schema).Skip,
	runtime.UserRestart:  (*runtime.Schema).Restart,
	runtime.UserBack:     (*runtime.Schema).Back,
	runtime.UserHandover: (*runtime.Schema).Handover,
	runtime.UserCourtesy: (*runtime.Schema).Courtesy,
}

// talk reads an op about the conversation, and reports whether the kind is one.
func (r *reader) talk(kind runtime.UserKind) bool {
	newHypothesis, isTalk := talkActs[kind]
	if !isTalk {
		return false
	}
	// These two lose what the user has said, so a model's word isn't enough. The tracker ignores them when they are weak.
	losesValues := kind == runtime.UserRestart || kind == runtime.UserBack
	if !r.takesTalk || losesValues && !r.isRuled(kind) && !r.hasWord(r.support.Undo) {
		r.add(newHypothesis(r.schema, 0))
	} else {
		r.add(newHypothesis(r.schema, sure))
	}
	return true
}
