package proptest

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// A trial is one turn of a dialogue, for the invariants to look at.
type trial struct {
	said     []runtime.Hypothesis
	changes  runtime.Changes
	before   runtime.State // This is the state after the bot spoke, and before the user did.
	after    runtime.State
	isProbed bool

	slots     []*runtime.Slot // These are all the slots and fields of the schema.
	shrinking []*runtime.Slot // The turn may have removed a record from these lists.
	called    *cooperation    // After a turn that is probed, a cooperative user has gone on to this call.

	scratch runtime.State // Invariants may overwrite this state, which saves making a new one.
}

var invariants = []struct {
	name  string
	check func(*trial) error
}{
	{"confidence stays within 0 to 1", confidenceIsInRange},
	{"requested holds only this turn's", requestedIsRebuilt},
	{"the weak slots need confirming", weakNeedsConfirm},
	{"untouched slots don't change", untouchedStays},
	{"nothing crosses services without a link", onlyLinksCarry},
	{"weak never overwrites strong", weakNeverOverwrites},
	{"order within a turn doesn't matter", orderIsFree},
	{"a refused update changes nothing", refusalIsAtomic},
	{"saving and loading changes nothing", snapshotsAreWhole},
	{"the changes lead from the old state to the new", changesAreTrue},
	{"a step prints what it is about", stepsPrintTheirSubject},
	{"a call lacks nothing", callsAreComplete},
	{"a list fits its room and has each value once", listsAreSound},
	{"a list takes a sure value or asks", listsTakeOrAsk},
	{"a list loses only what the user takes out", itemsStay},
	{"records have no gaps", recordsHaveNoGaps},
	{"a slot is after the one that it follows", orderHolds},
	{"words are read against the slot that they follow", optionsFollowTheOrder},
	{"bounds count from today", boundsCountFromToday},

	{"denials precede informs", probe(denialsPrecedeInforms)},
	{"unset, set, dontcare and unknown stay distinct", probe(statusesAreDistinct)},
	{"agreement never lowers a confidence", probe(agreementReinforces)},
	{"a repeated weak value is asked about", probe(noOneIsStuck)},
	{"references read the old state", probe(referencesReadTheOldState)},
	{"a guess needs confirming unless it is backed", probe(guessesNeedBacking)},
	{"only a sure remove unsets a slot", probe(onlySureRemovesApply)},
	{"talk about the conversation is never a value", probe(talkIsNoValue)},
	{"set and clear are no turn", probe(knowledgeIsNoTurn)},
	{"a value below the noise floor is remembered, and no more", probe(noiseIsNotHeard)},

	{"a cooperative user reaches the call", cooperationReachesTheCall},
	{"a yes lasts for one turn", probeCall(yesLastsOneTurn)},
	{"a call is made once", probeCall(callsAreMadeOnce)},
	{"an outcome is about its own call", probeCall(outcomesKeepToTheirCall)},
}

// An invariantWatcher checks each turn by itself.
type invariantWatcher struct{}

func (invariantWatcher) beforeDeed(deed, runtime.State) error { return nil }

func (invariantWatcher) afterTurn(at *trial) error {
	at.shrinking, at.called = at.shrinkingLists(), nil
	for _, invariant := range invariants {
		if err := invariant.check(at); err != nil {
			return violation(invariant.name, err)
		}
	}
	return nil
}

// violation names the property that an error breaks. It returns nil for no error.
func violation(name string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("broken: %s: %w", name, err)
}

// copyOf returns a copy of a state, which lasts until the next call.
func (at *trial) copyOf(state runtime.State) runtime.State {
	at.scratch.CopyFrom(state)
	return at.scratch
}

// answerKinds are the kinds of hypothesis that take their meaning from what the bot said.
var answerKinds = []runtime.UserKind{runtime.UserYes, runtime.UserNo, runtime.UserSelect}

// anySlot makes [trial.says] ignore which slot a hypothesis is about.
var anySlot *runtime.Slot

// says reports whether the user's turn has a hypothesis about a slot, of one of some kinds.
func (at *trial) says(slot *runtime.Slot, kinds ...runtime.UserKind) bool {
	return slices.ContainsFunc(at.said, func(h runtime.Hypothesis) bool {
		isAboutSlot := slot == anySlot || h.Slot() == slot
		return isAboutSlot && slices.Contains(kinds, h.Kind())
	})
}

// mayHaveMoved reports whether a slot may have lost or swapped all that it held: with a record that
// went, because the user started again, or because its service changed from one intent to another.
func (at *trial) mayHaveMoved(slot *runtime.Slot) bool {
	isKept := cmp.Or(listOf(slot), slot).Keep
	isRestarted := !isKept && at.says(anySlot, runtime.UserRestart)
	return isRestarted || slices.Contains(at.shrinking, listOf(slot)) || (!isKept && at.mayHaveSwitched(slot.Service()))
}

func (at *trial) mayHaveSwitched(service *runtime.Service) bool {
	hasWaiting := func(s runtime.State) bool { return len(slices.Collect(s.Waiting(service))) > 0 }
	hasRequest := at.says(anySlot, runtime.UserStart, runtime.UserYes)
	return service.Resume && (hasWaiting(at.before) || hasWaiting(at.after) || (hasRequest && at.says(anySlot, runtime.UserCancel)))
}

// isPending reports whether the bot had asked about a slot or offered it.
func (at *trial) isPending(slot *runtime.Slot) bool {
	if len(slices.Collect(at.before.Choices(slot))) > 0 {
		return true
	}
	for _, act := range slices.AppendSeq(slices.Collect(at.before.Pending()), at.before.StandingOffer()) {
		// A yes to a read-back also takes what an earlier one left uncorrected.
		isHeldOver := act.Kind() == runtime.SystemConfirm && act.Slot().Service() == slot.Service() && at.says(anySlot, runtime.UserYes)
		readsBackItsList := act.Kind() == runtime.SystemConfirm && act.Slot() == listOf(slot)
		if act.Slot() == slot || isHeldOver || readsBackItsList {
			return true
		}
	}
	return false
}

// content is what an entry holds, as text that is the same in any slot.
func content(e runtime.Entry) string {
	if v, ok := e.Get(); ok {
		return "=" + v.Text()
	}
	return e.Status().String()
}
