package model

import (
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

var statusOf = map[runtime.UserKind]runtime.Status{
	runtime.UserInform:   runtime.Set,
	runtime.UserDeny:     runtime.Set,
	runtime.UserDontCare: runtime.DontCare,
	runtime.UserUnknown:  runtime.Unknown,
}

// gather notes what the user said outright, and changes nothing.
func (t *turn) gather() {
	for _, h := range t.said {
		t.gatherShape(h)
	}
	for _, h := range t.said {
		switch h.Kind() {
		case runtime.UserYes, runtime.UserNo:
			t.answer = stronger(t.answer, h)
		case runtime.UserSelect:
			t.selection = stronger(t.selection, h)
		case runtime.UserCancel, runtime.UserCourtesy:
			t.hasPoint = true
		case runtime.UserStart:
			service := h.Intent().Service()
			t.starts[service] = stronger(t.starts[service], h)
		}
		if s := t.slotOf[h.Slot()]; s != nil {
			t.gatherAbout(s, h)
		}
	}
}

// stronger returns the later of two equals.
func stronger(earlier, later runtime.Hypothesis) runtime.Hypothesis {
	if earlier.Confidence() > later.Confidence() {
		return earlier
	}
	return later
}

func (t *turn) gatherAbout(s *slot, h runtime.Hypothesis) {
	t.corrects = t.corrects || (h.Kind() != runtime.UserRequest && !t.isNoise(h))
	if t.leavesGap(s) {
		t.about(s.list).isUnclear = true
		return
	}
	switch h.Kind() {
	case runtime.UserInform, runtime.UserDontCare, runtime.UserUnknown:
		t.propose(s, proposal{belief: t.beliefOf(s, h), cause: runtime.CauseSaid})
	case runtime.UserSameAs:
		if b, ok := t.slotOf[h.Source()].recall().copyTo(s, h.Confidence()); ok {
			t.propose(s, proposal{b, runtime.CauseReference, h.Source()})
		} else {
			t.about(s).isUnclear = true
		}
	case runtime.UserDeny:
		t.about(s).deniesAny, t.hasPoint = true, true
		t.deny(s, t.beliefOf(s, h), runtime.CauseSaid)
	case runtime.UserUnclear:
		t.gatherUnclear(s, h)
	case runtime.UserAdjust:
		t.gatherAdjustment(s, h)
	case runtime.UserRequest, runtime.UserAdd:
		t.hasPoint = true
	case runtime.UserRemove:
		t.gatherRemove(s, h)
	}
}

// beliefOf puts a guess below the confirm threshold, unless the bot has suggested that value or it is a candidate.
func (t *turn) beliefOf(s *slot, h runtime.Hypothesis) belief {
	v, _ := h.Value()
	b := belief{status: statusOf[h.Kind()], value: v, confidence: h.Confidence()}
	isBacked := t.isSuggested(s, v) || slices.Contains(t.candidates, choice{s, v})
	if h.IsGuess() && !isBacked {
		b.confidence = min(b.confidence, s.threshold*DoubtfulShare)
	}
	return b
}

func (t *turn) gatherRemove(s *slot, h runtime.Hypothesis) {
	switch about := t.about(s); {
	case h.Confidence() < s.threshold || h.Record() >= s.records:
		about.isUnclear = true
	case h.Record() >= 0:
		about.removed, t.hasPoint = with(about.removed, h.Record()), true
	default:
		about.isEmptied, about.refutesBot, t.hasPoint = true, true, true
	}
}

// propose keeps the strongest value for a slot, and the later of two equals.
func (t *turn) propose(s *slot, p proposal) {
	switch {
	case s.HasRecords():
		t.proposeToRecords(s, p)
	case s.IsList():
		t.proposeToList(s, p)
	default:
		t.proposeValue(s, p)
	}
}

// proposesOther reports whether the turn gives a slot a value that differs from some other.
func (t *turn) proposesOther(s *slot, b belief) bool {
	p := t.of(s).proposal
	return p != nil && !p.isSame(b)
}

func (t *turn) deny(s *slot, b belief, cause runtime.Cause) {
	about := t.about(s)
	about.refutesBot = about.refutesBot || s.mentions(b)
	about.deniesFaint = about.deniesFaint || s.faint.isSame(b)
	if s.hasSeveral && slices.Contains(t.offers, choice{s, b.value}) {
		about.deniedOffers = append(about.deniedOffers, b.value)
	}
	switch {
	case s.MaxItems > 0:
		t.denyInList(s, b, cause)
	case s.held.isSame(b):
		if about.denial == nil {
			about.denial = &denial{belief: b, cause: cause}
		}
		about.denial.amount += float64(b.confidence)
		about.deniesDoubt = s.isWeak()
	}
}

// requested returns the slots that the user asks for.
func (t *turn) requested() (slots []*slot) {
	for _, h := range t.said {
		if s := t.slotOf[h.Slot()]; h.Kind() == runtime.UserRequest && !t.leavesGap(s) {
			slots = append(slots, s)
		}
	}
	return slots
}

func (t *turn) says(test func(runtime.Hypothesis) bool) bool {
	return slices.ContainsFunc(t.said, test)
}
