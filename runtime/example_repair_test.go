package runtime_test

import (
	"fmt"
	"log"

	"github.com/dstgen/dstgen/generated/clinic"
	"github.com/dstgen/dstgen/generated/clinic/appointment"
	"github.com/dstgen/dstgen/generated/clinic/caller"
	"github.com/dstgen/dstgen/generated/clinic/pharmacy"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// The bot offers two times, and the user takes the second.
func Example_choosing() {
	var s clinic.State
	eight, nine := normalizers.NewTime(8, 0), normalizers.NewTime(9, 0)
	if err := s.Say(appointment.Time.Offer(eight), appointment.Time.Offer(nine)); err != nil {
		log.Fatal(err)
	}
	for choice := range s.Dynamic().Choices(appointment.Time.Slot()) {
		fmt.Println("offered", choice)
	}
	if err := s.Update(clinic.Choose(2, 0.9)); err != nil {
		log.Fatal(err)
	}
	fmt.Println(s.Appointment.Time.Get())
	// Output:
	// offered 08:00
	// offered 09:00
	// 09:00 true
}

// A refill needs the caller to be verified and the prescription checked. The user interrupts it, and it comes back.
func Example_interruption() {
	var s clinic.State
	turn := func(said string, hyps ...clinic.Hypothesis) {
		fmt.Println("user:", said)
		if err := s.Update(hyps...); err != nil {
			log.Fatal(err)
		}
		for step := range s.Steps() {
			fmt.Println("bot: ", step)
			if step.Kind != runtime.StepCall {
				continue
			}
			if err := s.Dynamic().Say(step.Intent.Succeeded()); err != nil {
				log.Fatal(err)
			}
		}
	}
	turn("Refill my insulin at the station.",
		pharmacy.Refill.Start(1), pharmacy.Medicine.Inform("insulin", 1), pharmacy.Branch.Inform(pharmacy.BranchStation, 1))
	turn("123456, born on 1 May 1980.",
		caller.PatientNumber.Inform("123456", 1), caller.DateOfBirth.Inform(normalizers.NewDate(1980, 5, 1), 1))
	turn("First make the hospital my usual branch.", pharmacy.ChangeBranch.Start(1), pharmacy.Branch.Inform(pharmacy.BranchHospital, 1))
	turn("Yes.", clinic.Yes(1))
	fmt.Println(s.Pharmacy.Branch.Get())
	// Output:
	// user: Refill my insulin at the station.
	// bot:  ask caller-patient_number
	// user: 123456, born on 1 May 1980.
	// bot:  call caller-Verify
	// bot:  call pharmacy-CheckPrescription
	// bot:  ask pharmacy-pick_up
	// user: First make the hospital my usual branch.
	// bot:  confirm_intent pharmacy-ChangeBranch
	// user: Yes.
	// bot:  call pharmacy-ChangeBranch
	// bot:  ask pharmacy-pick_up
	// station true
}
