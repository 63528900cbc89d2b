package de

import "github.com/dstgen/dstgen/internal/lang/formats"

var formatWords = formats.Language{
	Tables:            [][]formats.Entry{formatSurroundings, formatLabels, formatDictation, formatNames, formatAddresses},
	Endings:           formatEndings,
	Vowels:            "aeiouyäöü",
	Respellings:       [][]string{{"ä", "ae", "ö", "oe", "ü", "ue"}, {"ß", "ss"}},
	MostConsonants:    8,
	JoinsNumbers:      true,
	JoinsTens:         true,
	UnitsFirst:        true,
	PlainAtSign:       true,
	AccentsByEar:      true,
	CapitalNouns:      true,
	DottedDates:       true,
	NumberAfterStreet: true,
}

type formatKinds = []formats.Kind

var formatSurroundings = []formats.Entry{
	{Class: formats.Filler, Words: list{
		"der", "die", "das", "den", "dem", "des", "ein", "eine", "einen", "einem", "einer", "ne", "nen", "mein", "meine",
		"meinen", "meinem", "meiner", "meines", "unser", "unsere", "unseren", "unserer", "ihr", "ihre", "ihren", "ihrer",
		"ihnen", "dein", "deine", "sein", "seine", "seiner", "mich", "mir", "uns", "dich", "dir", "euch", "sie", "du", "es",
		"ihm", "ihn", "man", "diese", "dieser", "dieses", "diesen", "hier", "da", "dort", "kann", "kannst", "können", "könnt",
		"könnte", "könnten", "könntest", "darf", "dürfen", "soll", "sollte", "sollen", "will", "wollen", "würde", "würden",
		"wird", "werden", "möchte", "möchten", "hätte", "hätten", "habe", "hab", "haben", "hat", "brauche", "auch", "noch",
		"immer", "jetzt", "nun", "gerade", "aktuell", "derzeit", "momentan", "zurzeit", "neu", "neue", "neuer", "neuen",
		"aktuelle", "aktueller", "private", "privat", "privaten", "dienstliche", "dienstlich", "geschäftliche", "geschäftlich",
		"beruflich", "büro", "arbeit", "zuhause", "zu hause", "richtige", "richtiger", "korrekte", "vollständige",
		"vollständiger", "voller", "ganze", "ganzer", "genaue", "beste", "am besten", "einfach", "mal", "doch", "nur", "ruhig",
		"jederzeit", "tagsüber", "abends", "erreichen", "erreichst", "erreicht", "erreichbar", "kontaktieren", "melden",
		"schicken", "schick", "schicke", "schickt", "senden", "sende", "sendet", "schreiben", "schreib", "schreibe",
		"schreibt", "nehmen", "nimm", "nehmt", "nutzen", "nutze", "benutzen", "verwenden", "verwende", "notieren", "notiere",
		"eintragen", "tragen", "trag", "geben", "gib", "gebe", "liefern", "liefere", "liefert", "geliefert", "lieferung",
		"bringen", "bring", "bringt", "kommen", "komm", "geht", "gehen", "läuft", "laufen", "reservieren", "reserviert",
		"buchen", "gebucht", "wohne", "wohnen", "wohnhaft", "lebe", "steht", "glaube", "denke", "folgende", "folgender",
		"folgendes", "wie folgt", "wie gesagt", "wie immer", "wie besprochen", "alles", "bestätigung", "beleg", "paket",
		"daten", "moment", "einen moment", "augenblick", "sekunde", "nochmal", "noch mal", "noch einmal", "per", "über", "von",
		"vom", "von der", "am", "im", "zum", "zur", "als", "wenn", "falls", "vierstellige", "sechsstellige", "letzten vier",
		"ziffern", "stattdessen", "lieber",
	}},
	{Class: formats.Courtesy, Words: list{
		"ja", "jo", "jap", "jup", "jep", "jawohl", "klar", "na", "na klar", "ok", "okay", "oki", "alles klar", "gut",
		"sehr gut", "schön", "prima", "super", "perfekt", "toll", "genau", "richtig", "sicher", "natürlich",
		"selbstverständlich", "gern", "gerne", "sehr gerne", "kein problem", "in ordnung", "hallo", "hi", "hey", "moin",
		"servus", "grüezi", "grüß gott", "guten tag", "guten morgen", "guten abend", "also", "so", "ach", "ach so", "achso",
		"oh", "aha", "tja", "naja", "nun ja", "verstanden",
	}},
	{Class: formats.Closing, Words: list{
		"bitte", "danke", "dankeschön", "danke schön", "danke sehr", "vielen dank", "besten dank", "lieben dank",
		"herzlichen dank", "danke ihnen", "danke dir", "danke im voraus", "merci", "thx", "gruß", "grüße", "viele grüße",
		"liebe grüße", "lg", "vg", "mfg", "tschüss", "ciao", "hier", "am apparat", "ok", "okay", "glaube ich", "glaub ich",
		"denke ich", "wenn möglich", "das wars", "passt", "ist mein name", "mein name", "ist der name", "ist meine adresse",
		"heiße ich", "reservieren", "buchen", "eintragen", "liefern", "schicken", "senden", "bringen", "geliefert",
	}},
	{Class: formats.Copula, Words: list{
		"ist", "is", "sind", "bin", "wäre", "wären", "lautet", "lauten", "heißt", "sein", "stimmt", "gilt", "funktioniert",
		"ist die", "wäre die", "lautet die",
	}},
	{Class: formats.Intro, Words: list{
		"an", "unter", "auf", "in", "nach", "für", "mit", "bei", "zu", "über", "unter der", "auf der", "auf die", "an die",
		"auf dem", "nimm", "nehmen sie", "versuchen sie", "probier",
	}},
	{Class: formats.Article, Words: list{"der", "die", "den", "dem"}},
	{Class: formats.Subject, Words: list{"ich", "wir"}},
	{Class: formats.Not, Words: list{
		"nicht", "nich", "net", "nicht mehr", "kein", "keine", "keinen", "keiner", "nie", "niemals", "weder", "statt",
		"anstatt", "anstelle", "außer", "falsch", "falsche", "falscher", "ungültig", "abgelaufen", "veraltet", "gesperrt",
		"früher", "frühere", "vorherige", "bisherige", "ehemalige", "war", "meine alte", "mein alter", "unsere alte",
		"meiner alten", "alte nummer", "alte adresse", "alte mail", "alte e mail", "alte pin", "alter code", "alte plz",
		"alten nummer", "alten adresse",
	}},
	{Class: formats.Correction, Words: list{
		"nein", "nee", "nö", "sorry", "entschuldigung", "tschuldigung", "verzeihung", "pardon", "ups", "hoppla", "halt",
		"stopp", "warte", "warten sie", "quatsch", "korrektur", "korrigiere", "ich korrigiere", "ich meine", "ich meinte",
		"ich mein", "meinte ich", "besser gesagt", "vielmehr", "eigentlich", "mein fehler", "vertippt",
	}},
	{Class: formats.Retraction, Words: list{
		"nein", "nee", "nö", "sorry", "entschuldigung", "tschuldigung", "ups", "quatsch", "korrektur", "korrigiere",
		"ich korrigiere", "ich meine", "ich meinte", "besser gesagt", "vertippt",
	}},
	{Class: formats.Choice, Words: list{
		"oder", "und", "aber", "sondern", "bzw", "beziehungsweise", "alternativ", "sonst", "ansonsten",
	}},
	{Class: formats.Alternative, Words: list{"oder", "bzw", "beziehungsweise", "alternativ", "sonst", "ansonsten"}},
	{Class: formats.Contrast, Words: list{"aber", "sondern"}},
	{Class: formats.Unit, Words: list{
		"uhr", "sekunden", "minute", "minuten", "min", "stunde", "stunden", "std", "tag", "tage", "tagen", "nacht", "nächte",
		"nächten", "woche", "wochen", "monat", "monate", "monaten", "jahr", "jahre", "jahren", "person", "personen", "leute",
		"leuten", "gäste", "erwachsene", "kind", "kinder", "kindern", "tickets", "karten", "plätze", "stück", "euro", "eur",
		"cent", "franken", "chf", "dollar", "pfund", "prozent", "km", "kilometer", "meter", "kg", "gramm", "liter", "sterne",
		"punkte",
	}},
	{Class: formats.Ordinary, Words: list{
		"was", "wer", "wen", "wem", "wessen", "wann", "wo", "woher", "wohin", "warum", "wieso", "weshalb", "wozu", "wofür",
		"wie", "welche", "welcher", "welches", "welchen", "hä", "wie bitte", "wiederholen", "erklären", "bedeutet", "bist",
		"seid", "waren", "gewesen", "hast", "habt", "hatte", "hatten", "muss", "musst", "müssen", "willst", "wollte", "mag",
		"magst", "weiß", "weißt", "wissen", "kenne", "kennen", "er", "wirst", "gibt", "gibts", "gehts", "machen", "mach",
		"macht", "tun", "tut", "etwas", "nichts", "nix", "jemand", "niemand", "irgendwas", "irgendwo", "irgendeine",
		"irgendein", "andere", "anderer", "anderes", "anders", "gleiche", "gleichen", "selbe", "dieselbe", "derselbe",
		"dasselbe", "jede", "jeder", "alle", "beide", "mehr", "weniger", "viel", "viele", "sehr", "ganz", "wirklich",
		"ziemlich", "schon", "erst", "wieder", "zurück", "aus", "ab", "bis", "um", "vor", "seit", "ohne", "gegen", "durch",
		"weil", "dass", "ob", "denn", "damit", "ins", "ans", "vielleicht", "wahrscheinlich", "eventuell", "egal", "unbekannt",
		"keine ahnung", "kp", "vergessen", "vergiss", "verloren", "finde", "finden", "suche", "suchen", "schauen", "gucken",
		"nachsehen", "verstehe", "verstehen", "sagen", "sag", "sage", "gesagt", "fragen", "frage", "abbrechen", "abbruch",
		"stornieren", "storno", "stop", "beenden", "ende", "neustart", "anfang", "überspringen", "weiter", "später", "ändern",
		"löschen", "entfernen", "hilfe", "helfen", "menü", "sprechen", "reden", "verbinden", "mensch", "menschen",
		"mitarbeiter", "mitarbeiterin", "berater", "chef", "bot", "roboter", "kunde", "kundin", "stammkunde", "kundenservice",
		"service", "beschwerde", "problem", "fehler", "test", "anonym", "geheim", "heute", "morgen", "übermorgen", "gestern",
		"vormittag", "mittag", "nachmittag", "abend", "mitternacht", "wochenende", "bald", "sofort", "gleich", "fertig",
		"bereit", "müde", "hungrig", "hunger", "unterwegs", "beschäftigt", "allein", "alleine", "zufrieden", "vegetarier",
		"vegetarierin", "veganer", "veganerin", "allergiker", "student", "studentin", "rentner", "auf wiedersehen",
		"wiederhören", "zahlen", "bezahlen", "kaufen", "bestellen", "preis", "kosten", "kostet", "tisch", "abholen",
		"abholung", "selbst", "selber", "mann", "freund", "freundin", "mutter", "vater", "firma", "zeit", "leider", "mist",
		"buchstabiert", "buchstabieren", "geschrieben", "lass", "lassen", "sich", "gar", "je", "eh", "nen", "parkplatz",
		"sitzplatz", "stellplatz", "fensterplatz", "arbeitsplatz", "catering", "hering", "hinweg", "rückweg", "heimweg",
		"umweg", "supermarkt", "baumarkt", "flohmarkt", "bar", "barzahlung", "zahlung",
	}},
}

var formatLabels = []formats.Entry{
	{Class: formats.Label, Kinds: formatKinds{formats.Email}, Words: list{
		"email", "e mail", "mail", "mails", "emailadresse", "mailadresse", "e mail adresse", "email adresse", "mail adresse",
		"e mailadresse", "mailen", "mailto",
	}},
	{Class: formats.Label, Kinds: formatKinds{formats.Phone}, Words: list{
		"telefon", "tel", "fon", "telefonnummer", "telefonnr", "telefon nr", "rufnummer", "rückrufnummer", "handy",
		"handynummer", "handynr", "mobil", "mobilnummer", "mobiltelefon", "mobilfunknummer", "festnetz", "festnetznummer",
		"büronummer", "privatnummer", "kontaktnummer", "natel", "whatsapp", "sms", "anruf", "anrufen", "rufen", "ruf", "ruft",
		"rückruf", "zurückrufen", "telefonisch",
	}},
	{Class: formats.Label, Kinds: formatKinds{formats.Postcode}, Words: list{"postleitzahl", "plz"}},
	{Class: formats.Label, Kinds: formatKinds{formats.Code, formats.Digits}, Words: list{
		"pin", "tan", "rechnung", "geheimzahl", "id", "referenz", "bestellung", "auftrag", "konto", "karte", "police",
		"ticket", "flug", "vorgang", "sendung", "vertrag", "gutschein", "kennzeichen", "aktenzeichen", "kennung", "iban",
		"code", "kode", "bestell nr", "kunden nr", "auftrags nr", "buchungs nr", "rechnungs nr", "bestell nummer",
		"kunden nummer", "pin code",
	}},
	{Class: formats.Label, Kinds: formatKinds{formats.Code, formats.Digits, formats.PersonName}, Words: list{
		"buchung", "reservierung",
	}},
	{Class: formats.Label, Kinds: formatKinds{formats.Phone, formats.Code, formats.Digits}, Words: list{
		"nummer", "nummern", "nr",
	}},
	{Class: formats.Label, Kinds: formatKinds{formats.PersonName}, Words: list{
		"name", "namen", "vorname", "nachname", "familienname", "vor und nachname",
	}},
	{Class: formats.Label, Kinds: formatKinds{formats.Email, formats.Address}, Words: list{"adresse"}},
	{Class: formats.Label, Kinds: formatKinds{formats.Address}, Words: list{
		"anschrift", "lieferadresse", "lieferanschrift", "rechnungsadresse",
	}},
	// It names none of the formats.
	{Class: formats.Label, Words: list{"fax", "faxnummer"}},
	{Class: formats.LabelJoiner, Words: list{"der", "des", "meiner", "meines", "unserer", "von", "vom", "von der"}},
}

var formatEndings = []formats.Entry{
	{Class: formats.Label, Kinds: formatKinds{formats.Code, formats.Digits}, Words: list{"nummer", "code", "kode", "referenz"}},
	{Class: formats.Label | formats.Abbreviation, Kinds: formatKinds{formats.Code, formats.Digits}, Words: list{"nr"}},
	{Class: formats.Label, Kinds: formatKinds{formats.Address}, Words: list{"adresse", "anschrift"}},
	{Class: formats.StreetName, Words: list{
		"straße", "gasse", "weg", "platz", "allee", "ring", "damm", "ufer", "chaussee", "steig", "stieg", "pfad", "promenade",
		"markt", "graben", "wall", "zeile",
	}},
	{Class: formats.StreetName | formats.Abbreviation, Words: list{"str"}},
}
