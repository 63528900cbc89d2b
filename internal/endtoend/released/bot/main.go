// Bot plays one conversation through all that a generated package offers. It
// prints only what later releases promise to keep.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"slices"
	"time"

	"github.com/dstgen/dstgen/internal/endtoend/released/bot/visit"
	"github.com/dstgen/dstgen/internal/endtoend/released/bot/visit/clinic"
	"github.com/dstgen/dstgen/internal/endtoend/released/bot/visit/ride"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/lexical"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
	"github.com/dstgen/dstgen/runtime/store"
	"github.com/dstgen/dstgen/runtime/store/memory"
)

const patient = "patient-1"

var (
	ctx           = context.Background()
	options       = normalizers.Options{Now: time.Date(2027, time.March, 3, 10, 0, 0, 0, time.UTC)}
	conversations = store.New[visit.State](new(memory.Backend), store.Options{})
)

func main() {
	search()
	book()
	orderRide()
	inspect()
}

func search() {
	frontEnd := must(lexical.New(visit.Schema(), lexical.Options{}))
	hear("m1", clinic.Find.Start(0.9))
	turn("m2", func(s *visit.State) error {
		_, err := nlu.Update(ctx, frontEnd, nlu.Input{Text: "a jab", State: s.Dynamic(), Options: options})
		return err
	})
	say(clinic.Site.Offer("Mill Lane"), clinic.Fee.Tell(must(clinic.Fee.Parse("12.50", options))), clinic.Book.Offer())
}

func book() {
	hear("m3", visit.Yes(0.9), clinic.Fee.Request())
	hear("m4", must(clinic.Date.InformText("5/3/2027", options, 0.9)), clinic.Time.Unclear())
	hear("m5", must(clinic.Time.InformText("half past nine", options, 0.65)))
	hear("m6", visit.Yes(0.9), clinic.ID.Inform("P-1047", 1), clinic.Weight.Inform(must(clinic.Weight.Parse("71,5", options)), 1))
	hear("m7", visit.No(0.9))
	hear("m8", clinic.Patients.Inform(2, 0.9), clinic.Interpreter.Inform(true, 0.9),
		must(clinic.Length.InformText("20", options, 1)))
	hear("m9", visit.Yes(0.9))
	hear("m9", visit.Yes(0.9))
}

func orderRide() {
	hear("m10", ride.Order.Start(0.9), ride.Date.SameAs(clinic.Date, 0.9), ride.Purpose.SameAs(clinic.Reason, 0.9))
	say(visit.AskMore())
	hear("m11", visit.No(0.9))
}

func inspect() {
	s := must(conversations.Load(ctx, patient))
	fmt.Println("turn", s.Turn(), "to", s.Ride.To.Or("nowhere"), s.Ride.To.Status(), s.Ride.To.Confidence(), s.Ride.To.Turn())
	fmt.Println(clinic.Site.ValueOf(s.Dynamic().Archived(clinic.Site.Slot())))

	var fromBinary, fromJSON visit.State
	check(fromBinary.UnmarshalBinary(must(s.MarshalBinary())))
	check(json.Unmarshal(must(json.Marshal(s)), &fromJSON))
	fmt.Println("restored:", fromBinary == *s, fromJSON == *s)

	var reason clinic.ReasonEnum
	check(reason.UnmarshalText([]byte("checkup")))
	fmt.Println(reason, reason.Values(), clinic.ReasonBloodTest)

	check(s.Configure(runtime.OverwriteRatio(0.9), runtime.ConfirmThreshold(0.8)))
	date := must(visit.Lookup("practice-day"))
	changes := must(s.UpdateWithChanges(
		must(date.InformText("tomorrow", options, 0.7)),
		ride.To.Inform("Harbour Road", 0.7), ride.Purpose.Deny(ride.PurposeVaccination, 1),
		clinic.Patients.DontCare(1), clinic.Weight.Unknown(1), clinic.ID.Inform("P-2", 1), clinic.Fee.Request(),
	))
	for _, change := range changes {
		fmt.Println(change.Slot, change.Outcome, change.Cause, change.After)
	}
	fmt.Println(slices.Collect(s.NeedsConfirm()), slices.Collect(s.Requested()), s.IsRequested(clinic.Fee))
	check(s.Take(s.Next()))
	fmt.Println(s.Next().Kind, errors.Is(s.Update(clinic.Patients.Inform(9, 1)), runtime.ErrValue))

	s.ResetService(ride.Service)
	fmt.Println(s.Ride.To.Status(), s.Clinic.Date)
	s.Reset()
	fmt.Println(s.Turn(), s.Clinic.Date.IsSet())
}

func hear(messageID string, hyps ...visit.Hypothesis) {
	turn(messageID, func(s *visit.State) error { return s.Update(hyps...) })
}

// turn applies a message, takes the next steps, and then makes the calls.
func turn(messageID string, update func(*visit.State) error) {
	var steps []string
	s, repeated, err := conversations.Update(ctx, patient, messageID, func(s *visit.State) error {
		err := update(s)
		for step := range s.Steps() {
			if step.Slot != nil {
				steps = append(steps, step.Kind.String()+" "+step.Slot.Key())
			} else {
				steps = append(steps, step.Kind.String()+" "+step.Intent.Key())
			}
		}
		return err
	})
	check(err)
	fmt.Println(messageID, repeated, steps)
	for intent := range s.Unfinished() {
		call(s, intent)
	}
}

func call(s *visit.State, intent *runtime.Intent) {
	switch intent {
	case clinic.Find.Intent():
		args, ready := s.Clinic.Find()
		fmt.Println("find:", ready, args.Reason, args.Patients.Or(0))
		say(clinic.Find.Succeeded())
	case clinic.Book.Intent():
		args, ready := s.Clinic.Book()
		fmt.Println("book:", ready, args.Site, args.Date, args.Time, args.ID)
		fmt.Println("with:", args.Patients, args.Length, args.Interpreter.Value, args.Weight.Value)
		say(clinic.Book.Succeeded())
	case ride.Order.Intent():
		args, ready := s.Ride.Order()
		fmt.Println("order:", ready, args.To, args.Date)
		say(ride.Order.Succeeded())
	}
}

func say(acts ...visit.SystemAct) {
	_, _, err := conversations.Update(ctx, patient, "", func(s *visit.State) error { return s.Say(acts...) })
	check(err)
}

func must[T any](v T, err error) T {
	check(err)
	return v
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
