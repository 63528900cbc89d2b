package de

import "github.com/dstgen/dstgen/internal/lang"

var answerEquivalents = []lang.Equivalent{
	{
		Names: list{"billig", "günstig", "preiswert", "preisgünstig", "kostengünstig", "cheap"},
		Signs: list{
			"erschwinglich", "bezahlbar", "spottbillig", "niedrigpreisig", "billigste", "günstigste", "günstigere", "billigere",
			"wenig geld",
		},
		Hints: list{"niedrig", "niedrigere", "niedrigste", "untere", "unterste", "klein", "gering", "wenig"},
	},
	{
		Names: list{"mäßig", "moderat", "mittelpreisig", "moderate"},
		Signs: list{
			"mittelklasse", "mittelteuer", "mittelmäßig", "gemäßigt", "mäßig teuer", "moderat teuer", "mittelmäßig teuer",
			"durchschnittlich teuer", "normalpreisig", "mittelpreis", "mittelfeld",
		},
		Hints: list{
			"mittel", "mittlere", "normal", "durchschnittlich", "angemessen", "vernünftig", "fair", "akzeptabel", "anständig",
			"annehmbar",
		},
	},
	{
		Names: list{"teuer", "hochpreisig", "expensive"},
		Signs: list{
			"gehoben", "gehobenere", "luxuriös", "luxus", "nobel", "exklusiv", "edel", "kostspielig", "teuerste", "teurere",
			"teuere", "hochklassig", "erstklassig", "oberklasse",
		},
		Hints: list{"hoch", "höhere", "höchste", "obere", "oberste"},
	},
	{Names: list{"norden", "nord", "nördlich", "north"}},
	{Names: list{"süden", "süd", "südlich", "south"}},
	{Names: list{"osten", "ost", "östlich", "east"}},
	{Names: list{"westen", "west", "westlich"}},
	{
		Names: list{"zentrum", "innenstadt", "stadtmitte", "stadtzentrum", "zentral", "centre", "center"},
		Signs: list{"altstadt", "stadtkern"},
		Hints: list{"mitte", "city"},
	},
	{
		Names: list{"klein", "small"},
		Hints: list{"mini", "winzig", "kleinste"},
	},
	{
		Names: list{"mittel", "mittelgroß", "mittlere", "medium"},
		Hints: list{"normal", "standard"},
	},
	{
		Names: list{"groß", "large"},
		Hints: list{"riesig", "größte", "xl"},
	},
	{Names: list{"bar", "bargeld", "barzahlung", "cash"}},
	{
		Names: list{"karte", "kartenzahlung", "card"},
		Hints: list{"kreditkarte", "girocard", "ec"},
	},
	{
		Names: list{"lieferung", "delivery"},
		Signs: list{"liefern", "geliefert", "lieferservice"},
		Hints: list{"bringen", "nach hause"},
	},
	{
		Names: list{"abholung", "collection", "pickup"},
		Signs: list{"abholen", "selbstabholung", "selbstabholer", "zum mitnehmen", "hole ab"},
		Hints: list{"hole", "holen", "mitnehmen", "vorbeikommen", "komme vorbei"},
	},
	{
		Names: list{"hund", "dog"},
		Signs: list{"hündin", "welpe", "dackel", "pudel"},
	},
	{
		Names: list{"katze", "cat"},
		Signs: list{"kater", "kätzchen"},
	},
	{
		Names: list{"auto", "pkw", "car"},
		Hints: list{"wagen"},
	},
	{
		Names: list{"fahrrad", "bike"},
		Hints: list{"rad"},
	},
	{Names: list{"zug", "bahn", "train"}},
	{
		Names: list{"e mail", "email"},
		Hints: list{"mail"},
	},
	{
		Names: list{"telefon", "phone"},
		Hints: list{"anruf", "anrufen", "telefonisch", "handy"},
	},
	{
		Names: list{"vormittag", "vormittags", "morning"},
		Signs: list{"morgens"},
		Hints: list{"früh"},
	},
	{Names: list{"nachmittag", "nachmittags", "afternoon"}},
	{Names: list{"abend", "abends", "evening"}},
	{
		Names: list{"einzelzimmer", "single"},
		Hints: list{"einzel"},
	},
	{
		Names: list{"doppelzimmer", "double"},
		Hints: list{"doppel"},
	},
	{
		Names: list{"vegetarisch", "vegetarian"},
		Signs: list{"vegetarier", "veggie", "fleischlos"},
	},
	{Names: list{"samstag", "sonnabend", "saturday"}},
	{Names: list{"thailändisch"}, Signs: list{"thai", "thailänder"}},
	{Names: list{"meeresfrüchte"}, Signs: list{"fisch", "seafood"}},
	{Names: list{"grill", "barbecue"}, Signs: list{"gegrillt", "bbq"}},
	{Names: list{"gastwirtschaft", "wirtshaus", "gasthaus", "kneipe"}, Signs: list{"pub"}},
	{Names: list{"steakhaus", "steakhouse"}, Signs: list{"steak", "steakhäuser"}},
	{Names: list{"traditionell"}, Signs: list{"gutbürgerlich", "hausmannskost"}},
	{Names: list{"nahöstlich"}, Signs: list{"naher osten", "nahen osten", "nahost"}},
	{Names: list{"ungewöhnlich"}, Signs: list{"ausgefallen", "außergewöhnlich"}},
	{Names: list{"weihnachten"}, Signs: list{"weihnachtlich"}},
	{Names: list{"malaysisch"}, Signs: list{"malaiisch", "malaysia"}},
}
