package main

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/generated/cambridge/attraction"
	"github.com/dstgen/dstgen/generated/cambridge/hospital"
	"github.com/dstgen/dstgen/generated/cambridge/hotel"
	"github.com/dstgen/dstgen/generated/cambridge/restaurant"
	"github.com/dstgen/dstgen/generated/cambridge/taxi"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// nameSlots has the slot that tells each service's venues apart.
var nameSlots = map[*runtime.Service]*runtime.Slot{
	hotel.Service:      hotel.Name.Slot(),
	restaurant.Service: restaurant.Name.Slot(),
	attraction.Service: attraction.Name.Slot(),
}

// knownValues returns what the front end should know from the database.
func (db *database) knownValues() map[*runtime.Slot][]normalizers.Term {
	values := map[*runtime.Slot][]normalizers.Term{}
	var places []normalizers.Term
	slots := []*runtime.Slot{
		hotel.Name.Slot(), restaurant.Name.Slot(), attraction.Name.Slot(),
		restaurant.Food.Slot(), hospital.Department.Slot(),
	}
	for _, slot := range slots {
		for _, v := range db.venues[slot.Service()] {
			term := normalizers.Term{Name: v[slot].Text()}
			isRepeated := slices.ContainsFunc(values[slot], func(t normalizers.Term) bool { return t.Name == term.Name })
			if isRepeated || term.Name == "" || term.Name == "the place" { // Those words mostly mean any place.
				continue
			}
			switch slot {
			case nameSlots[slot.Service()]:
				term.Synonyms = otherNames(strings.ToLower(term.Name))
				term.Synonyms = append(term.Synonyms, term.Name+" "+slot.Service().Name)
				places = append(places, term)
			case restaurant.Food.Slot():
				// Either word of "asian oriental" means that food.
				if words := strings.Fields(term.Name); len(words) > 1 && words[0] == "asian" {
					term.Synonyms = words
				}
			}
			values[slot] = append(values[slot], term)
		}
	}
	values[taxi.Departure.Slot()], values[taxi.Destination.Slot()] = places, places
	return values
}

// kinds end a name, and people leave them out: "the Acorn".
var kinds = []string{
	" guest house", " guesthouse", " bed and breakfast", " b and b", " hotel",
	" restaurant and bar", " restaurant and coffee bar", " restaurant bar", " restaurant",
	" cambridge", " cinema", " nightclub", " pizzeria",
	" church", " and bistro", " and bar", " and grill", " and wine shop", " chinese food takeaway",
}

// spellings pairs the database's spelling with one that people use.
var spellings = []struct{ listed, typed string }{
	{"saint ", "st "},
	{"centre", "center"},
	{"theatre", "theater"},
	{"bed and breakfast", "b and b"},
	{"b and b", "bed and breakfast"},
	{"archaelogy", "archaeology"},
}

// everydayNames would be found in sentences that don't mean the venue.
var everydayNames = []string{
	"ask", "j", "bridge", "one seven", "two two", "city centre", "cambridge museum", "cambridge university",
	"good luck", "cherry hinton", "pizza hut", "cambridge", "restaurant", "university", "travellers",
	"riverside", "riverboat", "midsummer", "backstreet",
}

// smallWords stay in lower case in a title, and can't end a shortened name.
var smallWords = []string{"the", "and", "of", "on", "at", "by", "from"}

// otherNames returns the ways in which people shorten or respell a venue's name.
func otherNames(name string) (others []string) {
	name = strings.TrimPrefix(name, "the ")
	for _, kind := range kinds {
		if short, ok := strings.CutSuffix(name, kind); ok {
			others = append(others, short)
		}
	}
	for _, start := range []string{"restaurant ", "cambridge "} {
		if short, ok := strings.CutPrefix(name, start); ok && !strings.HasPrefix(short, "and ") {
			others = append(others, short)
		}
	}
	for _, s := range spellings {
		if strings.Contains(name, s.listed) {
			others = append(others, strings.Replace(name, s.listed, s.typed, 1))
		}
	}
	const (
		longWord = 9 // A first word of this many letters is rare enough to stand for the name.
		longName = 4 // A name of this many words is known by its first two.
	)
	if first, _, _ := strings.Cut(name, " "); len(first) >= longWord {
		others = append(others, first)
	}
	if words := strings.Fields(name); len(words) >= longName && !slices.Contains(smallWords, words[1]) {
		others = append(others, strings.Join(words[:2], " "))
	}
	return slices.DeleteFunc(others, func(other string) bool { return slices.Contains(everydayNames, other) })
}
