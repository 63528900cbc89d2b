package model

import "github.com/dstgen/dstgen/runtime"

// This part of the model is "Calls" in docs/tracking.md.

func (m *Model) takeCall(intent *runtime.Intent) {
	call := lastCall{id: m.Call(intent), intent: intent, arguments: m.describeArguments(intent), turn: m.turn, isOpen: true}
	m.moveToCall(intent, calling)
	m.rememberCall(intent, call)
}

// moveToCall also withdraws a read-back, since a yes to that would make the call again.
func (m *Model) moveToCall(intent *runtime.Intent, s stage) {
	m.moveTo(intent, s)
	m.lastCalled = intent
	if m.questions.readBack != intent {
		return
	}
	m.questions.readBack = nil
	for _, taken := range m.takenBy(intent) {
		taken.isReadBack = false
	}
}

// sayOutcome records how a call went. The id is zero if the bot didn't name the call.
func (m *Model) sayOutcome(intent *runtime.Intent, id CallID, succeeded bool) {
	last := m.progress[intent.Service()].last
	isNamed := id != 0
	meansLast := id == last.id || (!isNamed && !m.isDue(intent))
	switch {
	case last.intent == intent && meansLast:
		m.closeLastCall(intent, succeeded)
	case !isNamed || id == m.Call(intent):
		// The bot has made the call without taking it as a step.
		m.rememberCall(intent, lastCall{id: m.Call(intent)})
		m.noteOutcome(intent, succeeded)
		m.finish(intent, succeeded, m.turn)
	}
}

// closeLastCall applies the outcome of the call that a service last took as a step, however late it comes.
func (m *Model) closeLastCall(intent *runtime.Intent, succeeded bool) {
	p := m.progress[intent.Service()]
	isFirstOutcome := p.last.isOpen
	isAboutToRepeat := m.isCurrent(intent) && m.repeatsOpenCall(intent)
	usesUpValues := succeeded && archives(intent)
	p.last.isOpen = false
	switch {
	case m.hasCall(intent) && (isFirstOutcome || usesUpValues):
		m.noteOutcome(intent, succeeded)
		m.finish(intent, succeeded, p.last.turn)
	case m.hasCall(intent) && succeeded: // A retry has worked after a failure.
		m.noteOutcome(intent, succeeded)
		m.moveOnFrom(intent)
	case isAboutToRepeat && succeeded:
		m.noteOutcome(intent, succeeded)
		m.finish(intent, succeeded, m.turn)
	case !isFirstOutcome || !usesUpValues:
	case p.intent == nil:
		m.finish(intent, succeeded, p.last.turn)
	case p.intent != intent:
		m.archiveBeside(p.intent, intent, p.last.turn)
	}
}

func archives(intent *runtime.Intent) bool { return intent.Transactional && !intent.KeepSlots }

// finish ends the call that an intent made in some turn. What the user has said since is no part of it.
func (m *Model) finish(intent *runtime.Intent, succeeded bool, turn int) {
	m.makeWay(intent)
	m.saveWaiting(intent.Service())
	slots := m.slotsOf(intent.Service())
	usesUpValues := succeeded && archives(intent)
	for _, s := range slots {
		isPartOfCall := s.list == nil && (s.isSettled || !s.wasGivenAfter(turn))
		if usesUpValues && isPartOfCall && !m.outlivesCall(s) {
			s.moveToArchive()
		}
	}
	m.moveToCall(intent, called)
	for _, s := range slots {
		if succeeded && intent.Transactional && !s.isJustOffered {
			s.endOffer()
		}
		s.isSettled = s.isSettled && !usesUpValues
	}
	if usesUpValues {
		m.end(intent.Service())
	}
	if succeeded {
		m.moveOnFrom(intent)
	}
}

func (m *Model) outlivesCall(s *slot) bool { return s.Keep || m.isTakenByGoal(s) }

// archiveBeside archives those values of a late success that the service's current intent doesn't need.
func (m *Model) archiveBeside(current, ended *runtime.Intent, turn int) {
	isFinishedSearch := !current.Transactional && m.stageOf(current) == called
	for _, s := range m.takenBy(ended) {
		_, isAwaited := m.lastOwner(s)
		isNeeded := (takes(current, s) && !isFinishedSearch) || m.outlivesCall(s) || isAwaited
		if !isNeeded && !s.wasGivenAfter(turn) {
			s.moveToArchive()
		}
	}
	if isFinishedSearch {
		m.moveTo(current, called)
	}
}
