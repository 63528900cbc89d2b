package rasa_test

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"

	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/rasa"
)

const parsed = `{
	"intent": {"name": "order_cab", "confidence": 0.97},
	"entities": [{"entity": "place", "role": "to", "value": "the station", "confidence_entity": 0.9, "confidence_role": 0.5}]
}`

func Example() {
	// This stands in for "rasa run --enable-api".
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, parsed)
	}))
	defer server.Close()

	mapping := rasa.Mapping{Intents: map[string]string{"order_cab": "taxi-BookTaxi"}}
	reader, err := rasa.NewReader(travel.Schema(), mapping)
	if err != nil {
		log.Panic(err)
	}
	frontEnd, err := rasa.New(reader, rasa.Options{BaseURL: server.URL})
	if err != nil {
		log.Panic(err)
	}
	var s travel.State
	in := nlu.Input{Text: "A cab to the station", State: s.Dynamic()}
	if _, err := nlu.Update(context.Background(), frontEnd, in); err != nil {
		log.Panic(err)
	}
	fmt.Println(s.Taxi.To, s.Taxi.To.Confidence(), s.Next().Kind)
	// Output: the station 0.45 confirm
}

func ExampleReader_Read() {
	reader, err := rasa.NewReader(travel.Schema(), rasa.Mapping{})
	if err != nil {
		log.Fatal(err)
	}
	var s travel.State
	result, err := reader.Read(nlu.Input{State: s.Dynamic()}, []byte(parsed))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Hypotheses)
	fmt.Println(result.Rejected)
	// Output:
	// [inform taxi-to="the station" (0.45)]
	// [unknown intent "order_cab"]
}
