package de

import (
	"strings"

	"github.com/dstgen/dstgen/internal/lang"
)

var repairWords = lang.RepairWords{
	Rules: []lang.Rule{
		{Name: "aside", Patterns: list{
			"oh|ah|ach|äh|ähm|hm|hmm|also|na|na gut|gut|ok|alles klar|eigentlich|bitte|einfach|sorry|entschuldigung|tut mir leid",
			"hey|hi|hallo|jetzt|dann|ja|klar|nein|ne $end|doch|moment|warte|halt|stopp|ups|ich (glaube|denke)|vielleicht|und|aber|super",
		}},
		{Name: "wish", Patterns: list{
			"(kannst|könntest|würdest) du|(können|könnten|würden) (sie|wir)|(kann|könnte|darf) (ich|man)|(lass|lassen sie) uns",
			"[ich|wir] (will|möchte|würde|hätte|muss|wollen|möchten|würden|hätten)|(will|möchte|würde|hätte) ich|gern|lieber",
		}},
		{Name: "thanks", Patterns: list{"danke [schön|sehr|dir|ihnen]|dankeschön|(vielen [lieben]|besten|herzlichen) dank"}},
		{Name: "polite", Patterns: list{"bitte|<thanks>|dann|stattdessen|(wenn|falls) (möglich|es geht|das geht)"}},
		{Name: "softly", Patterns: list{"{bitte|mal|doch|einfach|jetzt|gern|lieber|kurz|sofort|endlich}"}},
		{Name: "again", Patterns: list{"nochmal|nochmals|noch (mal|einmal|ein mal)|erneut"}},
		{Name: "that", Patterns: list{
			"das|es|dies|(die|diese|deine|ihre) [letzte] (frage|antwort|nachricht|eingabe)",
			"(den|diesen) [letzten] (schritt|punkt|teil|satz)",
		}},
		{Name: "a", Patterns: list{"ein|eine|einen|einem|einer|ne|nen|nem"}},
		{Name: "human", Patterns: list{
			"[<a>|der|den|dem|zum] [<real>] (mitarbeiter|mitarbeiterin|mitarbeitern|berater|beraterin|agent|agenten|operator)",
			"[<a>|der|den|dem|zum] (kundendienst|kundenservice|kundenberater|support)|[<a>] <real> (mensch|menschen|person)",
			"[einen|einem|nen|nem] menschen",
		}},
		{Name: "real", Patterns: list{repairDeclined("echt", "richtig", "real", "menschlich") + "|echtem"}},
		{Name: "staff", Patterns: list{
			"<human>|einer person|(jemand|jemandem|jemanden) [echtem|anderem|vom (team|personal|service)]",
			"[<a>|dem|den|der|deinem|ihrem] (chef|chefin|manager|vorgesetzten|personal|rezeption)",
		}},
		{Name: "previous", Patterns: list{repairDeclined("vorig", "vorherig", "letzt")}},
		{Name: "weekday", Patterns: list{"montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonnabend|sonntag"}},
		{Name: "the one", Patterns: list{"(der|die|das|den) [termin]"}},
		{Name: "of them", Patterns: list{"davon|von (denen|beiden|den beiden|allen|diesen)|der beiden"}},
		{Name: "courtesy", Patterns: list{
			"hallo|hi|hey|moin|servus|grüezi|grüß (gott|dich)|guten (morgen|tag|abend)|gute nacht|wie (gehts|geht s|geht es) [dir|ihnen]",
			"<thanks>|tschüss|ciao|[auf] (wiedersehen|wiederhören)|bis (bald|dann|später)|[einen] schönen (tag|abend) [noch]",
		}},
		{Name: "object", Patterns: list{"es|das|ihn|alles|[der|die|das|den|mein|meine|meinen|unsere|unseren] $thing [$thing]"}},
		{Name: "by", Patterns: list{"<softly> [<object>] <softly> [um] [etwa|noch]"}},
		{Name: "units", Patterns: list{"[$unit]"}},
		{Name: "one", Patterns: list{"ein|eine|einen|einer|eins|eines"}},
		{Name: "we are", Patterns: list{"[(wir (sind|werden|kommen)|sind|es (sind|ist|werden|wird|kommen|kommt)) [doch|jetzt]]"}},
		{Name: "further", Patterns: list{repairDeclined("weiter", "zusätzlich") + "|zusätzlich|extra"}},
		{Name: "move", Patterns: list{"verschieben|verlegen|schieben|legen"}},
		{Name: "moving", Patterns: list{"verschieb|verschiebe|verleg|verlege|schieb|schiebe|<move> (sie|wir)"}},
	},
	Spellings: [][]string{
		{"bitte", "bite", "btte", "bidde", "pls"}, {"danke", "thx", "dnake"}, {"gern", "gerne"}, {"vorn", "vorne"},
		{"ok", "okay"}, {"nein", "nee", "nö"}, {"nicht", "nich", "net", "ned"}, {"habe", "hab"}, {"nehme", "nehm"},
		{"verstehe", "versteh"}, {"hilfe", "hife", "hilfee", "help"}, {"zurück", "zurrück", "zürck", "zurük"},
		{"tschüss", "tschüs"}, {"glaube", "glaub"}, {"brauche", "brauch"},
	},
	Forgiven: list{
		"wiederholen", "mitarbeiter", "überspringen", "verstanden", "entschuldigung", "kundenservice", "nachmittags", "vormittags",
	},
	Talk:   repairTalk,
	Choice: repairChoice,
	Change: repairChange,
}

// repairDeclined returns the pattern for some adjectives with any ending but the "em" of "erstem", which no choice has.
func repairDeclined(stems ...string) string {
	var forms []string
	for _, stem := range stems {
		forms = append(forms, stem+"e", stem+"er", stem+"es", stem+"en")
	}
	return strings.Join(forms, "|")
}

var repairTalk = lang.TalkWords{
	Lead: "{<aside>|<wish>|<thanks>|mal}",
	Tail: "{<polite>|jetzt|sofort|sorry|ok|mal|für mich}",
	Repeat: lang.TalkPhrases{
		Clause: list{
			"[<that>|dich|sich|die (optionen|auswahl)] <softly> [<again>] <softly> wiederholen",
			"(wiederhol|wiederhole|wiederholen sie) <softly> [<that>|die (optionen|auswahl)] <softly> [<again>]",
			"(sag|sage|sagen sie) <softly> [<that>] <softly> <again>|[<that>] <softly> <again> <softly> (sagen|vorlesen)",
			"[ich] [habe] [<that>|dich|sie] [leider|gerade] (nicht [ganz|richtig] (gehört|mitbekommen)|akustisch nicht verstanden)",
			"(ich habe|habe) (dich|sie) [leider] nicht [ganz|richtig] verstanden|[das] habe ich [leider] nicht (gehört|mitbekommen)",
			"was (hast du|haben sie) [gerade|eben] (gesagt|gefragt)|(was|wie) war (das|die frage) [<again>]|wie war <again> die frage",
		},
		Alone: list{"wie bitte|bitte was|was|wie|hä|häh|entschuldigung|verzeihung|pardon|sorry|<again>|wiederholung"},
	},
	Help: lang.TalkPhrases{
		Clause: list{
			"was (kann|soll|muss) ich [hier|jetzt|denn] [alles] (sagen|schreiben|antworten|eingeben|tun|machen)",
			"was (kannst du|können sie) [denn] [so|alles] [tun|machen]|(wobei|womit) (kannst du|können sie) [mir] helfen",
			"welche (optionen|möglichkeiten) (habe ich|gibt es|gibts)|was sind (meine|die) (optionen|möglichkeiten)",
			"was (gibt es|gibts|habe ich) für (optionen|möglichkeiten)",
			"(was|wie) (meinst du|meinen sie) [damit|das]|was (heißt|bedeutet) das|was soll das (heißen|bedeuten)",
			"wie (geht|funktioniert) das [hier]|[ich] weiß nicht was (ich sagen soll|du meinst|sie meinen)",
			"[ich] (verstehe|kapiere|kapier) [<that>] [leider] nicht [ganz]|[das] (verstehe|kapiere|kapier) ich [leider] nicht [ganz]",
			"(ich habe [<that>]|habe <that>|[das] habe ich) [leider|jetzt] nicht [ganz|richtig] verstanden",
		},
		Alone: list{
			"[ich brauche|brauche] hilfe {hilfe}|(hilf|helfen sie) mir|mir <softly> helfen|optionen|nicht verstanden",
			"(erklär|erkläre|erklären sie) [mir] [<that>]|[mir] <that> <softly> erklären|ich (bin verwirrt|komme nicht weiter)",
		},
	},
	Skip: lang.TalkPhrases{
		Clause: list{
			"[<that>|frage] <softly> (überspringen [wir]|auslassen)|(überspring|überspringe|überspringen (sie|wir)) <softly> [<that>]",
			"[weiter] [zur|die] (nächste|nächsten) frage|[<that>|feld] leer lassen|(lass|lassen sie) (das|es) leer",
			"([das] (möchte|will) ich|ich (möchte|will) [<that>]) [lieber] nicht (sagen|angeben|beantworten|verraten)",
			"[das] (sage|sag) ich [lieber] nicht",
		},
		Alone: list{"keine angabe|kein kommentar|skip"},
	},
	Restart: lang.TalkPhrases{
		Clause: list{
			"[alles] [<again>|wieder] <softly> [ganz] (von (vorn|anfang an) [anfangen|beginnen|starten]|neu (anfangen|beginnen|starten))",
			"(fang|fange|(fangen|beginnen|starten) (wir|sie)) <softly> [<again>|wieder] <softly> [ganz] (von vorn|neu) [an]",
			"zurück (zum|an den|auf) (anfang|start)|alles zurücksetzen",
		},
		Alone: list{"neustart|neustarten|reset|zurücksetzen|[alles] auf anfang|alles <again>|[alles] <again> neu|alles neu"},
	},
	Back: lang.TalkPhrases{
		Clause: list{
			"[(geh|gehe|gehen (sie|wir)) <softly>] [einen|ein|eine] (schritt|frage) zurück [gehen]",
			"(geh|gehe|gehen (sie|wir)) <softly> zurück",
			"[zurück] (zur|zum) <previous> (frage|schritt) [zurück]|[die|der] (vorige|vorherige|voriger|vorheriger) (frage|schritt)",
			"[<that>] <softly> rückgängig [machen]|(mach|machen sie) <that> <softly> rückgängig",
		},
		Alone: list{"[<again>|wieder|eins] zurück [gehen]|zurückgehen"},
	},
	Handover: lang.TalkPhrases{
		Clause: list{
			"mit <staff> (sprechen|reden|chatten|schreiben|telefonieren|verbinden|verbunden werden)|<staff> (sprechen|erreichen)",
			"(verbinde|verbind|verbinden sie) mich <softly> mit <staff>",
			"mich <softly> (mit|zu|an) <staff> (verbinden|weiterleiten|durchstellen)",
			"(leite|leiten sie|stell|stellen sie) mich <softly> [zu|an] <staff> (weiter|durch)",
			"(gib|geben sie|hol|holen sie) mir <softly> <human>",
			"ich (will|möchte|brauche) <softly> [zu] <human>|(gibt es|gibts|ist) [da|hier] [auch] <human> [da]",
		},
		Alone: list{"[mit|zu] <human> {<human>}|mensch bitte|weiterleiten|(verbinde|verbinden sie) mich [weiter]"},
	},
	Resume:   "zurück (zu|zum|zur)|weiter mit|weitermachen|fortsetzen|fortfahren",
	Courtesy: "{oh|ach|na} <courtesy> {[und] <courtesy>|zusammen|nochmal|auch|bot|für (die|deine|ihre) hilfe|dafür}",
}
