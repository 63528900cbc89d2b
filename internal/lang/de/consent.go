package de

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/lang"
)

var consentWords = lang.ConsentWords{
	Rules:     slices.Concat(consentRules, consentAsides),
	Approvals: lang.Approvals,
	Smiles:    lang.Smiles,
	Spellings: [][]string{
		{"ja", "j", "jaa", "jah", "jo", "joa", "jau", "jap", "japp", "jep", "jepp", "jop", "jopp", "jup", "jupp"},
		{"ja", "yo", "yes", "yep", "yup"},
		{"jawohl", "jawoll"},
		{"ok", "okay", "okey", "oke", "okee", "oki", "okidoki", "k", "kk"},
		{"bitte", "bite", "btte", "biite", "bittte", "bitet", "bidde", "pls"},
		{"danke", "dnake", "dake", "danek", "dankee", "thx", "merci"},
		{"passt", "past", "pasts", "pasht"},
		{"genau", "gnau", "genua"},
		{"gern", "gerne"},
		{"ist", "is", "isch"},
		{"wäre", "wär"},
		{"habe", "hab"},
		{"tschüss", "tschüs", "ciao", "tschau"},
	},
	Stretched: list{"ja", "ok", "bitte", "danke", "gern", "super", "genau", "klar", "los", "top", "äh", "ähm", "hm", "mhm"},
	Forgiven:  list{"einverstanden", "korrekt", "perfekt", "richtig", "natürlich", "selbstverständlich", "wunderbar", "dankeschön"},
	Verbs: [][]string{
		{"buchen", "reservieren", "bestellen", "kaufen", "mieten", "vereinbaren", "ordern"},
		{"bestellen", "anfragen", "anfordern", "schicken", "senden"},
		{"bestellen", "rufen"},
		{"senden", "schicken", "überweisen", "zahlen", "bezahlen"},
		{"spielen", "abspielen", "starten"},
		{"hinzufügen", "anlegen", "erstellen", "speichern", "eintragen", "stellen"},
		{"löschen", "entfernen"},
		{"stornieren", "absagen"},
	},
	VerbForms:   consentVerbForms,
	VerbLast:    true,
	Comparative: "er",
	Quantities:  list{"anzahl", "menge", "stückzahl"},
}

// consentVerbForms returns "buchen", which also serves for "Sie", and "buch" and "buche".
func consentVerbForms(infinitive string) []string {
	if stem, ok := strings.CutSuffix(infinitive, "en"); ok {
		return list{infinitive, stem, stem + "e"}
	}
	if strings.HasSuffix(infinitive, "ern") || strings.HasSuffix(infinitive, "eln") {
		return list{infinitive, strings.TrimSuffix(infinitive, "n") + "e"}
	}
	return nil
}

var consentRules = []lang.Rule{
	{Name: "yes", Patterns: list{
		"{<aside>} <agreement> {<aside>|<agreement>|und (<command>|<courtesy>|<praise>)}",
		"{,|<courtesy>|<assent>|<praise>} <order> {,|<courtesy>} <agreement> {,|<courtesy>|[und] <agreement>}",
		"{,|<courtesy>} (<assent>|<praise>) {,|<courtesy>} <order> {,|<courtesy>|[und] <agreement>}",
	}},
	{Name: "aside", Patterns: list{",", "<courtesy>", "<hesitation>", "<repeat>", "$asked <question>", "<request>"}},
	{Name: "bare yes", Patterns: list{
		"{,|<courtesy>|<hesitation>} (<assent>|<good>|<fits>|$approval) {,|<courtesy>|<hesitation>|<assent>|<good>|<fits>|$approval}",
	}},

	{Name: "no yes", Patterns: list{
		"{<aside>|<acknowledgement>} ($asked <question>|<farewell>|<hesitation>) {<aside>|<acknowledgement>}",
		// "Ja ja" brushes the question aside, and "danke, alles gut" turns an offer down.
		"{,} ja [,] ja {,|ja|klar|sicher|genau|gut}",
		"{,} <thanks> {,} [alles|ist] gut {,}", "{,} (alles|ist) gut {,} <thanks> {,}",
		// A verb before its subject asks or sets a condition, even with no mark: "passt Freitag".
		"[{$any} (,|und)|<assent>] (passt|stimmt|klappt) <repeat> {$any}", "{,} ist alles <good> [so] {,}",
		// "Bitte bestätigen, Freitag" may ask the bot to check.
		"[{$any} (,|bitte|und|<assent>)] (bestätige|bestätigen) [sie] [bitte] <repeat> {$any}",
	}},
	// These may say only that the read-back was heard.
	{Name: "acknowledgement", Patterns: list{"[ah|ach|na|also|nun] (ok|gut|=schön) [dann]", "alles klar", "kein problem"}},
	{Name: "hesitation", Patterns: list{"äh|ähm|öhm|hm|hmm|mhm|mh"}},

	{Name: "agreement", Patterns: list{"<assent>", "<praise>", "<command>", "$approval"}},
	{Name: "assent", Patterns: list{
		"[oh|ah|au|aber|also] ja", "jawohl", "ja doch", "ja [,] (passt|stimmt) schon [so]", "[ah|also] ok [dann]", "(na|also) gut",
		"[na|aber] (klar|sicher|natürlich|logo|logisch) [doch]", "alles klar", "geht klar", "selbstverständlich", "sicherlich",
		"[aber|sehr|liebend] gern [doch|so]", "[ganz] genau [so|das]", "exakt", "absolut", "definitiv", "unbedingt",
		"auf jeden fall", "auf alle fälle", "freilich", "mit vergnügen", "[ich bin|bin|wir sind] [damit] einverstanden",
		"abgemacht", "deal", "[ist|hiermit] (bestätigt|genehmigt|akzeptiert|freigegeben)", "daumen hoch", "grünes licht",
		"(ich|wir) (bestätige|bestätigen|akzeptiere|akzeptieren) [hiermit] [<object>]", "(ich stimme|stimme|wir stimmen) [dem] zu",
		"[das] (bestätige|akzeptiere) ich", "(warum|wieso) nicht [?]", "so ist es", "so (ists|ist s)", "(du hast|sie haben) recht",
		"kein problem", "keine einwände", "(du hast|sie haben) [mich|alles|es] richtig verstanden", "richtig verstanden",
	}},
	{Name: "praise", Patterns: list{
		"<fits>",
		"[<it> <is>|<is>|alles|<repeat> <is>] {<very>} [<for me>] <good> [so] [<for me>]", "(so|dann) ist (es|das|alles) {<very>} <good>",
		"so (ists|ist s) <good>", "[<it>] (sieht|schaut) {<very>} <good> aus", "[<it>] hört sich {<very>} <good> an",
		"[<it>|<repeat>] geht [<for me>] [so] (in ordnung|klar)", "(das|<repeat>) geht [so]", "[<it>|<repeat>] ist mir [sehr] recht",
		"[das ist eine] (gute|super|tolle|prima) idee", "[das] klingt nach einem [guten] plan", "[das] gefällt (mir|uns)",
		"[genau] (das|so) (will|möchte|wollte|meinte) ich [es|das] [haben]", "(ich|wir) (will|möchte|wollen|möchten) (es|das) [so]",
		"(möchte|will) ich", "das (hätte ich|hätten wir) gern [so]", "[genau] das ist es", "(ich bin|bin|wir sind) (dabei|dafür)",
	}},
	{Name: "fits", Patterns: list{
		"[<it>|<repeat>] (passt|stimmt|passen|stimmen) [mir|uns|<for me>] [alles] [genau] [so] [{<very>} <good>] [<for me>]",
		"(so|dann) (passt|stimmt) (es|das|alles|s)", "so (passts|stimmts)",
	}},
	{Name: "it", Patterns: list{
		"(das|es|dies) [alles]", "alles", "(die|alle|diese) (angaben|daten|details)", "<the> (<thing>|<parts>)", "<parts>",
	}},
	{Name: "parts", Patterns: list{"$part {und [<the>] $part}"}},
	{Name: "the", Patterns: list{"der|die|das|den|dem|(dieser|diese|dieses|diesen)|(mein|meine|meinen|meinem)|(unser|unsere|unseren)"}},
	{Name: "a", Patterns: list{"ein|eine|einen|einem|einer|ne|nen"}},
	{Name: "is", Patterns: list{"ist|sind|wäre|klingt"}},
	{Name: "very", Patterns: list{"alles|so|sehr|ganz|völlig|vollkommen|absolut|total|genau|wirklich|echt|100 %"}},
	// Without its umlaut, "schön" is the "schon" of a yes with a but to come.
	{Name: "good", Patterns: list{
		"gut|super|prima|perfekt|richtig|korrekt|ok|in ordnung|toll|klasse|spitze|top|wunderbar|ausgezeichnet|hervorragend",
		"bestens|großartig|fantastisch|ideal|optimal|cool|fein|genial|mega|=schön|=schoen|sehr schön",
	}},
	{Name: "for me", Patterns: list{"für (mich|uns)"}},

	{Name: "command", Patterns: list{
		"[[na] dann|jetzt|also] <imperative>",
		"[dann] {<manner>} [<object>|<repeat>] {<manner>} <infinitive>",
		"[dann] (kannst du|können sie|könnt ihr|du kannst|sie können|du darfst|sie dürfen) <to do>",
		"[das] (kannst du|können sie|kann man|können wir|kann) {<manner>} (machen|$verb|raus|so bleiben)",
		"[das] kann {<manner>} (gebucht|bestellt|reserviert) werden",
		"(kannst du|könntest du|können sie|könnten sie|würdest du|würden sie) [<object>] bitte <to do> ?",
		"(ich|wir) (möchte|möchten|will|wollen|würde gern|würden gern) <to do>", "(lass|lassen sie) uns <to do>",
		"ich (buche|bestelle|reserviere|kaufe|nehme|nehm) [<object>]", "wir nehmen <object>",
		"[das|den|die] (nehme ich|nehm ich|nehmen wir)",
		"[na|dann|na dann] [mal] los", "(los|auf) (gehts|geht s)", "(leg|legen sie) los", "nur zu", "ab (damit|dafür)", "her damit",
		"[so|das|dann] machen wir [es|das|s] [so]", "go", "dann $verb wir [<object>] {<manner>}",
	}},
	{Name: "imperative", Patterns: list{
		"$verb [sie] [mir|uns] {<manner>} [<object>|<repeat>] {<manner>}",
		"(mach|mache|machen sie|tu|tun sie) {<manner>} (es|das|s) {<manner>} [fest|fix]", "(machs|mach|machen sie) {<manner>}",
		"(schick|schicke|schicken sie|sende|senden sie) <object> {<manner>} (ab|raus|los)",
		"(schließ|schließe|schließen sie) <object> {<manner>} ab", "(bestätige|bestätigen sie) {<manner>} [<object>] {<manner>}",
		"(fahr|fahre|fahren sie) {<manner>} fort",
	}},
	{Name: "to do", Patterns: list{"[mir|uns] {<manner>} [<object>|<repeat>] {<manner>} <infinitive>"}},
	{Name: "infinitive", Patterns: list{
		"$verb|bestätigen|abschicken|absenden|abschließen|ausführen|durchführen|fortfahren|machen",
	}},
	{Name: "manner", Patterns: list{
		"bitte|gern|ruhig|einfach|mal|jetzt|gleich|sofort|direkt|[genau] so|genauso|verbindlich|fest|schnell|<for me>",
	}},
	{Name: "object", Patterns: list{"es|das|ihn|s|das alles|alles", "<the> (<thing>|$item)", "<thing>"}},
	{Name: "thing", Patterns: list{
		"$thing [$thing]", "buchung|reservierung|bestellung|termin|zahlung|überweisung|anfrage|auftrag|geld|ticket|tickets|karten",
	}},

	{Name: "people", Patterns: list{"personen|person|leute|gäste|mann"}},
	{Name: "repeat", Patterns: list{"<value> {[und] <value>}"}},
	// No command may lead an order, since "ja, und bestell eine große Pizza" asks for one more.
	{Name: "order", Patterns: list{"$records {[und] ($records|<value>)} [<is> <good>]"}},
	{Name: "value", Patterns: list{
		"[in|im|am|an|bei|beim|für|fürs|mit|auf|unter|zur|zum] [<the>] [$thing] $text [$thing]", "auf den namen $text",
		"(nach|zu|ins|bis) [<the>] $destination", "[von|vom|ab] [<the>] $origin", "[am|für] [den|diesen] $date",
		"(von|vom) $date bis [zum] $date", "[um|für] $time [uhr]", "um $hour [uhr]", "$hour uhr", "[für|über] $money", "[für] $measure",
		"(für|wir sind) $party [<people>]", "$party <people>", "$quantity {$text} [$thing]", "[mit] $feature", "ohne $absent",
		"(<the>|<a>) $thing", "<the> $part ist ($text|$date|$time|$money|$party|$quantity)",
	}},
}
