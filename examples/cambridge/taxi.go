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
	const sure = 0.7
	state := t.state.Dynamic()
	if t.isOpen(taxi.ArriveBy.Slot()) && t.isOpen(taxi.LeaveAt.Slot()) && t.state.Restaurant.Time.IsSet() && t.says(inTime) {
		t.heard = append(t.heard, taxi.ArriveBy.SameAs(restaurant.Time, sure).Dynamic())
	}
	if t.isOpen(taxi.ArriveBy.Slot()) && t.isOpen(taxi.LeaveAt.Slot()) && !t.says(bothPlaces) {
		return
	}
	places := slices.DeleteFunc([]*runtime.Slot{hotel.Name.Slot(), attraction.Name.Slot(), restaurant.Name.Slot()}, func(name *runtime.Slot) bool {
		return !state.Recall(name).IsSet() || t.isEndOfRide(name)
	})
	slices.SortStableFunc(places, func(a, b *runtime.Slot) int { return cmp.Compare(state.Recall(a).Turn(), state.Recall(b).Turn()) })
	open := slices.DeleteFunc([]*runtime.Slot{taxi.Departure.Slot(), taxi.Destination.Slot()}, func(end *runtime.Slot) bool { return !t.isOpen(end) })
	if len(places) < len(open) {
		return
	}
	if len(places) == len(open) && len(open) == 2 && places[0] == restaurant.Name.Slot() && t.isOpen(taxi.LeaveAt.Slot()) && t.state.Restaurant.Time.IsSet() {
		slices.Reverse(places)
	}
	for i, end := range open {
		t.heard = append(t.heard, end.SameAs(places[len(places)-len(open)+i], sure))
	}
}

// isEndOfRide reports whether the taxi already starts or stops at a service's venue.
func (t *turn) isEndOfRide(name *runtime.Slot) bool {
	venue := t.state.Dynamic().Recall(name).String()
	return venue == t.state.Taxi.Departure.String() || venue == t.state.Taxi.Destination.String() ||
		slices.ContainsFunc(t.heard, func(h runtime.Hypothesis) bool {
			v, _ := h.Value()
			return h.Source() == name || v.Text() == venue
		})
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
	t.say(taxi.Service, "I have booked your taxi from [departure] to [destination], "+when+". It will be a [car] and the contact number is [phone].",
		title(ride.Departure), title(ride.Destination), at.Value.String(), car, phone)
	t.record(step.Intent.Succeeded())
	t.check(t.state.Say(taxi.Car.Tell(car), taxi.Phone.Tell(phone)))
}
