package main

import (
	"crypto/sha256"
	"encoding/base32"

	"github.com/dstgen/dstgen/generated/cambridge/hotel"
	"github.com/dstgen/dstgen/generated/cambridge/restaurant"
	"github.com/dstgen/dstgen/generated/cambridge/train"
	"github.com/dstgen/dstgen/runtime"
)

var referenceSlots = map[*runtime.Service]*runtime.Slot{
	hotel.Service: hotel.Reference.Slot(), restaurant.Service: restaurant.Reference.Slot(), train.Service: train.Reference.Slot(),
}

func (t *turn) offerBooking(intent *runtime.Intent) {
	t.say(intent.Service(), "Would you like me to book it for you?")
	t.record(intent.Offer())
}

// book pretends to. The same booking always gets the same reference.
func (t *turn) book(intent *runtime.Intent, what string) {
	for _, v := range t.state.Dynamic().Arguments(intent) {
		what += " " + v.Text()
	}
	sum, slot := sha256.Sum256([]byte(what)), referenceSlots[intent.Service()]
	reference, err := slot.Decode(base32.StdEncoding.EncodeToString(sum[:5]))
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
	reference, intent := state.Recall(referenceSlots[service]), state.Intent(service)
	if reference.IsSet() && intent != nil && intent.Transactional && t.gaveSlotOf(intent) {
		t.say(service, "That is booked already. Your reference number is [reference].", reference.String())
	}
}
