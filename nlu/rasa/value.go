package rasa

import (
	"errors"
	"fmt"
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/internal/repair"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/internal/bounds"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// A reading is a mention with its value.
type reading struct {
	mention
	value   runtime.Value
	isGuess bool

	// These compare it with the turn's other readings, and are worked out once.
	isRefused, seemsRefused bool
}

// readValues reads each mention after those of the slots that its own follows.
func (t *turn) readValues(mentions []mention) {
	slices.SortStableFunc(mentions, func(a, b mention) int { return bounds.Depth(a.slot) - bounds.Depth(b.slot) })
	var readings []reading
	var heard []runtime.Hypothesis
	for _, m := range mentions {
		found := t.read(m.entity, m.slot, t.in.State.OptionsFor(m.slot, t.in.Options, heard...))
		if found.Err != nil {
			t.reject(m.slot, found.Err)
			if !m.isNegated() && !t.saysNo {
				t.result.Hypotheses = repair.AppendCandidates(t.result.Hypotheses, m.slot, found.Err, m.confidence)
			}
			continue
		}
		readings = append(readings, reading{mention: m, value: found.Value, isGuess: found.Guess})
		if !m.isNegated() {
			heard = append(heard, m.slot.Inform(found.Value, m.confidence))
		}
	}
	for i, r := range readings {
		readings[i].isRefused, readings[i].seemsRefused = t.isRefused(r, readings), t.seemsRefused(r, readings)
	}
	for _, r := range readings {
		h := t.hypothesis(r, readings)
		if r.isGuess {
			h = h.AsGuess()
		}
		t.add(h)
	}
}

func (t *turn) hypothesis(r reading, all []reading) runtime.Hypothesis {
	// Two numbers that weren't read as one range are likely its ends.
	isOtherRange := func(other reading) bool {
		return other.slot == r.slot && other.value != r.value && !other.isNegated()
	}
	switch {
	case r.isNegated() && t.negatesOnlyOthers(r, all) && r.slot.IsList():
		return r.slot.Deny(r.value, t.doubtful(r.slot, r.confidence))
	case r.isNegated() && t.negatesOnlyOthers(r, all):
		return t.question(r.slot, "it isn't clear which value is refused")
	case r.isNegated():
		return r.slot.Deny(r.value, r.confidence)
	case r.slot.IsList():
		return t.item(r, all)
	case r.isRefused:
		return r.slot.Deny(r.value, r.confidence)
	case r.slot.Range && !t.saysNo && slices.ContainsFunc(all, isOtherRange):
		return t.question(r.slot, "it was given several values")
	case r.seemsRefused && slices.ContainsFunc(all, r.hasAlternativeIn):
		return r.slot.Deny(r.value, r.confidence)
	case r.seemsRefused:
		return t.question(r.slot, "its value follows a negation")
	case t.hasRival(r, all):
		return t.question(r.slot, "it was given several values")
	case t.goesOtherWay(r.mention):
		return t.question(r.slot, "the words give its value another role")
	default:
		return r.slot.Inform(r.value, r.confidence)
	}
}

// question rejects a slot's value, and returns the hypothesis that has it asked for.
func (t *turn) question(slot *runtime.Slot, reason string) runtime.Hypothesis {
	err := fmt.Errorf("%s: %w: %s", slot, runtime.ErrValue, reason)
	t.result.Rejected = append(t.result.Rejected, nlu.Rejection{Slot: slot, Err: err})
	return slot.Unclear()
}

// item includes or excludes a value of a list that has no role to say which. Where the intent
// and the words don't agree on that, it needs confirming.
func (t *turn) item(r reading, all []reading) runtime.Hypothesis {
	isHeld := false
	for item := range t.in.State.Items(r.slot) {
		isHeld = isHeld || item.Value == r.value && !item.Excluded
	}
	removal, isNegated := t.edits[described(r.slot)], t.followsNegation(r.entity)
	doubtful := t.doubtful(r.slot, r.confidence)
	switch {
	case removal.kind == runtime.UserDeny && (isHeld || isNegated):
		return r.slot.Deny(r.value, min(r.confidence, removal.confidence))
	case isNegated && t.saysNo:
		return r.slot.Deny(r.value, r.confidence)
	case isNegated, removal.kind == runtime.UserDeny, t.saysNo && isHeld && len(all) == 1:
		return r.slot.Deny(r.value, doubtful)
	case t.saysNo && !isHeld:
		return r.slot.Inform(r.value, doubtful)
	default:
		return r.slot.Inform(r.value, r.confidence)
	}
}

// doubtful lowers a confidence until the slot's value needs confirming.
func (t *turn) doubtful(slot *runtime.Slot, confidence float32) float32 {
	const (
		highest        = 0.5
		belowThreshold = 0.9
	)
	return min(confidence, highest, belowThreshold*t.in.State.ConfirmThreshold(slot))
}

// followsNegation reports whether a word such as "without" governs an entity.
func (t *turn) followsNegation(e *entity) bool {
	i := t.wordAt(e)
	return i >= 0 && words.IsNegated(t.words, i)
}

// isRefused reports whether r is the Thursday of "not Thursday" or "not Thursday,
// Friday": the old value, in a no that corrects nothing else.
func (t *turn) isRefused(r reading, all []reading) bool {
	if !t.saysNo {
		return false
	}
	held, _ := t.in.State.Slot(r.slot).Get()
	isOld := held == r.value
	for act := range t.in.State.Pending() {
		said, _ := act.Value()
		isOld = isOld || said == r.value
	}
	if !isOld {
		return false
	}
	isReplacement := func(other reading) bool { return other.slot == r.slot && other.value != r.value }
	isOfOtherSlot := func(other reading) bool { return other.slot != r.slot }
	return slices.ContainsFunc(all, isReplacement) || !slices.ContainsFunc(all, isOfOtherSlot)
}

// read returns an entity's value for a slot.
func (t *turn) read(e *entity, slot *runtime.Slot, options normalizers.Options) match {
	if m, ok := t.rangeAround(e, slot, options); ok {
		return m
	}
	if e.isDuckling() {
		return t.readDuckling(e, slot, options)
	}
	for _, interval := range t.entities {
		switch {
		case !interval.isInterval() || !interval.overlaps(e) || !interval.spans(slot):
		case slot.Range:
			return t.readDuckling(interval, slot, options)
		case !t.takesEnd(slot, e, interval):
			return match{Err: bounds.Error(slot)}
		}
	}
	return t.readWords(e, slot, options)
}

// rangeAround returns the range in the text that an entity is a part of, as "20" is of "under 20".
func (t *turn) rangeAround(e *entity, slot *runtime.Slot, options normalizers.Options) (m match, ok bool) {
	if !slot.Range {
		return m, false
	}
	if _, ok := t.ranges[slot]; !ok {
		t.ranges[slot] = slices.Collect(slot.Find(t.text, options))
	}
	start, end := e.offsets(t.text)
	for _, m := range t.ranges[slot] {
		if start < end && m.Start <= start && end <= m.End && m.End-m.Start > end-start {
			return m, true
		}
	}
	return m, false
}

// takesEnd reports whether a plain slot may have an entity that lies within an interval: if
// that is open and the slot is for its end, or if an entity of another name has the other end.
func (t *turn) takesEnd(slot *runtime.Slot, e, interval *entity) bool {
	if from, to := interval.ends(); from == "" || to == "" {
		lower, upper := bounds.Ends(t.language, slot)
		return from != "" && lower || to != "" && upper
	}
	return slices.ContainsFunc(t.placed, func(other *entity) bool {
		return other.overlaps(interval) && other.name() != e.name()
	})
}

// readWords reads the value of a trained extractor's entity. Failing that, it takes Duckling's for the same words.
func (t *turn) readWords(e *entity, slot *runtime.Slot, options normalizers.Options) match {
	text, isString := e.words()
	if !isString && text != "" { // A JSON number doesn't use the user's decimal mark.
		if v, err := slot.Decode(text); err == nil {
			return match{Value: v}
		}
	}
	m := slot.Read(text, options)
	if m.Err == nil || isAmbiguous(m.Err) {
		return m
	}
	for _, other := range t.entities {
		isSameWords := other.isDuckling() && other.overlaps(e)
		if isSameWords && slices.Contains(dimensions[other.Entity], slot.Type) {
			return t.readDuckling(other, slot, options)
		}
	}
	return m
}

func isAmbiguous(err error) bool {
	_, ok := errors.AsType[*normalizers.AmbiguousError](err)
	return ok
}
