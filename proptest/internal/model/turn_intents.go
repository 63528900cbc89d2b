package model

import (
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// This part of the model is what a turn does to intents, with "Between services" in docs/tracking.md.

// isOutweighed reports whether a start or a cancel is too weak to undo the intent that is under way.
func (t *turn) isOutweighed(h runtime.Hypothesis) bool {
	p := t.progress[h.Intent().Service()]
	isUnderWay := p.intent != nil && !p.reached.hasCall()
	return isUnderWay && h.Confidence() < t.settings.OverwriteRatio()*p.confidence
}

// answerAboutIntents reads a yes or a no to an offered intent, to "What shall I change?" or to "Anything else?"
func (t *turn) answerAboutIntents() {
	switch offered := t.asked.offered; {
	case !t.saysYes() && !t.saysNo():
	case offered != nil && t.saysYes():
		if _, namesOne := t.starts[offered.Service()]; !namesOne {
			t.starts[offered.Service()] = offered.Start(t.answer.Confidence())
		}
	case offered != nil:
		t.endIfCalled(offered.Service())
	case t.asked.askedChange:
		for _, intent := range t.intentsAt(declined) {
			wouldBeCalled := resumes(intent.Service()) && intent.Transactional && intent.SkipConfirm
			if !wouldBeCalled || (t.saysYes() && t.isSure(t.answer)) {
				t.progress[intent.Service()].reached = filling
			}
		}
	case t.asked.askedMore && t.saysNo() && t.lastCalled != nil:
		t.endIfCalled(t.lastCalled.Service())
	}
}

// applyStarts finds all that links bring before it stores any, so that the order of the intents doesn't matter.
func (t *turn) applyStarts(old map[*slot]contents) {
	carried := map[*slot]*proposal{}
	for _, service := range t.schema.Services() {
		h, hasStart := t.starts[service]
		if !hasStart || !t.start(h) {
			continue
		}
		for _, s := range t.takenBy(h.Intent()) {
			said := t.of(s)
			isDisputed := said.deniesAny || said.denial != nil || said.isUnclear
			if p := t.linkedValue(s); p != nil && s.held.isUnset() && !isDisputed {
				carried[s] = p
			}
		}
	}
	for _, service := range t.schema.Services() {
		if h, hasStart := t.starts[service]; hasStart {
			t.retryNeed(h.Intent())
		}
	}
	for s, p := range carried {
		old[s] = s.contents
		s.store(p.belief, t.turn)
		t.about(s).isCarried = true
		t.changes = append(t.changes, Change{s.Slot, runtime.Carried, p.cause, p.from})
	}
}

// start reports whether an intent begins.
func (t *turn) start(h runtime.Hypothesis) bool {
	intent := h.Intent()
	p := t.progress[intent.Service()]
	switch {
	case p.goal == intent:
		p.turn = t.turn
		return false
	case p.intent == intent && intent.Transactional && t.stageOf(intent) == calling:
		return false
	case p.intent == intent && !p.reached.hasCall():
		p.turn, p.confidence, p.reached = t.turn, max(p.confidence, h.Confidence()), filling
		return false
	case t.isOutweighed(h):
		return false
	}
	for _, s := range t.where(func(s *slot) bool { return takes(p.intent, s) && !t.speaksOf(s) }) {
		// The doubts of the intent that is replaced are left behind.
		s.isSettled = s.isSettled || slices.ContainsFunc(s.parts(), (*slot).isWeak)
	}
	wanted := t.wanted(intent.Service())
	p.goal = nil
	if intent != wanted && LeadsTo(intent, wanted) {
		p.goal = wanted
	}
	t.noteOutcome(intent, false) // To do it again is to take back its last success.
	t.begin(intent, h.Confidence())
	return true
}

// linkedValue returns what a slot's links give it, or nil. The latest source wins, and then the one that is listed first.
func (m *Model) linkedValue(s *slot) (best *proposal) {
	limit := s.CarryConfidence.Or(s.threshold * DoubtfulShare)
	for _, key := range s.CarryFrom {
		from, _ := m.schema.Slot(key)
		b, ok := m.slotOf[from].latest().copyTo(s, limit)
		if ok && b.isSet() && (best == nil || b.turn > best.turn) {
			best = &proposal{b, runtime.CauseLink, from}
		}
	}
	return best
}

// answerReadBackOfIntent counts a yes or a no only if it is sure, and comes with nothing that differs.
func (t *turn) answerReadBackOfIntent() {
	intent := t.asked.readBack
	if intent == nil || !t.isCurrent(intent) || !t.isSure(t.answer) {
		return
	}
	switch {
	case slices.ContainsFunc(t.takenBy(intent), t.differsFromReadBack):
	case t.saysNo():
		t.moveTo(intent, declined)
	case t.saysYes() && !t.hasReservation && !t.opposes(intent):
		t.moveTo(intent, agreed)
	}
}

// opposes reports whether the turn has a sure no, or tries however weakly to cancel or replace an intent.
func (t *turn) opposes(intent *runtime.Intent) bool {
	return t.says(func(h runtime.Hypothesis) bool {
		switch h.Kind() {
		case runtime.UserNo:
			return t.isSure(h)
		case runtime.UserCancel:
			return LeadsTo(intent, h.Intent())
		case runtime.UserStart:
			return !LeadsTo(intent, h.Intent()) && isOf(h.Intent(), intent.Service())
		default:
			return false
		}
	})
}

// differsFromReadBack reports whether the turn changed an argument, or tried to. A yes that stores a default doesn't.
func (t *turn) differsFromReadBack(s *slot) bool {
	said := t.of(s)
	isDisputed := said.isUnclear || said.denial != nil || said.refutesBot
	hasChanged := !s.isSettled && !said.isAgreed
	return isDisputed || hasChanged || said.isAltered || t.proposesOther(s, s.held)
}
