package main

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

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

type route struct {
	from train.DepartureEnum
	to   train.DestinationEnum
	day  train.DayEnum
}

type journey struct {
	ID       string                `json:"trainID"`
	From     train.DepartureEnum   `json:"departure"`
	To       train.DestinationEnum `json:"destination"`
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
	db := &database{map[*runtime.Service][]venue{}, map[route][]journey{}}
	for _, service := range []*runtime.Service{hotel.Service, restaurant.Service, attraction.Service, hospital.Service, police.Service} {
		var rows []map[string]json.RawMessage
		if err := readTable(dir, service, &rows); err != nil {
			return nil, err
		}
		for _, row := range rows {
			db.venues[service] = append(db.venues[service], venueOf(service, row))
		}
	}
	var journeys []journey
	if err := readTable(dir, train.Service, &journeys); err != nil {
		return nil, err
	}
	for _, j := range journeys {
		db.trains[route{j.From, j.To, j.Day}] = append(db.trains[route{j.From, j.To, j.Day}], j)
	}
	for _, journeys := range db.trains {
		slices.SortFunc(journeys, func(a, b journey) int { return a.LeaveAt.Compare(b.LeaveAt) })
	}
	return db, nil
}

func venueOf(service *runtime.Service, row map[string]json.RawMessage) venue {
	v := venue{}
	for _, slot := range service.Slots {
		column, ok := columns[slot.Name]
		if !ok {
			column = slot.Name
		}
		var text string
		if json.Unmarshal(row[column], &text) != nil || text == "?" {
			continue
		}
		value, err := slot.Decode(text)
		if err != nil { // such as "swimmingpool"
			value, err = slot.Parse(text, normalizers.Options{})
		}
		if err == nil {
			v[slot] = value
		}
	}
	return v
}

func readTable[T any](dir string, service *runtime.Service, rows *[]T) error {
	path := filepath.Join(dir, service.Name+"_db.json")
	if _, err := os.Stat(path + ".gz"); err == nil {
		path += ".gz"
	}
	if err := readJSON(path, rows); err != nil {
		return fmt.Errorf("%w; --db needs the db folder of MultiWOZ", err)
	}
	return nil
}

func readJSON[T any](path string, into *T) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	var r io.Reader = file
	if strings.EqualFold(filepath.Ext(path), ".gz") {
		r, err = gzip.NewReader(file)
	}
	if err == nil {
		err = json.NewDecoder(transform.NewReader(r, unicode.BOMOverride(transform.Nop))).Decode(into)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}
