package de

import "github.com/dstgen/dstgen/internal/lang/values"

var valueBounds = []values.Entry{
	{Keyword: values.TimeBound, Value: int64(values.Below), Words: list{"vor", "früher als", "eher als", "noch vor"}},
	{Keyword: values.TimeBound, Value: int64(values.AtMost), Words: list{
		"bis", "bis zum", "bis zu", "bis zur", "bis spätestens", "spätestens", "spätestens bis", "spätestens bis zum",
		"bis einschließlich",
	}},
	{Keyword: values.TimeBound, Value: int64(values.AtLeast), Words: list{
		"ab", "seit", "frühestens", "frühestens ab", "ab frühestens", "beginnend", "ab jetzt", "ab sofort", "von jetzt an",
	}},
	{Keyword: values.TimeBound, Value: int64(values.Above), Words: list{"nach", "später als"}},
	{Keyword: values.TimeLimit, Value: int64(values.AtMost), Words: list{"spätestens", "allerspätestens"}},
	{Keyword: values.TimeLimit, Value: int64(values.AtLeast), Words: list{"frühestens"}},
	{Keyword: values.TimeBeyond, Value: int64(values.AtMost), Words: list{"früher", "eher", "davor", "vorher"}},
	{Keyword: values.TimeBeyond, Value: int64(values.AtLeast), Words: list{"später", "danach"}},

	{Keyword: values.AmountBound, Value: int64(values.Below), Words: list{
		"unter", "unterhalb von", "weniger als", "kleiner als", "niedriger als", "billiger als", "günstiger als",
		"kürzer als", "jünger als",
	}},
	{Keyword: values.AmountBound, Value: int64(values.AtMost), Words: list{
		"höchstens", "maximal", "max", "bis", "bis zu", "bis maximal", "bis max", "bis höchstens", "innerhalb",
		"innerhalb von", "längstens",
	}},
	{Keyword: values.AmountBound, Value: int64(values.AtLeast), Words: list{
		"mindestens", "mind", "min", "wenigstens", "minimal", "minimum", "zumindest", "ab",
	}},
	{Keyword: values.AmountBound, Value: int64(values.Above), Words: list{
		"über", "oberhalb von", "mehr als", "größer als", "höher als", "teurer als", "länger als", "älter als",
		"besser als",
	}},
	{Keyword: values.AmountLimit, Value: int64(values.AtMost), Words: list{"höchstens", "maximal", "max", "maximum"}},
	{Keyword: values.AmountLimit, Value: int64(values.AtLeast), Words: list{
		"mindestens", "wenigstens", "minimum", "aufwärts", "plus",
	}},
	{Keyword: values.AmountBeyond, Value: int64(values.AtMost), Words: list{
		"weniger", "darunter", "drunter", "kleiner", "niedriger", "billiger", "günstiger", "kürzer", "jünger",
	}},
	{Keyword: values.AmountBeyond, Value: int64(values.AtLeast), Words: list{
		"mehr", "darüber", "drüber", "größer", "höher", "länger", "älter", "besser", "aufwärts",
	}},
	{Keyword: values.Homonym, Words: list{"plus", "min"}},

	{Keyword: values.Starting, Words: list{"beginnend"}},
	{Keyword: values.LooksBack, Words: list{"seit"}},
	{Class: values.WithThe, Words: list{"spätestens bis zum"}},
	{Keyword: values.Function, Words: list{
		"bis zu", "bis zur", "bis spätestens", "bis einschließlich", "spätestens", "frühestens", "seit", "zwischen",
		"ab jetzt", "ab sofort",
	}},
	{Keyword: values.Comparative, Words: list{
		"früher als", "später als", "weniger als", "mehr als", "teurer als", "länger als", "größer als", "kleiner als",
	}},
	{Keyword: values.Not, Words: list{"nicht", "nichts", "kein", "keine", "keinen"}},
	{Keyword: values.Wish, Words: list{"ausgeben", "zahlen", "bezahlen", "kosten", "gern", "gerne", "viel", "für", "erst"}},

	{Keyword: values.Between, Words: list{"zwischen"}},
	{Keyword: values.From, Words: list{"von", "vom"}},
	{Keyword: values.Through, Words: list{
		"bis", "bis zum", "bis zu", "bis zur", "bis einschließlich", "bis spätestens", "bis maximal", "bis höchstens",
	}},
	{Keyword: values.Or, Words: list{"oder"}},
	{Keyword: values.But, Words: list{"aber", "jedoch", "sondern"}},
	{Keyword: values.RangeFiller, Words: list{
		"irgendwann", "jederzeit", "irgendwas", "etwas", "einschließlich", "budget", "im bereich", "im zeitraum",
		"in der zeit",
	}},
}

var valueUnmeant = []values.Entry{
	{Keyword: values.Except, Words: list{
		"außer", "ausgenommen", "abgesehen von", "abgesehen vom", "mit ausnahme von", "außerhalb von", "nur nicht",
		"bloß nicht",
	}},
	{Keyword: values.Any, Words: list{"jeder", "jeden", "jede", "jedem", "jederzeit", "immer", "egal", "alles", "alle"}},
	{Keyword: values.Almost, Words: list{
		"fast", "beinahe", "nahezu", "knapp", "knappe", "noch nicht", "nicht mal", "nicht einmal", "kurz vor", "kurz nach",
	}},
	{Keyword: values.AndSome, Words: list{"und ein bisschen", "und etwas", "und ein paar zerquetschte"}},
	{Keyword: values.Homonym, Words: list{"und etwas", "und ein bisschen"}},
	{Keyword: values.Function, Words: list{"und etwas", "und ein bisschen", "außer"}},
	{Keyword: values.Not, Words: list{"noch nicht", "nicht mal", "nicht einmal"}},
}

var valuePeriods = []values.Entry{
	{Keyword: values.Weekend, Words: list{"wochenende", "wochenend"}},
	{Keyword: values.During, Words: list{"während", "über", "übers", "im laufe"}},
	{Keyword: values.Within, Words: list{"innerhalb", "innerhalb von", "binnen"}},
	{Keyword: values.PortionOf, Value: int64(values.Beginning), Words: list{"anfang", "beginn"}},
	{Keyword: values.PortionOf, Value: int64(values.Ending), Words: list{"ende", "monatsende", "jahresende"}},
	{Keyword: values.PortionOf, Value: int64(values.Rest), Words: list{"rest"}},
	{Keyword: values.PortionOf, Value: int64(values.All), Words: valueAdjectives("ganz", "gesamt")},
	{Keyword: values.PortionOf, Value: int64(values.Vague), Words: list{"mitte"}},

	{Keyword: values.Hours, Value: 6_12, Words: list{"morgen", "morgens", "heute morgen"}},
	{Keyword: values.Hours, Value: 5_09, Words: list{"früh", "frühe", "frühmorgens", "frühen morgen", "heute früh"}},
	{Keyword: values.Hours, Value: 9_12, Words: list{"vormittag", "vormittags", "heute vormittag"}},
	{Keyword: values.Hours, Value: 8_10, Words: list{"frühen vormittag"}},
	{Keyword: values.Hours, Value: 10_12, Words: list{"späten vormittag"}},
	{Keyword: values.Hours, Value: 12_14, Words: list{"mittag", "mittags", "mittagszeit", "heute mittag"}},
	{Keyword: values.Hours, Value: 12_18, Words: list{"nachmittag", "nachmittags", "heute nachmittag"}},
	{Keyword: values.Hours, Value: 12_15, Words: list{"frühen nachmittag"}},
	{Keyword: values.Hours, Value: 15_18, Words: list{"späten nachmittag", "spätnachmittag"}},
	{Keyword: values.Hours, Value: 17_22, Words: list{"abend", "abends", "heute abend", "heut abend"}},
	{Keyword: values.Hours, Value: 17_19, Words: list{"frühen abend"}},
	{Keyword: values.Hours, Value: 20_23, Words: list{"späten abend", "spätabends"}},
	{Keyword: values.Hours, Value: 22_24, Words: list{"nacht", "nachts", "heute nacht"}},
	{Keyword: values.Plural, Words: list{"morgens", "vormittags", "mittags", "nachmittags", "abends", "nachts"}},
}
