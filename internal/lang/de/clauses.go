package de

import "github.com/dstgen/dstgen/internal/lang/clauses"

var clauseWords = clauses.Language{
	{Role: clauses.Negation, Phrases: list{
		"nicht", "nich", "net", "ohne", "statt", "anstatt", "anstelle", "außer", "ausgenommen", "abgesehen von", "weder",
		"nicht mehr", "vergiss", "vergessen sie", "streich", "lieber als", "eher als", "besser als", "doch nicht",
		"doch nicht mehr", "lieber nicht", "besser nicht",
	}},
	{Role: clauses.Negation | clauses.Or, Phrases: list{"und auch nicht"}},
	{Role: clauses.NegatedVerb, Phrases: list{
		"kein", "keine", "keinen", "keinem", "keiner", "keines", "keins", "nie", "niemals", "keinesfalls", "auf keinen fall",
		"keine lust", "hasse", "hassen", "vermeiden", "allergisch", "nichts", "niemand", "mag nicht", "möchte nicht",
		"will nicht", "kann nicht", "können nicht", "nix", "ungern",
	}},
	{Role: clauses.No, Phrases: list{"nein", "nee", "nö"}},
	{Role: clauses.Fault, Phrases: list{
		"falsch", "unmöglich", "ungünstig", "unpassend", "raus", "eklig", "zu teuer", "zu weit", "zu viel", "zu viele",
		"zu wenig", "ausgeschlossen", "fehler", "tippfehler", "versehen",
	}},
	{Role: clauses.Fault | clauses.Complaint, Phrases: list{
		"schlecht", "blöd", "doof", "schwierig", "problem", "problematisch", "furchtbar", "schrecklich", "knapp", "zu spät",
		"zu früh", "zu kurz", "zu lang", "zu groß", "zu klein", "zu laut", "zu kalt", "zu warm", "abgesagt",
	}},
	{Role: clauses.Fault | clauses.Verb, Phrases: list{
		"fällt aus", "fällt weg", "fällt flach", "scheidet aus", "entfällt", "streichen", "weglassen", "vergessen",
		"ausgeschlossen", "unmöglich", "ungünstig", "ungern",
	}},
	{Role: clauses.Fault | clauses.Busy | clauses.Verb, Phrases: list{"keine zeit", "schon was vor", "schon etwas vor"}},
	{Role: clauses.Busy, Phrases: list{"beschäftigt", "verhindert", "ausgebucht", "verplant", "belegt", "besetzt"}},
	{Role: clauses.Fit, Phrases: list{
		"gut", "super", "prima", "perfekt", "ideal", "ok", "okay", "in ordnung", "richtig", "korrekt", "besser", "am besten",
		"möglich", "machbar", "frei", "recht", "günstiger", "bitte", "danke", "gerne", "gern", "kommen", "schon",
	}},
	{Role: clauses.Fit | clauses.Verb, Phrases: list{
		"geht", "ginge", "gehen", "passt", "passen", "klappt", "klappen", "funktioniert", "stimmt", "schaffe", "schaff",
		"schaffen",
	}},
	{Role: clauses.Wish, Phrases: list{
		"möchte", "möchten", "will", "wollen", "wollte", "brauche", "brauchen", "bräuchte", "benötige", "hätte", "hätten",
		"nehme", "nehmen", "nimm", "bevorzuge", "mag", "suche", "suchen", "buchen", "buche", "reservieren", "bestellen",
		"wie wäre es", "wie wärs", "am liebsten", "sagen wir", "lass uns", "vorzugsweise", "hätte gern", "hätte gerne",
		"hätten gern", "hätten gerne", "hätt", "nehm",
	}},
	{Role: clauses.Correction, Phrases: list{
		"sorry", "entschuldigung", "verzeihung", "pardon", "warte", "warten sie", "moment", "halt nein", "stopp", "ups",
		"hoppla", "quatsch", "ich meine", "ich meinte", "meinte", "korrektur", "oder doch", "oder besser", "oder lieber",
		"besser gesagt", "mein fehler", "sondern", "doch lieber", "doch besser", "vertan", "vertippt", "anders überlegt",
		"ach ne", "äh ne", "oh ne",
	}},
	{Role: clauses.Correction | clauses.Light, Phrases: list{"doch"}},
	{Role: clauses.Change, Phrases: list{
		"lieber", "stattdessen", "ändern", "änder", "wechseln", "verschieben", "verschiebe", "verlegen", "umbuchen",
		"mach daraus", "machen sie daraus", "mach lieber", "ändere das", "ändere es", "ändere bitte", "ändere den",
		"ändere die",
	}},
	{Role: clauses.Addition, Phrases: list{"auch", "außerdem", "zusätzlich", "dazu", "plus", "obendrauf", "hinzufügen"}},
	{Role: clauses.Condition, Phrases: list{
		"nicht sicher ob", "weiß nicht ob", "eventuell", "evtl", "womöglich", "möglicherweise",
	}},
	{Role: clauses.Condition | clauses.Opener | clauses.Embedding, Phrases: list{
		"wenn", "falls", "sofern", "es sei denn",
	}},
	{Role: clauses.Comparison, Phrases: list{"als", "ähnlich wie", "im vergleich zu", "jeden zweiten", "doppelt"}},
	{Role: clauses.Past, Phrases: list{
		"hatte", "hatten", "ging", "kam", "kamen", "gewesen", "gegessen", "gesehen", "besucht", "gekauft", "bezahlt",
		"bestellt", "gebucht", "übernachtet", "letztes mal", "passiert", "angefangen", "verloren", "bemerkt", "angekommen",
		"seit", "verpasst",
	}},
	{Role: clauses.Past | clauses.Verb, Phrases: list{"war", "waren", "wurde"}},
	{Role: clauses.Circumstance, Phrases: list{
		"angerufen", "geschrieben", "gesprochen", "erzählt", "empfohlen", "erwähnt", "arbeite", "arbeitet", "arbeiten",
		"auf der arbeit", "im urlaub", "verreist", "unterwegs", "im ausland", "besprechung", "meeting", "schicht",
		"feierabend", "jahre alt", "wetter", "regnet", "schneit", "sonnig", "langer tag", "was für ein", "wie geht es dir",
		"wie geht es ihnen", "normalerweise", "wohnt", "bin ich beim", "bin ich bei", "sind wir beim", "sind wir bei",
		"ich bin beim",
	}},
	{Role: clauses.Having | clauses.Subject, Phrases: list{"ich habe", "ich hab", "wir haben"}},
	{Role: clauses.ThirdParty | clauses.Subject, Phrases: list{"er"}},
	{Role: clauses.ThirdParty | clauses.Light, Phrases: list{
		"mein", "meine", "meinen", "meinem", "meiner", "unser", "unsere", "seine", "ihre",
	}},
	{Role: clauses.Subject | clauses.Light, Phrases: list{"ich", "wir"}},
	{Role: clauses.Opener, Phrases: list{
		"aber", "jedoch", "allerdings", "obwohl", "weil", "denn", "während", "ob", "dass", "wo", "wann", "was", "wie",
		"welche", "solange",
	}},
	{Role: clauses.Opener | clauses.Light, Phrases: list{"nur", "dann"}},
	{Role: clauses.Conclusion, Phrases: list{"also", "deshalb", "daher", "deswegen", "darum", "in dem fall"}},
	{Role: clauses.Embedding, Phrases: list{
		"denke", "glaube", "meine ich", "schätze", "weiß", "wissen", "frage", "prüfen", "schauen", "sagen",
	}},
	{Role: clauses.Verb, Phrases: list{
		"ist", "sind", "bin", "sein", "wäre", "wär", "wären", "würde", "würden", "wird", "werden", "kann", "können",
		"könnte", "könnten", "soll", "sollte", "hat", "habe", "hab", "haben", "klingt", "scheint", "sieht", "macht",
	}},
	{Role: clauses.Or, Phrases: list{
		"oder", "ansonsten", "sonst", "alternativ", "beziehungsweise", "bzw", "wenn nicht", "notfalls",
	}},
	{Role: clauses.And, Phrases: list{"und", "plus", "sowie"}},
	{Role: clauses.Purpose, Phrases: list{"für"}},
	{Role: clauses.Light, Phrases: list{
		"der", "die", "das", "den", "dem", "des", "ein", "eine", "einen", "einem", "einer", "am", "um", "im", "in", "ins",
		"an", "ans", "auf", "nach", "zu", "zum", "zur", "von", "vom", "für", "gegen", "etwa", "ungefähr", "jetzt", "sehr",
		"ganz", "wirklich", "echt", "eher", "eigentlich", "leider", "vielleicht", "wahrscheinlich", "definitiv", "gar",
		"überhaupt", "so", "etwas", "ein bisschen", "viel", "es", "sie", "mir", "uns", "mich", "bei", "da", "mal", "noch",
		"ja", "äh", "ähm", "oh", "ach", "na", "eben", "halt", "diesen", "diese", "morgens", "vormittags", "nachmittags",
		"abends", "abend", "nachmittag", "vormittag", "uhr", "ne", "nen", "schon", "bloß", "ab", "bis", "grad", "n",
	}},
	{Role: clauses.Idle, Phrases: list{
		"warum nicht", "nicht nur", "oder nicht", "oder so", "wenn möglich", "falls möglich", "wenn es geht", "wenns geht",
		"kein problem", "kein stress", "keine eile", "nicht vergessen", "vergiss nicht", "kaum erwarten", "weiß nicht",
		"keine ahnung", "sonst nichts", "noch nie", "nichts dagegen", "nichte", "gibt es nichts", "gibts nichts",
		"haben sie nichts", "habt ihr nichts", "hast du nichts",
	}},
}
