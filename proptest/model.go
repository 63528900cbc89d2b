package proptest

import (
	"maps"

	"github.com/dstgen/dstgen/runtime"
)

// A model is docs/tracking.md, lists.md and rules.md written out plainly, with maps
// and no care for speed. It shares no code with the runtime. It knows turns with at
// most one system act, in which a yes or a no comes with nothing about other slots.
type model struct {
	settings runtime.State // The model reads only the schema and the settings of this state.
	all      []*runtime.Slot
	turn     int

	slots   map[*runtime.Slot]belief // These are the user's values.
	told    map[*runtime.Slot]belief // The bot told or offered these values.
	archive map[*runtime.Slot]belief // A transaction cleared these values, and a reference can still read them.
	offer   *runtime.Slot            // An offer stands for this slot, of the value in told.

	lists    map[*runtime.Slot][]runtime.Item // A list is in slots only while it is dontcare or unknown.
	records  map[*runtime.Slot]int
	askAgain map[*runtime.Slot]bool // The last turn said something of these that couldn't be taken.

	underWay map[*runtime.Service]*runtime.Intent
	current  map[*runtime.Service]*runtime.Intent // These are under way, or were called and kept their slots.
}

// A belief is what the model holds for a slot.
type belief struct {
	status     runtime.Status
	value      runtime.Value
	confidence float32
	turn       int
	ignored    int // This many other values in a row were too weak to replace it.
}

// These numbers repeat docs/tracking.md, and are on purpose not taken from the runtime.
const (
	ignoredUntilContested = 2

	// carriedShare of a slot's confirm threshold is the most confidence that a carried value has by default.
	carriedShare = 5.0 / 6
)

func (b belief) isSame(c belief) bool { return b.status == c.status && b.value == c.value }

func (b belief) isContested() bool { return b.ignored >= ignoredUntilContested }

func newModel(settings runtime.State) model {
	return model{
		settings: settings,
		all:      allSlots(settings.Schema()),
		lists:    map[*runtime.Slot][]runtime.Item{},
		records:  map[*runtime.Slot]int{},
		slots:    map[*runtime.Slot]belief{},
		told:     map[*runtime.Slot]belief{},
		archive:  map[*runtime.Slot]belief{},
		underWay: map[*runtime.Service]*runtime.Intent{},
		current:  map[*runtime.Service]*runtime.Intent{},
	}
}

func (m model) clone() model {
	m.slots = maps.Clone(m.slots)
	m.lists = maps.Clone(m.lists)
	m.records = maps.Clone(m.records)
	m.askAgain = maps.Clone(m.askAgain)
	m.told = maps.Clone(m.told)
	m.archive = maps.Clone(m.archive)
	m.underWay = maps.Clone(m.underWay)
	m.current = maps.Clone(m.current)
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
	if slot.MaxItems > 0 && v == (runtime.Value{}) && m.isUnset(slot) {
		return // Reading back an empty list only asks for it.
	}
	_, wasTold := m.told[slot]
	if wasTold && !m.told[slot].isSame(said) {
		delete(m.told, slot)
		if m.offer == slot {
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
	delete(m.underWay, intent.Service())
	m.current[intent.Service()] = intent
	if !intent.Transactional {
		return
	}
	if m.offer != nil && m.offer.Service() == intent.Service() {
		m.offer = nil
	}
	if intent.KeepSlots {
		return
	}
	delete(m.current, intent.Service())
	for _, slot := range intent.Service().Slots {
		if b, ok := m.slots[slot]; ok && slot.MaxItems == 0 {
			m.archive[slot] = b
		}
		m.empty(slot)
	}
}

// recall returns what a reference to a slot reads.
func (m *model) recall(slot *runtime.Slot) belief {
	live, told, archived := m.slots[slot], m.told[slot], m.archive[slot]
	archiveIsNewer := archived.status == runtime.Set && archived.turn > told.turn
	switch {
	case live.status == runtime.Set:
		return live
	case told.status == runtime.Set && !archiveIsNewer:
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
	b.confidence = min(b.confidence, limit)
	if b.status == runtime.Set {
		b.value, err = slot.Decode(b.value.Text())
	}
	return b, b.status != runtime.Unset && err == nil
}

func (m *model) inform(slot *runtime.Slot, b belief) {
	held, isHeld := m.slots[slot]
	b.turn, b.ignored = m.turn, 0
	switch {
	case isHeld && held.isSame(b):
		b.confidence = reinforced(held.confidence, b.confidence)
	case isHeld && b.confidence < m.settings.OverwriteRatio()*held.confidence:
		b = held
		b.ignored++
	}
	m.slots[slot] = b
	delete(m.archive, slot)
}

func reinforced(held, added float32) float32 {
	// The value is wrong only if both mentions are. The conversion rounds the product alike on every processor.
	bothWrong := float32((1 - held) * (1 - added))
	return max(held, 1-bothWrong)
}

// start begins an intent, and carries values into those of its slots that are unset.
func (m *model) start(intent *runtime.Intent) {
	if m.underWay[intent.Service()] == intent {
		return
	}
	m.underWay[intent.Service()] = intent
	m.current[intent.Service()] = intent
	carried := map[*runtime.Slot]belief{}
	for _, slot := range intent.Slots() {
		if m.slots[slot].status != runtime.Unset {
			continue
		}
		if b, ok := m.valueToCarry(slot); ok {
			carried[slot] = b
		}
	}
	for slot, b := range carried {
		m.inform(slot, b)
	}
}

// valueToCarry returns the newest value among the slots that a slot carries from.
func (m *model) valueToCarry(slot *runtime.Slot) (newest belief, found bool) {
	limit := slot.CarryConfidence.Or(m.settings.ConfirmThreshold(slot) * carriedShare)
	for _, key := range slot.CarryFrom {
		from, _ := m.settings.Schema().Slot(key)
		source := m.recall(from)
		if told, ok := m.told[from]; ok && told.turn >= source.turn {
			source = told
		}
		b, ok := source.copyTo(slot, limit)
		if !ok || b.status != runtime.Set {
			continue
		}
		if !found || b.turn > newest.turn {
			newest, found = b, true
		}
	}
	return newest, found
}
