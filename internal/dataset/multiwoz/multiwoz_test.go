package multiwoz

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestBLEUWorkedOnPaper(t *testing.T) {
	for name, c := range map[string]struct {
		pairs [][2]string // sentence and reference
		want  float64
	}{
		"equal":          {[][2]string{{"it is NAME.", "it is NAME ."}}, 1},
		"one word wrong": {[][2]string{{"a b c d x", "a b c d e"}}, math.Pow(4./5*3/4*2/3*1/2, .25)},
		"short":          {[][2]string{{"a b c d", "a b c d e f"}}, math.Exp(1 - 6./4)},
		// Only two a's count. The orders with no match count 1/2 and then 1/4.
		"clipped and smoothed": {[][2]string{{"a a a a", "a a b c"}}, math.Pow(2./4*1/3*(.5/2)*(.25/1), .25)},
		// The counts are summed before they are divided.
		"corpus":    {[][2]string{{"a b c d", "a b c d"}, {"x y", "x z"}}, math.Pow(5./6*3/4*2/2*1/1, .25)},
		"no 4-gram": {[][2]string{{"a b c", "a b c"}}, 0},
		"no match":  {[][2]string{{"w x y z", "a b c d"}}, 0},
		"empty":     {[][2]string{{"", "a b c d"}}, 0},
	} {
		var b BLEU
		for _, pair := range c.pairs {
			b.Add(pair[0], pair[1])
		}
		assert.InDelta(t, 100*c.want, b.Percent(), 1e-9, name)
	}
}

func TestTokens(t *testing.T) {
	assert.Equal(t, "it's 1,200.50 , at 9 : 15 ( 4 - day wi-fi ) & 3 .",
		strings.Join(tokens("it's 1,200.50, at 9:15 (4-day wi-fi) &amp; 3."), " "))
}

func TestNormalize(t *testing.T) {
	for text, want := range map[string]string{
		"[hotel_name] [value_name] [name] [Restaurant-Name]":       "NAME NAME NAME NAME",
		"[id] [value_id] [train_id] [train_trainid] [hotel_id]":    "TRAINID TRAINID TRAINID TRAINID ID",
		"[leave at] [taxi_arriveby] [booktime] [value_duration]":   "TIME TIME TIME TIME",
		"[entrance fee] [price range] [bookstay] [taxi_car] [ref]": "PRICE PRICE COUNT TYPE REFERENCE",
		"[type]s [address]es [type]-s [day]-es [price] -ly":        "TYPE ADDRESS TYPE DAY PRICE ",
		"THE ADDRESS OF [HOTEL_NAME]":                              "the address of NAME",
		"The NAME is at ADDRESS.":                                  "the NAME is at ADDRESS.",
		"[name]'s own ' best ' rooms , kings ' too , don’t cost £ 5": "NAME's own 'best' rooms , " +
			"kings' too , don ’ t cost £5",
	} {
		assert.Empty(t, normalize([]*string{&text}))
		assert.Equal(t, want, text)
	}

	first, second := "YOUR NAME?", "[name] [mood]"
	assert.Equal(t, map[string]int{"[mood]": 1}, normalize([]*string{&first, &second}))
	assert.Equal(t, []string{"your name?", "NAME "}, []string{first, second})
}

func TestClockTime(t *testing.T) {
	for text, want := range map[string]string{
		"9:05": "09:05", "15 : 00": "15:00", "1515": "15:15", "12": "12:00", "5 p.m.": "17:00", "12:30pm": "12:30",
		"after 7:15 am": "07:15", "noon": "12:00", "24:10": "24:10", "dontcare": "dontcare",
	} {
		assert.Equal(t, want, clockTime(text), text)
	}
}

func TestStateShapes(t *testing.T) {
	want := State{{"hotel", Slots{"pricerange": "cheap", "stars": "4", "parking": "yes", "type": "guesthouse"}}}
	for _, text := range []string{
		`{"Hotel": {"price range": "Cheap ", "stars": 4, "parking": true, "type": "guest house", "area": null},
			"taxi": null}`,
		`{"hotel-price_range": "cheap", "hotel-stars": 4.0, "hotel-parking": "free", "hotel-type": "guesthouse"}`,
		`{"[hotel]": {"hotel-pricerange": ["cheap"], "hotel-stars": ["4", "four"], "parking": "yes",
			"type": "guesthouse", "area": []}}`,
		`{"hotel": {"book": {"booked": [{}], "day": ""},
			"semi": {"pricerange": "cheap", "stars": "4", "parking": "yes", "type": "guesthouse"}}}`,
	} {
		var got State
		require.NoError(t, json.Unmarshal([]byte(text), &got), text)
		assert.Equal(t, want, got, text)
	}
}

func TestEstimateDomains(t *testing.T) {
	steps := []struct{ state, want string }{
		{`{}`, ""},
		{`{"train": {"day": "monday"}, "hotel": {"area": "east"}}`, "train"}, // the first of equals
		{`{"train": {"day": "monday"}, "hotel": {"area": "east"}}`, "hotel"}, // the other that changed
		{`{"train": {"day": "monday"}, "hotel": {"area": "east"}}`, "hotel"},
		{`{"train": {"day": "friday", "leave": "9"}, "hotel": {"area": "west"}}`, "hotel"},
		{`{"train": {"day": "sunday"}, "taxi": {"leave": "9", "arrive": "10"}}`, "taxi"}, // most slots
	}
	turns := make([]Turn, len(steps))
	for i, step := range steps {
		require.NoError(t, json.Unmarshal([]byte(step.state), &turns[i].State))
	}
	estimateDomains(turns)
	for i, step := range steps {
		assert.Equal(t, step.want, strings.Join(turns[i].Active, ""), "turn %d", i+1)
	}
}

func TestQuery(t *testing.T) {
	venues, err := newTable([]string{"id", "name", "area", "leave", "arrive"}, []byte(`[
		{"id": 1, "name": "caffe due", "area": "north", "leaveAt": "09:00", "arriveBy": "10:00"},
		{"id": 2, "name": "Studio One Two", "area": "?", "leaveAt": "11:00", "arriveBy": "12:00"}]`))
	require.NoError(t, err)
	for _, c := range []struct {
		slots Slots
		want  []int
	}{
		{Slots{"area": "dontcare", "people": "2"}, []int{0, 1}},
		{Slots{"area": "south"}, []int{1}},
		{Slots{"leave": "11:00"}, []int{1}},
		{Slots{"arrive": "10:00"}, []int{0}},
		{Slots{"name": "studio"}, []int{1}},
		{Slots{"name": "cafe due"}, []int{0}},
		{Slots{"name": "studio 1 2"}, []int{1}},
		{Slots{"name": "elsewhere"}, nil},
	} {
		assert.Equal(t, c.want, venues.query(c.slots), c.slots.String())
	}
}
