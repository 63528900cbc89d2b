package proptest

import (
	"maps"
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// A model is docs/tracking.md written out plainly, with maps and no care for
// speed. It shares no code with the runtime. It knows turns with at most one
// system act, in which a yes or a no comes with nothing about other slots.
type model struct {
	settings runtime.State // only for its settings
	turn     int
	slots    map[*runtime.Slot]belief
	told     map[*runtime.Slot]belief
	archive  map[*runtime.Slot]belief
	intents  map[*runtime.Service]*runtime.Intent // that are under way
	current  map[*runtime.Service]*runtime.Intent // those, and the ones that were called and kept
	offer    *runtime.Slot                        // its value is the told one
}

type belief struct {
	status     runtime.Status
	value      runtime.Value
	confidence float32
	turn       int
	ignored    int
}

func (b belief) isSame(c belief) bool { return b.status == c.status && b.value == c.value }

func newModel(settings runtime.State) model {
	type (
		beliefs = map[*runtime.Slot]belief
		intents = map[*runtime.Service]*runtime.Intent
	)
	return model{settings: settings, slots: beliefs{}, told: beliefs{}, archive: beliefs{}, intents: intents{}, current: intents{}}
}

// A modelTurn is what a turn comes down to.
type modelTurn struct {
	informs map[*runtime.Slot]belief
	denied  map[*runtime.Slot]float64 // of the held value
	refuted map[*runtime.Slot]bool    // the told value was denied
	unclear map[*runtime.Slot]bool
}

// after returns the model after a turn. Gopter needs m itself to stay as it is.
func (m model) after(turn Turn) model {
	m.slots, m.told, m.archive = maps.Clone(m.slots), maps.Clone(m.told), maps.Clone(m.archive)
	m.intents, m.current = maps.Clone(m.intents), maps.Clone(m.current)
	var question runtime.SystemAct
	for _, question = range turn.System {
		m.say(question)
	}
	t := modelTurn{map[*runtime.Slot]belief{}, map[*runtime.Slot]float64{}, map[*runtime.Slot]bool{}, map[*runtime.Slot]bool{}}
	for _, h := range turn.User {
		m.gather(t, h)
	}
	m.answer(t, question, turn.User)
	m.turn++
	maps.DeleteFunc(m.told, func(slot *runtime.Slot, _ belief) bool { return t.refuted[slot] })
	for slot, amount := range t.denied {
		b := m.slots[slot]
		if b.confidence -= float32(amount); b.confidence > 0 {
			m.slots[slot] = b
		} else {
			delete(m.slots, slot)
		}
	}
	for slot, b := range t.informs {
		m.inform(slot, b)
	}
	for _, h := range turn.User {
		if h.Kind() == runtime.UserStart {
			m.start(h.Intent())
		}
	}
	return m
}

func (m *model) say(act runtime.SystemAct) {
	slot := act.Slot()
	v, _ := act.Value()
	said := belief{status: runtime.Set, value: v, confidence: 1, turn: m.turn}
	if act.Kind() == runtime.SystemSucceeded {
		m.succeed(act.Intent())
		return
	}
	_, wasTold := m.told[slot]
	if wasTold && !m.told[slot].isSame(said) {
		if delete(m.told, slot); m.offer == slot {
			m.offer = nil
		}
		wasTold = false
	}
	if act.Kind() == runtime.SystemOffer {
		maps.DeleteFunc(m.told, func(other *runtime.Slot, _ belief) bool { return other.Service() == slot.Service() })
		m.offer = slot
	}
	if act.Kind() != runtime.SystemConfirm || wasTold {
		m.told[slot] = said
	}
}

func (m *model) succeed(intent *runtime.Intent) {
	delete(m.intents, intent.Service())
	if m.current[intent.Service()] = intent; !intent.Transactional {
		return
	}
	if !intent.KeepSlots {
		delete(m.current, intent.Service())
	}
	for _, slot := range intent.Service().Slots {
		if m.offer == slot {
			m.offer = nil
		}
		if b, ok := m.slots[slot]; ok && !intent.KeepSlots {
			m.archive[slot] = b
			delete(m.slots, slot)
		}
	}
}

func (m *model) recall(slot *runtime.Slot) belief {
	live, told, archived := m.slots[slot], m.told[slot], m.archive[slot]
	switch {
	case live.status == runtime.Set:
		return live
	case told.status == runtime.Set && (archived.status != runtime.Set || told.turn >= archived.turn):
		return told
	case live.status != runtime.Unset:
		return live
	default:
		return archived
	}
}

// copyTo returns what a reference or a link would bring to a slot.
func (b belief) copyTo(slot *runtime.Slot, limit float32) (_ belief, ok bool) {
	var err error
	if b.confidence = min(b.confidence, limit); b.status == runtime.Set {
		b.value, err = slot.Decode(b.value.Text())
	}
	return b, b.status != runtime.Unset && err == nil
}

func (t modelTurn) propose(slot *runtime.Slot, b belief) {
	if best, ok := t.informs[slot]; !ok || b.confidence >= best.confidence {
		t.informs[slot] = b
	}
}

func (m *model) deny(t modelTurn, slot *runtime.Slot, b belief, confidence float32) {
	if m.told[slot].isSame(b) {
		t.refuted[slot] = true
	}
	if held, ok := m.slots[slot]; ok && held.isSame(b) {
		t.denied[slot] += float64(confidence)
	}
}

var statusOf = map[runtime.UserKind]runtime.Status{
	runtime.UserInform: runtime.Set, runtime.UserDeny: runtime.Set, runtime.UserDontCare: runtime.DontCare, runtime.UserUnknown: runtime.Unknown,
}

func beliefOf(h runtime.Hypothesis) belief {
	v, _ := h.Value()
	return belief{status: statusOf[h.Kind()], value: v, confidence: h.Confidence()}
}

func (m *model) gather(t modelTurn, h runtime.Hypothesis) {
	switch h.Kind() {
	case runtime.UserInform, runtime.UserDontCare, runtime.UserUnknown:
		t.propose(h.Slot(), beliefOf(h))
	case runtime.UserDeny:
		m.deny(t, h.Slot(), beliefOf(h), h.Confidence())
	case runtime.UserSameAs:
		if b, ok := m.recall(h.Source()).copyTo(h.Slot(), h.Confidence()); ok {
			t.propose(h.Slot(), b)
		} else {
			t.unclear[h.Slot()] = true
		}
	}
}

func (m *model) inform(slot *runtime.Slot, b belief) {
	held, isHeld := m.slots[slot]
	b.turn, b.ignored = m.turn, 0
	switch {
	case isHeld && held.isSame(b):
		b.confidence = max(held.confidence, 1-float32((1-held.confidence)*(1-b.confidence)))
	case isHeld && b.confidence < m.settings.OverwriteRatio()*held.confidence:
		b = held
		b.ignored++
	}
	m.slots[slot] = b
	delete(m.archive, slot)
}

func (m *model) start(intent *runtime.Intent) {
	if m.intents[intent.Service()] == intent {
		return
	}
	m.intents[intent.Service()], m.current[intent.Service()] = intent, intent
	carried := map[*runtime.Slot]belief{}
	for _, slot := range slices.DeleteFunc(slices.Clone(intent.Slots()), func(s *runtime.Slot) bool { return m.slots[s].status != runtime.Unset }) {
		limit := slot.CarryConfidence.Or(m.settings.ConfirmThreshold(slot) * (5.0 / 6))
		for _, key := range slot.CarryFrom {
			from, _ := m.settings.Schema().Slot(key)
			source := m.recall(from)
			if told, ok := m.told[from]; ok && told.turn >= source.turn {
				source = told
			}
			b, ok := source.copyTo(slot, limit)
			if best, found := carried[slot]; ok && b.status == runtime.Set && (!found || b.turn > best.turn) {
				carried[slot] = b
			}
		}
	}
	for slot, b := range carried {
		m.inform(slot, b)
	}
}
