package de

import "github.com/dstgen/dstgen/internal/lang/formats"

var formatNames = []formats.Entry{
	{Class: formats.Namelike, Words: list{
		"an", "so", "oh", "do", "du", "da", "ok", "ja", "jo", "gut", "schön", "neu", "neue", "neuer", "neuen", "weiß", "mann",
		"freund", "tag", "abend", "morgen", "mittag", "kind", "sicher", "will", "mag", "bald", "preis", "ende", "ganz", "mehr",
		"ohne", "hi", "min", "bin", "ab", "hering",
	}},
	{Class: formats.Given, Words: list{"weiß", "jo"}},
	{Class: formats.Particle, Words: list{
		"von", "vom", "von der", "von dem", "von den", "von und zu", "zu", "zur", "zum", "van", "van der", "van den", "de",
		"del", "di", "da", "dos", "le", "la", "el", "al", "ben", "ibn", "ter", "ten",
	}},
	{Class: formats.Title, Words: list{"herr", "herrn", "frau"}},
	{Class: formats.Abbreviation, Words: list{
		"dr", "prof", "dipl", "ing", "med", "hr", "fr", "jr", "jun", "sen", "st", "nr", "tel",
	}},
	{Class: formats.NameSuffix, Words: list{"jr", "jun", "sen", "junior", "senior"}},
	{Class: formats.NameLead | formats.Copula | formats.Label, Kinds: formatKinds{formats.PersonName}, Words: list{
		"name ist", "name lautet", "name wäre", "mein name ist", "mein name lautet", "mein name wäre", "vorname ist",
		"vorname lautet", "vorname wäre", "nachname ist", "nachname lautet", "nachname wäre", "familienname ist",
		"familienname lautet", "familienname wäre",
	}},
	{Class: formats.NameLead | formats.Copula | formats.Subject, Words: list{"ich heiße", "ich heiß", "wir heißen", "heiße"}},
	{Class: formats.NameLead | formats.Intro | formats.Subject | formats.Label, Kinds: formatKinds{formats.PersonName}, Words: list{
		"auf den namen", "auf dem namen", "unter dem namen", "auf namen",
	}},
	{Class: formats.LooseNameLead | formats.Copula, Words: list{
		"ich bin", "hier ist", "hier spricht", "ich bin die", "ich bin der", "hier ist die", "hier ist der",
	}},
	{Class: formats.LooseNameLead | formats.Intro, Words: list{"nennen sie mich", "nenn mich"}},
}

var formatAddresses = []formats.Entry{
	{Class: formats.AddressLead | formats.Copula | formats.Label, Kinds: formatKinds{formats.Email, formats.Address}, Words: list{
		"adresse ist", "adresse lautet", "adresse wäre",
	}},
	{Class: formats.AddressLead | formats.Copula | formats.Label, Kinds: formatKinds{formats.Address}, Words: list{
		"anschrift ist", "anschrift lautet", "lieferadresse ist", "lieferadresse lautet", "lieferanschrift ist",
		"lieferanschrift lautet", "rechnungsadresse ist", "rechnungsadresse lautet",
	}},
	{Class: formats.AddressLead | formats.Filler, Words: list{"wohne", "wohnen", "wohnhaft"}},
	{Class: formats.Linking, Words: list{
		"der", "die", "den", "dem", "des", "in", "bei", "an", "neben", "gegenüber", "hinter", "ob",
	}},
	{Class: formats.Within, Words: list{"in"}},
	{Class: formats.StreetLead | formats.Filler, Words: list{
		"am", "im", "zum", "zur", "beim", "an den", "auf dem", "unter den", "hinter der", "hinter dem", "vor dem", "bei der",
		"in den",
	}},
	{Class: formats.StreetLead | formats.Intro, Words: list{"in der", "an der", "auf der"}},
	{Class: formats.Street, Words: list{
		"straße", "str", "gasse", "weg", "platz", "allee", "ring", "damm", "ufer", "chaussee", "steig", "pfad", "promenade",
		"markt", "graben", "wall", "landstraße",
	}},
	{Class: formats.StreetFirst, Words: list{"straße", "platz", "allee", "postfach"}},
	{Class: formats.Abbreviation, Words: list{"str", "whg", "og"}},
	{Class: formats.PlacePrefix, Words: list{
		"alte", "alter", "alten", "neue", "neuer", "neuen", "große", "großer", "großen", "kleine", "kleiner", "kleinen",
		"obere", "oberer", "oberen", "untere", "unterer", "unteren", "lange", "langer", "langen", "hohe", "hoher", "hohen",
		"bad", "sankt", "st", "neu", "alt", "groß", "klein",
	}},
	{Class: formats.HouseNumber, Words: list{"nr", "nummer", "hausnummer"}},
	{Class: formats.Premises, Words: list{
		"postfach", "wohnung", "whg", "etage", "stock", "stockwerk", "og", "eg", "dg", "ug", "obergeschoss", "erdgeschoss",
		"dachgeschoss", "souterrain", "parterre", "hinterhaus", "vorderhaus", "seitenflügel", "aufgang", "eingang",
		"hintereingang", "haus", "gebäude", "zimmer", "raum", "appartement", "apartment", "stiege", "tür", "top", "links",
		"rechts", "erster", "ersten", "zweiter", "zweiten", "dritter", "dritten", "vierter", "vierten", "fünfter", "fünften",
	}},
	{Class: formats.Calendar, Words: list{
		"montag", "dienstag", "mittwoch", "donnerstag", "freitag", "samstag", "sonnabend", "sonntag", "januar", "jänner",
		"februar", "märz", "april", "mai", "juni", "juli", "august", "september", "oktober", "november", "dezember",
	}},
	{Class: formats.OrdinalEnding, Words: list{"te", "ten", "ter"}},
}
