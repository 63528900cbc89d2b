package main

import (
	"slices"
	"strconv"

	"github.com/dstgen/dstgen/generated/cambridge/attraction"
	"github.com/dstgen/dstgen/generated/cambridge/hospital"
	"github.com/dstgen/dstgen/generated/cambridge/hotel"
	"github.com/dstgen/dstgen/generated/cambridge/police"
	"github.com/dstgen/dstgen/generated/cambridge/restaurant"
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

func (t *turn) callVenues(step runtime.Step) {
	service := step.Intent.Service()
	v, count, isKnown := t.current(service)
	switch {
	case v == nil:
		t.say(service, "I'm sorry, I couldn't find a match for that. Would you like to try something else?")
		t.record(step.Intent.Failed())
	case step.Intent.Transactional && isKnown:
		t.bookVenue(step.Intent, v)
	case step.Intent.Transactional: // the call waits for the user's word on the venue
		t.recommend(service, v, count, "Shall I book it for you?")
	case slices.Contains(t.services, service): // an answer has named the venue
		t.record(step.Intent.Succeeded())
	case service == police.Service:
		t.record(step.Intent.Succeeded())
		t.say(service, "The [name] is at [address]. Their phone number is [phone].", v[police.Name.Slot()].Text(), v[police.Address.Slot()].Text(), v[police.Phone.Slot()].Text())
	case service == hospital.Service:
		t.record(step.Intent.Succeeded())
		t.say(service, "The phone number for the [department] is [phone].", v[hospital.Department.Slot()].Text(), v[hospital.Phone.Slot()].Text())
	case service == attraction.Service:
		t.record(step.Intent.Succeeded())
		t.recommend(service, v, count, "Would you like more information?")
	default:
		t.record(step.Intent.Succeeded())
		t.recommend(service, v, count, "Would you like me to book it for you?")
	}
}

func (t *turn) recommend(service *runtime.Service, v venue, count int, question string) {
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
		t.say(service, "[name] is a [type] in the [area].", name, v[attraction.Type.Slot()].Text(), v[attraction.Area.Slot()].Text())
	}
	t.say(service, question)
	t.record(nameSlots[service].Offer(v[nameSlots[service]]))
}

func (t *turn) bookVenue(intent *runtime.Intent, v venue) {
	service := intent.Service()
	name := v[nameSlots[service]].Text()
	if service == hotel.Service {
		t.say(service, "I have booked [name] for you from [day].", title(name), t.state.Hotel.Day.String())
	} else {
		t.say(service, "I have booked your table at [name] for [time].", title(name), t.state.Restaurant.Time.String())
	}
	t.giveReference(service, t.book(intent, name))
}

func (t *turn) giveReference(service *runtime.Service, reference string) {
	t.say(service, "Your reference number is [reference].", reference)
	slot := service.Slots[slices.IndexFunc(service.Slots, func(slot *runtime.Slot) bool { return slot.Name == "reference" })]
	v, err := slot.Decode(reference)
	t.check(err)
	t.record(slot.Tell(v))
}
