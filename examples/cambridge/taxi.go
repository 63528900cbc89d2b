package main

import (
	"cmp"
	"slices"

	"github.com/dstgen/dstgen/generated/cambridge/attraction"
	"github.com/dstgen/dstgen/generated/cambridge/hotel"
	"github.com/dstgen/dstgen/generated/cambridge/restaurant"
	"github.com/dstgen/dstgen/generated/cambridge/taxi"
	"github.com/dstgen/dstgen/runtime"
)

var (
	bothPlaces = phrases("between", "two places", "both places", "2 places", "commute")
	inTime     = phrases("reservation", "booked time", "booking time", "in time", "on time")
)

// inferRide adds what a visitor leaves unsaid: that the taxi runs between the
// last two places, and gets to a restaurant by the time of the table.
func (t *turn) inferRide() {
	if !t.spokeOf(taxi.Service) {
		return
	}
	const confidence = 0.7
	if t.rideLacksTime() && t.mentionsTable() {
		t.heard = append(t.heard, taxi.ArriveBy.SameAs(restaurant.Time, confidence).Dynamic())
	}
	if t.rideLacksTime() && !t.says(bothPlaces) {
		return
	}
	places := t.placesForRide()
	ends := []*runtime.Slot{taxi.Departure.Slot(), taxi.Destination.Slot()}
	open := slices.DeleteFunc(ends, func(end *runtime.Slot) bool { return !t.isOpen(end) })
	if len(places) < len(open) {
		return
	}
	joinsTwoPlaces := len(open) == 2 && len(places) == 2
	if joinsTwoPlaces && t.ridesToTable(places[0]) {
		slices.Reverse(places)
	}
	latest := places[len(places)-len(open):]
	for i, end := range open {
		t.heard = append(t.heard, end.SameAs(latest[i], confidence))
	}
}

func (t *turn) rideLacksTime() bool {
	return t.isOpen(taxi.ArriveBy.Slot()) && t.isOpen(taxi.LeaveAt.Slot())
}

func (t *turn) mentionsTable() bool { return t.state.Restaurant.Time.IsSet() && t.says(inTime) }

// ridesToTable reports whether the place is a restaurant that the taxi should go
// to rather than from: the user has a time there, and has given none for leaving.
func (t *turn) ridesToTable(place *runtime.Slot) bool {
	return place == restaurant.Name.Slot() &&
		t.state.Restaurant.Time.IsSet() &&
		t.isOpen(taxi.LeaveAt.Slot())
}

// placesForRide returns the name slots of the venues that aren't yet an end of the ride, the latest last.
func (t *turn) placesForRide() []*runtime.Slot {
	state := t.state.Dynamic()
	names := []*runtime.Slot{hotel.Name.Slot(), attraction.Name.Slot(), restaurant.Name.Slot()}
	places := slices.DeleteFunc(names, func(name *runtime.Slot) bool {
		return !state.Recall(name).IsSet() || t.isEndOfRide(name)
	})
	slices.SortStableFunc(places, func(a, b *runtime.Slot) int {
		return cmp.Compare(state.Recall(a).Turn(), state.Recall(b).Turn())
	})
	return places
}

// isEndOfRide reports whether the taxi already starts or stops at a service's venue.
func (t *turn) isEndOfRide(name *runtime.Slot) bool {
	venue := t.state.Dynamic().Recall(name).String()
	namesVenue := func(h runtime.Hypothesis) bool {
		v, _ := h.Value()
		return h.Source() == name || v.Text() == venue
	}
	return venue == t.state.Taxi.Departure.String() ||
		venue == t.state.Taxi.Destination.String() ||
		t.hears(namesVenue)
}

func (t *turn) callTaxi(step runtime.Step) {
	ride, _ := t.state.Taxi.BookTaxi()
	when, at := "to leave at [leave]", ride.LeaveAt
	if !at.Valid {
		when, at = "to arrive by [arrive]", ride.ArriveBy
	}
	if !at.Valid {
		t.say(taxi.Service, "What time would you like to leave or arrive by?")
		t.check(t.state.Say(taxi.LeaveAt.Ask(), taxi.ArriveBy.Ask()))
		return
	}
	// There is no taxi firm behind this. The number is in the range kept for fiction.
	const car, phone = "grey Skoda", "07700 900461"
	t.say(taxi.Service,
		"I have booked your taxi from [departure] to [destination], "+when+". "+
			"It will be a [car] and the contact number is [phone].",
		title(ride.Departure), title(ride.Destination), at.Value.String(), car, phone)
	t.record(step.Intent.Succeeded())
	t.check(t.state.Say(taxi.Car.Tell(car), taxi.Phone.Tell(phone)))
}
