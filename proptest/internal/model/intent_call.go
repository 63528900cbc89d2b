package model

import (
	"strconv"
	"strings"

	"github.com/dstgen/dstgen/runtime"
)

// A CallID tells apart the calls of a conversation, as their keys must. No call has the zero CallID.
type CallID int

// A callOrigin is all that a call's key may depend on.
type callOrigin struct {
	previous  CallID
	started   int // The user last asked for the intent in this turn.
	arguments string
}

// A lastCall is what a service remembers of its latest call.
type lastCall struct {
	id CallID

	// These are zero unless the call was taken as a step.
	intent    *runtime.Intent
	arguments string
	turn      int
	isOpen    bool // No outcome has come yet.
}

// Call returns the call that an intent has made, or else the one that it would make now.
func (m *Model) Call(intent *runtime.Intent) CallID {
	p := m.progress[intent.Service()]
	isOfOther := p.last.intent != nil && p.last.intent != intent
	switch {
	case m.yieldsToOpenCall(intent), m.hasCall(intent) && isOfOther:
		return m.idOf(callOrigin{previous: p.last.id, started: p.turn})
	case m.hasCall(intent), m.repeatsOpenCall(intent):
		return p.last.id
	case !m.isCurrent(intent) && p.last.intent == intent:
		return p.last.id
	default:
		return m.idOf(callOrigin{p.last.id, p.turn, m.describeArguments(intent)})
	}
}

func (m *Model) idOf(origin callOrigin) CallID {
	if m.callIDs[origin] == 0 {
		m.callIDs[origin] = CallID(len(m.callIDs) + 1)
	}
	return m.callIDs[origin]
}

// repeatsOpenCall reports whether an intent has the very arguments of its call that has no outcome yet.
func (m *Model) repeatsOpenCall(intent *runtime.Intent) bool {
	last := m.progress[intent.Service()].last
	return last.isOpen && last.intent == intent && last.arguments == m.describeArguments(intent)
}

// yieldsToOpenCall reports whether an intent is a search, and a transaction of its service awaits an outcome.
func (m *Model) yieldsToOpenCall(intent *runtime.Intent) bool {
	last := m.progress[intent.Service()].last
	return !intent.Transactional && last.isOpen && last.intent.Transactional
}

// rememberCall makes a call its service's last, unless the outcome of a transaction would then be lost.
func (m *Model) rememberCall(intent *runtime.Intent, call lastCall) {
	if !m.yieldsToOpenCall(intent) {
		m.progress[intent.Service()].last = call
	}
}

func (m *Model) describeArguments(intent *runtime.Intent) string {
	words := []string{intent.Key()}
	for _, taken := range m.takenBy(intent) {
		for _, s := range append([]*slot{taken}, taken.fieldsInUse()...) {
			if v, ok := argument(intent, s); ok {
				words = append(words, s.Key(), v.Text(), strconv.Itoa(s.length()))
			}
			for _, item := range s.items {
				words = append(words, item.Value.Text(), strconv.FormatBool(item.Excluded))
			}
		}
	}
	return strings.Join(words, "\x00")
}
