package de

import "github.com/dstgen/dstgen/internal/lang"

// consentAsides are what may stand beside a yes: courtesy, a question, and a request to another service.
var consentAsides = []lang.Rule{
	{Name: "courtesy", Patterns: list{
		"bitte [schön|sehr]", "bitteschön", "<thanks>", "<farewell>", "$smile", "[bitte] [<object>] $refusal [sie] [<object>]",
		"[das ist] (sehr|wirklich|echt) (nett|lieb|freundlich) [von (dir|ihnen)]", "[das] wäre [sehr] (nett|lieb)",
		"(ich freue mich|ich freu mich|freue mich|freu mich|wir freuen uns) [schon] [sehr] [darauf|drauf]", "[das] freut mich",
		"keine (änderung|änderungen)", "(du bist|sie sind|du warst|sie waren) (eine große hilfe|spitze|super|klasse)",
		"so (schnell|bald) wie möglich", "juhu",
	}},
	{Name: "thanks", Patterns: list{
		"(danke [schön|sehr|vielmals] [dir|ihnen|euch]|dankeschön|ich danke (dir|ihnen)) [auch|nochmal] [<for help>]",
		"(vielen [vielen|lieben|herzlichen]|besten|herzlichen|lieben|tausend) dank [dir|ihnen] [auch|nochmal] [<for help>]",
	}},
	{Name: "for help", Patterns: list{
		"für (die|deine|ihre|eure) [schnelle|nette|tolle] (hilfe|mühe|unterstützung)", "für alles", "dafür", "im voraus",
	}},
	{Name: "farewell", Patterns: list{
		"tschüss", "[auf] (wiedersehen|wiederhören)", "bis (dann|bald)", "[einen] schönen (tag|abend) [noch]", "schönes wochenende",
		"das (wäre|war|ist) [dann] (alles|es|s)", "das (wärs|wars)", "lg|vg|mfg", "(liebe|viele|beste) grüße",
	}},

	// A comma ends a question, so that what follows must be accounted for by itself.
	{Name: "question", Patterns: list{
		"{und|ach|ach ja|übrigens|noch eine frage|,} <opener> {<asked>} [?] {[,] und <asked> {<asked>} [?]}",
	}},
	{Name: "opener", Patterns: list{
		"<wh> <asked>",
		"(gibt es|gibts|gibt s|hat (es|das|der|die|er)|haben (sie|die)|hast du) <asked>", "(ist|sind) [das|der|die] $topic",
		"<tell> {mir|uns|bitte|noch|auch|mal} [sagen|verraten] [,] (<wh>|ob) <asked>",
		"<tell> {mir|uns|bitte|noch|auch|mal} (die|den|das|deren|ihre) <asked>",
		"ich (brauche|bräuchte|hätte gern|möchte) {bitte|noch|auch} (die|den|das|deren|ihre) ($topic|<about>)",
		"(kann|könnte|darf) ich {bitte|noch|auch} (die|den|das|deren|ihre) ($topic|<about>)",
		"ich (möchte|wüsste|würde) {noch|auch|gern} [wissen] [,] (<wh>|ob) <asked>", "(die|deren|ihre) $topic",
	}},
	{Name: "wh", Patterns: list{
		"was|wo|wann|wer|wie|wieviel|wieviele|(welche|welcher|welches|welchen)|(in|an|auf|von|unter|mit) (welcher|welchem)",
	}},
	{Name: "tell", Patterns: list{
		"[bitte] (sag|sage|sagen sie|gib|geben sie|schick|schicke|schicken sie|nenn|nenne|nennen sie)",
		"(kannst|könntest|würdest) du", "(können|könnten|würden) sie", "(weißt du|wissen sie)",
	}},
	{Name: "asked", Patterns: list{"$topic", "$thing", "<about>", "<small>"}},
	{Name: "small", Patterns: list{
		"der|die|das|den|dem|des|ein|eine|einen|es|s|er|sie|ich|wir|man|mir|uns|mich|deren|ihre|ihr|seine|dort|da|denn|eigentlich",
		"ist|sind|hat|haben|gibt|wird|kann|lautet|von|vom|für|zum|zur|in|im|am|pro|und|auch|noch|bitte|genau|insgesamt|ungefähr",
		"viel|viele|lange|weit|hoch|wie|was|wo|sagen|geben|nennen|schicken|bekommen|bekomme|erreiche|erreichen",
	}},
	{Name: "about", Patterns: list{
		"adresse|anschrift|straße|lage|liegt|befindet sich|telefon|telefonnummer|nummer|rufnummer|kontakt|name|heißt|details",
		"preis|preise|kosten|kostet|teuer|gesamtpreis|gebühr|macht|dauer|dauert|beginnt|ankunft|fahrt|reise|nacht",
		"bewertung|sterne|art|küche|erlaubt|inklusive|enthalten|buchungsnummer|referenznummer|bestätigung",
	}},

	{Name: "request", Patterns: list{
		"{und|außerdem|dazu|dann|ach|,} [<asks for>] {<too>|mir|uns} {<wanted with>} <service> [<get>] [?]",
	}},
	{Name: "service", Patterns: list{"[<a>] {$given} $service {<wanted with>|<too>}"}},
	{Name: "too", Patterns: list{"auch|noch|bitte|gern|außerdem|dazu|gleich"}},
	{Name: "asks for", Patterns: list{
		"[bitte] (ruf|rufe|such|suche|besorg|besorge|$action|<get> sie)", "(kannst|könntest) du", "(können|könnten) sie",
		"(ich|wir) (brauche|bräuchte|brauchen|möchte|möchten|hätte|hätten|suche|suchen)",
		"(brauche|bräuchte|möchte|hätte) ich", "(brauchen|möchten) wir",
	}},
	{Name: "get", Patterns: list{"rufen|suchen|besorgen|finden|bestellen|buchen|reservieren|$action"}},
	{Name: "wanted with", Patterns: list{
		"[,] [von|vom|ab|nach|zu|zum|zur|um|am|in|im|für|mit] [<the>] $given [uhr|personen]", "mit $detail",
		"dorthin|dahin|von dort", "(zum|zur|vom|von der) $thing", "<for me>", "(am|für den) (selben|gleichen) tag",
	}},
}
