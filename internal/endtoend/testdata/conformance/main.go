// This program replays turns through the typed keys and fields alone.
package main

import (
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"log"
	"maps"
	"os"
	"slices"

	"example.com/bot/state"
	"example.com/bot/state/hotel"
	"example.com/bot/state/taxi"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

type act struct {
	Act, Slot, Value string
	Conf             float32
}

type belief struct {
	Status, Value string
	Conf          float32
	Turn          int
}

type key[T any] interface {
	Slot() *runtime.Slot
	Inform(T, float32) state.Hypothesis
	Deny(T, float32) state.Hypothesis
	DontCare(float32) state.Hypothesis
	Request() state.Hypothesis
	Parse(string, normalizers.Options) (T, error)
}

type field interface {
	Status() runtime.Status
	Confidence() float32
	Turn() int
	String() string
}

var (
	s      state.State
	makers = map[string]func(act) state.Hypothesis{}
	fields = map[string]field{}
)

func bind[T any](k key[T], f field) {
	fields[k.Slot().Key()] = f
	makers[k.Slot().Key()] = func(a act) state.Hypothesis {
		switch a.Act {
		case "request":
			return k.Request()
		case "dontcare":
			return k.DontCare(a.Conf)
		}
		v, err := k.Parse(a.Value, normalizers.Options{})
		check(err)
		if a.Act == "deny" {
			return k.Deny(v, a.Conf)
		}
		return k.Inform(v, a.Conf)
	}
}

func main() {
	bind(hotel.Area, &s.Hotel.Area)
	bind(hotel.Day, &s.Hotel.Day)
	bind(hotel.Price, &s.Hotel.Price)
	bind(hotel.Name, &s.Hotel.Name)
	bind(hotel.Guests, &s.Hotel.Guests)
	bind(taxi.Date, &s.Taxi.Date)
	bind(taxi.Time, &s.Taxi.Time)

	file, err := os.Open(os.Args[1])
	check(err)
	lines, id := json.NewDecoder(file), ""
	for n := 0; ; n++ {
		var line struct {
			ID   string
			User []act
			Want struct {
				Turn         int
				Slots        map[string]belief
				Requested    []string
				NeedsConfirm []string `json:"needs_confirm"`
			}
		}
		if err := lines.Decode(&line); err == io.EOF {
			fmt.Println(n, "turns agree")
			return
		} else {
			check(err)
		}
		if line.ID != id {
			s, id = state.State{}, line.ID
		}
		var hyps []state.Hypothesis
		for _, a := range line.User {
			hyps = append(hyps, makers[a.Slot](a))
		}
		check(s.Update(hyps...))
		if want := line.Want; s.Turn() != want.Turn || !maps.Equal(beliefs(), want.Slots) ||
			!slices.Equal(keys(s.Requested()), want.Requested) || !slices.Equal(keys(s.NeedsConfirm()), want.NeedsConfirm) {
			log.Fatalf("line %d: got %s, want %+v", n+1, s, want)
		}
	}
}

func beliefs() map[string]belief {
	all := map[string]belief{}
	for name, f := range fields {
		b := belief{Status: f.Status().String(), Conf: f.Confidence(), Turn: f.Turn()}
		if f.Status() == runtime.Set {
			b.Value = f.String()
		}
		if f.Status() != runtime.Unset {
			all[name] = b
		}
	}
	return all
}

func keys(slots iter.Seq[*runtime.Slot]) []string {
	var all []string
	for slot := range slots {
		all = append(all, slot.Key())
	}
	slices.Sort(all)
	return all
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
