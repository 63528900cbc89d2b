package de

import "github.com/dstgen/dstgen/internal/lang/values"

var valueWords = values.Language{
	Tables: [][]values.Entry{
		valueSmallWords, valueNumbers, valueCalendar, valueClock, valueAnswers, valueBounds, valueUnmeant, valuePeriods, valueZoneWords,
	},
	Holidays:     valueHolidays,
	Zones:        valueZones,
	Currencies:   valueCurrencies,
	Regions:      valueRegions,
	CommonCodes:  list{"USD", "EUR", "GBP", "CHF", "JPY", "CAD", "AUD", "SEK", "NOK", "DKK", "PLN", "CZK", "HUF"},
	ZoneEndings:  list{"T", "ST", "DT"},
	NameArticles: list{"der", "die", "das"},
	Respellings:  list{"ä", "ae", "ö", "oe", "ü", "ue"},

	HalfBeforeHour:     values.HalfTo,
	UnitsFirst:         true,
	Compounds:          true,
	OrdinalDot:         true,
	EndingsTouch:       true,
	DayBeforeMonth:     true,
	ArticleBeforeShift: true,
	DigitsBeforeHour:   true,
	MinutesAfterOClock: true,
	CapitalizesNouns:   true,
	StrictWeekdays:     true,
	FromStartsStay:     true,
	FollowsRegion:      true,
}

// valueAdjectives returns each stem with the endings of an adjective.
func valueAdjectives(stems ...string) (forms list) {
	for _, stem := range stems {
		forms = append(forms, stem+"e", stem+"en", stem+"er", stem+"es", stem+"em")
	}
	return forms
}

var valueSmallWords = []values.Entry{
	{Class: values.The, Words: list{"der", "die", "das", "den", "dem"}},
	{Class: values.And, Words: list{"und", "&", "plus"}},
	{Class: values.Of, Words: list{"von", "vom", "des"}},
	{Class: values.In, Words: list{"in", "im"}},
	{Class: values.On, Words: list{"am", "an", "zu", "zum"}},
	{Class: values.At, Words: list{"um", "gegen", "@"}},
	{Class: values.For, Words: list{"für", "fürs", "auf"}},
	{Class: values.WithThe, Words: list{"am", "im", "vom", "zum", "zur", "des", "fürs", "übers", "bis zum"}},
	{Class: values.BeforePart, Words: list{"am", "zu", "zum", "zur", "des"}},
	{Class: values.Filler, Words: list{
		"äh", "ähm", "öhm", "hm", "hmm", "ach", "ah", "oh", "also", "na", "naja", "nun", "tja", "bitte", "danke",
		"dankeschön", "danke schön", "danke sehr", "vielen dank", "eigentlich", "einfach", "nur", "dann", "halt", "mal",
		"hallo", "hi", "moin", "servus", "guten morgen", "guten tag", "guten abend", "gute nacht", "schönen tag",
		"schönen abend", "schönen morgen",
	}},
	{Class: values.Filler, Keyword: values.Function, Words: list{
		"es ist", "das ist", "das wäre", "es sind", "das sind", "wir sind", "sagen wir", "sagen wir mal", "nehmen wir",
		"machen wir", "ich möchte", "ich will", "ich nehme", "ich hätte gern", "ich hätte gerne",
	}},
	{Class: values.Hedge, Words: list{
		"etwa", "in etwa", "ungefähr", "circa", "zirka", "ca", "rund", "gegen", "um die", "an die", "so", "oder so",
		"herum", "rum", "genau", "exakt", "punkt", "pünktlich", "vielleicht", "eventuell", "evtl", "wahrscheinlich",
		"wohl", "am besten", "am liebsten", "lieber", "besser", "eher", "doch", "gern", "gerne", "idealerweise",
		"möglichst", "wenn möglich", "wenn es geht", "wenns geht", "ich denke", "denke ich", "ich glaube", "glaube ich",
		"wie wäre es mit", "wie wärs mit", "ok", "okay", "stattdessen", "insgesamt",
		"wäre gut", "wäre super", "wäre schön", "wäre toll", "wäre perfekt",
		"gleich", "schon", "erst", "lang",
	}},
	{Keyword: values.Abbreviation, Words: list{"ca", "evtl", "std", "min", "sek", "mio", "mrd", "tsd", "max", "mind"}},
	{Keyword: values.Possessive, Words: list{
		"mein", "meinen", "meinem", "unser", "unseren", "unserem", "sein", "seinen", "seinem", "ihren", "ihrem", "dein",
		"deinen", "deinem",
	}},
	{Keyword: values.Function, Words: list{
		"ein", "eine", "einen", "einem", "einer", "und", "oder", "aber", "wenn", "falls", "als", "um", "in", "im", "am",
		"an", "auf", "zu", "zum", "zur", "für", "von", "vom", "mit", "ohne", "bei", "beim", "nach", "vor", "ab", "bis",
		"bis zum", "aus", "ins", "der", "die", "das", "den", "dem", "ist", "sind", "war", "wäre", "wären", "würde", "wird",
		"soll", "sollte", "kann", "könnte", "können", "muss", "möchte", "will", "hätte", "habe", "hab", "haben", "hat",
		"passt", "geht", "ginge", "klingt", "klappt", "reicht", "ich", "wir", "es", "sie", "er", "du", "ihr", "man", "mir",
		"uns", "mein", "meine", "unser", "unsere", "auch", "noch", "weil", "dass", "nicht", "kein", "keine", "frei", "da",
		"dort", "hier", "los", "hin", "zurück", "wieder", "statt", "anstatt", "sein", "kommen", "essen", "fahren",
		"fliegen", "reservieren", "buchen", "bestellen", "liefern", "abholen", "ankommen", "abfahren", "losfahren",
		"anreisen", "abreisen", "einchecken", "auschecken", "treffen", "machen", "gehen", "vorbei", "verschieben",
		"ändern", "geliefert", "reserviert", "möglich", "viel", "wenig",
		"sondern", "jedoch", "pro", "je", "ausgeben", "zahlen", "bezahlen", "kosten",
		"starten", "anfangen", "beginnen", "frühstücken", "vorbeikommen", "bringen", "holen", "nehmen", "bleiben", "reisen",
		"losgehen", "anrufen", "wecken", "erinnern", "eintreffen", "legen", "bekommen", "stornieren", "fährt", "kommt", "komme",
	}},
	{Keyword: values.Counted, Words: list{
		"person", "personen", "pers", "leute", "gast", "gäste", "erwachsene", "erwachsener", "erwachsenen", "erwachsenem",
		"kind", "kinder", "kindern", "stern", "sterne", "sternen", "stück", "mal", "prozent", "grad", "kilo", "kilometer",
		"km", "meter", "liter", "portion", "portionen", "plätze", "tickets", "karten", "fahrkarten", "pizzen", "pizzas",
		"tische",
	}},
	// These have a number or a day in them, and mean none.
	{Words: list{
		"gib acht", "gebt acht", "acht geben", "außer acht", "in acht nehmen", "eins nach dem anderen", "ein paar",
		"ein wenig", "ein bisschen", "eines tages",
		"jeden morgen", "ganzen morgen", "zu früh", "so früh",
	}},
}

var valueAnswers = []values.Entry{
	{Keyword: values.Homonym, Words: list{"ja"}}, // It is a particle too: "das ist ja teuer".
	{Keyword: values.Answer, Value: 1, Words: list{
		"ja", "jawohl", "jawoll", "jo", "joa", "jop", "jup", "jupp", "jep", "jap", "japp", "jaja", "j", "ok", "okay",
		"o k", "okey", "klar", "na klar", "alles klar", "sicher", "sicherlich", "aber sicher", "natürlich",
		"selbstverständlich", "genau", "richtig", "korrekt", "stimmt", "das stimmt", "stimmt so", "das ist richtig",
		"das ist korrekt", "passt", "das passt", "passt so",
		"das passt so", "passt mir", "gern", "gerne", "sehr gern", "sehr gerne",
		"einverstanden", "in ordnung", "geht klar", "gut", "sehr gut", "klingt gut", "prima", "super", "perfekt",
		"absolut", "unbedingt", "definitiv", "auf jeden fall", "doch", "freilich", "warum nicht", "meinetwegen",
		"von mir aus", "wahr", "true", "yes", "👍",
	}},
	{Keyword: values.Answer, Value: 0, Words: list{
		"nein", "nee", "ne", "nö", "nope", "n", "falsch", "das ist falsch", "negativ", "nie", "niemals", "auf keinen fall",
		"auf gar keinen fall", "keinesfalls", "keineswegs", "lieber nicht", "besser nicht", "eher nicht", "bitte nicht",
		"doch nicht", "leider nicht", "leider nein", "nicht wirklich", "nicht ganz", "gar nicht", "überhaupt nicht",
		"absolut nicht", "sicher nicht", "natürlich nicht", "definitiv nicht", "stimmt nicht", "das stimmt nicht",
		"nicht richtig", "nicht korrekt", "das ist nicht richtig", "passt nicht", "das passt nicht", "nicht ok",
		"nicht okay", "nicht in ordnung", "nicht einverstanden", "nicht nötig", "kein bedarf", "ich glaube nicht", "false",
		"👎",
	}},
	{Keyword: values.Homonym, Words: list{
		"j", "jo", "klar", "sicher", "sicherlich", "natürlich", "genau", "richtig", "korrekt", "stimmt", "passt", "gern",
		"gerne", "sehr gern", "sehr gerne", "gut", "sehr gut", "prima", "super", "perfekt", "absolut", "unbedingt",
		"definitiv", "doch", "wahr", "true", "auf jeden fall", "ne", "n", "falsch", "negativ", "nie", "niemals",
		"nicht ganz", "gar nicht", "überhaupt nicht", "nicht wirklich", "lieber nicht", "eher nicht", "bitte nicht",
		"doch nicht", "leider nicht", "besser nicht", "false",
	}},
	{Keyword: values.OpensClause, Words: list{
		"gern", "gerne", "doch", "gut", "genau", "ne", "n", "sicher", "richtig", "unbedingt", "super",
	}},
	// These phrases keep the part that one of their words plays.
	{Keyword: values.Function, Words: list{
		"passt mir", "passt so", "klingt gut", "in ordnung", "geht klar", "passt nicht", "das passt", "das stimmt", "gut",
		"super", "perfekt",
	}},
	{Keyword: values.Function, Words: list{"wäre gut", "wäre super", "wäre schön", "wäre toll", "wäre perfekt", "das passt so"}},
	{Keyword: values.Not, Words: list{
		"nie", "niemals", "auf keinen fall", "auf gar keinen fall", "keinesfalls", "lieber nicht", "besser nicht",
		"eher nicht", "bitte nicht", "doch nicht", "leider nicht", "gar nicht", "überhaupt nicht", "passt nicht",
	}},
}
