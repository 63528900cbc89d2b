package benchmarks

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/generated/travel/hotel"
	"github.com/dstgen/dstgen/generated/travel/taxi"
	"github.com/dstgen/dstgen/normalizers"
)

// booking is a conversation with seven values, a request and an intent.
func booking(s *travel.State) error {
	return s.Update(
		hotel.BookRoom.Start(0.9),
		hotel.Area.Inform(hotel.AreaSouth, 0.8),
		hotel.Price.DontCare(0.9),
		hotel.Name.Inform("The Old Bell", 0.95),
		hotel.Day.Inform(hotel.DayFriday, 0.9),
		hotel.Guests.Inform(2, 0.7),
		hotel.Phone.Request(),
		taxi.To.Inform("the station", 0.85),
		taxi.Time.Inform(normalizers.NewTime(18, 30), 0.9),
	)
}

// plainState is what a bot would give encoding/json for the same facts. It has
// no maps, no marshalling methods and no empty fields, which would all be slower.
type plainState struct {
	Turn  int `json:"turn"`
	Hotel struct {
		Intent plainSlot `json:"intent"`
		Area   plainSlot `json:"area"`
		Price  plainSlot `json:"price"`
		Name   plainSlot `json:"name"`
		Day    plainSlot `json:"day"`
		Guests plainSlot `json:"guests"`
	} `json:"hotel"`
	Taxi struct {
		To   plainSlot `json:"to"`
		Time plainSlot `json:"time"`
	} `json:"taxi"`
	Requested []string `json:"requested"`
}

type plainSlot struct {
	Status string  `json:"status,omitempty"`
	Value  string  `json:"value,omitempty"`
	Conf   float32 `json:"conf"`
	Turn   int     `json:"turn"`
}

func plainBooking() *plainState {
	p := &plainState{Turn: 1, Requested: []string{"hotel-phone"}}
	set := func(value string, confidence float32) plainSlot {
		return plainSlot{Status: "set", Value: value, Conf: confidence, Turn: 1}
	}
	p.Hotel.Intent = plainSlot{Value: "BookRoom", Conf: 0.9, Turn: 1}
	p.Hotel.Area = set("south", 0.8)
	p.Hotel.Price = plainSlot{Status: "dontcare", Conf: 0.9, Turn: 1}
	p.Hotel.Name = set("The Old Bell", 0.95)
	p.Hotel.Day = set("friday", 0.9)
	p.Hotel.Guests = set("2", 0.7)
	p.Taxi.To = set("the station", 0.85)
	p.Taxi.Time = set("18:30", 0.9)
	return p
}

func BenchmarkEncode(b *testing.B) {
	var s travel.State
	require.NoError(b, booking(&s))
	b.Run("snapshot", func(b *testing.B) {
		b.ReportAllocs()
		buffer := s.Dynamic().AppendSnapshot(nil, nil)
		for b.Loop() {
			buffer = s.Dynamic().AppendSnapshot(buffer[:0], nil)
		}
		b.ReportMetric(float64(len(buffer)), "bytes")
	})
	for _, peer := range []struct {
		name  string
		state any
	}{{"json-plain", plainBooking()}, {"json-state", &s}} {
		b.Run(peer.name, func(b *testing.B) {
			b.ReportAllocs()
			var buffer bytes.Buffer
			encoder := json.NewEncoder(&buffer)
			for b.Loop() {
				buffer.Reset()
				if err := encoder.Encode(peer.state); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(buffer.Len()), "bytes")
		})
	}
}
