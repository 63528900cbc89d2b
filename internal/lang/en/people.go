package en

import "github.com/dstgen/dstgen/internal/lang"

var peopleWords = lang.PeopleWords{
	Nouns:       personNouns,
	Articles:    list{"a", "an"},
	Possessives: list{"my", "our", "his", "her", "their", "the", "these"},
	Modifiers: list{
		"of", "little", "small", "young", "younger", "older", "elderly", "old", "best", "good", "close", "work", "teenage",
		"grown", "twin", "lovely", "new", "business", "step",
	},
	Tails:       list{"in law", "ticket", "seat", "fare", "citizen"},
	Ages:        list{"aged", "age", "under", "over"},
	AgeUnits:    list{"year old", "yr old", "month old", "yo"},
	Bringing:    list{"with", "bringing", "bring", "taking", "take"},
	Beneficiary: list{"for"},

	GivenName:  list{"first name", "given name", "forename", "christian name", "fname"},
	FamilyName: list{"last name", "family name", "surname", "second name", "lname"},
	WholeName:  list{"full name", "first and last name", "first name and last name", "first name and surname"},
	Titles:     list{"mr", "mrs", "ms", "miss", "mx", "mister", "dr", "doctor", "prof", "professor", "rev", "sir", "dame"},
	Particles: list{
		"van", "von", "der", "den", "de", "del", "della", "di", "da", "dos", "das", "du", "la", "le", "el", "al", "bin",
		"binti", "ibn", "ter", "ten", "st", "mc", "mac",
	},
	SecondGivenNames: list{"ann", "anne", "beth", "jane", "jo", "lou", "louise", "marie", "maria", "rose", "sue", "paul", "luc"},
	Suffixes:         list{"jr", "sr", "junior", "senior", "ii", "iii", "iv", "esq", "phd", "md"},
	NameLeads:        list{"for", "under", "its", "me", "known as", "made by", "booked by", "think", "believe"},
	NameSequels:      list{"here", "speaking", "calling", "has", "for", "is my", "is the", "is what", "party", "table"},
	PlaceWords: list{
		"street", "road", "avenue", "square", "station", "airport", "restaurant", "cafe", "bar", "grill", "bistro", "kitchen",
		"hotel", "inn", "club", "centre", "center", "room", "menu", "ltd", "inc", "birthday", "anniversary", "express",
		"food", "day", "night",
	},
}

var personNouns = []lang.PersonNoun{
	{Kind: lang.Speaker, Size: 1, Words: list{"me", "myself"}},
	{Kind: lang.Speaker | lang.Subject, Size: 1, Words: list{"i"}},
	{Kind: lang.Speaker, Size: 2, Words: list{"us two", "us 2", "both of us"}},
	{Kind: lang.Adult, Size: 1, Words: list{"adult", "grown up"}},
	{Kind: lang.Adult, Words: list{"grown ups"}},
	{Kind: lang.Anybody, Size: 1, Words: list{"person", "guest", "passenger", "traveler", "traveller", "diner"}},
	{Kind: lang.Anybody, Words: list{"people", "ppl", "of us"}},
	{Size: 1, Words: list{
		"man", "woman", "lady", "gentleman", "guy", "girl", "boy", "male", "female", "senior", "pensioner", "student",
		"teacher", "teen", "teenager", "concession", "youth", "lad", "lass", "bloke", "gent", "nanny",
	}},
	{Words: list{"men", "women", "ladies", "gentlemen", "lasses"}},
	{Size: 2, Words: list{"couple"}},
	{Kind: lang.Child, Size: 1, Words: list{"child", "kid", "kiddo", "baby", "toddler", "infant", "newborn", "little one", "youngster"}},
	{Kind: lang.Child, Words: list{"children", "babies", "kiddies"}},
	{Kind: lang.Companion, Size: 1, Words: list{
		"wife", "missus", "husband", "hubby", "spouse", "partner", "other half", "girlfriend", "boyfriend", "gf", "bf", "fiance",
		"fiancee", "mother", "mum", "mom", "father", "dad", "parent", "sister", "brother", "sibling", "son", "daughter",
		"aunt", "uncle", "cousin", "niece", "nephew", "grandmother", "grandma", "granny", "grandfather", "grandpa",
		"grandad", "grandparent", "grandson", "granddaughter", "grandchild", "grandkid", "relative", "family member",
		"friend", "mate", "buddy", "pal", "neighbor", "neighbour", "roommate", "flatmate", "colleague", "coworker",
		"associate", "boss", "client", "assistant", "companion", "carer", "other", "other person", "plus one",
	}},
	{Kind: lang.Companion, Size: 2, Words: list{"parents", "twins"}},
	{Kind: lang.Companion, Words: list{"family", "buddies", "grandchildren", "wives", "other people", "team"}},
}
