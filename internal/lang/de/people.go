package de

import "github.com/dstgen/dstgen/internal/lang"

var peopleWords = lang.PeopleWords{
	Nouns:    peopleNouns,
	Articles: list{"ein", "eine", "einen", "einem", "einer"},
	Possessives: list{
		"mein", "meine", "meinen", "meinem", "meiner", "unser", "unsere", "unseren", "unserem", "unserer", "seine", "ihre",
		"die", "der", "den", "dem", "das", "ihr", "ihren", "ihrem", "sein", "seinen", "seinem",
	},
	Modifiers:   list{"klein", "kleine", "jung", "junge", "ältere", "gute", "beste", "von"},
	Tails:       list{"ticket", "karte", "platz", "plätze"},
	Ages:        list{"im alter von", "unter", "über"},
	AgeUnits:    list{"jährige", "jähriger", "jähriges", "jährigen", "jahre alt"},
	Bringing:    list{"mit", "bringe"},
	Beneficiary: list{"für"},

	GivenName:  list{"vorname", "rufname"},
	FamilyName: list{"nachname", "familienname", "zuname"},
	WholeName:  list{"vollständiger name", "voller name", "vor und nachname", "vorname und nachname"},
	Titles:     list{"herr", "herrn", "frau", "hr", "fr", "dr", "doktor", "prof", "professor"},
	Particles:  list{"von", "van", "der", "den", "de", "zu", "ten", "ter", "el", "al", "di", "da"},
	Suffixes:   list{"jr", "sr", "junior", "senior"},
	SecondGivenNames: list{
		"maria", "marie", "sophie", "luise", "lena", "lisa", "peter", "jürgen", "joachim", "heinz", "dieter",
	},
	NameLeads:   list{"für", "auf", "unter", "namen", "hier ist", "hier spricht"},
	NameSequels: list{"hier", "am apparat", "ist mein"},
	PlaceWords: list{
		"straße", "str", "weg", "platz", "allee", "gasse", "bahnhof", "hauptbahnhof", "flughafen", "restaurant", "café",
		"bar", "hotel", "gasthof", "zentrum", "gmbh", "geburtstag", "abend", "tag", "dank", "grüße",
	},
}

var peopleNouns = []lang.PersonNoun{
	{Kind: lang.Speaker, Size: 1, Words: list{"mich", "mir"}},
	{Kind: lang.Speaker | lang.Subject, Size: 1, Words: list{"ich"}},
	{Kind: lang.Speaker, Size: 2, Words: list{"wir beide", "uns beide", "wir zwei", "uns zwei"}},
	{Kind: lang.Adult, Size: 1, Words: list{"erwachsener", "erwachsene", "erwachsenen"}},
	{Kind: lang.Anybody, Size: 1, Words: list{"person", "gast", "passagier", "fahrgast", "reisender"}},
	{Kind: lang.Anybody, Words: list{"personen", "leute", "gäste", "reisende", "von uns"}},
	{Size: 1, Words: list{
		"dame", "herr", "mädchen", "junge", "senior", "rentner", "student", "studentin", "schüler", "jugendliche",
		"jugendlicher", "lehrer",
	}},
	{Words: list{"männer", "frauen", "damen", "herren", "jungs"}},
	{Size: 2, Words: list{"paar", "pärchen", "ehepaar"}},
	{Kind: lang.Child, Size: 1, Words: list{"kind", "baby", "kleinkind", "säugling"}},
	{Kind: lang.Child, Words: list{"kinder", "kids"}},
	{Kind: lang.Companion, Size: 1, Words: list{
		"frau", "ehefrau", "mann", "ehemann", "partner", "partnerin", "freund", "freundin", "verlobte", "mutter", "mama",
		"vater", "papa", "schwester", "bruder", "sohn", "tochter", "tante", "onkel", "cousin", "cousine", "nichte", "neffe",
		"oma", "opa", "enkel", "enkelin", "kumpel", "nachbar", "nachbarin", "kollege", "kollegin", "chef", "chefin",
		"begleitung", "begleitperson",
	}},
	{Kind: lang.Companion, Size: 2, Words: list{"eltern", "großeltern", "schwiegereltern", "zwillinge"}},
	{Kind: lang.Companion, Words: list{
		"familie", "freundinnen", "kolleginnen", "geschwister", "söhne", "team", "andere", "weitere",
	}},
}
