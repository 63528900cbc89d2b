package wording

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/runtime"
)

// pending is what the next turn will be read against.
type pending struct {
	last   map[runtime.SystemKind]runtime.SystemAct
	offers []offer // The one that names the options comes first.
}

// An offer has the values that are offered for one slot, in words.
type offer struct {
	slot   *runtime.Slot
	values []string
}

func (w Writer) pending() pending {
	p := pending{last: map[runtime.SystemKind]runtime.SystemAct{}}
	for act := range w.state.Pending() {
		p.last[act.Kind()] = act
		v, hasValue := act.Value()
		if act.Kind() != runtime.SystemOffer || !hasValue {
			continue
		}
		if len(p.offers) == 0 || p.offers[len(p.offers)-1].slot != act.Slot() {
			p.offers = append(p.offers, offer{slot: act.Slot()})
		}
		last := &p.offers[len(p.offers)-1]
		last.values = append(last.values, w.Value(act.Slot(), v.Text()))
	}
	slices.SortStableFunc(p.offers, func(a, b offer) int { return cmp.Compare(b.prominence(), a.prominence()) })
	return p
}

// prominence is highest for the slot with most values, and among those for a name.
func (o offer) prominence() int {
	if o.slot.Type == runtime.TypeText && o.slot.Format == 0 {
		return 2*len(o.values) + 1
	}
	return 2 * len(o.values)
}

func (p pending) has(kind runtime.SystemKind) bool { return p.last[kind].Kind() == kind }

// Question words what the bot is waiting for an answer to, or returns "" if there is nothing.
func (w Writer) Question() string {
	switch p := w.pending(); {
	case p.has(runtime.SystemConfirmIntent):
		return w.readBack(p.last[runtime.SystemConfirmIntent].Intent())
	case p.has(runtime.SystemAskChange):
		return w.Step(runtime.Step{Kind: runtime.StepAskChange, Intent: p.last[runtime.SystemAskChange].Intent()})
	case p.has(runtime.SystemOfferIntent):
		intent := p.last[runtime.SystemOfferIntent].Intent()
		usual := fmt.Sprintf(w.Questions.ShallI, w.Task(intent))
		return Sentences(w.offer(p.offers), cmp.Or(w.intentPrompt(intent.In(w.tag).Prompts.Offer, intent), usual))
	case p.offers != nil:
		return w.offer(p.offers)
	case p.has(runtime.SystemConfirm):
		act := p.last[runtime.SystemConfirm]
		if v, hasValue := act.Value(); hasValue {
			return w.confirmValue(act.Slot(), w.Value(act.Slot(), v.Text()))
		}
		return w.confirm(act.Slot(), w.state.Slot(act.Slot()))
	case p.has(runtime.SystemAsk):
		step := runtime.Step{Kind: runtime.StepAsk, Slot: p.last[runtime.SystemAsk].Slot()}
		if len(w.choices(step.Slot)) > 0 {
			step.Kind = runtime.StepAskAgain
		}
		return w.Step(step)
	case p.has(runtime.SystemAskMore):
		return cmp.Or(w.servicePrompt(func(p runtime.ServicePrompts) string { return p.AnythingElse }), w.Questions.AnythingElse)
	default:
		return ""
	}
}

// offer names every value, since taking an option takes them all.
func (w Writer) offer(offers []offer) string {
	if offers == nil {
		return ""
	}
	main := offers[0]
	var options, ofAll []string
	for i, value := range main.values {
		var details []string
		for _, other := range offers[1:] {
			if len(other.values) == len(main.values) {
				details = append(details, w.labelled(other.slot, other.values[i]))
			}
		}
		options = append(options, value+inBrackets(strings.Join(details, ", ")))
	}
	for _, other := range offers[1:] {
		if len(other.values) != len(main.values) {
			ofAll = append(ofAll, w.labelled(other.slot, series(other.values, w.Values.Or)))
		}
	}
	values := series(options, w.Values.Or) + inBrackets(strings.Join(ofAll, ", "))
	usual := w.Questions.Offer
	if main.slot.IsList() {
		usual = w.Questions.OfferItems
	}
	return cmp.Or(w.valuePrompt(main.slot.In(w.tag).Prompts.Offer, main.slot, values), fmt.Sprintf(usual, values))
}

// Suggestions returns answers to the open question, for buttons. There are none if it takes too many.
func (w Writer) Suggestions() []string {
	answers := w.answers(w.pending())
	if len(answers) > mostNamed {
		return nil
	}
	return answers
}

func (w Writer) answers(p pending) []string {
	yesOrNo := []string{capitalised(w.Values.Yes), capitalised(w.Values.No)}
	switch {
	case p.has(runtime.SystemConfirmIntent):
		return yesOrNo
	case p.has(runtime.SystemAskChange):
		return nil
	case p.offers != nil && len(p.offers[0].values) > 1:
		return p.offers[0].values
	case p.offers != nil, p.has(runtime.SystemOfferIntent), p.has(runtime.SystemConfirm):
		return yesOrNo
	case p.has(runtime.SystemAsk):
		slot := p.last[runtime.SystemAsk].Slot()
		if choices := w.choices(slot); choices != nil {
			return choices
		}
		if slot.Type == runtime.TypeBool {
			return yesOrNo
		}
		return w.enumValues(slot)
	case p.has(runtime.SystemAskMore):
		return append(w.requests(), capitalised(w.Values.No))
	default:
		return w.requests()
	}
}

// requests returns a way to ask for each task.
func (w Writer) requests() (requests []string) {
	for _, intent := range w.tasks() {
		requests = append(requests, capitalised(w.Task(intent)))
	}
	return requests
}

func (w Writer) enumValues(slot *runtime.Slot) (values []string) {
	if slot.Type != runtime.TypeEnum {
		return nil
	}
	for _, term := range slot.Values {
		values = append(values, w.enumValue(slot, term.Name))
	}
	return values
}
