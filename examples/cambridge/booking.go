package main

import (
	"crypto/sha256"
	"encoding/base32"
	"slices"

	"github.com/dstgen/dstgen/generated/cambridge/hotel"
	"github.com/dstgen/dstgen/generated/cambridge/restaurant"
	"github.com/dstgen/dstgen/generated/cambridge/train"
	"github.com/dstgen/dstgen/runtime"
)

var referenceSlots = map[*runtime.Service]*runtime.Slot{
	hotel.Service:      hotel.Reference.Slot(),
	restaurant.Service: restaurant.Reference.Slot(),
	train.Service:      train.Reference.Slot(),
}

var (
	refusals = phrases("don't book", "do not book", "not book", "no need to book", "don't want to book",
		"don't need to book", "don't reserve", "cancel")
	orders  = phrases("book", "booking", "reserve", "reservation", "ticket", "tickets", "table", "yes", "sure", "please")
	changes = phrases("try", "instead", "change", "make it", "how about", "what about", "then", "fine", "work", "works",
		"ok", "okay", "can you", "could you", "need", "want", "would like")
)

// isBooking reports whether a step calls a transaction.
func isBooking(step runtime.Step) bool {
	return step.Kind == runtime.StepCall && step.Intent.Transactional
}

// inferRefusal ends a booking that the user says not to make, whatever details come with that.
func (t *turn) inferRefusal() {
	service := t.state.Dynamic().Focus()
	if service == nil {
		return
	}
	intent := t.state.Dynamic().Intent(service)
	if intent == nil || !intent.Transactional {
		return
	}
	if !t.says(refusals) && !t.hearsKind(runtime.UserCancel) {
		return
	}
	t.heard = slices.DeleteFunc(t.heard, func(h runtime.Hypothesis) bool { return h.Intent() == intent })
	t.heard = append(t.heard, intent.Cancel(1))
	t.say(service, "All right, there is no booking.")
}

// inferBooking starts a booking when the user says for how many, as in "the same people, please".
func (t *turn) inferBooking() {
	service := t.state.Dynamic().Focus()
	isParty := func(h runtime.Hypothesis) bool {
		isGiven := h.Kind() == runtime.UserInform || h.Source() != nil
		return isGiven && h.Slot().Service() == service && h.Slot().Name == "people"
	}
	if !t.hears(isParty) || t.hearsIntentOutside(service) || t.state.Dynamic().Intent(service) == bookingOf(service) {
		return
	}
	const confidence = 0.7
	t.heard = slices.DeleteFunc(t.heard, func(h runtime.Hypothesis) bool { return h.Kind() == runtime.UserStart })
	t.heard = append(t.heard, bookingOf(service).Start(confidence))
}

// isAskedFor reports whether this turn has the user's word for a booking that is ready.
func (t *turn) isAskedFor(intent *runtime.Intent) bool {
	agrees := t.before.Dynamic().Focus() == intent.Service() && t.hearsKind(runtime.UserYes)
	return agrees || t.spokeOf(intent.Service())
}

// isOrdered reports whether the user has said outright to book, which a first
// mention of a train, or a change to a booking, needs.
func (t *turn) isOrdered() bool {
	asksForReference := func(h runtime.Hypothesis) bool {
		return h.Kind() == runtime.UserRequest && h.Slot() == referenceSlots[h.Slot().Service()]
	}
	return t.says(orders) ||
		t.hearsKind(runtime.UserYes) ||
		t.hears(asksForReference)
}

// offersChange asks before a booking is changed on words that may only mention a day.
func (t *turn) offersChange(intent *runtime.Intent) bool {
	if !t.state.Dynamic().Recall(referenceSlots[intent.Service()]).IsSet() {
		return false
	}
	if t.isOrdered() || t.says(changes) {
		return false
	}
	t.say(intent.Service(), "Would you like me to change your booking?")
	t.record(intent.Offer())
	return true
}

func (t *turn) offerBooking(intent *runtime.Intent) {
	t.say(intent.Service(), "Would you like me to book it for you?")
	t.record(intent.Offer())
}

// book pretends to make a booking. The same booking always gets the same reference.
func (t *turn) book(intent *runtime.Intent, what string) {
	for _, v := range t.state.Dynamic().Arguments(intent) {
		what += " " + v.Text()
	}
	const referenceBytes = 5 // These make eight characters of base 32.
	sum := sha256.Sum256([]byte(what))
	slot := referenceSlots[intent.Service()]
	reference, err := slot.Decode(base32.StdEncoding.EncodeToString(sum[:referenceBytes]))
	t.check(err)
	t.say(intent.Service(), "Your reference number is [reference].", reference.Text())
	t.record(intent.Succeeded(), slot.Tell(reference))
}

// repeatReference answers a user who gives the details of a booking again.
func (t *turn) repeatReference() {
	state := t.state.Dynamic()
	service := state.Focus()
	if len(t.sentences) > 0 || referenceSlots[service] == nil {
		return
	}
	intent := state.Intent(service)
	if intent == nil || !intent.Transactional {
		return
	}
	if reference := state.Recall(referenceSlots[service]); reference.IsSet() && t.gaveSlotOf(intent) {
		t.say(service, "That is booked already. Your reference number is [reference].", reference.String())
	}
}
