package lexical

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/runtime"
)

// This file has what English says about slots that many schemas have.

// A role is a part that a slot plays in a journey or a booking.
type role uint8

const (
	origin role = 1 << iota
	destination
	party
	identifier // such as an order's number, which has digits
	birth
)

// A concept gives cues to the slots of some types that have one of its keys in
// their name, or else in their description. A cue after a ~ is weak.
type concept struct {
	types      []runtime.Type
	keys, cues string
	role       role
}

var (
	places  = []runtime.Type{runtime.TypeText, runtime.TypeEnum}
	times   = []runtime.Type{runtime.TypeTime}
	dates   = []runtime.Type{runtime.TypeDate}
	counts  = []runtime.Type{runtime.TypeInt, runtime.TypeNumber}
	anyType = runtime.TypeText.Values()
)

var concepts = []concept{
	{places, "from, origin, source, departure, pickup", `from _, out of _, leave _, leaving _, depart _, departing _, departure _, leave out of _, leaving out _, between _,
		starting in _, start in _, starting _, pick me up _, pick us up _, picked up _, pickup _, departure, origin, departure site, departure location, starting point`, origin},
	{places, "to, destination, dest, dropoff", `to _, into _, towards _, reach _, arrive _, arriving _, arrive in _, arriving in _, arrival in _, be in _, get in _, visit _, visiting _,
		leave for _, leaving for _, depart for _, departing for _, headed for _, heading for _, bound for _, ~for _, destination _, dropped off _, drop me off _, destination`, destination},
	{places, "city, location, area, town, where, place, region, neighborhood, neighbourhood, district", `in _, near _, around _, _ side, _ part, _ area, _ end, area, location,
		part of town, side of town, located, whereabouts`, 0},
	{places, "name, title, label", "called _, named _, titled _, call it _, name it _, name _", 0},
	{[]runtime.Type{runtime.TypeText}, "number, id, pin", "", identifier},
	{dates, "birth, birthdate, dob, born", "born ... _, date of birth, birth date, birthday, dob", birth},
	{places, "recipient, receiver, payee", "to _, pay _, send _", 0},
	{places, "food, cuisine", "_ food, _ cuisine, _ restaurant, serve _, serving _, food, cuisine, food type, type of food, kind of food", 0},
	{times, "leave, leaving, leaveat, departure, depart, start, pickup, outbound", `leave ... _, leaving ... _, depart ... _, departing ... _, departure ... _, pick ... _, picked ... _,
		start ... _, starting ... _, after _, no earlier than _, from _, departure time, leave time, leaving time, time it leaves, time does it leave, time i leave, when i leave`, 0},
	{times, "arrive, arrival, arriveby, end, until", `arrive ... _, arriving ... _, arrival ... _, get there ... _, be there ... _, get to ... _, get me ... _, be in ... _, be at ... _, reach ... _,
		~by _, ~before _, no later than _, until _, arrival, arrival time, arrive time, time of arrival, time it arrives, time does it arrive, time i arrive, when i arrive`, 0},
	{dates, "start, in, departure, leaving, pickup, from, outbound", `from _, starting _, start _, beginning _, leave ... _, leaving ... _, depart ... _, departing ... _, check in ... _,
		checking in ... _, pick ... _, picking ... _, arrive ... _, arriving ... _, start ... _`, 0},
	{dates, "end, out, return, dropoff, checkout, until, to", `until _, till _, til _, through _, to _, return ... _, returning ... _, back ... _, check out ... _, checking out ... _,
		drop ... _, dropping ... _, end ... _, ending ... _`, 0},
	{counts, "people, guests, passengers, travelers, travellers, seats, tickets, adults, riders, party, persons, group", `for _, party of _, group of _, family of _, _ people, _ person, _ of us, _ in my party, _ in our party, _ in my group,
		_ guest, _ adult, _ passenger, _ traveler, _ traveller, _ ticket, _ seat, _ rider, _ ppl, we are _, will be _, there are _, people, group, party`, party},
	{counts, "stay, nights, days", "_ night, _ day", 0},
	{counts, "stars, star, rating", "_ star, rating _, rated _, star _, stars, star rating, rating", 0},
	{counts, "count, quantity, amount", "make it _, order _, want _, need _", 0},
	{anyType, "price, fare, cost, fee, rent, total", "how much, cost, price, fee, charge, fare", 0},
	{anyType, "pricerange", "price, price range, pricing, cost, budget, how expensive", 0},
	{anyType, "phone, telephone", "phone, phone number, telephone, contact number, their number, its number, contact info, contact information, contact details, contact them, reach them", 0},
	{anyType, "address", "address, addresses, where is it, where are they, where it is, where they are", 0},
	{anyType, "postcode, zip, zipcode", "postcode, postal code, zip, zip code, postal", 0},
	{anyType, "duration", "how long, travel time, journey time, length", 0},
	{anyType, "reference", "reference, reference number, confirmation number, confirmation code, booking number, ref", 0},
}

var parties = []struct{ phrase, count string }{
	{"just me", "1"}, {"only me", "1"}, {"just for me", "1"}, {"just be me", "1"}, {"for myself", "1"}, {"just myself", "1"}, {"by myself", "1"}, {"only myself", "1"},
	{"myself", "1"}, {"alone", "1"}, {"traveling alone", "1"}, {"travelling alone", "1"}, {"dining alone", "1"}, {"both of us", "2"},
}

// Each line has words that stand for one another.
var thesaurus = []string{
	"hotel, lodging, accommodation, place to stay, places to stay, somewhere to stay, room",
	"restaurant, place to eat, places to eat, somewhere to eat, place to dine, dining, dinner, lunch, table",
	"taxi, cab, ride, rideshare",
	"attraction, things to do, something to do, place to go, places to go, place to visit, places to visit, sightseeing",
	"flight, plane, fly",
	"movie, film",
	"music, song, tune",
	"doctor, physician",
	"internet, wifi",
	"kid, child, children",
	"bag, luggage, baggage, suitcase",
	"bed, bedroom",
	"bath, bathroom",
	"pet, dog, cat",
	"type, kind",
}

var needs = list("need, needs, needed, require, requires, required, necessary")

// emptyWords say nothing in a name or a description.
var emptyWords = list(`the, an, of, for, to, in, on, at, by, from, with, and, or, if, is, are, be, has, have, it, its, that, this, which, where, when, what, who,
	whether, not, no, as, num, number, boolean, flag, indicating, user, users, given, get, can, may, will, their, your, you, how, allowed, available, selected, good, add, make,
	option, options, service, ok, okay`)

func list(text string) []string {
	items := strings.FieldsFunc(text, func(r rune) bool { return r == ',' })
	for i := range items {
		items[i] = strings.TrimSpace(items[i])
	}
	return items
}

func related(word string) []string {
	for _, line := range thesaurus {
		if first, _, _ := strings.Cut(line, ","); first == word || len(word) > len("room") && slices.Contains(list(line), word) {
			return list(line)
		}
	}
	return nil
}

// singular takes off a regular plural's ending.
func singular(word string) string {
	switch {
	case strings.HasSuffix(word, "sses") || strings.HasSuffix(word, "buses"):
		return strings.TrimSuffix(word, "es")
	case len(word) <= len("bus") || strings.HasSuffix(word, "ss") || strings.HasSuffix(word, "us"):
		return word
	default:
		return strings.TrimSuffix(word, "s")
	}
}

func conceptsOf(s *runtime.Slot, name string) (found []concept) {
	for i, text := range []string{name, s.Description} {
		ws := spelling.Words(strings.ToLower(strings.Join(spelling.Words(text), " ")))
		if i > 0 { // "to" and "in" say nothing in a sentence
			ws = slices.DeleteFunc(ws, func(word string) bool { return slices.Contains(emptyWords, word) })
		}
		for _, c := range concepts {
			isKey := func(key string) bool { return slices.Contains(ws, key) || key == strings.Join(ws, "") }
			// "origin_city" is no place that one is in.
			if slices.Contains(c.types, s.Type) && slices.ContainsFunc(list(c.keys), isKey) && (len(found) == 0 || found[0].role&(origin|destination) == 0) && (i == 0 || len(c.types) == 1 && c.role != identifier || c.role == party) {
				found = append(found, c)
			}
		}
		if found != nil {
			break
		}
	}
	return found
}
