package bot

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dstgen/dstgen/runtime"
)

// A question describes all that an answer is read against. Two that are equal give a message the same meaning.
type question string

// unseenQuestion is equal to none that a state has.
var unseenQuestion = question("unseen")

// questionSeenIn returns the question that a user who writes now has been asked.
func questionSeenIn[S any](c *Conversation[S]) question {
	if c.journal.Lease != nil || c.journal.IsUntold {
		return unseenQuestion
	}
	return questionIn(c.Dynamic())
}

func questionIn(state runtime.State) question {
	var d description
	for act := range state.Pending() {
		d.addAct(act)
		if act.Kind() == runtime.SystemConfirmIntent {
			for slot, v := range state.Arguments(act.Intent()) {
				d.add(slot.Key(), v.Text())
			}
		}
		if act.Kind() == runtime.SystemAsk {
			for v := range state.Choices(act.Slot()) {
				d.add(v.Text())
			}
		}
	}
	for act := range state.StandingOffer() {
		d.addAct(act)
	}
	return question(d.String())
}

// recordsIn describes the lists of records that some hypotheses are about. A field's key has its record's
// place, so "another pizza" and "the ham one" mean something else once those have changed.
func recordsIn(state runtime.State, hypotheses []runtime.Hypothesis) string {
	var lists []*runtime.Slot
	for _, h := range hypotheses {
		slot := h.Slot()
		if slot != nil && !slot.HasRecords() {
			slot, _ = slot.Place()
		}
		if slot != nil && !slices.Contains(lists, slot) {
			lists = append(lists, slot)
		}
	}
	var d description
	for _, list := range lists {
		for i := range state.Len(list) {
			for _, field := range list.Record(i) {
				d.add(field.Key(), state.Slot(field).Text())
			}
		}
	}
	return d.String()
}

type description struct{ strings.Builder }

func (d *description) add(texts ...string) {
	for _, text := range texts {
		d.WriteString(strconv.Quote(text))
	}
}

func (d *description) addAct(act runtime.SystemAct) {
	v, _ := act.Value()
	d.add(act.String(), v.Text()) // The first has no sensitive value.
}
