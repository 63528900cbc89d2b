package model

import (
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// progress is how far a service's intent has come.
type progress struct {
	intent     *runtime.Intent
	confidence float32
	turn       int   // The user last asked for the intent in this turn.
	reached    stage // It counts only until one of the intent's slots changes.
	last       lastCall

	goal        *runtime.Intent // The user wants this intent, which needs the current one first.
	interrupted []waiting       // The last of these resumes first.
}

type stage int

const (
	filling  stage = iota // The slots are being gathered or read back.
	declined              // The user said no to the read-back.
	agreed                // The user has just said yes to it.
	calling               // The bot has taken the call as a step.
	called                // The bot has said how the call went.
)

func (s stage) hasCall() bool { return s == calling || s == called }

func (m *Model) current(service *runtime.Service) *runtime.Intent { return m.progress[service].intent }

func (m *Model) isCurrent(intent *runtime.Intent) bool { return m.current(intent.Service()) == intent }

// stageOf returns the stage of a current intent.
func (m *Model) stageOf(intent *runtime.Intent) stage {
	hasChanged := slices.ContainsFunc(intent.Slots(), func(s *runtime.Slot) bool { return !m.slotOf[s].isSettled })
	switch {
	case hasChanged:
		return filling
	case m.agreed == intent:
		return agreed
	default:
		return m.progress[intent.Service()].reached
	}
}

// hasCall reports whether an intent is current, and was called with its present arguments.
func (m *Model) hasCall(intent *runtime.Intent) bool {
	return intent != nil && m.isCurrent(intent) && m.stageOf(intent).hasCall()
}

// intents returns the current intent of each service that has one.
func (m *Model) intents() (all []*runtime.Intent) {
	for _, service := range m.schema.Services() {
		if intent := m.current(service); intent != nil {
			all = append(all, intent)
		}
	}
	return all
}

func (m *Model) intentsAt(s stage) []*runtime.Intent {
	return slices.DeleteFunc(m.intents(), func(intent *runtime.Intent) bool { return m.stageOf(intent) != s })
}

func (m *Model) begin(intent *runtime.Intent, confidence float32) {
	p := m.progress[intent.Service()]
	p.intent, p.confidence, p.turn, p.reached = intent, confidence, m.turn, filling
	m.stopWaiting(intent)
}

// end ends a service's intent. A call that was taken as a step is remembered, since its outcome may yet come.
func (m *Model) end(service *runtime.Service) {
	p := m.progress[service]
	if p.last.intent == nil {
		p.last = lastCall{}
	}
	*p = progress{last: p.last, goal: p.goal, interrupted: p.interrupted}
}

// moveTo makes an intent current, at a stage that lasts until one of its slots changes.
func (m *Model) moveTo(intent *runtime.Intent, s stage) {
	m.makeWay(intent)
	if !m.isCurrent(intent) {
		m.begin(intent, 1)
	}
	if isOf(m.agreed, intent.Service()) {
		m.agreed = nil
	}
	if s == agreed {
		m.agreed, s = intent, filling // A yes lasts for one turn.
	}
	m.progress[intent.Service()].reached = s
	for _, taken := range m.takenBy(intent) {
		taken.isSettled = true
	}
}

// argument returns what a call would get for a slot that holds one value.
func argument(intent *runtime.Intent, s *slot) (v runtime.Value, ok bool) {
	switch {
	case s.held.isSet():
		return s.held.value, true
	case s.held.status == runtime.DontCare && !intent.Transactional:
		return v, false
	default:
		return intent.Default(s.Slot)
	}
}

// requires is "Required sometimes" in docs/rules.md.
func (m *Model) requires(intent *runtime.Intent, s *slot) bool {
	conditions := intent.RequiredIf[s.Name]
	for name, text := range conditions {
		described, _ := m.schema.Slot(runtime.SlotKey(intent.Service().Name, name))
		wanted, _ := described.Decode(text)
		other := m.slotOf[described]
		if v, _ := argument(intent, other); v != wanted && !other.wants(wanted) {
			return false
		}
	}
	return len(conditions) > 0 || slices.Contains(intent.RequiredSlots(), s.Slot)
}

func (s *slot) isFilled() bool {
	if s.MaxItems > 0 {
		return s.length() > 0
	}
	return s.held.isSet()
}

// missing returns the first slot or field that keeps an intent from being ready, or nil.
func (m *Model) missing(intent *runtime.Intent) *slot {
	for _, s := range m.takenBy(intent) {
		if (!s.isFilled() && m.requires(intent, s)) || !m.isInOrder(s) {
			return s
		}
		for i := range s.records {
			for _, name := range s.RequiredFields {
				at := slices.IndexFunc(s.Fields, func(field *runtime.Slot) bool { return field.Name == name })
				if field := s.record(i)[at]; !field.isFilled() {
					return field
				}
			}
			if at := slices.IndexFunc(s.record(i), func(field *slot) bool { return !m.isInOrder(field) }); at >= 0 {
				return s.record(i)[at]
			}
		}
	}
	return nil
}
