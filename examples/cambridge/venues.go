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

// The schema lists a service's search first, and then its booking if it has one.
func searchOf(service *runtime.Service) *runtime.Intent  { return service.Intents[0] }
func bookingOf(service *runtime.Service) *runtime.Intent { return service.Intents[1] }

func isAreaOrPrice(slot *runtime.Slot) bool { return slot.Name == "area" || slot.Name == "pricerange" }

// matches returns the venues that have what the user asked for. A name outranks the rest.
func (t *turn) matches(service *runtime.Service) (found []venue) {
	state := t.state.Dynamic()
	wanted := searchOf(service).Slots()
	if name := nameSlots[service]; name != nil && state.Slot(name).IsSet() {
		wanted = []*runtime.Slot{name}
	}
	for _, v := range t.db.venues[service] {
		differs := func(slot *runtime.Slot) bool {
			value, ok := state.Slot(slot).Get()
			return ok && v[slot] != value
		}
		if !slices.ContainsFunc(wanted, differs) {
			found = append(found, v)
		}
	}
	return found
}

// current returns the venue that is being spoken of, if it still matches. If
// not, it returns the one to recommend: after a no, the next.
func (t *turn) current(service *runtime.Service) (v venue, count int, isKnown bool) {
	found := t.matches(service)
	if len(found) == 0 {
		return nil, 0, true
	}
	name := nameSlots[service]
	if name == nil {
		return found[0], len(found), true
	}
	indexIn := func(state runtime.State) int {
		named, _ := state.Recall(name).Get()
		return slices.IndexFunc(found, func(v venue) bool { return v[name] == named })
	}
	if i := indexIn(t.state.Dynamic()); i >= 0 {
		return found[i], len(found), true
	}
	next := (indexIn(t.before.Dynamic()) + 1) % len(found)
	return found[next], len(found), false
}

func (t *turn) userNamed(service *runtime.Service) bool {
	return t.state.Dynamic().Slot(nameSlots[service]).IsSet()
}

var instead = phrases("instead", "rather", "another", "different")

var another = phrases("another", "anything else", "something else", "somewhere else", "any other",
	"different one", "other options")

// inferAnother reads "anything else?" and "a cheap one instead" as a no to the venue.
func (t *turn) inferAnother() {
	service := t.state.Dynamic().Focus()
	name := nameSlots[service]
	if name == nil || t.changesSlot(name) {
		return
	}
	v, isKnown := t.state.Dynamic().Recall(name).Get()
	if !isKnown {
		return
	}
	if t.asksForAnother(service) || t.changesSearch(service) {
		const confidence = 0.7
		t.heard = append(t.heard, name.Deny(v, 1), searchOf(service).Start(confidence))
	}
}

// asksForAnother reports whether the user wants another venue, and says nothing more.
func (t *turn) asksForAnother(service *runtime.Service) bool {
	return t.says(another) &&
		!t.isLeaving() &&
		!t.hears(func(h runtime.Hypothesis) bool { return h.Slot() != nil }) &&
		!t.hearsIntentOutside(service)
}

// changesSearch reports whether the user gives new wishes in place of a venue that they named.
func (t *turn) changesSearch(service *runtime.Service) bool {
	if !t.userNamed(service) || !t.gaveSlotOf(searchOf(service)) {
		return false
	}
	named := t.matches(service)
	isAgainstVenue := func(h runtime.Hypothesis) bool {
		v, _ := h.Value()
		isWish := h.Kind() == runtime.UserInform && slices.Contains(searchOf(service).Slots(), h.Slot())
		return isWish && len(named) > 0 && named[0][h.Slot()] != v
	}
	return t.says(instead) || t.hears(isAgainstVenue)
}

// inferWishes reads "Does it have parking?" and "Is it in the north?" as wishes
// too, unless the user has settled on a venue.
func (t *turn) inferWishes() {
	const confidence = 0.6
	for _, h := range t.heard {
		slot := h.Slot()
		if h.Kind() != runtime.UserRequest || !t.canNarrowSearch(slot) {
			continue
		}
		switch {
		case slot.Type == runtime.TypeBool:
			yes, err := slot.Decode("true")
			t.check(err)
			t.heard = append(t.heard, slot.Inform(yes, confidence))
		case isAreaOrPrice(slot), slot == restaurant.Food.Slot():
			for m := range slot.Find(t.utterance, normalizers.Options{}) {
				t.heard = append(t.heard, slot.Inform(m.Value, confidence))
			}
		}
	}
}

// canNarrowSearch reports whether a slot is still open in the search for a venue that is yet to be named.
func (t *turn) canNarrowSearch(slot *runtime.Slot) bool {
	name := nameSlots[slot.Service()]
	return name != nil &&
		t.isOpen(name) &&
		t.isOpen(slot) &&
		slices.Contains(searchOf(slot.Service()).Slots(), slot)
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
	case !isKnown || t.shouldRecommendAgain(service):
		t.recommend(service, v, count)
	}
	return true
}

// shouldRecommendAgain reports whether the user has narrowed the search, and the
// reply doesn't yet say which venue fits.
func (t *turn) shouldRecommendAgain(service *runtime.Service) bool {
	return !t.userNamed(service) &&
		t.gaveSlotOf(searchOf(service)) &&
		!slices.Contains(t.services, service)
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
	case step.Intent.Transactional: // The call waits for the user's word on the venue.
		t.recommend(service, v, count)
		t.offerBooking(step.Intent)
	case slices.Contains(t.services, service): // An answer has named the venue.
		t.record(step.Intent.Succeeded())
	case service == police.Service:
		t.record(step.Intent.Succeeded())
		t.say(service, "The [name] is at [address]. Their phone number is [phone].",
			v[police.Name.Slot()].Text(), v[police.Address.Slot()].Text(), v[police.Phone.Slot()].Text())
	case service == hospital.Service && !t.state.Hospital.Department.IsSet():
		t.say(service, "Which department do you need?")
		t.record(hospital.Department.Slot().Ask())
	case service == hospital.Service:
		t.record(step.Intent.Succeeded())
		t.say(service, "The phone number for the [department] is [phone].",
			v[hospital.Department.Slot()].Text(), v[hospital.Phone.Slot()].Text())
	case service == attraction.Service:
		t.record(step.Intent.Succeeded())
		t.recommend(service, v, count)
		t.say(service, "Would you like more information?")
	default:
		t.record(step.Intent.Succeeded())
		t.recommend(service, v, count)
		t.offerBooking(bookingOf(service))
	}
}

func (t *turn) recommend(service *runtime.Service, v venue, count int) {
	name := title(v[nameSlots[service]].Text())
	if count > 1 {
		t.say(service, "I have [choice] options for you.", strconv.Itoa(count))
	}
	switch service {
	case hotel.Service:
		t.say(service, "[name] is a [pricerange] [type] in the [area].",
			name, v[hotel.PriceRange.Slot()].Text(), v[hotel.Type.Slot()].Text(), v[hotel.Area.Slot()].Text())
	case restaurant.Service:
		t.say(service, "[name] serves [food] food in the [area].",
			name, title(v[restaurant.Food.Slot()].Text()), v[restaurant.Area.Slot()].Text())
	default:
		t.say(service, "[name] is a [type] located at [address].",
			name, v[attraction.Type.Slot()].Text(), title(v[attraction.Address.Slot()].Text()))
	}
	t.remember(service, v)
}

// remember lets the user refer to a venue: "a taxi there", "in the same area".
func (t *turn) remember(service *runtime.Service, v venue) {
	for _, slot := range service.Slots {
		canBeReferredTo := slot == nameSlots[service] || isAreaOrPrice(slot)
		if value, ok := v[slot]; ok && canBeReferredTo {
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
		day := t.state.Dynamic().Slot(intent.RequiredSlots()[0]) // Each booking lists its day first.
		t.say(service, "Booking was successful for [day].", title(day.String()))
	case service == hotel.Service:
		t.say(service, "I have booked [name] for you from [day].", title(name), title(t.state.Hotel.Day.String()))
	default:
		t.say(service, "I have booked your table at [name] for [day] at [time].",
			title(name), title(t.state.Restaurant.Day.String()), t.state.Restaurant.Time.String())
	}
	t.book(intent, name)
}
