package benchmarks

import (
	"testing"

	"github.com/stretchr/testify/require"
)

// A mapTracker is what a bot author writes without a generator.
type mapTracker struct {
	slots     map[string]mapBelief
	requested []string
	turn      int
}

type mapBelief struct {
	value      string
	confidence float32
	turn       int
}

type mapHypothesis struct {
	act, slot, value string
	confidence       float32
}

func (t *mapTracker) update(hyps []mapHypothesis) {
	t.turn++
	t.requested = t.requested[:0]
	for _, h := range hyps {
		if h.act != "deny" {
			continue
		}
		if held, ok := t.slots[h.slot]; ok && held.value == h.value {
			held.confidence -= h.confidence
			if held.confidence > 0 {
				t.slots[h.slot] = held
			} else {
				delete(t.slots, h.slot)
			}
		}
	}
	for _, h := range hyps {
		switch h.act {
		case "request":
			t.requested = append(t.requested, h.slot)
		case "inform":
			if held := t.slots[h.slot]; held.value == h.value {
				t.slots[h.slot] = mapBelief{h.value, 1 - (1-held.confidence)*(1-h.confidence), t.turn}
			} else if h.confidence >= held.confidence/2 {
				t.slots[h.slot] = mapBelief{h.value, h.confidence, t.turn}
			}
		}
	}
}

func benchmarkMap(b *testing.B) {
	turns := [][]mapHypothesis{
		{{"inform", "hotel-day", "thursday", 0.8}},
		{{"deny", "hotel-day", "thursday", 0.9}, {"inform", "hotel-day", "friday", 0.9}},
		{{"inform", "hotel-price", "dontcare", 0.9}, {"request", "hotel-phone", "", 0}},
		{{"inform", "hotel-area", "south", 0.4}},
	}
	var t mapTracker
	perTurn(b, len(turns), func(dialogues int) {
		for range dialogues {
			t = mapTracker{slots: map[string]mapBelief{}}
			for _, turn := range turns {
				t.update(turn)
			}
		}
	})
	require.Equal(b, mapBelief{"friday", 0.9, 2}, t.slots["hotel-day"])
}
