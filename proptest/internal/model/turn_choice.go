package model

import (
	"cmp"
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

func (s *slot) isOfferedSeveral() bool { return s.hasSeveral }

// gatherUnclear notes the readings of ambiguous words. An offer of just one of them settles it.
func (t *turn) gatherUnclear(s *slot, h runtime.Hypothesis) {
	readings := slices.Collect(h.Candidates())
	onOffer := slices.DeleteFunc(slices.Clone(readings), func(v runtime.Value) bool { return !s.isOnOffer || !t.isSuggested(s, v) })
	if len(onOffer) == 1 && !t.deniesValue(s, onOffer[0]) {
		t.proposeChoice(s, onOffer[0], h.Confidence())
		return
	}
	t.about(s).isUnclear = true
	if len(readings) > 0 {
		t.about(s).isAmbiguous = true
		t.hasPoint = t.hasPoint || !t.hasCandidates(s) // To be as vague again is to get nowhere.
		t.addReadings(s, readings)
	}
}

func (t *turn) deniesValue(s *slot, v runtime.Value) bool {
	return t.says(func(h runtime.Hypothesis) bool {
		denied, _ := h.Value()
		return h.Kind() == runtime.UserDeny && h.Slot() == s.Slot && denied == v
	})
}

func (t *turn) addReadings(s *slot, values []runtime.Value) {
	for _, v := range values {
		if len(t.readings) < mostChoices && !slices.Contains(t.readings, choice{s, v}) {
			t.readings = append(t.readings, choice{s, v})
		}
	}
}

func (t *turn) proposeChoice(s *slot, v runtime.Value, confidence float32) {
	t.propose(s, proposal{belief: belief{status: runtime.Set, value: v, confidence: confidence}, cause: runtime.CauseChoice})
}

// slotWithCandidates returns the slot whose candidates an answer is about, or nil.
func (t *turn) slotWithCandidates() *slot {
	asked, ambiguous := t.where(func(s *slot) bool { return s.isAsked }), t.where(t.hasCandidates)
	switch {
	case len(asked) == 1 && t.hasCandidates(asked[0]):
		return asked[0]
	case len(ambiguous) == 1 && !t.isWaiting() && t.first((*slot).isOfferedSeveral) == nil:
		return ambiguous[0]
	default:
		return nil
	}
}

// chooseCandidate reads an answer to "6 am or 6 pm?"
func (t *turn) chooseCandidate() {
	if len(t.candidates) == 0 {
		return
	}
	switch s, number := t.slotWithCandidates(), t.selection.Choice(); {
	case s == nil:
	case number != 0:
		if v, ok := pick(valuesFor(s, t.candidates), number); ok && !t.hasNoRecord(s) && !t.deniesValue(s, v) {
			t.proposeChoice(s, v, t.selection.Confidence())
		} else {
			t.about(s).isUnclear = true
		}
		t.selection = runtime.Hypothesis{}
	case t.saysNo() && s.isAsked && !t.corrects:
		t.about(s).isUnclear, t.about(s).deniesAny, t.hasPoint = true, true, true
	}
}

// chooseOffer narrows an offer of several values to those that the user picked. The turn then takes it like any other.
func (t *turn) chooseOffer() {
	if number := t.selection.Choice(); number != 0 {
		t.chooseByNumber(number)
		return
	}
	for _, s := range t.where((*slot).isOfferedSeveral) {
		p := t.of(s).proposal
		if s.hasSeveral && p != nil && p.confidence >= s.threshold && slices.Contains(t.offers, choice{s, p.value}) {
			t.chooseByValue(s, p.belief)
		}
	}
}

func (t *turn) chooseByNumber(number int) {
	several := t.where((*slot).isOfferedSeveral)
	if !t.namesAnOption(number, several) {
		if s := cmp.Or(t.first((*slot).isOfferedSeveral), t.first((*slot).standsOnOffer)); s != nil {
			t.about(s).isUnclear = true
		}
		t.selection, t.hasReservation = runtime.Hypothesis{}, true
		if t.saysYes() && t.first(func(s *slot) bool { return s.isJustOffered }) != nil {
			t.answer = runtime.Hypothesis{} // "Yes, the third" agrees to no other.
		}
		return
	}
	for _, s := range several {
		v, _ := t.pickOffer(s, number)
		t.narrow(s, v)
	}
	t.overruleNo()
}

// namesAnOption is false if the slots that were offered several values don't go together.
func (t *turn) namesAnOption(number int, several []*slot) bool {
	if len(several) == 0 {
		return t.first((*slot).standsOnOffer) != nil && (number == 1 || number == -1)
	}
	first := several[0]
	return !slices.ContainsFunc(several, func(s *slot) bool {
		_, ok := t.pickOffer(s, number)
		hasAsMany := len(valuesFor(s, t.offers)) == len(valuesFor(first, t.offers)) || (t.isCut && t.goInPairs(s, first))
		return !ok || !hasAsMany || s.Service() != first.Service()
	})
}

// chooseByValue takes a value, and those of other slots that were offered with it alone.
func (t *turn) chooseByValue(s *slot, chosen belief) {
	for _, other := range t.where((*slot).isOfferedSeveral) {
		if other == s || other.Service() != s.Service() || t.isCut || !t.goInPairs(s, other) {
			continue
		}
		var partners []runtime.Value
		for i, v := range valuesFor(s, t.offers) {
			if v == chosen.value {
				partners = append(partners, valuesFor(other, t.offers)[i])
			}
		}
		if len(slices.Compact(partners)) == 1 {
			t.narrow(other, partners[0])
		}
	}
	t.narrow(s, chosen.value)
	t.selection = stronger(t.selection, t.schema.Select(chosen.confidence))
	t.overruleNo()
}

// narrow makes one of a slot's offered values the only one.
func (t *turn) narrow(s *slot, v runtime.Value) {
	s.mention.value, s.hasSeveral, s.isTold = v, false, true
	t.about(s).refutesBot = slices.Contains(t.of(s).deniedOffers, v)
	t.hasPoint = true
}

// overruleNo reads "no, the second one" as a choice, and not as a refusal of it.
func (t *turn) overruleNo() {
	if t.saysNo() && t.first(func(s *slot) bool { return s.isReadBack }) == nil {
		t.answer = runtime.Hypothesis{}
	}
}

// refusesChoices reports whether the turn says no to a slot's several offers, or to one of them.
func (t *turn) refusesChoices(s *slot) bool {
	return s.hasSeveral && (len(t.of(s).deniedOffers) > 0 || (t.saysNo() && s.isAsked))
}

// askAfterRefusal has the slot of a refused offer of several asked for, unless the user has said what they want instead.
func (t *turn) askAfterRefusal() {
	namesAnother := t.first(func(s *slot) bool { return t.of(s).proposal != nil || (len(t.of(s).edits) > 0 && t.corrects) }) != nil
	if s := t.first((*slot).isOfferedSeveral); s != nil && !namesAnother && len(t.starts) == 0 {
		t.about(s).isUnclear = true
	}
}

// keepCandidates keeps those that the user has yet to pick from: the answer wasn't understood, or the bot asked about another first.
func (t *turn) keepCandidates(isUnderstood bool) {
	if len(t.candidates) == 0 {
		return
	}
	firstAsked := t.first(func(s *slot) bool { return s.isAsked })
	for _, s := range t.where(t.hasCandidates) {
		said := t.of(s)
		isSettled := said.givesValue() || said.isAmbiguous || said.deniesAny || said.isEmptied || t.isLeaving(s)
		isStillOpen := firstAsked != nil && firstAsked.isUnclear
		if s.isAsked {
			isStillOpen = !isUnderstood || said.isUnclear
		}
		if isStillOpen && !isSettled {
			t.about(s).isUnclear = true
			t.addReadings(s, valuesFor(s, t.candidates))
		}
	}
}

// storeCandidates keeps all of a slot's readings or none, since a part of them would mislead.
func (t *turn) storeCandidates() {
	t.candidates = nil
	t.dropEnded()
	for _, c := range t.readings {
		stillNeeded := len(valuesFor(c.slot, t.readings)) - len(valuesFor(c.slot, t.candidates))
		if c.slot.isUnclear && stillNeeded <= t.room() {
			t.candidates = append(t.candidates, c)
		}
	}
}
