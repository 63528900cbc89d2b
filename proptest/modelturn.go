package proptest

import (
	"maps"
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// A modelTurn is what a user's turn comes down to, for each slot.
type modelTurn struct {
	informs map[*runtime.Slot]belief  // This is the strongest value that the user gave.
	denied  map[*runtime.Slot]float64 // The held value loses this much confidence.
	refuted map[*runtime.Slot]bool    // The user denied the value that the bot told.
	unclear map[*runtime.Slot]bool    // The user said something that the slot can't take.
	emptied map[*runtime.Slot]bool    // The user removed all that the slot holds.
	doubted map[*runtime.Slot]bool    // The user said no to something that the slot held weakly.
	lists   map[*runtime.Slot]*listTurn

	added   map[*runtime.Slot]int // The user asked for this many new records.
	named   map[place]bool        // The user gave these records a value.
	removed map[place]bool
}

func newModelTurn() modelTurn {
	return modelTurn{
		informs: map[*runtime.Slot]belief{},
		denied:  map[*runtime.Slot]float64{},
		refuted: map[*runtime.Slot]bool{},
		unclear: map[*runtime.Slot]bool{},
		emptied: map[*runtime.Slot]bool{},
		doubted: map[*runtime.Slot]bool{},
		lists:   map[*runtime.Slot]*listTurn{},
		added:   map[*runtime.Slot]int{},
		named:   map[place]bool{},
		removed: map[place]bool{},
	}
}

// after returns the model after a turn. Gopter needs m itself to stay as it is.
func (m model) after(turn Turn) model {
	m = m.clone()
	var question runtime.SystemAct
	for _, question = range turn.System {
		m.say(question)
	}
	t := newModelTurn()
	for _, h := range turn.User {
		m.gatherShape(t, h)
	}
	for _, h := range turn.User {
		m.gather(t, m.weighGuess(h, question))
	}
	m.answer(t, question, turn.User)
	m.turn++
	maps.DeleteFunc(m.told, func(slot *runtime.Slot, _ belief) bool { return t.refuted[slot] })
	for slot := range t.emptied {
		if !m.isUnset(slot) {
			m.empty(slot)
		}
	}
	old := m.clone()
	m.applyValues(t)
	for _, h := range turn.User {
		if h.Kind() == runtime.UserStart {
			m.start(h.Intent())
		}
	}
	m.applyRules(t, old)
	return m
}

func (m *model) applyValues(t modelTurn) {
	for slot, amount := range t.denied {
		b := m.slots[slot]
		b.confidence -= float32(amount)
		if b.confidence > 0 {
			m.slots[slot] = b
		} else {
			delete(m.slots, slot)
		}
	}
	for slot, b := range t.informs {
		m.inform(slot, b)
	}
	for slot, said := range t.lists {
		m.changeList(t, slot, said)
	}
}

// applyRules settles what depends on more than one slot, and what the bot must ask for again.
func (m *model) applyRules(t modelTurn, old model) {
	lists := slices.DeleteFunc(slices.Clone(m.all), func(slot *runtime.Slot) bool { return !slot.HasRecords() })
	for _, list := range lists {
		m.countRecords(t, list)
	}
	m.askAgain = map[*runtime.Slot]bool{}
	for _, slot := range m.all {
		if _, gaveValue := t.informs[slot]; t.unclear[slot] && !gaveValue {
			m.askAgain[slot] = true
		}
		m.keepOrder(t, old, slot)
	}
	for _, list := range lists {
		m.removeRecords(t, list)
	}
}

// propose keeps the strongest value for a slot. Of two that are equally strong, the later wins.
func (t modelTurn) propose(slot *runtime.Slot, b belief) {
	if slot.MaxItems > 0 {
		t.list(slot).propose(slot, b)
		return
	}
	if best, ok := t.informs[slot]; !ok || b.confidence >= best.confidence {
		t.informs[slot] = b
	}
}

func (m *model) deny(t modelTurn, slot *runtime.Slot, b belief, confidence float32) {
	m.refute(t, slot, b)
	if held, ok := m.slots[slot]; ok && held.isSame(b) {
		t.denied[slot] += float64(confidence)
		t.doubted[slot] = m.isWeak(slot)
	}
}

// refute forgets a value if the bot has told or offered it.
func (m *model) refute(t modelTurn, slot *runtime.Slot, b belief) {
	told := m.told[slot]
	if told.isSame(b) || (slot.IsList() && isSameItem(slot, told.value, b.value)) {
		t.refuted[slot] = true
	}
}

var statusOf = map[runtime.UserKind]runtime.Status{
	runtime.UserInform:   runtime.Set,
	runtime.UserDeny:     runtime.Set,
	runtime.UserDontCare: runtime.DontCare,
	runtime.UserUnknown:  runtime.Unknown,
}

func beliefOf(h runtime.Hypothesis) belief {
	v, _ := h.Value()
	return belief{status: statusOf[h.Kind()], value: v, confidence: h.Confidence()}
}

func (m *model) gather(t modelTurn, h runtime.Hypothesis) {
	slot := h.Slot()
	if slot != nil && m.leavesGap(t, slot) {
		t.unclear[listOf(slot)] = true
		return
	}
	switch h.Kind() {
	case runtime.UserUnclear:
		t.unclear[slot] = true
	case runtime.UserRemove:
		m.gatherRemove(t, h)
	case runtime.UserInform, runtime.UserDontCare, runtime.UserUnknown:
		t.propose(slot, beliefOf(h))
	case runtime.UserDeny:
		m.gatherDenial(t, slot, beliefOf(h))
	case runtime.UserSameAs:
		if b, ok := m.recall(h.Source()).copyTo(slot, h.Confidence()); ok {
			t.propose(slot, b)
		} else {
			t.unclear[slot] = true
		}
	}
}

func (m *model) gatherDenial(t modelTurn, slot *runtime.Slot, b belief) {
	if !slot.IsList() {
		m.deny(t, slot, b, b.confidence)
		return
	}
	m.refute(t, slot, b)
	l := t.list(slot)
	l.denials = withStrongest(slot, l.denials, runtime.Item{Value: b.value, Confidence: b.confidence, Excluded: true})
}

func (m *model) gatherRemove(t modelTurn, h runtime.Hypothesis) {
	switch slot := h.Slot(); {
	case slot.HasRecords(): // That was for gatherShape.
	case h.Confidence() < m.settings.ConfirmThreshold(slot):
		t.unclear[slot] = true
	default:
		t.emptied[slot], t.refuted[slot] = true, true
	}
}
