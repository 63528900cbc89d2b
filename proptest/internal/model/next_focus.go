package model

import (
	"cmp"

	"github.com/dstgen/dstgen/runtime"
)

// A moment is when a service was spoken of. The zero moment is never.
type moment struct {
	turn int
	by   mode
}

// Within a turn, each of these counts as later than the one before.
type mode int

const (
	byValue mode = iota + 1
	byRequest
	byIntent
	byBot
)

func (a moment) compare(b moment) int { return cmp.Or(a.turn-b.turn, int(a.by-b.by)) }

func (m *Model) lastSpokenOf(service *runtime.Service) (last moment) {
	count := func(happened bool, turn int, by mode) {
		if at := (moment{turn, by}); happened && at.compare(last) > 0 {
			last = at
		}
	}
	count(isOf(m.questions.offered, service), m.turn, byBot)
	count(m.current(service) != nil, m.progress[service].turn, byIntent)
	for _, s := range m.slotsOf(service) {
		isQuestioned := s.isRequested || s.isUnclear
		count(!s.held.isUnset(), s.held.turn, byValue)
		count(s.awaitsAnswer(), m.turn, byBot)
		count(isQuestioned, m.turn, byRequest)
		count(s.isOnOffer && !isQuestioned, s.mention.turn, byBot)
	}
	return last
}

// active returns the services that are in play, and the one that was spoken of last.
func (m *Model) active() (all []*runtime.Service, focus *runtime.Service) {
	var latest moment
	for _, service := range m.schema.Services() {
		at := m.lastSpokenOf(service)
		if at != (moment{}) {
			all = append(all, service)
		}
		if at.compare(latest) > 0 {
			focus, latest = service, at
		}
	}
	return all, focus
}
