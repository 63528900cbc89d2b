package proptest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/runtime"
)

// A round is a [Turn] in which the bot may do more than speak. [Check] plays these.
type round struct {
	bot      []move
	user     []runtime.Hypothesis
	isProbed bool // The probes, which are slow, go on from this round.
}

// A move is one thing that the bot does. It makes sense in any state, so that shrinking may drop what came before it.
type move struct {
	kind    moveKind
	acts    []runtime.SystemAct
	intent  *runtime.Intent
	service *runtime.Service

	callsSince int // The bot has taken this many calls since the one that it reports.
	succeeded  bool
}

type moveKind int

const (
	speak moveKind = iota
	takeNextStep
	reportTakenCall
	reportOwnCall // The bot names a call that it needn't have taken as a step.
	resetService
)

func speaking(acts ...runtime.SystemAct) move { return move{kind: speak, acts: acts} }

// A deed is what a move comes to in some state.
type deed struct {
	acts  []runtime.SystemAct
	step  runtime.Step // The bot takes this step, unless it is to wait.
	call  runtime.Call // The step makes this call, or the act is its outcome.
	reset *runtime.Service
}

func (d deed) apply(state runtime.State) error {
	if d.reset != nil {
		state.ResetService(d.reset)
		return nil
	}
	if len(d.acts) > 0 {
		return state.Say(d.acts...)
	}
	return state.Take(d.step)
}

func (d deed) namesCall() bool { return d.call != runtime.Call{} }

func (d deed) String() string {
	const keyDigits = 6
	text := list(d.acts)
	switch {
	case d.reset != nil:
		text = "resets " + d.reset.Name
	case len(d.acts) == 0:
		text = "takes the step " + d.step.String()
	}
	if d.namesCall() {
		text += " with the key " + d.call.Key("")[:keyDigits]
	}
	return text
}

// asActs returns the system acts that come closest to the deed, and whether they do just the same.
func (d deed) asActs() (_ []runtime.SystemAct, isExact bool) {
	if act, ok := questionOf(d.step); ok {
		return []runtime.SystemAct{act}, true
	}
	return d.acts, d.step.Kind == runtime.StepWait && d.reset == nil && !d.namesCall()
}

// questionOf returns the system act that a step amounts to, if there is one.
func questionOf(step runtime.Step) (_ runtime.SystemAct, ok bool) {
	switch step.Kind {
	case runtime.StepAsk, runtime.StepAskAgain:
		return step.Slot.Ask(), true
	case runtime.StepConfirm:
		return step.Slot.ConfirmHeld(), true
	case runtime.StepConfirmIntent:
		return step.Intent.Confirm(), true
	case runtime.StepAskChange:
		return step.Intent.AskChange(), true
	default:
		return runtime.SystemAct{}, false
	}
}

// A callLog has the calls that the bot has taken as steps, so that it can report on them later.
type callLog []runtime.Call

// deedOf returns what a move comes to in a state, and logs any call that it takes.
func (log *callLog) deedOf(m move, state runtime.State) (d deed) {
	switch m.kind {
	case speak:
		d.acts = m.acts
	case takeNextStep:
		d.step = state.Next()
		if d.step.Kind == runtime.StepCall {
			d.call = state.Call(d.step.Intent)
			*log = append(*log, d.call)
		}
	case reportTakenCall:
		if m.callsSince < len(*log) {
			d = outcomeOf((*log)[len(*log)-1-m.callsSince], m.succeeded)
		}
	case reportOwnCall:
		d = outcomeOf(state.Call(m.intent), m.succeeded)
	case resetService:
		d.reset = m.service
	}
	return d
}

func outcomeOf(call runtime.Call, succeeded bool) deed {
	if succeeded {
		return deed{call: call, acts: []runtime.SystemAct{call.Succeeded()}}
	}
	return deed{call: call, acts: []runtime.SystemAct{call.Failed()}}
}

// simplerRounds returns r with one move or act less, and with each simpler turn of the user's.
func simplerRounds(r round) (simpler []round) {
	for i, m := range r.bot {
		simpler = append(simpler, round{replaced(r.bot, i, i+1), r.user, r.isProbed})
		for j := 0; len(m.acts) > 1 && j < len(m.acts); j++ {
			simpler = append(simpler, round{replaced(r.bot, i, i+1, speaking(replaced(m.acts, j, j+1)...)), r.user, r.isProbed})
		}
	}
	for _, turn := range simplerTurns(Turn{User: r.user}) {
		simpler = append(simpler, round{r.bot, turn.User, r.isProbed})
	}
	return simpler
}

// tellRounds describes some rounds for people, and then as input for dst track.
func tellRounds(start runtime.State, rounds []round) string {
	var story strings.Builder
	var calls callLog
	var turns Dialogue
	state, remark := start.Clone(), ""
	for _, r := range rounds {
		turn := Turn{User: r.user}
		for _, m := range r.bot {
			d := calls.deedOf(m, state)
			fmt.Fprintf(&story, "  bot:   %s\n", d)
			_ = d.apply(state) // If it is refused, that is the failure being reported.
			acts, isExact := d.asActs()
			turn.System = slices.Concat(turn.System, acts)
			if !isExact {
				remark = "The lines below leave out resets, keys, and the taking of answers and calls.\n"
			}
		}
		_ = state.Update(r.user...)
		fmt.Fprintf(&story, "  user:  %s\n  state: %s\n", list(r.user), state)
		turns = append(turns, turn)
	}
	return fmt.Sprintf("%s\n%sAs input for dst track:\n%s", &story, remark, turns.Lines())
}
