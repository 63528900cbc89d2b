package de

import "github.com/dstgen/dstgen/internal/lang"

var repairChoice = lang.ChoiceWords{
	Lead: "{<aside>|<wish>|[ich|wir] (nehme|nehmen|wähle|meine|meinte|sagte|bevorzuge) [ich|wir|sie]|nimm|(gib|geben sie) (mir|uns)|" +
		"ich entscheide mich für|wie (wäre es|wär es|wärs|wär s) mit|am liebsten|eher|gleich|" +
		"auf jeden fall|definitiv|natürlich|sondern|mir gefällt|<thanks>}",
	Tail: "{<polite>|(ist|klingt|wäre|wär) [mir|uns] [sehr] (gut|super|prima|perfekt|besser|lieber|recht|ok|in ordnung|am besten)|" +
		"(passt|gefällt) [mir|uns] [sehr] [gut|besser|am besten]|(nehme|möchte|will|meine|meinte|glaube|denke) ich|hätte ich gern|" +
		"nehmen [wir]|natürlich|sorry|für (mich|uns)|<of them>|(auf|in|von) der liste}",
	Order: "(buch|buche|reservier|reserviere|bestell|bestelle|kauf|kaufe|" +
		"(buchen|reservieren|bestellen|kaufen) sie) [mir|uns] <softly>",
	Link:         "für|am|um|und|mit|aber|wenn|ab|weil|bitte|morgen|heute|buchen|reservieren|bestellen|kaufen",
	Refusal:      "[ich (will|möchte)|bloß|lieber] nicht|auf keinen fall|alles außer|statt|anstatt",
	RefusalAfter: "[(will|möchte|mag|nehme) ich|(passt|gefällt|geht) [mir|uns]] {bitte|lieber|eher|leider|gar} (nicht|auf keinen fall)",
	Article:      "der|die|das|den|dem",
	Undated:      "die|das",
	OmitsNoun:    true,
	Noun:         "option|möglichkeit|variante|vorschlag|angebot|termin|alternative|$thing",
	Label:        "[die|der|das|den] (nummer|nr|option|variante|vorschlag|möglichkeit) [nummer|nr]",
	Ordinals: list{
		repairDeclined("erst"), repairDeclined("zweit", "zwot"), repairDeclined("dritt"), repairDeclined("viert"), repairDeclined("fünft"),
		repairDeclined("sechst"), repairDeclined("siebt"), repairDeclined("acht"), repairDeclined("neunt"), repairDeclined("zehnt"),
		repairDeclined("elft"), repairDeclined("zwölft"), repairDeclined("dreizehnt"), repairDeclined("vierzehnt"),
		repairDeclined("fünfzehnt"), repairDeclined("sechzehnt"),
	},
	Cardinals: list{
		"eins|1", "zwei|zwo|2", "drei|3", "vier|4", "fünf|5", "sechs|6", "sieben|7", "acht|8", "neun|9", "zehn|10", "elf|11", "zwölf|12",
		"dreizehn|13", "vierzehn|14", "fünfzehn|15", "sechzehn|16",
	},
	FromEnd: list{repairDeclined("letzt", "allerletzt", "unterst"), repairDeclined("vorletzt", "zweitletzt")},
	Former:  repairDeclined("erster", "oberst"),
	Middle:  repairDeclined("mittler") + "|<the one> in der mitte",
	Latter:  repairDeclined("letzter"),
	None: "[gar] (keins|keines|keine|keiner|keinen) [<of them>] [passt|gefällt] [mir|uns]|nichts <of them>|weder noch|" +
		"(beide|beides|alle) nicht|weder das eine noch das andere",
	Any: "[ist] [mir] [ganz] egal [welches|welche|welcher|welchen]|" +
		"(irgendeins|irgendeine|irgendeinen|beide|beides) [<of them>] [geht|gehen]",
	Earliest: "[ganz] (" + repairDeclined("früh", "früher", "frühest") + ")|früher|am frühesten",
	Latest:   "[ganz] (" + repairDeclined("spät", "später", "spätest") + ")|später|am spätesten",
	Least:    repairDeclined("kleiner", "kleinst", "niedriger", "niedrigst", "kürzer", "kürzest"),
	Most:     repairDeclined("größer", "größt", "höher", "höchst", "länger", "längst"),
	Cheapest: repairDeclined("billiger", "billigst", "günstiger", "günstigst", "preiswerter", "preiswertest"),
	ThisWeek: "[<the one>|<weekday>] [in] (diese|dieser) woche|(diesen|dieser) [<weekday>]",
	NextWeek: "[<the one>|<weekday>] ([in der] (nächste|nächster|nächsten) woche|[in] (die|der) woche (danach|darauf|drauf))|" +
		"(der|den) [<weekday>] (danach|darauf)",
	DayParts: []lang.DayPart{
		{Pattern: "[<the one>] (morgens|vormittags|(am|den|der) (morgen|vormittag)|vormittag|in der früh)|früh", From: 0, To: 12},
		{Pattern: "[<the one>] (mittags|[am] mittag)", From: 11, To: 15},
		{Pattern: "[<the one>] (nachmittags|[am] nachmittag)", From: 12, To: 19},
		{Pattern: "[<the one>] (abends|[am] abend)", From: 16, To: 24},
		{Pattern: "[<the one>] (nachts|in der nacht)", From: 21, To: 6},
	},
	Dated: "[<the one>] [im|am]",
	Months: list{
		"januar|jänner|jan", "februar|feb", "märz", "april|apr", "mai", "juni", "juli", "august|aug", "september|sep|sept",
		"oktober|okt", "november|nov", "dezember|dez",
	},
	Weekdays: list{"sonntag", "montag", "dienstag", "mittwoch", "donnerstag", "freitag", "samstag|sonnabend"},
}

var repairChange = lang.ChangeWords{
	Lead: "{<aside>|<wish>|(mach|mache|buch|buche|stell|stelle|(machen|buchen|stellen) (sie|wir))|<object>|geht (es|das|auch)|gehts|" +
		"wie (wäre es|wär es|wärs|wär s) mit|wir (kommen|bleiben|brauchen)|ich (komme|bleibe|brauche)|" +
		"besser|etwa|ungefähr|für|um|auch|mal|<thanks>}",
	Tail: "{<polite>|als (geplant|vorher|bisher)|(wäre|wär|ist|passt) (besser|gut|super)|sorry|für (mich|uns)|" +
		"machen|kommen|bleiben|buchen|stellen|anfangen|losfahren|abholen|<move>}",
	Frames: []lang.Frame{
		{Before: "[noch]", After: "später|danach", Sign: 1, Moves: lang.Moments},
		{Before: "[noch]", After: "früher|eher|vorher|davor", Sign: -1, Moves: lang.Moments},
		{Before: "[<moving>] <by>", After: "nach hinten", Sign: 1, Moves: lang.Moments},
		{Before: "[<moving>] <by>", After: "nach vorn|vorverlegen|vorziehen", Sign: -1, Moves: lang.Moments},
		{Before: "(verleg|verlege|zieh|ziehe|(verlegen|ziehen) sie) <by>", After: "vor", Sign: -1, Moves: lang.Moments},
		{Before: "<moving> <by>", After: "[vor|zurück]", Moves: lang.Moments},
		{After: "<move>|vor|zurück|früher oder später|später oder früher", Moves: lang.Moments},
		{Before: "(am|den|der) tag (danach|darauf|drauf)|am (folgetag|folgenden tag)", Amount: "1 Tag", Sign: 1, Moves: lang.Moments},
		{Before: "(am|den|der) tag (davor|vorher|zuvor)|am vortag", Amount: "1 Tag", Sign: -1, Moves: lang.Moments},
		{Before: "(die|in der) woche (danach|darauf|drauf)", Amount: "1 Woche", Sign: 1, Moves: lang.Moments},
		{Before: "(die|in der) woche (davor|vorher|zuvor)", Amount: "1 Woche", Sign: -1, Moves: lang.Moments},

		{Before: "<we are> [noch] <one> (<units> (mehr|dazu|zusätzlich|extra)|<further> <units>)", Amount: "1", Sign: 1, Moves: lang.Sizes},
		{Before: "[es kommt] noch <one> <units> [kommt] [dazu|mit]", Amount: "1", Sign: 1, Moves: lang.Sizes},
		{Before: "<we are> <one> <units> weniger", Amount: "1", Sign: -1, Moves: lang.Sizes},
		{Before: "<we are> [noch]", After: "(mehr|<further>) <units>|<units> (mehr|dazu|zusätzlich|extra)", Sign: 1, Moves: lang.Sizes},
		{Before: "[es kommen] noch|plus", After: "<units> [kommen] [dazu|mit]", Sign: 1, Moves: lang.Sizes},
		{Before: "[füg|füge|fügen sie] <softly> [noch]", After: "<units> (hinzu|hinzufügen)", Sign: 1, Moves: lang.Sizes},
		{Before: "<we are>", After: "weniger <units>|<units> (weniger|abziehen)", Sign: -1, Moves: lang.Sizes},
		{Before: "(erhöh|erhöhe|erhöhen sie) <softly> [<object>] um", After: "<units>", Sign: 1, Moves: lang.Sizes},
		{Before: "um", After: "<units> erhöhen", Sign: 1, Moves: lang.Sizes},
		{
			Before: "(reduziere|verringere|senke|(reduzieren|verringern|senken) sie) [<object>] um", After: "<units>",
			Sign: -1, Moves: lang.Sizes,
		},
		{Before: "um", After: "<units> (reduzieren|verringern|senken)", Sign: -1, Moves: lang.Sizes},
		{Before: "um", After: "<units> ändern", Moves: lang.Sizes},
		{After: "<units> höher|$unit (wärmer|lauter|heller|rauf|hoch)", Sign: 1, Moves: lang.Prices | lang.Numbers},
		{After: "<units> (niedriger|tiefer)|$unit (kälter|kühler|leiser|dunkler|runter)", Sign: -1, Moves: lang.Prices | lang.Numbers},
		{After: "<units> (billiger|günstiger)", Sign: -1, Moves: lang.Prices},
		{Before: "[noch]", After: "<units> (länger|verlängern)", Sign: 1, Moves: lang.Lengths},
		{Before: "(verlängere|verlängern sie) <by>", After: "<units>", Sign: 1, Moves: lang.Lengths},
		{After: "<units> (kürzer|verkürzen)", Sign: -1, Moves: lang.Lengths},
		{Before: "(verkürze|verkürzen sie) <by>", After: "<units>", Sign: -1, Moves: lang.Lengths},
	},
	Signs: "später|danach|darauf|drauf|früher|eher|vorher|davor|zuvor|hinten|vorn|vor|zurück|vorverlegen|vorziehen|<move>|<moving>|" +
		"folgetag|folgenden|vortag|mehr|dazu|<further>|noch|plus|hinzu|hinzufügen|weniger|abziehen|erhöh|erhöhe|erhöhen|reduziere|" +
		"reduzieren|verringere|verringern|senke|senken|ändern|höher|wärmer|lauter|heller|rauf|hoch|niedriger|tiefer|kälter|kühler|" +
		"leiser|dunkler|runter|billiger|günstiger|länger|verlängern|verlängere|kürzer|verkürzen|verkürze",
	Uneven: "monat|monate|monaten|jahr|jahre|jahren|werktag|werktage|arbeitstag|arbeitstage",
	Measures: [][]string{
		{"person", "gast", "gäste", "leute", "platz", "plätze", "passagier", "reisende", "erwachsene", "teilnehmer", "personenzahl"},
		{"leute", "person", "gast", "gäste", "platz", "plätze", "passagier", "reisende", "erwachsene", "teilnehmer", "personenzahl"},
		{"gast", "gäste", "person", "leute", "personenzahl"},
		{"gäste", "gast", "person", "leute", "personenzahl"},
		{"grad", "temperatur", "heizung", "thermostat"},
		{"nacht", "nächte", "übernachtung", "aufenthalt", "tag"},
		{"nächte", "nacht", "übernachtung", "aufenthalt", "tag"},
		{"tag", "aufenthalt", "nacht", "nächte"},
		{"prozent", "helligkeit", "lautstärke"},
		{"euro", "preis", "betrag", "budget", "kosten"},
	},
}
