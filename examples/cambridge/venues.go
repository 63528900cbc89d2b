package main

import (
	"slices"
	"strconv"

	"github.com/dstgen/dstgen/generated/cambridge/attraction"
	"github.com/dstgen/dstgen/generated/cambridge/hospital"
	"github.com/dstgen/dstgen/generated/cambridge/hotel"
	"github.com/dstgen/dstgen/generated/cambridge/police"
	"github.com/dstgen/dstgen/generated/cambridge/restaurant"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// matches returns the venues that have what the user asked for. A name outranks the rest.
func (t *turn) matches(service *runtime.Service) (found []venue) {
	state := t.state.Dynamic()
	wanted := service.Intents[0].Slots() // those of the search
	if name := nameSlots[service]; name != nil && state.Slot(name).IsSet() {
		wanted = []*runtime.Slot{name}
	}
	for _, v := range t.db.venues[service] {
		if !slices.ContainsFunc(wanted, func(slot *runtime.Slot) bool {
			value, ok := state.Slot(slot).Get()
			return ok && v[slot] != value
		}) {
			found = append(found, v)
		}
	}
	return found
}

// current returns the venue that is being spoken of, if it still matches. If
// not, it returns the one to recommend: after a no, the next.
func (t *turn) current(service *runtime.Service) (v venue, count int, isKnown bool) {
	found, name := t.matches(service), nameSlots[service]
	if len(found) == 0 || name == nil {
		return append(found, nil)[0], len(found), true
	}
	indexIn := func(state runtime.State) int {
		named, _ := state.Recall(name).Get()
		return slices.IndexFunc(found, func(v venue) bool { return v[name] == named })
	}
	if i := indexIn(t.state.Dynamic()); i >= 0 {
		return found[i], len(found), true
	}
	return found[(indexIn(t.before.Dynamic())+1)%len(found)], len(found), false
}

func (t *turn) userNamed(service *runtime.Service) bool {
	return t.state.Dynamic().Slot(nameSlots[service]).IsSet()
}

var instead = phrases("instead", "rather", "another", "different")

var another = phrases("another", "anything else", "something else", "somewhere else", "any other", "different one", "other options")

// inferAnother reads "anything else?" and "a cheap one instead" as a no to the venue.
func (t *turn) inferAnother() {
	service := t.state.Dynamic().Focus()
	name := nameSlots[service]
	if name == nil || t.hears(func(h runtime.Hypothesis) bool { return h.Slot() == name && h.Kind() != runtime.UserRequest }) {
		return
	}
	const sure = 0.7
	v, isKnown := t.state.Dynamic().Recall(name).Get()
	isOnlyWish := !t.hears(func(h runtime.Hypothesis) bool {
		return h.Slot() != nil || h.Intent() != nil && h.Intent().Service() != service
	})
	if isKnown && (isOnlyWish && t.says(another) && !t.says(thanks) && !t.says(farewells) || t.says(instead) && t.userNamed(service) && t.gaveSlotOf(service.Intents[0])) {
		t.heard = append(t.heard, name.Deny(v, 1), service.Intents[0].Start(sure))
	}
}

// inferWishes reads "Does it have parking?" and "Is it in the north?" as wishes
// too, unless the user has settled on a venue.
func (t *turn) inferWishes() {
	const sure = 0.6
	for _, h := range t.heard {
		slot := h.Slot()
		if h.Kind() != runtime.UserRequest || nameSlots[slot.Service()] == nil || !t.isOpen(nameSlots[slot.Service()]) || !t.isOpen(slot) ||
			!slices.Contains(slot.Service().Intents[0].Slots(), slot) {
			continue
		}
		if yes, err := slot.Decode("true"); slot.Type == runtime.TypeBool && err == nil {
			t.heard = append(t.heard, slot.Inform(yes, sure))
		} else if slot.Name == "area" || slot.Name == "pricerange" {
			for m := range slot.Find(t.utterance, normalizers.Options{}) {
				t.heard = append(t.heard, slot.Inform(m.Value, sure))
			}
		}
	}
}

// isUnlikelyName reports whether the front end only guesses at a name, and no venue has it.
func (db *database) isUnlikelyName(h runtime.Hypothesis) bool {
	const guess = 0.7
	v, ok := h.Value()
	return ok && h.Slot() == nameSlots[h.Slot().Service()] && h.Confidence() < guess &&
		!slices.ContainsFunc(db.venues[h.Slot().Service()], func(known venue) bool { return known[h.Slot()] == v })
}

// settleVenue comes before a question about a booking, which is no use unless
// there is a venue to book. It reports whether there is.
func (t *turn) settleVenue(intent *runtime.Intent) bool {
	service := intent.Service()
	switch v, count, isKnown := t.current(service); {
	case v == nil:
		t.say(service, noMatch)
		t.record(intent.Failed())
		return false
	case !isKnown || !t.userNamed(service) && t.gaveSlotOf(service.Intents[0]) && !slices.Contains(t.services, service):
		t.recommend(service, v, count)
	}
	return true
}

const noMatch = "I'm sorry, I couldn't find a match for that. Would you like to try something else?"

func (t *turn) callVenues(step runtime.Step) {
	service := step.Intent.Service()
	v, count, isKnown := t.current(service)
	switch {
	case v == nil:
		t.say(service, noMatch)
		t.record(step.Intent.Failed())
	case step.Intent.Transactional && t.offersChange(step.Intent):
	case step.Intent.Transactional && isKnown:
		t.bookVenue(step.Intent, v)
	case step.Intent.Transactional: // the call waits for the user's word on the venue
		t.recommend(service, v, count)
		t.offerBooking(step.Intent)
	case slices.Contains(t.services, service): // an answer has named the venue
		t.record(step.Intent.Succeeded())
	case service == police.Service:
		t.record(step.Intent.Succeeded())
		t.say(service, "The [name] is at [address]. Their phone number is [phone].", v[police.Name.Slot()].Text(), v[police.Address.Slot()].Text(), v[police.Phone.Slot()].Text())
	case service == hospital.Service && !t.state.Hospital.Department.IsSet():
		t.say(service, "Which department do you need?")
		t.record(hospital.Department.Slot().Ask())
	case service == hospital.Service:
		t.record(step.Intent.Succeeded())
		t.say(service, "The phone number for the [department] is [phone].", v[hospital.Department.Slot()].Text(), v[hospital.Phone.Slot()].Text())
	case service == attraction.Service:
		t.record(step.Intent.Succeeded())
		t.recommend(service, v, count)
		t.say(service, "Would you like more information?")
	default:
		t.record(step.Intent.Succeeded())
		t.recommend(service, v, count)
		t.offerBooking(service.Intents[1])
	}
}

func (t *turn) recommend(service *runtime.Service, v venue, count int) {
	name := title(v[nameSlots[service]].Text())
	if count > 1 {
		t.say(service, "I have [choice] options for you.", strconv.Itoa(count))
	}
	switch service {
	case hotel.Service:
		t.say(service, "[name] is a [pricerange] [type] in the [area].", name, v[hotel.PriceRange.Slot()].Text(), v[hotel.Type.Slot()].Text(), v[hotel.Area.Slot()].Text())
	case restaurant.Service:
		t.say(service, "[name] serves [food] food in the [area].", name, title(v[restaurant.Food.Slot()].Text()), v[restaurant.Area.Slot()].Text())
	default:
		t.say(service, "[name] is a [type] located at [address].", name, v[attraction.Type.Slot()].Text(), title(v[attraction.Address.Slot()].Text()))
	}
	t.remember(service, v)
}

// remember lets the user refer to a venue: "a taxi there", "in the same area".
func (t *turn) remember(service *runtime.Service, v venue) {
	for _, slot := range service.Slots {
		if value, ok := v[slot]; ok && (slot == nameSlots[service] || slot.Name == "area" || slot.Name == "pricerange") {
			t.record(slot.Tell(value))
		}
	}
}

func (t *turn) bookVenue(intent *runtime.Intent, v venue) {
	service := intent.Service()
	name := v[nameSlots[service]].Text()
	t.remember(service, v)
	switch {
	case t.userNamed(service):
		t.say(service, "Booking was successful for [day].", title(t.state.Dynamic().Slot(intent.RequiredSlots()[0]).String()))
	case service == hotel.Service:
		t.say(service, "I have booked [name] for you from [day].", title(name), title(t.state.Hotel.Day.String()))
	default:
		t.say(service, "I have booked your table at [name] for [day] at [time].", title(name), title(t.state.Restaurant.Day.String()), t.state.Restaurant.Time.String())
	}
	t.book(intent, name)
}
