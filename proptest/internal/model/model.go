// Package model is the manual's rules of tracking, written out plainly and with
// no care for speed. It shares no code with the runtime: from there it takes
// only the description of a schema, the acts and the values.
//
// The start of a file's name gives its job: slot and intent for what is held,
// turn for what the user says, say for what the bot does, and next for the step.
package model

import (
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// These numbers repeat the manual, and are on purpose not taken from the runtime.
const (
	// IgnoredUntilContested is how many informs in a row must be ignored to contest a slot.
	IgnoredUntilContested = 2

	// DoubtfulShare of a slot's confirm threshold is the most that a guess or a carried value counts for.
	DoubtfulShare = 5.0 / 6
)

// A Model is one conversation.
type Model struct {
	schema   *runtime.Schema
	settings runtime.State // The model reads only the settings of this state.
	turn     int

	// fitsToday reports whether a value is within its slot's bounds from today, which only the caller knows.
	fitsToday func(*runtime.Slot, runtime.Value) bool

	slots    []*slot // The fields of each record follow their list.
	slotOf   map[*runtime.Slot]*slot
	progress map[*runtime.Service]*progress

	questions  questions
	agreed     *runtime.Intent // The user said yes to this one's read-back in the last turn.
	lastCalled *runtime.Intent
	repair     repair
	choices

	succeeded map[*runtime.Intent]bool // Others need these intents, and may go ahead.
	callIDs   map[callOrigin]CallID
}

// questions are what the bot has asked since the last turn, other than about slots.
type questions struct {
	offered, readBack      *runtime.Intent
	askedMore, askedChange bool
}

// New returns a conversation that hasn't begun, with the schema and the settings of a state.
func New(settings runtime.State, fitsToday func(*runtime.Slot, runtime.Value) bool) *Model {
	m := &Model{
		schema:    settings.Schema(),
		settings:  settings,
		slotOf:    map[*runtime.Slot]*slot{},
		progress:  map[*runtime.Service]*progress{},
		fitsToday: fitsToday,
		succeeded: map[*runtime.Intent]bool{},
		callIDs:   map[callOrigin]CallID{},
	}
	for _, described := range m.schema.Slots() {
		list := m.addSlot(described, nil)
		for i := 0; list.HasRecords() && i < list.MaxItems; i++ {
			for _, field := range list.Record(i) {
				list.fields = append(list.fields, m.addSlot(field, list))
			}
		}
	}
	for _, service := range m.schema.Services() {
		m.progress[service] = new(progress)
	}
	return m
}

func (m *Model) addSlot(described *runtime.Slot, list *slot) *slot {
	s := &slot{
		Slot:      described,
		list:      list,
		threshold: described.ConfirmThreshold.Or(m.threshold()),
		ratio:     described.OverwriteRatio.Or(m.settings.OverwriteRatio()),
		floor:     described.NoiseFloor.Or(m.settings.NoiseFloor(&slotWithoutRules)),
	}
	m.slots = append(m.slots, s)
	m.slotOf[described] = s
	return s
}

// threshold is the confirm threshold of a yes, and of a slot that has none of its own.
func (m *Model) threshold() float32 { return m.settings.ConfirmThreshold(&slotWithoutRules) }

var slotWithoutRules runtime.Slot

// ResetService forgets one service.
func (m *Model) ResetService(service *runtime.Service) {
	for _, s := range m.slotsOf(service) {
		s.forget()
	}
	for _, intent := range []**runtime.Intent{&m.questions.offered, &m.questions.readBack, &m.agreed, &m.lastCalled} {
		if isOf(*intent, service) {
			*intent = nil
		}
	}
	for _, intent := range service.Intents {
		delete(m.succeeded, intent)
	}
	*m.progress[service] = progress{}
	m.giveTurns()
	m.dropEnded()
}

// isOf reports whether there is an intent, and it belongs to a service.
func isOf(intent *runtime.Intent, service *runtime.Service) bool {
	return intent != nil && intent.Service() == service
}

// where returns the slots that pass a test, in the order of the schema.
func (m *Model) where(test func(*slot) bool) (found []*slot) {
	for _, s := range m.slots {
		if test(s) {
			found = append(found, s)
		}
	}
	return found
}

// first returns the first slot that passes a test, or nil.
func (m *Model) first(test func(*slot) bool) *slot {
	if i := slices.IndexFunc(m.slots, test); i >= 0 {
		return m.slots[i]
	}
	return nil
}

func (m *Model) slotsOf(service *runtime.Service) []*slot {
	return m.where(func(s *slot) bool { return s.Service() == service })
}

// takenBy returns the slots that an intent takes.
func (m *Model) takenBy(intent *runtime.Intent) []*slot {
	slots := make([]*slot, len(intent.Slots()))
	for i, described := range intent.Slots() {
		slots[i] = m.slotOf[described]
	}
	return slots
}

func takes(intent *runtime.Intent, s *slot) bool {
	return intent != nil && slices.Contains(intent.Slots(), s.Slot)
}
