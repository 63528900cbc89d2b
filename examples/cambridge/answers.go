package main

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/generated/cambridge"
	"github.com/dstgen/dstgen/generated/cambridge/attraction"
	"github.com/dstgen/dstgen/generated/cambridge/taxi"
	"github.com/dstgen/dstgen/generated/cambridge/train"
	"github.com/dstgen/dstgen/runtime"
)

// nouns has the words for slots, where they differ from the names.
var nouns = map[string]string{
	"arriveby":   "arrival time",
	"duration":   "travel time",
	"fee":        "entrance fee",
	"food":       "type of food",
	"hours":      "opening time",
	"id":         "train id",
	"leaveat":    "departure time",
	"people":     "number of people",
	"phone":      "phone number",
	"pricerange": "price range",
	"reference":  "reference number",
	"stars":      "star rating",
	"stay":       "number of nights",
}

// placeholders has the scorer's names for slots, where they differ.
var placeholders = map[string]string{
	"arriveby": "arrive",
	"duration": "time",
	"fee":      "price",
	"hours":    "time",
	"leaveat":  "leave",
}

// renamed returns the slot's name in names, or else its own.
func renamed(names map[string]string, slot *runtime.Slot) string {
	if name, ok := names[slot.Name]; ok {
		return name
	}
	return slot.Name
}

func noun(slot *runtime.Slot) string { return renamed(nouns, slot) }

var details = phrases("information", "info", "details", "tell me about", "tell me more", "know about", "know more")

// inferDetails reads a wish for information on one venue, or a yes to the offer
// of it, as a request for where it is and how to reach it.
func (t *turn) inferDetails() {
	if t.hearsKind(runtime.UserRequest) {
		return
	}
	for _, service := range cambridge.Schema().Services() {
		if nameSlots[service] == nil || !t.wantsDetails(service) {
			continue
		}
		for _, slot := range service.Slots {
			if slices.Contains(contactSlots, slot.Name) {
				t.heard = append(t.heard, slot.Request())
			}
		}
	}
}

var contactSlots = []string{"address", "postcode", "phone"}

func (t *turn) wantsDetails(service *runtime.Service) bool {
	name := nameSlots[service]
	if t.staysOnVenue(service) {
		// The bot offers more information only about attractions.
		acceptsOffer := service == attraction.Service && t.says(yes)
		return acceptsOffer || t.says(details)
	}
	namesVenue := t.hears(func(h runtime.Hypothesis) bool { return h.Slot() == name && h.Kind() == runtime.UserInform })
	return namesVenue && t.says(details)
}

// staysOnVenue reports whether the bot has just named a venue, and the user speaks of nothing else.
func (t *turn) staysOnVenue(service *runtime.Service) bool {
	name := nameSlots[service]
	told := t.state.Dynamic().Latest(name)
	if !told.IsSet() || told.Turn() != t.state.Turn() {
		return false
	}
	isOtherSlot := func(h runtime.Hypothesis) bool { return h.Slot() != nil && h.Slot() != name }
	return !t.hears(isOtherSlot) &&
		!t.hearsKind(runtime.UserNo) &&
		!t.hearsIntentOutside(service)
}

var yes = phrases("yes", "yeah", "yep", "sure", "please")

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
	isFromBooking := slot.Name == "reference" || slot.Service() == taxi.Service
	if !isFromBooking {
		return false
	}
	next := t.state.Next()
	booksNext := isBooking(next) && next.Intent.Service() == slot.Service()
	return booksNext || !t.state.Dynamic().Recall(slot).IsSet()
}

func (t *turn) answerAboutVenue(service *runtime.Service, slots []*runtime.Slot) {
	v, _, isKnown := t.current(service)
	if v == nil {
		t.say(service, "I'm sorry, I have no match to tell you about.")
		return
	}
	name := nameSlots[service]
	slots = slices.DeleteFunc(slots, func(slot *runtime.Slot) bool { return slot == name })
	if name != nil && t.shouldNameVenue(service, slots) {
		template := "I recommend [name]."
		if isKnown {
			template = "Here is what I have for [name]."
		}
		t.say(service, template, title(v[name].Text()))
		t.remember(service, v)
	}
	t.tell(slots, v.fact)
}

// shouldNameVenue reports whether an answer must say which venue it is about. It
// needn't if there are other facts to tell, and the user chose it in an earlier turn.
func (t *turn) shouldNameVenue(service *runtime.Service, facts []*runtime.Slot) bool {
	name := nameSlots[service]
	return len(facts) == 0 ||
		!t.userNamed(service) ||
		t.before.Dynamic().Slot(name) != t.state.Dynamic().Slot(name)
}

func (v venue) fact(slot *runtime.Slot) string {
	switch text := v[slot].Text(); slot.Name {
	case "address":
		return title(text)
	case "postcode":
		return strings.ToUpper(text)
	default:
		return text
	}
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
			facts = append(facts, "the "+noun(slot)+" is ["+renamed(placeholders, slot)+"]")
			values = append(values, value)
		}
	}
	if facts != nil {
		t.say(slots[0].Service(), capitalize(listed(facts))+".", values...)
	}
	if unknown != nil {
		t.say(slots[0].Service(), "I'm sorry, I don't have "+listed(unknown)+".")
	}
}
