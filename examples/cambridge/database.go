package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/dstgen/dstgen/generated/cambridge/attraction"
	"github.com/dstgen/dstgen/generated/cambridge/hospital"
	"github.com/dstgen/dstgen/generated/cambridge/hotel"
	"github.com/dstgen/dstgen/generated/cambridge/police"
	"github.com/dstgen/dstgen/generated/cambridge/restaurant"
	"github.com/dstgen/dstgen/generated/cambridge/train"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// A venue has the values of its service's slots. One that isn't known is left out.
type venue map[*runtime.Slot]runtime.Value

// A row has the text of each column, by its name in lower case.
type row map[string]string

type route struct {
	from train.DepartureEnum
	to   train.DestinationEnum
	day  train.DayEnum
}

type journey struct {
	ID       string
	From     train.DepartureEnum
	To       train.DestinationEnum
	Day      train.DayEnum
	LeaveAt  normalizers.Time
	ArriveBy string // up to 24:59
	Duration string
	Price    string
}

type database struct {
	venues map[*runtime.Service][]venue
	trains map[route][]journey // by their time of leaving
}

// columns has the database's names for slots, where they differ.
var columns = map[string]string{"fee": "entrance fee", "hours": "openhours"}

func loadDatabase(dir string) (*database, error) {
	db := &database{venues: map[*runtime.Service][]venue{}, trains: map[route][]journey{}}
	services := []*runtime.Service{
		hotel.Service, restaurant.Service, attraction.Service, hospital.Service, police.Service,
	}
	for _, service := range services {
		err := readTable(dir, service, func(r row) error {
			v := venueOf(service, r)
			if name := nameSlots[service]; name != nil && v[name].Text() == "" {
				return errors.New(`it has no "name"`)
			}
			db.venues[service] = append(db.venues[service], v)
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	err := readTable(dir, train.Service, func(r row) error {
		j, err := journeyOf(r)
		way := route{from: j.From, to: j.To, day: j.Day}
		db.trains[way] = append(db.trains[way], j)
		return err
	})
	if err != nil {
		return nil, err
	}
	for _, journeys := range db.trains {
		slices.SortFunc(journeys, func(a, b journey) int { return a.LeaveAt.Compare(b.LeaveAt) })
	}
	return db, nil
}

func venueOf(service *runtime.Service, r row) venue {
	v := venue{}
	for _, slot := range service.Slots {
		text := r[renamed(columns, slot)]
		if text == "" || text == "?" {
			continue
		}
		value, err := slot.Decode(text)
		if err != nil { // The database has spellings such as "swimmingpool".
			value, err = slot.Parse(text, normalizers.Options{})
		}
		if err == nil {
			v[slot] = value
		}
	}
	return v
}

func journeyOf(r row) (journey, error) {
	for _, column := range []string{"trainid", "departure", "destination", "day", "leaveat", "arriveby"} {
		if r[column] == "" {
			return journey{}, fmt.Errorf("it has no %q", column)
		}
	}
	j := journey{
		ID:       r["trainid"],
		ArriveBy: fullTime(r["arriveby"]),
		Duration: r["duration"],
		Price:    r["price"],
	}
	err := cmp.Or(
		j.From.UnmarshalText([]byte(strings.ToLower(r["departure"]))),
		j.To.UnmarshalText([]byte(strings.ToLower(r["destination"]))),
		j.Day.UnmarshalText([]byte(strings.ToLower(r["day"]))),
		j.LeaveAt.UnmarshalText([]byte(fullTime(r["leaveat"]))),
	)
	return j, err
}

// fullTime restores the zero that spreadsheets drop, since arrivals compare as text.
func fullTime(text string) string {
	if strings.Index(text, ":") == 1 {
		return "0" + text
	}
	return text
}

func readTable(dir string, service *runtime.Service, visit func(row) error) error {
	path := filepath.Join(dir, service.Name+"_db.json")
	if !exists(path) && exists(path+".gz") {
		path += ".gz"
	}
	err := readEach(path, list, func(_ string, cells map[string]any) error {
		r := row{}
		for column, cell := range cells {
			column = strings.ToLower(strings.TrimSpace(column))
			switch cell := cell.(type) {
			case string:
				r[column] = strings.TrimSpace(cell)
			case float64:
				r[column] = strconv.FormatFloat(cell, 'f', -1, 64)
			case bool:
				r[column] = yesOrNo(cell)
			}
		}
		return visit(r)
	})
	if err != nil {
		return fmt.Errorf("%w; --db needs the db folder of MultiWOZ", err)
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
