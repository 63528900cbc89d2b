package nlu_test

import (
	"context"
	"fmt"
	"log"

	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/lexical"
)

func ExampleCalibrate() {
	raw, err := lexical.New(travel.Schema(), lexical.Options{})
	if err != nil {
		log.Fatal(err)
	}
	// Say that an evaluation found values right only half of the time.
	frontEnd, err := nlu.Calibrate(raw, nlu.Calibration{{Confidence: 0.9, Accuracy: 0.5}})
	if err != nil {
		log.Fatal(err)
	}
	var state travel.State
	in := nlu.Input{Text: "a hotel downtown", State: state.Dynamic()}
	if _, err := nlu.Update(context.Background(), frontEnd, in); err != nil {
		log.Fatal(err)
	}
	fmt.Println(state.Next())
	// Output: confirm hotel-area=centre
}

func ExampleCalibration_Apply() {
	c := nlu.Calibration{{Confidence: 0.5, Accuracy: 0.25}, {Confidence: 1, Accuracy: 0.75}}
	fmt.Println(c.Apply(0.1), c.Apply(0.75), c.Apply(1))
	// Output: 0.25 0.5 0.75
}
