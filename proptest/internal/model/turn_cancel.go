package model

import "github.com/dstgen/dstgen/runtime"

func (t *turn) applyCancels() {
	for _, h := range t.said {
		switch intent := h.Intent(); {
		case h.Kind() != runtime.UserCancel || t.isOutweighed(h):
		case t.isCurrent(intent) || t.progress[intent.Service()].goal == intent:
			t.abandon(intent.Service())
		case t.placeOf(intent) >= 0:
			t.cancelInterrupted(intent)
		}
	}
}

// abandon ends a service's intent, with those that wait for it to succeed and the one that it alone waits for.
func (t *turn) abandon(service *runtime.Service) {
	current, awaited := t.current(service), t.awaited(service)
	t.endWithQuestions(service)
	isStillAwaited := false
	for _, other := range t.schema.Services() {
		if current != nil && t.awaited(other) == current {
			t.endWithQuestions(other)
		}
		isStillAwaited = isStillAwaited || t.awaited(other) == awaited
	}
	if awaited != nil && !isStillAwaited && t.wanted(awaited.Service()) == awaited {
		t.endWithQuestions(awaited.Service())
	}
}

func (t *turn) endWithQuestions(service *runtime.Service) {
	p, successor := t.progress[service], t.starts[service].Intent()
	t.saveWaiting(service)
	for _, intent := range []*runtime.Intent{p.intent, p.goal} {
		for _, s := range t.where(func(s *slot) bool { return takes(intent, s.whole()) && !takes(successor, s.whole()) }) {
			t.dropQuestions(s)
		}
	}
	t.leave(service)
}

func (t *turn) dropQuestions(s *slot) {
	s.isUnclear = false
	if s.isContested() {
		s.held.ignored = 0
	}
	if !s.isWeak() {
		return
	}
	if linked := t.linkedValue(s); linked != nil && s.held.isSame(linked.belief) && !t.speaksOf(s) {
		t.note(s, runtime.Denied, runtime.CauseCancel)
		s.empty()
		return
	}
	s.whole().isSettled = true
}

// endIfCalled follows a no to more of the same. What needs an intent that has failed ends with it, or would begin it again.
func (t *turn) endIfCalled(service *runtime.Service) {
	switch p := t.progress[service]; {
	case !t.hasCall(p.intent):
	case t.hasFailed(p.intent):
		t.abandon(service)
	case p.goal == nil:
		t.endAndSave(service)
	}
}
