package openai_test

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"

	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/llm"
	"github.com/dstgen/dstgen/nlu/llm/openai"
)

func Example() {
	// This stands in for a provider.
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		const content = `{"changes": [{"op": "inform", "slot": "taxi-time", "value": "7pm"}]}`
		fmt.Fprintf(w, `{"choices": [{"message": {"content": %q}}]}`, content)
	}))
	defer server.Close()

	model, err := openai.New(openai.Options{BaseURL: server.URL + "/v1", Model: "my-model"})
	if err != nil {
		log.Panic(err)
	}
	frontEnd := llm.New(model, llm.Options{})

	var s travel.State
	in := nlu.Input{Text: "A taxi at 7pm", State: s.Dynamic()}
	if _, err := nlu.Update(context.Background(), frontEnd, in); err != nil {
		log.Panic(err)
	}
	fmt.Println(s.Taxi.Time)
	// Output: 19:00
}
