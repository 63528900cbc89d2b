package lexical_test

import (
	"context"
	"fmt"
	"log"

	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/lexical"
)

func Example() {
	frontEnd, err := lexical.New(travel.Schema(), lexical.Options{})
	if err != nil {
		log.Fatal(err)
	}
	var state travel.State
	for _, text := range []string{"Book the Old Bell for Thursday.", "Not Thursday, Friday. There are two of us."} {
		in := nlu.Input{Text: text, State: state.Dynamic()}
		if _, err := nlu.Update(context.Background(), frontEnd, in); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(state.Hotel.BookRoom())
	// Output: {The Old Bell friday 2} true
}
