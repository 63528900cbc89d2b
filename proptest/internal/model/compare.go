package model

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// CompareStep returns an error if a step isn't the model's next.
func (m *Model) CompareStep(got runtime.Step) error {
	want := m.next()
	if got.Kind != want.Kind || got.Slot != want.Slot || got.Intent != want.Intent {
		return fmt.Errorf("the next step should be %s (slot %v, intent %v), and is %s", want.Kind, want.Slot, want.Intent, got)
	}
	if s := m.slotOf[got.Slot]; s != nil {
		return s.compareEntry("the step's value of", s.held, got.Held)
	}
	return nil
}

// Compare returns an error if anything that can be read from a state differs from the model.
func (m *Model) Compare(state runtime.State) error {
	for _, s := range m.slots {
		if err := s.compare(state); err != nil {
			return err
		}
	}
	for _, service := range m.schema.Services() {
		if err := m.compareIntent(state, service); err != nil {
			return err
		}
	}
	active, focus := m.active()
	return errors.Join(
		m.compareChoices(state),
		compareOne("the count of misunderstandings", m.repair.misunderstandings, state.Misunderstandings()),
		compareOne("the turn", m.turn, state.Turn()),
		compareAll("the pending acts", m.pending(), slices.Collect(state.Pending())),
		compareAll("the standing offer", m.standingOffer(), slices.Collect(state.StandingOffer())),
		compareAll("the unfinished calls", m.intentsAt(calling), slices.Collect(state.Unfinished())),
		compareAll("the active services", active, slices.Collect(state.Active())),
		compareOne("the focus", focus, state.Focus()),
		m.CompareStep(state.Next()),
	)
}

// CompareChanges returns an error if an update reported other changes than [Model.Update] did.
func (m *Model) CompareChanges(want []Change, got runtime.Changes) error {
	place := func(c Change) int { return slices.Index(m.slots, m.slotOf[c.Slot]) }
	slices.SortStableFunc(want, func(a, b Change) int { return cmp.Compare(place(a), place(b)) })
	var plain []Change
	for _, c := range got {
		plain = append(plain, Change{c.Slot, c.Outcome, c.Cause, c.From})
	}
	return compareAll("the changes", want, plain)
}

func compareOne[T comparable](what string, want, got T) error {
	if want != got {
		return fmt.Errorf("%s should be %v, not %v", what, want, got)
	}
	return nil
}

func compareAll[T comparable](what string, want, got []T) error {
	if !slices.Equal(want, got) {
		return fmt.Errorf("%s should be %v, not %v", what, want, got)
	}
	return nil
}

func (s *slot) compare(state runtime.State) error {
	if s.isRequested != state.IsRequested(s.Slot) {
		return fmt.Errorf("whether %s is requested should be %t", s, s.isRequested)
	}
	if err := s.compareEntry("the value of", s.held, state.Slot(s.Slot)); err != nil {
		return err
	}
	if s.MaxItems > 0 {
		return s.compareList(state)
	}
	return cmp.Or(
		s.compareEntry("the archive of", s.archive, state.Archived(s.Slot)),
		s.compareEntry("a reference to", s.recall(), state.Recall(s.Slot)),
		s.compareEntry("a link from", s.latest(), state.Latest(s.Slot)),
	)
}

func (s *slot) compareEntry(what string, want belief, e runtime.Entry) error {
	got := belief{status: e.Status(), confidence: e.Confidence(), turn: e.Turn(), ignored: want.ignored}
	if s.MaxItems == 0 {
		got.value, _ = e.Get()
	}
	if got != want || e.IsContested() != (want.ignored >= IgnoredUntilContested) {
		return fmt.Errorf("%s %s should be %s with %d informs ignored, not %s", what, s, want, want.ignored, got)
	}
	return nil
}

func (s *slot) compareList(state runtime.State) error {
	if s.length() == state.Len(s.Slot) && slices.Equal(s.items, slices.Collect(state.Items(s.Slot))) {
		return nil
	}
	var items []string
	for _, item := range s.items {
		items = append(items, fmt.Sprintf("%s (%v)", item, item.Confidence))
	}
	return fmt.Errorf("%s should have the length %d and the items %v", s, s.length(), items)
}

func (m *Model) compareIntent(state runtime.State, service *runtime.Service) error {
	intent := m.current(service)
	if state.Intent(service) != intent {
		return fmt.Errorf("the intent of %s should be %v, not %v", service, intent, state.Intent(service))
	}
	if err := m.compareSequence(state, service); err != nil || intent == nil {
		return err
	}
	var want, got []runtime.Value
	for _, taken := range m.takenBy(intent) {
		if requires := m.requires(intent, taken); requires != state.Requires(intent, taken.Slot) {
			return fmt.Errorf("whether %s requires %s should be %t", intent, taken, requires)
		}
		for _, s := range append([]*slot{taken}, taken.fieldsInUse()...) {
			if v, ok := argument(intent, s); ok && s.MaxItems == 0 {
				want = append(want, v)
			}
		}
	}
	for s, v := range state.Arguments(intent) {
		if !s.IsList() {
			got = append(got, v)
		}
	}
	return compareAll("the arguments of "+intent.Key(), want, got)
}

func (m *Model) compareSequence(state runtime.State, service *runtime.Service) error {
	for _, intent := range service.Intents {
		if state.HasSucceeded(intent) != m.succeeded[intent] {
			return fmt.Errorf("whether %s has succeeded should be %t", intent, m.succeeded[intent])
		}
	}
	var waiting []*runtime.Intent
	if goal := m.progress[service].goal; goal != nil {
		waiting = append(waiting, goal)
	}
	for _, w := range slices.Backward(m.progress[service].interrupted) {
		waiting = append(waiting, w.intent)
	}
	return compareAll("the waiting intents", waiting, slices.Collect(state.Waiting(service)))
}

func (m *Model) compareChoices(state runtime.State) error {
	for _, s := range m.slots {
		want := valuesFor(s, m.candidates)
		if len(want) == 0 && s.hasSeveral {
			want = valuesFor(s, m.offers)
		}
		if got := slices.Collect(state.Choices(s.Slot)); !slices.Equal(want, got) {
			return compareAll("the choices of "+s.Key(), want, got)
		}
	}
	return nil
}

// pending returns the questions and offers that the next turn is read against.
func (m *Model) pending() (acts []runtime.SystemAct) {
	for _, s := range m.where((*slot).awaitsAnswer) {
		if s.isAsked {
			acts = append(acts, s.Ask())
		}
		if s.isReadBack && s.mention.value == (runtime.Value{}) {
			acts = append(acts, s.ConfirmHeld())
		} else if s.isReadBack {
			acts = append(acts, s.Confirm(s.mention.value))
		}
		if s.isJustOffered {
			acts = append(acts, m.offersOf(s)...)
		}
	}
	if m.questions.askedChange {
		for _, intent := range m.intentsAt(declined) {
			acts = append(acts, intent.AskChange())
		}
	}
	if intent := m.questions.offered; intent != nil {
		acts = append(acts, intent.Offer())
	}
	if intent := m.questions.readBack; intent != nil {
		acts = append(acts, intent.Confirm())
	}
	if m.questions.askedMore {
		acts = append(acts, m.schema.AskMore())
	}
	return acts
}

func (m *Model) standingOffer() (acts []runtime.SystemAct) {
	for _, s := range m.where((*slot).standsOnOffer) {
		acts = append(acts, m.offersOf(s)...)
	}
	return acts
}

func (m *Model) offersOf(s *slot) (acts []runtime.SystemAct) {
	for _, v := range m.offeredValues(s) {
		acts = append(acts, s.Offer(v))
	}
	return acts
}
