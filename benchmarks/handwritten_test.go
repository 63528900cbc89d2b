package benchmarks

import (
	"testing"

	"github.com/stretchr/testify/require"
)

const flatSlots = 11 // The travel schema has this many.

// A flatTracker does the least that a tracker can: it keeps small integers in arrays, and checks nothing.
type flatTracker struct {
	values      [flatSlots]uint16 // The value 0 means that a slot is unset.
	confidences [flatSlots]float32
	turns       [flatSlots]uint32
	requested   uint64
	turn        uint32
}

type flatHypothesis struct {
	act, slot  uint8
	value      uint16
	confidence float32
}

const (
	flatInform = iota
	flatDeny
	flatRequest
)

func (t *flatTracker) update(hyps []flatHypothesis) {
	t.turn++
	t.requested = 0
	for _, h := range hyps {
		if h.act == flatDeny && t.values[h.slot] == h.value {
			t.confidences[h.slot] -= h.confidence
			if t.confidences[h.slot] <= 0 {
				t.values[h.slot], t.confidences[h.slot] = 0, 0
			}
		}
	}
	for _, h := range hyps {
		switch held := t.confidences[h.slot]; {
		case h.act == flatRequest:
			t.requested |= 1 << h.slot
		case h.act != flatInform:
		case t.values[h.slot] == h.value:
			t.confidences[h.slot], t.turns[h.slot] = 1-(1-held)*(1-h.confidence), t.turn
		case h.confidence >= held/2:
			t.values[h.slot], t.confidences[h.slot], t.turns[h.slot] = h.value, h.confidence, t.turn
		}
	}
}

func benchmarkHandwritten(b *testing.B) {
	// Slots and values are numbered as in the travel schema.
	const area, price, day, phone = 0, 1, 3, 5
	const south, thursday, friday, dontCare = 3, 4, 5, 0xffff
	turns := [][]flatHypothesis{
		{{flatInform, day, thursday, 0.8}},
		{{flatDeny, day, thursday, 0.9}, {flatInform, day, friday, 0.9}},
		{{flatInform, price, dontCare, 0.9}, {flatRequest, phone, 0, 0}},
		{{flatInform, area, south, 0.4}},
	}
	var t flatTracker
	perTurn(b, len(turns), func(dialogues int) {
		for range dialogues {
			t = flatTracker{}
			for _, turn := range turns {
				t.update(turn)
			}
		}
	})
	require.Equal(b, [flatSlots]uint16{area: south, price: dontCare, day: friday}, t.values)
}
