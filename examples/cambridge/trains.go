package main

import (
	"slices"

	"github.com/dstgen/dstgen/generated/cambridge/train"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// currentTrain returns the first train after the time of leaving, or else the
// last that arrives in time.
func (t *turn) currentTrain() (j journey, ok bool) {
	want, ready := t.state.Train.FindTrain()
	timetable := t.db.trains[route{from: want.Departure, to: want.Destination, day: want.Day}]
	found := slices.DeleteFunc(slices.Clone(timetable), func(j journey) bool {
		isEarly := want.LeaveAt.Valid && j.LeaveAt.Compare(want.LeaveAt.Value) < 0
		isLate := want.ArriveBy.Valid && !j.arrivesBy(want.ArriveBy.Value)
		return isEarly || isLate
	})
	switch {
	case !ready || len(found) == 0:
		return j, false
	case want.ArriveBy.Valid && !want.LeaveAt.Valid:
		return found[len(found)-1], true
	default:
		return found[0], true
	}
}

func (j journey) arrivesBy(limit normalizers.Time) bool {
	arrivesNextDay := j.ArriveBy < j.LeaveAt.String()
	return !arrivesNextDay && j.ArriveBy <= limit.String()
}

func (j journey) fact(slot *runtime.Slot) string {
	switch slot {
	case train.ID.Slot():
		return j.ID
	case train.Departure.Slot():
		return title(j.From.String())
	case train.Destination.Slot():
		return title(j.To.String())
	case train.LeaveAt.Slot():
		return j.LeaveAt.String()
	case train.ArriveBy.Slot():
		return j.ArriveBy
	case train.Duration.Slot():
		return j.Duration
	case train.Price.Slot():
		return j.Price
	default:
		return ""
	}
}

func (t *turn) callTrains(step runtime.Step) {
	j, ok := t.currentTrain()
	wasOffered := t.state.Dynamic().Recall(train.ID.Slot()).IsSet()
	mayBook := wasOffered || t.isOrdered()
	switch {
	case !ok:
		t.say(train.Service, "I'm sorry, there is no such train. Would you like to try another time or station?")
		t.record(step.Intent.Failed())
	case t.shouldAskTrainTime():
		t.say(train.Service, "What time would you like to leave or arrive by?")
		t.check(t.state.Say(train.LeaveAt.Ask(), train.ArriveBy.Ask()))
	case step.Intent.Transactional && t.offersChange(step.Intent):
	case step.Intent.Transactional && mayBook:
		t.say(train.Service, "I have booked you on [id], and the price is [price] per ticket.", j.ID, j.Price)
		t.book(step.Intent, j.ID)
	default:
		t.say(train.Service, "[id] leaves at [leave] and arrives by [arrive].", j.ID, j.LeaveAt.String(), j.ArriveBy)
		t.check(t.state.Say(train.ID.Tell(j.ID)))
		if !step.Intent.Transactional {
			t.record(step.Intent.Succeeded())
		}
		t.offerBooking(train.BookTrain.Intent())
	}
}

// shouldAskTrainTime asks once for a time that is missing, in a reply that says nothing else.
func (t *turn) shouldAskTrainTime() bool {
	hasTime := t.state.Train.LeaveAt.Status() != runtime.Unset || t.state.Train.ArriveBy.Status() != runtime.Unset
	return !hasTime &&
		!t.asked(train.LeaveAt.Slot()) &&
		len(t.sentences) == 0
}

// asked reports whether the bot's last reply asked for a slot.
func (t *turn) asked(slot *runtime.Slot) bool {
	return slices.Contains(slices.Collect(t.before.Dynamic().Pending()), slot.Ask())
}

// inferStation fills in Cambridge, where every train starts or ends, once the
// user wants tickets or facts. Until then they may name it themselves.
func (t *turn) inferStation() {
	if !t.hears(t.isForTicketsOrFacts) {
		return
	}
	const confidence = 0.6
	from := t.state.Train.Departure.Or(train.DepartureCambridge)
	to := t.state.Train.Destination.Or(train.DestinationCambridge)
	if t.isOpen(train.Departure.Slot()) && to != train.DestinationCambridge {
		t.heard = append(t.heard, train.Departure.Inform(train.DepartureCambridge, confidence).Dynamic())
	}
	if t.isOpen(train.Destination.Slot()) && from != train.DepartureCambridge {
		t.heard = append(t.heard, train.Destination.Inform(train.DestinationCambridge, confidence).Dynamic())
	}
}

func (t *turn) isForTicketsOrFacts(h runtime.Hypothesis) bool {
	people := train.People.Slot()
	booksKnownParty := h.Intent() == train.BookTrain.Intent() && !t.isOpen(people)
	asksAboutTrain := h.Kind() == runtime.UserRequest && h.Slot().Service() == train.Service
	return h.Slot() == people || booksKnownParty || asksAboutTrain
}

var railway = phrases("train", "trains", "ticket", "tickets", "station")

// isNoJourney picks out what only looks like a wish for a train: "my trip to
// Cambridge", and a time from the timetable in "the 9:21 is fine".
func (t *turn) isNoJourney(h runtime.Hypothesis) bool {
	v, _ := h.Value()
	startsTrain := h.Intent() != nil && h.Intent().Service() == train.Service
	switch {
	case h.Slot() == train.LeaveAt.Slot() || h.Slot() == train.ArriveBy.Slot():
		return t.quotesTimetable(v.Text())
	case isCambridge(h) || startsTrain:
		return t.state.Dynamic().Focus() != train.Service &&
			!t.says(railway) &&
			!t.says(travel) &&
			t.hears(isCambridge) &&
			!t.hears(isOtherTrainValue)
	default:
		return false
	}
}

func isTrainValue(h runtime.Hypothesis) bool {
	return h.Kind() == runtime.UserInform && h.Slot().Service() == train.Service
}

func isCambridge(h runtime.Hypothesis) bool {
	v, _ := h.Value()
	return isTrainValue(h) && v.Text() == train.DestinationCambridge.String()
}

func isOtherTrainValue(h runtime.Hypothesis) bool { return isTrainValue(h) && !isCambridge(h) }

// quotesTimetable reports whether a time names a train, rather than replacing the time that the user gave.
func (t *turn) quotesTimetable(time string) bool {
	want, _ := t.state.Train.FindTrain()
	hasTime := want.LeaveAt.Valid || want.ArriveBy.Valid
	if !hasTime || t.says(bounds) {
		return false
	}
	timetable := t.db.trains[route{from: want.Departure, to: want.Destination, day: want.Day}]
	return slices.ContainsFunc(timetable, func(j journey) bool {
		return j.LeaveAt.String() == time || j.ArriveBy == time
	})
}

var bounds = phrases("after", "before", "by", "instead")

var travel = phrases("get to", "leave", "leaving", "depart", "departing")
