package proptest

import (
	"math"
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// roundConfidences are in the order in which a shrunk failure prefers them.
var roundConfidences = []float32{1, 0.9, 0.5, 0.25, 0.1, 0}

func justBelow(f float32) float32 { return math.Nextafter32(f, 0) }

// times returns n copies of a choice, which makes it n times as likely to be picked from a list.
func times[T any](n int, choice T) []T { return slices.Repeat([]T{choice}, n) }

// A confidenceSource is a way to choose a confidence.
type confidenceSource int

const (
	tieWithPrevious confidenceSource = iota
	limitOfSlot
	roundConfidence
	anyConfidence
)

var confidenceSources = slices.Concat(
	times(2, tieWithPrevious),
	times(3, limitOfSlot),
	times(4, roundConfidence),
	times(1, anyConfidence),
)

// confidence favours the values at which the rule's comparisons change sides. The slot may be nil.
func (s *scene) confidence(slot *runtime.Slot, earlier []runtime.Hypothesis) float32 {
	source := oneOf(s.Rand, confidenceSources)
	if source == tieWithPrevious && len(earlier) == 0 {
		source = limitOfSlot
	}
	switch {
	case source == tieWithPrevious:
		return earlier[len(earlier)-1].Confidence()
	case source == limitOfSlot && slot != nil:
		return s.confidenceAtALimit(slot)
	case source == anyConfidence:
		return s.Float32()
	default:
		return oneOf(s.Rand, roundConfidences)
	}
}

// confidenceAtALimit is near the least that overwrites the slot's value, or near the least that needs no confirming.
func (s *scene) confidenceAtALimit(slot *runtime.Slot) float32 {
	held := s.state.Slot(slot).Confidence()
	overwrites := ratioOf(s.state, slot) * held
	threshold := s.state.ConfirmThreshold(slot)
	limits := []float32{overwrites, justBelow(overwrites), overwrites / 2, held, threshold, justBelow(threshold)}
	if floor := s.state.NoiseFloor(slot); floor > 0 {
		limits = append(limits, floor, justBelow(floor), justBelow(floor), floor/2, floor/8, held-floor/2)
	}
	return min(max(oneOf(s.Rand, limits), 0), 1)
}

// A topic is what a random hypothesis is about.
type topic int

const (
	cancelAnIntent topic = iota
	startAnIntent
	answerTheBot
	beUnclear
	speakOfASlot
)

var topics = slices.Concat(
	times(1, cancelAnIntent),
	times(2, startAnIntent),
	times(3, answerTheBot),
	times(1, beUnclear),
	times(13, speakOfASlot),
)

// hypothesis returns any hypothesis. Where the scene lacks the intent or slot for its topic, it answers the bot.
func (s *scene) hypothesis(earlier []runtime.Hypothesis) runtime.Hypothesis {
	chosen := oneOf(s.Rand, topics)
	confidence := s.confidence(nil, earlier)
	switch {
	case chosen == cancelAnIntent && len(s.intents) > 0:
		return oneOf(s.Rand, s.intents).Cancel(confidence)
	case chosen == startAnIntent && len(s.intents) > 0:
		return oneOf(s.Rand, s.intents).Start(confidence)
	case chosen == beUnclear && len(s.slots) > 0:
		return oneOf(s.Rand, s.slots).Unclear()
	case chosen == speakOfASlot && len(s.slots) > 0:
		return s.aboutSlot(earlier)
	default:
		schema := s.state.Schema()
		answers := []runtime.Hypothesis{schema.Yes(confidence), schema.No(confidence), schema.Select(confidence)}
		return oneOf(s.Rand, answers)
	}
}

var kindsAboutASlot = slices.Concat(
	times(3, runtime.UserDeny),
	times(1, runtime.UserDontCare),
	times(1, runtime.UserUnknown),
	times(1, runtime.UserRequest),
	times(3, runtime.UserSameAs),
	times(7, runtime.UserInform),
)

// aboutSlot returns a hypothesis about a slot, often the same slot as in the one before.
func (s *scene) aboutSlot(earlier []runtime.Hypothesis) runtime.Hypothesis {
	slot := oneOf(s.Rand, s.slots)
	if len(earlier) > 0 {
		previous := earlier[len(earlier)-1].Slot()
		if previous != nil && s.timesInTen(5) {
			slot = previous
		}
	}
	return s.about(slot, earlier)
}

func (s *scene) about(slot *runtime.Slot, earlier []runtime.Hypothesis) runtime.Hypothesis {
	if slot.HasRecords() {
		return s.aboutRecords(slot, earlier)
	}
	return s.perhapsGuess(s.aboutValues(slot, earlier))
}

// aboutValues returns a hypothesis about any slot but a list of records.
func (s *scene) aboutValues(slot *runtime.Slot, earlier []runtime.Hypothesis) runtime.Hypothesis {
	confidence := s.confidence(slot, earlier)
	if !s.isPlain && s.oneTimeIn(15) {
		return slot.Remove(confidence)
	}
	switch oneOf(s.Rand, kindsAboutASlot) {
	case runtime.UserDeny:
		if held, ok := s.state.Slot(slot).Get(); ok && !slot.IsList() && s.timesInTen(7) {
			return slot.Deny(held, confidence)
		}
		return slot.Deny(s.value(slot), confidence)
	case runtime.UserDontCare:
		return slot.DontCare(confidence)
	case runtime.UserUnknown:
		return slot.Unknown(confidence)
	case runtime.UserRequest:
		if _, record := slot.Place(); record < 0 {
			return slot.Unclear() // A request for a field of no record would print as this.
		}
		return slot.Request()
	case runtime.UserSameAs:
		if from := s.sourceFor(slot); from != nil {
			return slot.SameAs(from, confidence)
		}
	}
	return slot.Inform(s.value(slot), confidence)
}

// sourceFor returns a slot whose value the given slot can take, now and then that slot itself. It may return nil.
func (s *scene) sourceFor(slot *runtime.Slot) *runtime.Slot {
	for _, i := range s.Perm(len(s.slots)) {
		from := s.withValues(s.slots[i])
		if !slot.CanCopy(from) {
			continue
		}
		if from != slot || s.timesInTen(3) {
			return from
		}
	}
	return nil
}

func (s *scene) systemAct() runtime.SystemAct {
	if len(s.intents) > 0 && s.timesInTen(3) {
		intent := oneOf(s.Rand, s.intents)
		return oneOf(s.Rand, []runtime.SystemAct{intent.Offer(), intent.Confirm(), intent.Succeeded(), intent.Failed()})
	}
	if len(s.slots) == 0 || s.oneTimeIn(20) {
		return s.state.Schema().AskMore()
	}
	slot := oneOf(s.Rand, s.slots)
	if slot.HasRecords() && s.timesInTen(3) {
		return oneOf(s.Rand, []runtime.SystemAct{slot.Ask(), slot.ConfirmHeld()})
	}
	if slot.HasRecords() {
		slot = oneOf(s.Rand, slot.Record(min(s.record(slot), slot.MaxItems-1)))
	}
	v := s.value(slot)
	return oneOf(s.Rand, []runtime.SystemAct{
		slot.Ask(), slot.ConfirmHeld(), slot.Confirm(v), slot.Offer(v), slot.Offer(v), slot.Tell(v),
	})
}
