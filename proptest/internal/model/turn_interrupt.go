package model

import "github.com/dstgen/dstgen/runtime"

// interrupt sets aside the intents that the turn's starts would replace. The turn's values are for the new intents.
func (t *turn) interrupt() {
	for _, service := range t.schema.Services() {
		if !resumes(service) {
			continue
		}
		start := t.strongestStart(service)
		intent, wanted := start.Intent(), t.wanted(service)
		if intent == nil || t.isCurrent(intent) || t.isOutweighed(start) {
			continue
		}
		isOnTheWay := LeadsTo(intent, wanted) || LeadsTo(wanted, intent)
		othersWait, wantedWaits := len(t.progress[service].interrupted) > 0, !t.cancelsWanted(service)
		if isOnTheWay || (!wantedWaits && !othersWait) {
			continue
		}
		if wanted != nil || othersWait {
			t.switchTo(intent, wantedWaits)
		}
		if !t.isCurrent(intent) {
			t.clearSharedSlots(intent)
		}
	}
}

// strongestStart returns the start that a service will follow, which may be a yes to an offered intent.
func (t *turn) strongestStart(service *runtime.Service) (start runtime.Hypothesis) {
	var answer runtime.Hypothesis
	for _, h := range t.said {
		switch kind := h.Kind(); {
		case kind == runtime.UserStart && isOf(h.Intent(), service):
			start = stronger(start, h)
		case kind == runtime.UserYes || kind == runtime.UserNo:
			answer = stronger(answer, h)
		}
	}
	if start.Intent() == nil && answer.Kind() == runtime.UserYes && isOf(t.questions.offered, service) {
		return t.questions.offered.Start(answer.Confidence())
	}
	return start
}

func (t *turn) cancelsWanted(service *runtime.Service) bool {
	return t.says(func(h runtime.Hypothesis) bool {
		isAboutIt := isOf(h.Intent(), service) && (t.isCurrent(h.Intent()) || h.Intent() == t.wanted(service))
		return h.Kind() == runtime.UserCancel && isAboutIt && !t.isOutweighed(h)
	})
}

// moveOn ends an interruption that is over. One that failed had this turn in which to be put right.
func (t *turn) moveOn() {
	for _, intent := range t.intents() {
		if p := t.progress[intent.Service()]; p.goal == nil && len(p.interrupted) > 0 && t.isOver(intent) {
			t.endAndSave(intent.Service())
		}
	}
	for _, service := range t.schema.Services() {
		if resumed := t.resumeLast(service); resumed != nil && t.holdsBack(resumed) {
			t.moveTo(resumed, declined)
		}
	}
	t.giveTurns()
}

// holdsBack reports whether a transaction that has just come back would be called, though the turn may have been against it.
func (t *turn) holdsBack(resumed *runtime.Intent) bool {
	isAgainst := func(h runtime.Hypothesis) bool {
		return h.Kind() == runtime.UserCancel || (h.Kind() == runtime.UserNo && t.isSure(h))
	}
	return resumed.Transactional && t.isDue(resumed) && (t.hasReservation || t.says(isAgainst))
}
