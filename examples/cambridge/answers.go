package main

import (
	"slices"

	"github.com/dstgen/dstgen/generated/cambridge"
	"github.com/dstgen/dstgen/generated/cambridge/taxi"
	"github.com/dstgen/dstgen/generated/cambridge/train"
	"github.com/dstgen/dstgen/runtime"
)

var nouns = map[string]string{
	"phone": "phone number", "pricerange": "price range", "fee": "entrance fee", "hours": "opening time", "stars": "star rating",
	"reference": "reference number", "id": "train id", "leaveat": "departure time", "arriveby": "arrival time", "duration": "travel time",
	"people": "number of people", "stay": "number of nights", "food": "type of food",
}

// placeholders has the scorer's names for slots, where they differ.
var placeholders = map[string]string{"fee": "price", "hours": "time", "leaveat": "leave", "arriveby": "arrive", "duration": "time"}

func or(names map[string]string, slot *runtime.Slot) string {
	if name, ok := names[slot.Name]; ok {
		return name
	}
	return slot.Name
}

func noun(slot *runtime.Slot) string { return or(nouns, slot) }

// answerRequests gives each service's answers in one sentence.
func (t *turn) answerRequests() {
	var requested []*runtime.Slot
	for step := t.state.Next(); step.Kind == runtime.StepAnswer; step = t.state.Next() {
		requested = append(requested, step.Slot)
		t.check(t.state.Take(step))
	}
	for _, service := range cambridge.Schema().Services() {
		slots := slices.DeleteFunc(slices.Clone(requested), func(slot *runtime.Slot) bool {
			return slot.Service() != service || t.comesWithCall(slot)
		})
		switch {
		case len(slots) == 0:
		case service == train.Service:
			if j, ok := t.currentTrain(); ok {
				t.tell(slots, j.fact)
			}
		case service == taxi.Service:
			t.tell(slots, func(*runtime.Slot) string { return "" })
		default:
			t.answerAboutVenue(service, slots)
		}
	}
}

// comesWithCall reports whether only a booking can answer a request, and that is still to be made.
func (t *turn) comesWithCall(slot *runtime.Slot) bool {
	next := t.state.Next()
	isBooking := next.Kind == runtime.StepCall && next.Intent.Transactional && next.Intent.Service() == slot.Service()
	return (slot.Name == "reference" || slot.Service() == taxi.Service) && (isBooking || !t.state.Dynamic().Recall(slot).IsSet())
}

func (t *turn) answerAboutVenue(service *runtime.Service, slots []*runtime.Slot) {
	v, _, isKnown := t.current(service)
	if v == nil {
		t.say(service, "I'm sorry, I have no match to tell you about.")
		return
	}
	name := nameSlots[service]
	slots = slices.DeleteFunc(slots, func(slot *runtime.Slot) bool { return slot == name })
	if wasNamed := name == nil || t.before.Dynamic().Recall(name) == t.state.Dynamic().Recall(name); name != nil && (!isKnown || !wasNamed || len(slots) == 0) {
		t.say(service, "I have found [name] for you.", title(v[name].Text()))
		t.record(name.Tell(v[name]))
	}
	t.tell(slots, func(slot *runtime.Slot) string { return v[slot].Text() })
}

// tell words some facts. What the bot has told before, such as a reference, needs no look-up.
func (t *turn) tell(slots []*runtime.Slot, lookUp func(*runtime.Slot) string) {
	var facts, values, unknown []string
	for _, slot := range slots {
		value := lookUp(slot)
		if told, ok := t.state.Dynamic().Recall(slot).Get(); ok && value == "" {
			value = told.Text()
		}
		switch {
		case value == "":
			unknown = append(unknown, "the "+noun(slot))
		case slot.Type == runtime.TypeBool && value == "true":
			facts = append(facts, "they have free "+slot.Name)
		case slot.Type == runtime.TypeBool:
			facts = append(facts, "they have no free "+slot.Name)
		default:
			facts, values = append(facts, "the "+noun(slot)+" is ["+or(placeholders, slot)+"]"), append(values, value)
		}
	}
	if facts != nil {
		t.say(slots[0].Service(), capitalize(listed(facts))+".", values...)
	}
	if unknown != nil {
		t.say(slots[0].Service(), "I'm sorry, I don't have "+listed(unknown)+".")
	}
}
