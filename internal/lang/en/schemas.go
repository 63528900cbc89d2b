package en

import (
	"strings"

	"github.com/dstgen/dstgen/internal/lang"
)

var schemaWords = lang.SchemaWords{
	Concepts:   concepts,
	Parties:    parties,
	Thesaurus:  thesaurus,
	EmptyWords: emptyWords,
	NameEnding: "name",
	CountOf:    "number of ",
	DateParts:  lang.DateParts{Day: "day", Month: "month", Year: "year"},
	Singular:   singular,
}

// singular takes off a regular plural's ending.
func singular(word string) string {
	switch {
	case strings.HasSuffix(word, "sses"), strings.HasSuffix(word, "buses"):
		return strings.TrimSuffix(word, "es")
	case len(word) <= len("bus"), strings.HasSuffix(word, "ss"), strings.HasSuffix(word, "us"):
		return word
	default:
		return strings.TrimSuffix(word, "s")
	}
}

var emptyWords = list{
	"the", "an", "of", "for", "to", "in", "on", "at", "by", "from", "with", "and", "or", "if", "is", "are", "be",
	"has", "have", "it", "its", "that", "this", "which", "where", "when", "what", "who", "whether", "not", "no",
	"as", "num", "number", "boolean", "flag", "indicating", "user", "users", "given", "get", "can", "may", "will",
	"their", "your", "you", "how", "allowed", "available", "selected", "good", "add", "make", "option", "options",
	"service", "ok", "okay",
}

var parties = []lang.PartySize{
	{Size: 1, Phrases: list{
		"just me", "only me", "just for me", "just be me", "for myself", "just myself", "by myself", "only myself",
		"myself", "alone", "traveling alone", "travelling alone", "dining alone", "just be myself", "only be me",
		"on my own", "solo", "just going to be me", "just the one", "only the one",
	}},
	{Size: 2, Phrases: list{"both of us"}},
}

var thesaurus = []list{
	{"hotel", "lodging", "accommodation", "place to stay", "places to stay", "somewhere to stay", "room"},
	{
		"restaurant", "place to eat", "places to eat", "somewhere to eat", "place to dine", "dining", "dinner",
		"lunch", "table",
	},
	{"taxi", "cab", "ride", "rideshare"},
	{
		"attraction", "things to do", "something to do", "place to go", "places to go", "place to visit",
		"places to visit", "sightseeing",
	},
	{"flight", "plane", "fly"},
	{"movie", "film"},
	{"music", "song", "tune"},
	{"doctor", "physician"},
	{"internet", "wifi"},
	{"kid", "child", "children"},
	{"bag", "luggage", "baggage", "suitcase"},
	{"bed", "bedroom"},
	{"bath", "bathroom"},
	{"pet", "dog", "cat"},
	{"type", "kind"},
}

var concepts = []lang.Concept{
	{
		Types: lang.Texts | lang.Enums,
		Keys:  list{"from", "origin", "source", "departure", "pickup"},
		Cues: list{
			"from _", "out of _", "leave _", "leaving _", "depart _", "departing _", "departure _",
			"leave out of _", "leaving out _", "between _", "starting in _", "start in _", "starting _",
			"pick me up _", "pick us up _", "picked up _", "pickup _", "departure", "origin", "departure site",
			"departure location", "starting point",
		},
		Role: lang.Origin,
	},
	{
		Types: lang.Texts | lang.Enums,
		Keys:  list{"to", "destination", "dest", "dropoff"},
		Cues: list{
			"to _", "into _", "towards _", "reach _", "arrive _", "arriving _", "arrive in _", "arriving in _",
			"arrival in _", "be in _", "get in _", "visit _", "visiting _", "leave for _", "leaving for _",
			"depart for _", "departing for _", "headed for _", "heading for _", "bound for _", "destination _",
			"dropped off _", "drop me off _", "destination",
		},
		WeakCues: list{"for _"},
		Role:     lang.Destination,
	},
	{
		Types: lang.Texts | lang.Enums,
		Keys: list{
			"city", "location", "area", "town", "where", "place", "region", "neighborhood", "neighbourhood",
			"district",
		},
		Cues: list{
			"in _", "near _", "around _", "_ side", "_ part", "_ area", "_ end", "area", "location", "part of town",
			"side of town", "located", "whereabouts",
		},
	},
	{
		Types: lang.Texts | lang.Enums,
		Keys:  list{"name", "title", "label"},
		Cues:  list{"called _", "named _", "titled _", "call it _", "name it _", "name _"},
	},
	{
		Types: lang.Texts,
		Keys:  list{"number", "id", "pin"},
		Role:  lang.Identifier,
	},
	{
		Types: lang.Texts,
		Keys:  list{"registration", "plate"},
		Cues:  list{"reg", "rego", "registration", "plate", "number plate", "licence plate", "license plate"},
	},
	{
		Types: lang.Texts,
		Keys:  list{"account"},
		Cues:  list{"acct", "acc"},
	},
	{
		Types: lang.Counts,
		Keys:  list{"mileage", "odometer"},
		Cues:  list{"_ mile", "_ km", "_ on the clock"},
	},
	{
		Types: lang.Dates,
		Keys:  list{"birth", "birthdate", "dob", "born"},
		Cues:  list{"born ... _", "date of birth", "birth date", "birthday", "dob"},
		Role:  lang.Birth,
	},
	{
		Types: lang.Texts | lang.Enums,
		Keys:  list{"recipient", "receiver", "payee"},
		Cues:  list{"to _", "pay _", "send _"},
	},
	{
		Types: lang.Texts | lang.Enums,
		Keys:  list{"allergen", "allergens", "allergy", "allergies"},
		Cues:  list{"allergic to _", "allergy to _", "allergies"},
	},
	{
		Types: lang.Texts | lang.Enums,
		Keys:  list{"food", "cuisine"},
		Cues: list{
			"_ food", "_ cuisine", "_ restaurant", "serve _", "serving _", "food", "cuisine", "food type",
			"type of food", "kind of food",
		},
	},
	{
		Types: lang.Times,
		Keys:  list{"leave", "leaving", "departure", "depart", "pickup", "outbound"},
		Cues: list{
			"leave ... _", "leaving ... _", "depart ... _", "departing ... _", "departure ... _", "pick ... _",
			"picked ... _", "start ... _", "starting ... _", "after _", "no earlier than _", "from _",
			"departure time", "leave time", "leaving time", "time it leaves", "time does it leave", "time i leave",
			"when i leave",
		},
		Bounds: list{"by _", "_ or later"},
	},
	{
		Types: lang.Times,
		Keys:  list{"start"},
		Cues:  list{"start ... _", "starting ... _", "begin ... _", "beginning ... _", "from _"},
	},
	{
		Types: lang.Times,
		Keys:  list{"arrive", "arrival", "end", "until"},
		Cues: list{
			"arrive ... _", "arriving ... _", "arrival ... _", "get there ... _", "be there ... _", "get to ... _",
			"get me ... _", "be in ... _", "be at ... _", "reach ... _", "no later than _", "until _", "arrival",
			"arrival time", "arrive time", "time of arrival", "time it arrives", "time does it arrive",
			"time i arrive", "when i arrive",
		},
		WeakCues: list{"by _", "before _"},
		Bounds:   list{"_ or earlier", "_ or before", "_ at the latest"},
	},
	{
		Types: lang.Dates,
		Keys:  list{"start", "in", "departure", "leaving", "pickup", "from", "outbound"},
		Cues: list{
			"from _", "starting _", "start _", "beginning _", "leave ... _", "leaving ... _", "depart ... _",
			"departing ... _", "check in ... _", "checking in ... _", "pick ... _", "picking ... _", "arrive ... _",
			"arriving ... _", "start ... _",
		},
	},
	{
		Types: lang.Dates,
		Keys:  list{"end", "out", "return", "dropoff", "checkout", "until", "to"},
		Cues: list{
			"until _", "till _", "til _", "through _", "to _", "return ... _", "returning ... _", "back ... _",
			"check out ... _", "checking out ... _", "drop ... _", "dropping ... _", "end ... _", "ending ... _",
		},
	},
	{
		Types: lang.Counts,
		Keys: list{
			"people", "guests", "passengers", "travelers", "travellers", "seats", "tickets", "adults", "riders",
			"party", "persons", "group", "players", "attendees", "diners", "participants", "visitors", "covers", "occupants",
		},
		Cues: list{
			"for _", "party of _", "group of _", "family of _", "_ people", "_ person", "_ of us", "_ in my party",
			"_ in our party", "_ in my group", "_ guest", "_ adult", "_ passenger", "_ traveler", "_ traveller",
			"_ ticket", "_ seat", "_ rider", "_ ppl", "_ pax", "_ folk", "_ guy", "_ diner", "_ men", "_ women", "_ top", "_ seater",
			"table for _", "table of _", "gang of _", "we are _", "will be _", "there are _", "people", "group",
			"party",
		},
		Role: lang.Party,
	},
	{
		Types: lang.Counts,
		Keys:  list{"stay", "nights", "days"},
		Cues:  list{"_ night", "_ day"},
	},
	{
		Types: lang.Counts,
		Keys:  list{"mileage", "odometer", "distance"},
		Cues:  list{"_ mile", "_ km", "_ kilometre", "_ kilometer", "_ on the clock"},
	},
	{
		Types: lang.Counts,
		Keys:  list{"age"},
		Cues:  list{"_ years old", "_ yrs old", "aged _"},
	},
	{
		Types: lang.Counts,
		Keys:  list{"temperature", "temp"},
		Cues:  list{"_ degree"},
	},
	{
		Types: lang.Counts,
		Keys:  list{"stars", "star", "rating"},
		Cues:  list{"_ star", "rating _", "rated _", "star _", "stars", "star rating", "rating"},
	},
	{
		Types: lang.Counts,
		Keys:  list{"count", "quantity", "amount"},
		Cues:  list{"make it _", "order _", "want _", "need _"},
	},
	{
		Types: lang.AnyType,
		Keys:  list{"price", "fare", "cost", "fee", "rent", "total"},
		Cues:  list{"how much", "cost", "price", "fee", "charge", "fare"},
	},
	{
		Types: lang.AnyType,
		Keys:  list{"price range"},
		Cues:  list{"price", "price range", "pricing", "cost", "budget", "how expensive"},
	},
	{
		Types: lang.AnyType,
		Keys:  list{"phone", "telephone"},
		Cues: list{
			"phone", "phone number", "telephone", "contact number", "their number", "its number", "contact info",
			"contact information", "contact details", "contact them", "reach them",
		},
	},
	{
		Types: lang.AnyType,
		Keys:  list{"address"},
		Cues:  list{"address", "addresses", "where is it", "where are they", "where it is", "where they are"},
	},
	{
		Types: lang.AnyType,
		Keys:  list{"postcode", "zip", "zipcode"},
		Cues:  list{"postcode", "postal code", "zip", "zip code", "postal"},
	},
	{
		Types: lang.AnyType,
		Keys:  list{"duration"},
		Cues:  list{"how long", "travel time", "journey time", "length"},
	},
	{
		Types: lang.AnyType,
		Keys:  list{"reference"},
		Cues: list{
			"reference", "reference number", "confirmation number", "confirmation code", "booking number", "ref",
		},
	},
}
