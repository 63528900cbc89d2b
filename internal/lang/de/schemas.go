package de

import (
	"strings"

	"github.com/dstgen/dstgen/internal/lang"
)

var schemaWords = lang.SchemaWords{
	Concepts: schemaConcepts,
	Parties: []lang.PartySize{
		{Size: 1, Phrases: list{"nur ich", "nur für mich", "nur mich", "allein", "alleine", "ich allein", "für mich allein"}},
		{Size: 2, Phrases: list{"zu zweit", "wir beide", "uns beide"}},
		{Size: 3, Phrases: list{"zu dritt"}},
		{Size: 4, Phrases: list{"zu viert"}},
		{Size: 5, Phrases: list{"zu fünft"}},
		{Size: 6, Phrases: list{"zu sechst"}},
		{Size: 7, Phrases: list{"zu siebt"}},
	},
	Thesaurus: []list{
		{"hotel", "unterkunft", "übernachtung", "zimmer"},
		{"restaurant", "lokal", "gaststätte", "tisch"},
		{"taxi", "taxe"},
		{"flug", "flieger", "flugzeug"},
		{"zug", "bahn"},
		{"arzt", "ärztin", "doktor"},
		{"internet", "wlan", "wifi"},
		{"parkplatz", "parken", "stellplatz"},
		{"gepäck", "koffer"},
		{"haustier", "hund", "katze"},
	},
	EmptyWords: list{
		"der", "die", "das", "den", "dem", "des", "ein", "eine", "einen", "einem", "einer", "eines", "von", "vom", "für",
		"zu", "zum", "zur", "in", "im", "an", "am", "auf", "bei", "mit", "und", "oder", "ob", "ist", "sind", "sein", "hat",
		"haben", "es", "wird", "werden", "soll", "kann", "welche", "welcher", "welches", "wo", "wann", "was", "wer", "wie",
		"viele", "nicht", "kein", "keine", "als", "anzahl", "nummer", "nutzer", "nutzers", "benutzer", "benutzers", "ihr",
		"ihre", "erlaubt", "verfügbar", "gewünschte", "gewünschten", "man", "sich", "has", "is",
	},
	NameEnding: "name",
	CountOf:    "anzahl der ",
	DateParts:  lang.DateParts{Day: "tag", Month: "monat", Year: "jahr"},
	Singular:   schemaSingular,
}

// schemaPlurals pair the ending of a plural with that of its singular. Most others can't be told from a singular.
var schemaPlurals = [...][2]string{
	{"izzen", "izza"}, {"ungen", "ung"}, {"onen", "on"}, {"eiten", "eit"}, {"ppen", "ppe"}, {"chten", "cht"},
	{"zas", "za"}, {"las", "la"}, {"tos", "to"}, {"ees", "ee"}, {"ips", "ip"}, {"els", "el"}, {"ets", "et"},
}

func schemaSingular(word string) string {
	const shortest = 5 // so "Glas" stays
	for _, endings := range schemaPlurals {
		if stem, ok := strings.CutSuffix(word, endings[0]); ok && len(word) >= shortest {
			return stem + endings[1]
		}
	}
	return word
}

var schemaConcepts = []lang.Concept{
	{
		Types: lang.Texts | lang.Enums,
		Like:  "from",
		Keys:  list{"von", "start", "abfahrt", "abflug", "abhol", "herkunft", "ausgangs"},
		Cues: list{
			"von _", "vom _", "ab _", "aus _", "abholung _", "abholung in _", "abholen in _", "start _", "start in _",
			"_ abholen", "_ ab", "abholort", "abfahrtsort", "startpunkt",
		},
		Role: lang.Origin,
	},
	{
		Types: lang.Texts | lang.Enums,
		Like:  "to",
		Keys:  list{"nach", "ziel", "ankunft"},
		Cues: list{
			"nach _", "zum _", "zur _", "zu _", "bis _", "ins _", "in die _", "in den _", "richtung _", "ziel _", "ziel",
			"zielort",
		},
		Role: lang.Destination,
	},
	{
		Types: lang.Texts | lang.Enums,
		Like:  "city",
		Keys:  list{"stadt", "ort", "standort", "gegend", "lage", "region", "viertel", "bezirk", "gebiet"},
		Cues: list{
			"in _", "im _", "nahe _", "nähe _", "_ teil", "_ seite", "_ stadt", "_ gegend", "gegend", "lage", "stadtteil",
			"teil der stadt",
			"egal wo", "wo ist egal", "gebiet", "viertel", "standort", "bereich", "ort",
		},
	},
	{
		Types: lang.Texts | lang.Enums,
		Like:  "name",
		Keys:  list{"name", "titel", "bezeichnung"},
		Cues:  list{"namens _", "heißt _", "name _", "mit dem namen _"},
	},
	{
		Types: lang.Texts,
		Like:  "number",
		Keys:  list{"nummer", "nr", "id", "pin"},
		Role:  lang.Identifier,
	},
	{
		Types: lang.Texts,
		Like:  "registration",
		Keys:  list{"kennzeichen"},
		Cues:  list{"kennzeichen", "nummernschild"},
	},
	{
		Types: lang.Dates,
		Like:  "birth",
		Keys:  list{"geburt", "geboren"},
		Cues:  list{"geboren ... _", "_ geboren", "geburtsdatum", "geburtstag"},
		Role:  lang.Birth,
	},
	{
		Types: lang.Texts | lang.Enums,
		Like:  "recipient",
		Keys:  list{"empfänger"},
		Cues:  list{"an _", "für _"},
	},
	{
		Types: lang.Texts | lang.Enums,
		Like:  "allergen",
		Keys:  list{"allergen", "allergie"},
		Cues:  list{"allergisch gegen _", "allergisch auf _", "allergie gegen _", "allergien"},
	},
	{
		Types: lang.Texts | lang.Enums,
		Like:  "food",
		Keys:  list{"essen", "küche", "speise"},
		Cues: list{
			"_ essen", "_ küche", "_ restaurant", "_ gerichte", "_ speisen", "_ lokal", "essen", "küche", "art von essen",
		},
	},
	{
		Types: lang.Times,
		Like:  "leave",
		Keys:  list{"abfahrt", "abflug", "abhol"},
		Cues: list{
			"abfahren ... _", "abfahrt ... _", "los ... _", "ab _", "nach _", "frühestens _", "_ abfahren", "_ los",
			"_ losfahren", "_ abholen", "abfahrtszeit",
		},
		Bounds: list{"bis _", "_ oder später"},
	},
	{
		Types: lang.Times,
		Like:  "start",
		Keys:  list{"start", "beginn", "anfang"},
		Cues:  list{"beginn ... _", "beginnt ... _", "ab _", "von _", "_ beginnen", "_ anfangen"},
	},
	{
		Types: lang.Times,
		Like:  "arrive",
		Keys:  list{"ankunft", "ende", "bis"},
		Cues: list{
			"ankunft ... _", "ankommen ... _", "_ ankommen", "_ da sein", "_ dort sein", "spätestens _", "bis _", "ankunft",
			"ankunftszeit",
		},
		WeakCues: list{"vor _"},
		Bounds:   list{"_ oder früher"},
	},
	{
		Types: lang.Dates,
		Like:  "start",
		Keys:  list{"start", "beginn", "anfang", "anreise", "abfahrt", "hinfahrt", "hinflug", "abhol", "von"},
		Cues: list{
			"von _", "vom _", "ab _", "anreise ... _", "hin ... _", "beginn ... _", "_ anreisen", "_ einchecken", "_ hin",
		},
	},
	{
		Types: lang.Dates,
		Like:  "end",
		Keys:  list{"ende", "abreise", "rückfahrt", "rückflug", "rückgabe", "rückreise", "bis"},
		Cues: list{
			"bis _", "bis zum _", "zurück ... _", "abreise ... _", "rückfahrt ... _", "rückflug ... _", "_ zurück", "_ abreisen",
			"_ auschecken",
		},
	},
	{
		Types: lang.Counts,
		Like:  "people",
		Keys: list{
			"personen", "gäste", "leute", "reisende", "passagiere", "fahrgäste", "plätze", "tickets", "karten", "erwachsene",
			"teilnehmer", "besucher", "gruppe",
		},
		Cues: list{
			"für _", "_ person", "_ leute", "_ gäste", "_ gast", "_ erwachsene", "_ mann", "_ pers", "_ plätze", "_ tickets",
			"_ karten", "_ teilnehmer", "wir sind _", "sind _", "gruppe von _", "tisch für _", "personen", "personenzahl",
		},
		Role: lang.Party,
	},
	{
		Types: lang.Counts,
		Like:  "stay",
		Keys:  list{"nächte", "tage", "aufenthalt", "übernachtungen"},
		Cues:  list{"_ nacht", "_ tag", "_ übernachtung"},
	},
	{
		Types: lang.Counts,
		Like:  "mileage",
		Keys:  list{"kilometer", "entfernung"},
		Cues:  list{"_ km", "_ kilometer"},
	},
	{
		Types: lang.Counts,
		Like:  "age",
		Keys:  list{"alter"},
		Cues:  list{"_ jahre", "_ jahre alt"},
	},
	{
		Types: lang.Counts,
		Like:  "temperature",
		Keys:  list{"temperatur"},
		Cues:  list{"_ grad"},
	},
	{
		Types: lang.Counts,
		Like:  "stars",
		Keys:  list{"sterne", "bewertung"},
		Cues:  list{"_ stern", "sterne", "bewertung"},
	},
	{
		Types: lang.Counts,
		Like:  "count",
		Keys:  list{"menge", "stück"},
		Cues:  list{"_ stück", "_ mal"},
	},
	{
		Types: lang.AnyType,
		Like:  "price",
		Keys:  list{"preis", "kosten", "gebühr", "tarif", "miete"},
		Cues:  list{"wie viel kostet", "was kostet", "kostet", "kosten", "preis", "gebühr"},
	},
	{
		Types: lang.AnyType,
		Like:  "price range",
		Keys:  list{"preisklasse", "preisspanne", "preiskategorie"},
		Cues: list{
			"preis", "preisklasse", "preisspanne", "preiskategorie", "preisniveau", "preissegment", "preislage",
			"preislich", "preisbereich", "preisrahmen", "bepreist", "budget",
			"wie teuer",
		},
	},
	{
		Types: lang.AnyType,
		Like:  "phone",
		Keys:  list{"telefon", "handy", "rufnummer"},
		Cues: list{
			"telefon", "telefonnummer", "rufnummer", "handynummer", "tel", "die nummer", "deren nummer", "ihre nummer",
			"kontaktdaten",
		},
	},
	{
		Types: lang.AnyType,
		Like:  "address",
		Keys:  list{"adresse", "anschrift"},
		Cues:  list{"adresse", "anschrift", "wo ist das", "wo ist es", "wo liegt", "wo befindet"},
	},
	{
		Types: lang.AnyType,
		Like:  "postcode",
		Keys:  list{"postleitzahl", "plz"},
		Cues:  list{"postleitzahl", "plz"},
	},
	{
		Types: lang.AnyType,
		Like:  "duration",
		Keys:  list{"dauer"},
		Cues:  list{"wie lange", "dauer", "fahrzeit"},
	},
	{
		Types: lang.AnyType,
		Like:  "reference",
		Keys:  list{"referenz"},
		Cues:  list{"referenz", "referenznummer", "buchungsnummer", "bestätigungsnummer"},
	},
}
