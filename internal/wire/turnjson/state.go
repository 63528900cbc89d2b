package turnjson

import (
	"iter"
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// A State is what a conversation holds after a turn.
type State struct {
	Turn         int               `json:"turn"`
	Slots        map[string]Slot   `json:"slots"`
	Requested    []string          `json:"requested"`
	NeedsConfirm []string          `json:"needs_confirm"`
	Contested    []string          `json:"contested,omitempty"`
	Intents      map[string]string `json:"intents,omitempty"` // by service
	Records      map[string]int    `json:"records,omitempty"` // Each list of records has this many.
	Waiting      []string          `json:"waiting,omitempty"` // These intents will follow their services' current ones.

	Misunderstandings int `json:"misunderstandings,omitempty"`

	Next *Step `json:"next,omitempty"`
}

// A Slot is a slot that isn't unset.
type Slot struct {
	Status   runtime.Status `json:"status"`
	Value    *string        `json:"value,omitempty"`
	Values   []string       `json:"values,omitzero"` // A list that is set has these two, even if they are empty.
	Excluded []string       `json:"excluded,omitzero"`
	Conf     float32        `json:"conf"`
	Turn     int            `json:"turn"`
}

// A Step is the next step.
type Step struct {
	Step      string            `json:"step"`
	Slot      string            `json:"slot,omitempty"`
	Intent    string            `json:"intent,omitempty"`
	Arguments map[string]string `json:"arguments,omitempty"`
	Lists     map[string]List   `json:"lists,omitempty"` // These are the arguments that are lists of values.
	Key       string            `json:"key,omitempty"`   // A call has its idempotency key.

	Candidates []string `json:"candidates,omitempty"` // The user may pick one of these at an ask_again.
}

// A List is what a list of values holds.
type List struct {
	Values   []string `json:"values"`
	Excluded []string `json:"excluded"`
}

func describeList(s runtime.State, slot *runtime.Slot) List {
	list := List{Values: []string{}, Excluded: []string{}}
	for item := range s.Items(slot) {
		if item.Excluded {
			list.Excluded = append(list.Excluded, item.Value.Text())
		} else {
			list.Values = append(list.Values, item.Value.Text())
		}
	}
	return list
}

// Describe returns the JSON form of a state. It holds sensitive values too, and no
// call's key, which would tie a recorded conversation to its id.
func Describe(s runtime.State) State {
	d := State{
		Turn:         s.Turn(),
		Slots:        map[string]Slot{},
		Requested:    keys(s.Requested()),
		NeedsConfirm: keys(s.NeedsConfirm()),
		Intents:      map[string]string{},

		Misunderstandings: s.Misunderstandings(),
	}
	for service := range s.Active() {
		if intent := s.Intent(service); intent != nil {
			d.Intents[service.Name] = intent.Name
		}
		for intent := range s.Waiting(service) {
			d.Waiting = append(d.Waiting, intent.Key())
		}
		for _, slot := range service.Slots {
			d.add(s, slot)
		}
	}
	if step := s.Next(); step.Kind != runtime.StepWait {
		d.Next = describeStep(s, step)
	}
	return d
}

// DescribeStep returns the JSON form of a step of a conversation, with the key of a call.
func DescribeStep(s runtime.State, step runtime.Step, conversation string) *Step {
	described := describeStep(s, step)
	if step.Kind == runtime.StepCall {
		described.Key = s.Call(step.Intent).Key(conversation)
	}
	return described
}

func describeStep(s runtime.State, step runtime.Step) *Step {
	a := newAct(step.Kind.String(), step.Slot, step.Intent)
	described := &Step{Step: a.Act, Slot: a.Slot, Intent: a.Intent, Arguments: map[string]string{}, Lists: map[string]List{}}
	if step.Kind == runtime.StepAskAgain {
		for v := range s.Choices(step.Slot) {
			described.Candidates = append(described.Candidates, v.Text())
		}
	}
	isAboutWholeIntent := step.Intent != nil && step.Slot == nil
	if isAboutWholeIntent {
		for slot, v := range s.Arguments(step.Intent) {
			described.Arguments[slot.Key()] = v.Text()
			if slot.IsList() {
				described.Lists[slot.Key()] = describeList(s, slot)
			}
		}
	}
	return described
}

func (d *State) add(s runtime.State, slot *runtime.Slot) {
	if slot.HasRecords() {
		d.addRecords(s, slot)
		return
	}
	e := s.Slot(slot)
	if e.Status() == runtime.Unset {
		return
	}
	described := Slot{Status: e.Status(), Conf: e.Confidence(), Turn: e.Turn()}
	switch v, ok := e.Get(); {
	case ok && slot.IsList():
		list := describeList(s, slot)
		described.Values, described.Excluded = list.Values, list.Excluded
	case ok:
		described.Value = new(v.Text())
	}
	d.Slots[slot.Key()] = described
	if e.IsContested() {
		d.Contested = append(d.Contested, slot.Key())
	}
}

func (d *State) addRecords(s runtime.State, list *runtime.Slot) {
	for i := range s.Len(list) {
		if d.Records == nil {
			d.Records = map[string]int{}
		}
		d.Records[list.Key()]++
		for _, field := range list.Record(i) {
			d.add(s, field)
		}
	}
}

func keys(slots iter.Seq[*runtime.Slot]) []string {
	all := []string{}
	for slot := range slots {
		all = append(all, slot.Key())
	}
	slices.Sort(all)
	return all
}
