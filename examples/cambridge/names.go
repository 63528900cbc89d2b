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
	hotel.Service: hotel.Name.Slot(), restaurant.Service: restaurant.Name.Slot(), attraction.Service: attraction.Name.Slot(),
}

// knownValues returns what the front end should know from the database.
func (db *database) knownValues() map[*runtime.Slot][]normalizers.Term {
	values := map[*runtime.Slot][]normalizers.Term{}
	var places []normalizers.Term
	for _, slot := range []*runtime.Slot{hotel.Name.Slot(), restaurant.Name.Slot(), attraction.Name.Slot(), restaurant.Food.Slot(), hospital.Department.Slot()} {
		for _, v := range db.venues[slot.Service()] {
			term := normalizers.Term{Name: v[slot].Text()}
			if slices.ContainsFunc(values[slot], func(t normalizers.Term) bool { return t.Name == term.Name }) || term.Name == "" {
				continue
			}
			if slot == nameSlots[slot.Service()] {
				term.Synonyms = otherNames(strings.ToLower(term.Name))
				places = append(places, term)
			} else if words := strings.Fields(term.Name); slot == restaurant.Food.Slot() && len(words) > 1 && words[0] == "asian" {
				term.Synonyms = words
			}
			values[slot] = append(values[slot], term)
		}
	}
	values[taxi.Departure.Slot()], values[taxi.Destination.Slot()] = places, places
	return values
}

// kinds end a name, and people leave them out: "the Acorn".
var kinds = []string{
	" guest house", " guesthouse", " bed and breakfast", " b and b", " hotel", " restaurant and bar", " restaurant and coffee bar", " restaurant bar", " restaurant",
	" cambridge", " cinema", " nightclub", " pizzeria", " and bistro", " and bar", " and grill", " and wine shop", " chinese food takeaway",
}

var spellings = [][2]string{{"saint ", "st "}, {"centre", "center"}, {"theatre", "theater"}, {"bed and breakfast", "b and b"}, {"b and b", "bed and breakfast"}, {"archaelogy", "archaeology"}}

// everydayNames would be found in sentences that don't mean the venue.
var everydayNames = []string{
	"ask", "j", "bridge", "one seven", "two two", "city centre", "cambridge museum", "cambridge university", "good luck", "cherry hinton", "pizza hut",
	"cambridge", "restaurant", "university", "travellers", "riverside", "riverboat", "midsummer", "backstreet",
}

var linkWords = []string{"the", "and", "of", "on", "at", "by", "from"}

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
	for _, pair := range spellings {
		if strings.Contains(name, pair[0]) {
			others = append(others, strings.Replace(name, pair[0], pair[1], 1))
		}
	}
	const longWord, longName = 9, 4
	if first, _, _ := strings.Cut(name, " "); len(first) >= longWord {
		others = append(others, first)
	}
	if words := strings.Fields(name); len(words) >= longName && !slices.Contains(linkWords, words[1]) {
		others = append(others, strings.Join(words[:2], " "))
	}
	return slices.DeleteFunc(others, func(other string) bool { return slices.Contains(everydayNames, other) })
}
