package proptest

import (
	"math"

	"github.com/dstgen/dstgen/runtime"
)

// roundConfidences are in the order in which a shrunk failure prefers them.
var roundConfidences = []float32{1, 0.9, 0.5, 0.25, 0.1, 0}

func justBelow(f float32) float32 { return math.Nextafter32(f, 0) }

// confidence favours the values at which the rule's comparisons change sides.
func (s *scene) confidence(slot *runtime.Slot, earlier []runtime.Hypothesis) float32 {
	switch n := s.Intn(10); {
	case n < 2 && len(earlier) > 0:
		return earlier[len(earlier)-1].Confidence()
	case n < 5 && slot != nil:
		held, threshold := s.state.Slot(slot).Confidence(), s.state.ConfirmThreshold(slot)
		least := s.state.OverwriteRatio() * held
		return min(max(oneOf(s.Rand, []float32{least, justBelow(least), least / 2, held, threshold, justBelow(threshold)}), 0), 1)
	case n < 9:
		return oneOf(s.Rand, roundConfidences)
	default:
		return s.Float32()
	}
}

// hypothesis returns any hypothesis, often about the same slot as the one before.
func (s *scene) hypothesis(earlier []runtime.Hypothesis) runtime.Hypothesis {
	schema := s.state.Schema()
	switch n, confidence := s.Intn(20), s.confidence(nil, earlier); {
	case n == 0 && len(s.intents) > 0:
		return oneOf(s.Rand, s.intents).Cancel(confidence)
	case n < 3 && len(s.intents) > 0:
		return oneOf(s.Rand, s.intents).Start(confidence)
	case n < 6 || len(s.slots) == 0:
		return oneOf(s.Rand, []runtime.Hypothesis{schema.Yes(confidence), schema.No(confidence), schema.Select(confidence)})
	case n == 6:
		return oneOf(s.Rand, s.slots).Unclear()
	default:
		return s.aboutSlot(earlier)
	}
}

func (s *scene) aboutSlot(earlier []runtime.Hypothesis) runtime.Hypothesis {
	slot := oneOf(s.Rand, s.slots)
	if len(earlier) > 0 && earlier[len(earlier)-1].Slot() != nil && s.tenths(5) {
		slot = earlier[len(earlier)-1].Slot()
	}
	confidence := s.confidence(slot, earlier)
	switch n := s.Intn(16); {
	case n < 3:
		if held, ok := s.state.Slot(slot).Get(); ok && s.tenths(7) {
			return slot.Deny(held, confidence)
		}
		return slot.Deny(s.value(slot), confidence)
	case n == 3:
		return slot.DontCare(confidence)
	case n == 4:
		return slot.Unknown(confidence)
	case n == 5:
		return slot.Request()
	case n < 9:
		for _, i := range s.Perm(len(s.slots)) {
			if from := s.slots[i]; slot.CanCopy(from) && (from != slot || s.tenths(3)) {
				return slot.SameAs(from, confidence)
			}
		}
	}
	return slot.Inform(s.value(slot), confidence)
}

func (s *scene) systemAct() runtime.SystemAct {
	if len(s.intents) > 0 && s.tenths(3) {
		intent := oneOf(s.Rand, s.intents)
		return oneOf(s.Rand, []runtime.SystemAct{intent.Offer(), intent.Confirm(), intent.Succeeded(), intent.Failed()})
	}
	if len(s.slots) == 0 || s.Intn(20) == 0 {
		return s.state.Schema().AskMore()
	}
	slot := oneOf(s.Rand, s.slots)
	v := s.value(slot)
	return oneOf(s.Rand, []runtime.SystemAct{slot.Ask(), slot.ConfirmHeld(), slot.Confirm(v), slot.Offer(v), slot.Offer(v), slot.Tell(v)})
}
