package proptest

import (
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// A director makes up the rounds of one dialogue, and plays them so that each can follow from the last.
// Unlike those of [Dialogues], its odds may change from one version to the next.
type director struct {
	*scene
	all   []*runtime.Slot // These are the schema's slots and fields.
	calls callLog
	next  round
	drill func()       // It plays a round that keeps to the dialogue's focus, and is nil if there is none.
	asked runtime.Step // The bot took this step last.
}

func newDirector(s *scene) *director {
	s.isPlain = false
	d := &director{scene: s, all: allSlots(s.state.Schema())}
	for _, intent := range s.intents {
		if s.timesInTen(6) {
			s.addIntent(oneOf(s.Rand, intent.Service().Intents))
		}
	}
	for _, intent := range s.intents {
		if needed := intent.Needed(); needed != nil && s.timesInTen(3) {
			s.addIntent(needed)
		}
	}
	d.chooseFocus()
	return d
}

func keep[T any](all []T, test func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(v T) bool { return !test(v) })
}

// round plays and returns the next round. If the state refuses an act, it is for the properties to report that.
func (d *director) round() round {
	d.next, d.asked = round{isProbed: d.oneTimeIn(8)}, runtime.Step{}
	if d.drill != nil && d.timesInTen(7) {
		d.drill()
	} else {
		d.botTurn()
		d.next.user = d.userTurn()
	}
	_ = d.state.Update(d.next.user...)
	return d.next
}

func (d *director) botTurn() {
	if len(d.calls) > 0 && d.oneTimeIn(4) {
		d.reportLate()
	}
	if d.state.Next().Kind == runtime.StepCall && d.oneTimeIn(10) {
		d.meddle()
	}
	if !d.strays() {
		d.takeSteps()
	}
	if d.asked.Kind == runtime.StepWait && d.timesInTen(4) {
		d.improvise()
	}
	for d.strays() {
		d.improvise()
	}
	if d.oneTimeIn(12) {
		d.useKnowledge(oneOf(d.Rand, d.slots))
	}
}

func (d *director) make(m move) deed {
	d.next.bot = append(d.next.bot, m)
	done := d.calls.deedOf(m, d.state)
	_ = done.apply(d.state)
	return done
}

func (d *director) say(acts ...runtime.SystemAct) { d.make(speaking(acts...)) }

// meddle comes between a call that is due and its taking.
func (d *director) meddle() {
	d.asked = d.state.Next()
	if d.timesInTen(4) {
		d.useKnowledge(oneOf(d.Rand, d.slots))
	} else {
		intents := oneOf(d.Rand, d.state.Schema().Intents()).Service().Intents
		d.actOnIntent(intents)
		d.actOnIntent(intents)
	}
	d.asked = runtime.Step{}
}

// takeSteps follows the next step, but now and then stops short of it.
func (d *director) takeSteps() {
	const mostSteps = 12
	for i := 0; i < mostSteps && d.state.Next().Kind != runtime.StepWait && !d.oneTimeIn(25); i++ {
		d.asked = d.make(move{kind: takeNextStep}).step
		switch step := d.asked; {
		case step.Kind == runtime.StepAnswer && !step.Slot.HasRecords() && d.timesInTen(7):
			d.say(step.Slot.Tell(d.value(step.Slot)))
		case step.Kind == runtime.StepCall && (d.timesInTen(5) || d.isAwaited(step.Intent)):
			d.reportAtOnce(step.Intent)
		}
	}
}

// isAwaited is mostly true of an intent that another needs, since a dialogue would otherwise seldom get past it.
func (d *director) isAwaited(intent *runtime.Intent) bool {
	return slices.ContainsFunc(d.intents, func(other *runtime.Intent) bool { return needsFirst(other, intent) }) && d.timesInTen(7)
}

func (d *director) reportAtOnce(intent *runtime.Intent) {
	if d.timesInTen(5) {
		d.make(move{kind: reportTakenCall, succeeded: d.timesInTen(7)})
	} else {
		d.say(oneOf(d.Rand, []runtime.SystemAct{intent.Succeeded(), intent.Succeeded(), intent.Failed()}))
	}
	switch d.Intn(4) {
	case 0:
		d.offerResult(intent.Service())
	case 1:
		d.say(d.state.Schema().AskMore())
	}
}

// reportLate says how an earlier call went, perhaps for the second time.
func (d *director) reportLate() {
	if d.oneTimeIn(5) {
		d.reportAtOnce(d.calls[len(d.calls)-1].Intent())
		return
	}
	d.make(move{kind: reportTakenCall, callsSince: oneOf(d.Rand, []int{0, 0, 0, 1, 2}), succeeded: d.timesInTen(7)})
}

// offerResult offers values for a few slots, at times several for one, and may offer an intent with them.
func (d *director) offerResult(service *runtime.Service) {
	slots := keep(d.slots, func(slot *runtime.Slot) bool { return slot.Service() == service })
	if len(slots) == 0 || d.timesInTen(3) {
		slots = service.Slots
	}
	var acts []runtime.SystemAct
	for i := d.Intn(3); i >= 0 && len(slots) > 0; i-- {
		slot := d.withValues(oneOf(d.Rand, slots))
		acts = append(acts, slot.Offer(d.value(slot)))
		for d.oneTimeIn(4) {
			acts = append(acts, slot.Offer(d.value(slot)))
		}
	}
	if len(service.Intents) > 0 && d.timesInTen(3) {
		acts = append(acts, oneOf(d.Rand, service.Intents).Offer())
	}
	d.say(acts...)
}

// improvisations are what a bot with a policy of its own might do about a slot.
var improvisations = slices.Concat(
	times(1, func(d *director, slot *runtime.Slot) { d.make(move{kind: resetService, service: slot.Service()}) }),
	times(8, func(d *director, slot *runtime.Slot) { d.offerResult(slot.Service()) }),
	times(5, (*director).offerOptions),
	times(3, (*director).useKnowledge),
	times(4, func(d *director, slot *runtime.Slot) { d.say(d.withValues(slot).Ask()) }),
	times(3, func(d *director, _ *runtime.Slot) { d.readBackSeveral() }),
	times(4, func(d *director, _ *runtime.Slot) { d.actOnIntent(d.intents) }),
	times(12, func(d *director, _ *runtime.Slot) { d.say(d.systemAct()) }),
)

func (d *director) improvise() { oneOf(d.Rand, improvisations)(d, oneOf(d.Rand, d.slots)) }

// actOnIntent treats an intent as current, whether or not it is.
func (d *director) actOnIntent(intents []*runtime.Intent) {
	if len(intents) == 0 {
		return
	}
	intent := oneOf(d.Rand, intents)
	if d.timesInTen(5) {
		d.make(move{kind: reportOwnCall, intent: intent, succeeded: d.timesInTen(7)})
	} else {
		d.say(oneOf(d.Rand, []runtime.SystemAct{intent.AskChange(), intent.Confirm()}))
	}
}

func (d *director) readBackSeveral() {
	var acts []runtime.SystemAct
	for range 1 + d.Intn(3) {
		slot := d.withValues(oneOf(d.Rand, d.slots))
		acts = append(acts, oneOf(d.Rand, []runtime.SystemAct{slot.Confirm(d.value(slot)), slot.ConfirmHeld()}))
	}
	d.say(acts...)
}
