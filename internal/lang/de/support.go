package de

import "github.com/dstgen/dstgen/internal/lang"

var supportWords = lang.SupportWords{
	DontCare: list{
		"egal", "gleichgültig", "wurscht", "beliebig", "irgendein", "irgendeine", "irgendwas", "irgendwo", "irgendwann",
		"irgendwelche", "jederzeit", "rolle", "präferenz", "vorliebe", "flexibel", "wählerisch", "unwichtig",
	},
	DontKnow: list{
		"weiß", "wissen", "ahnung", "sicher", "unsicher", "unklar", "erinnere", "erinnern", "vergessen", "entfallen", "kp",
	},
	Reference: list{
		"gleiche", "selbe", "derselbe", "dieselbe", "dasselbe", "denselben", "demselben", "dort", "dorthin", "dahin", "da",
		"dann", "davon", "auch", "ebenfalls", "ebenso", "genauso", "zurück", "umgekehrt", "andersherum", "tauschen",
	},
	Removal: list{
		"entfernen", "entferne", "entfern", "streichen", "streiche", "streich", "löschen", "lösche", "lösch", "stornieren",
		"storniere", "vergiss", "vergessen", "weg", "weglassen", "raus", "runter", "lass", "lassen", "abbestellen", "nein",
		"nicht", "kein", "keine", "keinen", "keiner", "keins", "nichts", "nie", "ohne", "außer", "allergisch", "allergie",
		"hasse", "ändern", "ändere", "tauschen", "tausche", "tausch", "ersetzen", "ersetze", "wechseln", "mach", "machen",
		"lieber", "doch", "eigentlich",
	},
	Replacement: list{"nur", "bloß", "lediglich", "statt", "anstatt", "stattdessen", "anstelle"},
	Addition: list{
		"noch", "weitere", "weiteres", "weiteren", "zusätzlich", "zusätzliche", "dazu", "hinzu", "hinzufügen", "auch",
		"außerdem", "plus", "extra", "mehr", "nochmal", "gleiche", "dasselbe", "zweimal", "doppelt",
	},
	Another: list{"noch", "weitere", "weiteres", "weiteren", "weiterer", "zusätzlich", "zusätzliche", "andere"},
	Undo:    list{"zurück", "rückgängig", "vorherige", "neustart", "vorn", "vorne", "anfang", "zurücksetzen"},
	Move: list{
		"änder", "verschieb", "verleg", "wechsel", "umbuch", "erhöh", "senke", "reduzier", "verlänger", "verkürz",
	},
	Places: [][]string{
		{"erste", "ersten", "erster", "erstes", "erstem"},
		{"zweite", "zweiten", "zweiter", "zweites", "zweitem"},
		{"dritte", "dritten", "dritter", "drittes", "drittem"},
		{"vierte", "vierten", "vierter", "viertes", "viertem"},
		{"fünfte", "fünften", "fünfter", "fünftes", "fünftem"},
		{"sechste", "sechsten", "sechster", "sechstes", "sechstem"},
		{"siebte", "siebten", "siebter", "siebtes", "siebtem"},
		{"achte", "achten", "achter", "achtes", "achtem"},
		{"neunte", "neunten", "neunter", "neuntes", "neuntem"},
		{"zehnte", "zehnten", "zehnter", "zehntes", "zehntem"},
	},
	LastPlace: list{"letzte", "letzten", "letzter", "letztes", "diese", "dieses"},
	AllPlaces: list{"alle", "alles", "allen", "beide", "beides", "beiden", "sämtliche", "komplett"},
	LowerEnd: list{
		"ab", "von", "nach", "seit", "start", "beginn", "anfang", "frühest", "min", "mindest", "minimum", "abfahrt", "abflug",
		"anreise", "hinfahrt", "hinflug",
	},
	UpperEnd: list{
		"bis", "vor", "ende", "spätest", "max", "maximal", "maximum", "höchst", "ankunft", "abreise", "rückfahrt", "rückflug",
		"rückgabe", "frist", "budget", "limit", "obergrenze",
	},
	AroundTimes: list{"am", "um", "für", "den", "der", "dem", "zum"},
}
