package bot

import (
	"fmt"
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// An agenda says which intents are held up, so that the bot can explain a change of subject.
type agenda struct {
	waiting []*runtime.Intent                   // These were interrupted, or need another first.
	needed  map[*runtime.Intent]*runtime.Intent // Each key has to succeed next for the sake of its value.
}

func agendaOf(state runtime.State) agenda {
	a := agenda{needed: map[*runtime.Intent]*runtime.Intent{}}
	for service := range state.Active() {
		a.waiting = slices.AppendSeq(a.waiting, state.Waiting(service))
		wanted := wantedOf(state, service)
		if unmet := unmetNeeds(state, wanted); len(unmet) > 0 {
			a.waiting = append(a.waiting, wanted)
			a.needed[unmet[len(unmet)-1]] = wanted
		}
	}
	return a
}

// underWay returns a service's current intent and those that wait, in their order.
func underWay(state runtime.State, service *runtime.Service) (intents []*runtime.Intent) {
	if in := state.Intent(service); in != nil {
		intents = append(intents, in)
	}
	return slices.AppendSeq(intents, state.Waiting(service))
}

// wantedOf returns a service's current intent, or the one for whose sake that runs. It may be nil.
func wantedOf(state runtime.State, service *runtime.Service) *runtime.Intent {
	current := state.Intent(service)
	for next := range state.Waiting(service) {
		if slices.Contains(unmetNeeds(state, next), current) {
			return next
		}
	}
	return current
}

// unmetNeeds returns the intents that have yet to succeed before one, which may be nil. The last runs first.
func unmetNeeds(state runtime.State, in *runtime.Intent) (unmet []*runtime.Intent) {
	for ; in != nil && in.Needed() != nil && !state.HasSucceeded(in.Needed()); in = in.Needed() {
		unmet = append(unmet, in.Needed())
	}
	return unmet
}

// announce says why the bot has come to an intent that the user didn't just ask for. The intent may be nil.
func (t *turn[S]) announce(in *runtime.Intent) {
	now := agendaOf(t.state)
	switch wanted := now.needed[in]; {
	case wanted != nil && t.agenda.needed[in] == nil:
		t.add(fmt.Sprintf(t.words.Statements.NeedsFirst, t.words.Task(wanted), t.words.Task(in)))
	case slices.Contains(t.agenda.waiting, in) && !slices.Contains(now.waiting, in):
		t.add(t.words.About(t.words.Statements.Resumed, in))
	}
	// What else has come free is announced at its own step.
	for _, other := range t.agenda.waiting {
		if other != in {
			now.waiting = append(now.waiting, other)
		}
	}
	t.agenda = now
}
