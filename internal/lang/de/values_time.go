package de

import "github.com/dstgen/dstgen/internal/lang/values"

var valueCalendar = []values.Entry{
	{Class: values.Weekday, Value: 0, Words: list{"sonntag", "sonntags", "so"}},
	{Class: values.Weekday, Value: 1, Words: list{"montag", "montags", "mo"}},
	{Class: values.Weekday, Value: 2, Words: list{"dienstag", "dienstags", "di"}},
	{Class: values.Weekday, Value: 3, Words: list{"mittwoch", "mittwochs", "mi"}},
	{Class: values.Weekday, Value: 4, Words: list{"donnerstag", "donnerstags", "do"}},
	{Class: values.Weekday, Value: 5, Words: list{"freitag", "freitags", "fr"}},
	{Class: values.Weekday, Value: 6, Words: list{"samstag", "samstags", "sonnabend", "sonnabends", "sa"}},
	{Class: values.Month, Value: 1, Words: list{"januar", "jänner", "jan", "jän"}},
	{Class: values.Month, Value: 2, Words: list{"februar", "feber", "feb", "febr"}},
	{Class: values.Month, Value: 3, Words: list{"märz", "mär", "mrz"}},
	{Class: values.Month, Value: 4, Words: list{"april", "apr"}},
	{Class: values.Month, Value: 5, Words: list{"mai"}},
	{Class: values.Month, Value: 6, Words: list{"juni", "jun"}},
	{Class: values.Month, Value: 7, Words: list{"juli", "jul"}},
	{Class: values.Month, Value: 8, Words: list{"august", "aug"}},
	{Class: values.Month, Value: 9, Words: list{"september", "sep", "sept"}},
	{Class: values.Month, Value: 10, Words: list{"oktober", "okt"}},
	{Class: values.Month, Value: 11, Words: list{"november", "nov"}},
	{Class: values.Month, Value: 12, Words: list{"dezember", "dez"}},
	{Keyword: values.Homonym, Words: list{"so", "mo", "di", "mi", "do", "fr", "sa", "jan", "s", "früh"}},
	{Keyword: values.Plural, Words: list{
		"sonntags", "montags", "dienstags", "mittwochs", "donnerstags", "freitags", "samstags", "sonnabends", "sekunden",
		"minuten", "stunden", "tage", "tagen", "nächte", "nächten", "übernachtungen", "wochen", "monate", "monaten",
		"jahre", "jahren",
	}},

	{Class: values.NamedDay, Value: -3, Words: list{"vorvorgestern"}},
	{Class: values.NamedDay, Value: -2, Words: list{"vorgestern"}},
	{Class: values.NamedDay, Value: -1, Words: list{"gestern", "letzte nacht", "vergangene nacht"}},
	{Class: values.NamedDay, Value: 0, Words: list{
		"heute", "heut", "heute noch", "noch heute", "heutigen tag", "heute morgen", "heute früh", "heute vormittag",
		"heute mittag", "heute nachmittag", "heute abend", "heut abend", "heute nacht",
	}},
	{Class: values.NamedDay, Value: 1, Words: list{"morgen", "morgn", "morgigen tag"}},
	{Class: values.NamedDay, Value: 2, Words: list{"übermorgen"}},
	{Class: values.NamedDay, Value: 3, Words: list{"überübermorgen"}},
	{Class: values.NamedDay, Value: 7, Words: list{"heute in acht tagen"}},
	{Keyword: values.DayOrPart, Words: list{"morgen"}},
	{Keyword: values.Misspelling, Words: list{"morgn"}},

	{Class: values.Shift, Value: -2, Words: valueAdjectives("vorletzt")},
	{Class: values.Shift, Value: -1, Words: valueAdjectives("letzt", "vorig", "vergangen")},
	{Class: values.Shift, Value: 0, Words: valueAdjectives("dies", "aktuell", "laufend")},
	{Class: values.Shift, Value: 1, Words: valueAdjectives("nächst")},
	{Class: values.Shift | values.Coming, Value: 1, Words: valueAdjectives("kommend")},
	{Class: values.Shift | values.Coming, Keyword: values.Relative, Value: 1, Words: valueAdjectives("folgend", "darauffolgend")},
	{Class: values.Shift, Value: 2, Words: valueAdjectives("übernächst")},
	{Class: values.Final, Words: valueAdjectives("letzt")},
	{Keyword: values.Following, Words: valueAdjectives("nächst", "folgend", "darauffolgend")},
	{Class: values.Relation, Value: 1, Words: list{"nach", "ab"}},
	{Class: values.Relation, Value: -1, Words: list{"vor"}},
	{Keyword: values.AwayFirst, Value: -1, Words: list{"vor"}},
	{Keyword: values.Away, Value: 1, Words: list{"später", "ab jetzt", "von jetzt an"}},
	{Keyword: values.Away, Value: -1, Words: list{"früher", "her", "zuvor"}},
	{Keyword: values.Relative, Value: 1, Words: list{"später", "danach", "darauf"}},
	{Keyword: values.Relative, Value: -1, Words: list{"früher", "davor", "vorher", "zuvor"}},
	{Keyword: values.Now, Words: list{
		"jetzt", "sofort", "jetzt gleich", "jetzt sofort", "genau jetzt", "gerade eben", "ab jetzt", "ab sofort",
		"von jetzt an",
	}},
	{Keyword: values.TimeWord, Words: list{"zeit"}},

	{Class: values.Unit, Value: 1, Words: list{"sekunde", "sekunden", "sek", "sec", "s"}},
	{Class: values.Unit, Value: values.Minute, Words: list{"minute", "minuten", "min", "mins", "minütchen", "m"}},
	{Class: values.Unit, Value: values.Hour, Words: list{"stunde", "stunden", "stündchen", "std", "h"}},
	{Class: values.Unit, Value: values.Day, Words: list{
		"tag", "tage", "tagen", "tages", "tg", "nacht", "nächte", "nächten", "übernachtung", "übernachtungen",
	}},
	{Class: values.Unit, Value: values.Week, Words: list{"woche", "wochen"}},
	{Class: values.LongUnit, Value: 1, Words: list{"monat", "monate", "monaten", "monats", "monatsende"}},
	{Class: values.LongUnit, Value: 12, Words: list{"jahr", "jahre", "jahren", "jahres", "jahresende"}},
	{Class: values.LongUnit, Value: 120, Words: list{"jahrzehnt", "jahrzehnte", "jahrzehnten"}},
	{Class: values.Whole, Words: valueAdjectives("ganz", "voll", "weiter")},
}

var valueClock = []values.Entry{
	{Class: values.Meridiem, Value: 0, Words: list{"a m"}},
	{Class: values.Meridiem, Value: 12, Words: list{"pm", "p m"}},
	{Class: values.PartOfDay, Value: int64(values.Morning), Words: list{
		"früh", "frühe", "frühmorgens", "frühen morgen", "heute früh",
	}},
	{Class: values.PartOfDay, Value: int64(values.Forenoon), Words: list{
		"morgen", "morgens", "heute morgen", "vormittag", "vormittags", "heute vormittag", "frühen vormittag",
		"späten vormittag",
	}},
	{Class: values.PartOfDay, Value: int64(values.Midday), Words: list{"mittag", "mittags", "mittagszeit", "heute mittag"}},
	{Class: values.PartOfDay, Value: int64(values.Afternoon), Words: list{
		"nachmittag", "nachmittags", "heute nachmittag", "frühen nachmittag", "späten nachmittag", "spätnachmittag",
	}},
	{Class: values.PartOfDay, Value: int64(values.Evening), Words: list{
		"abend", "abends", "heute abend", "heut abend", "frühen abend", "späten abend", "spätabends",
	}},
	{Class: values.PartOfDay, Value: int64(values.LateNight), Words: list{
		"nacht", "nachts", "heute nacht", "letzte nacht", "nächte", "nächten", "übernachtung", "übernachtungen",
	}},
	{Keyword: values.Setting, Value: int64(values.Morning), Words: list{"früh"}},
	{Keyword: values.Setting, Value: int64(values.Forenoon), Words: list{"morgen", "morgens", "vormittag", "vormittags"}},
	{Keyword: values.Setting, Value: int64(values.Midday), Words: list{"mittag", "mittags", "heute mittag", "mittagessen"}},
	{Keyword: values.Setting, Value: int64(values.Afternoon), Words: list{"nachmittag", "nachmittags", "heute nachmittag"}},
	{Keyword: values.Setting, Value: int64(values.Evening), Words: list{
		"abend", "abends", "heute abend", "heut abend", "abendessen",
	}},
	{Keyword: values.Setting, Value: int64(values.LateNight), Words: list{"nacht", "nachts", "heute nacht"}},
	{Class: values.NamedTime, Value: 12, Words: list{"mittag", "mittags", "mittagszeit"}},
	{Class: values.NamedTime, Value: 0, Words: list{"mitternacht", "mitternachts"}},
	{Keyword: values.OClock, Words: list{"uhr"}},
	{Keyword: values.HourMark, Words: list{"h"}},
	{Class: values.PastOrTo, Value: 1, Words: list{"nach"}},
	{Class: values.PastOrTo, Value: -1, Words: list{"vor"}},
	{Keyword: values.TimeCue, Words: list{
		"um", "gegen", "@", "ab", "bis", "vor", "nach", "punkt", "spätestens", "frühestens", "bis spätestens",
	}},
}

var valueZones = []values.ZoneName{
	{Words: list{"utc"}, Locations: list{"UTC"}, IsUTC: true},
	{Words: list{"gmt"}, Locations: list{"UTC"}, IsUTC: true},
	{Words: list{"mez", "mesz", "cet", "cest"}, Locations: list{"Europe/Berlin"}},
	{Words: list{"oez", "oesz", "eet"}, Locations: list{"Europe/Athens"}},
	{Words: list{"est", "edt"}, Locations: list{"America/New_York"}},
	{Words: list{"pst", "pdt"}, Locations: list{"America/Los_Angeles"}},
	{Words: list{"ortszeit"}, IsOwn: true},
	{Words: list{"meiner", "unserer", "lokaler"}, IsPlace: true, IsOwn: true},
	{Words: list{"deutscher", "deutsche", "berliner", "mitteleuropäischer"}, Locations: list{"Europe/Berlin"}, IsPlace: true},
	{Words: list{"österreichischer", "wiener"}, Locations: list{"Europe/Vienna"}, IsPlace: true},
	{Words: list{"schweizer", "zürcher"}, Locations: list{"Europe/Zurich"}, IsPlace: true},
	{Words: list{"britischer", "englischer", "londoner"}, Locations: list{"Europe/London"}, IsPlace: true},
	{Words: list{"new yorker"}, Locations: list{"America/New_York"}, IsPlace: true},
	{Words: list{"moskauer"}, Locations: list{"Europe/Moscow"}, IsPlace: true},
	{Words: list{"türkischer"}, Locations: list{"Europe/Istanbul"}, IsPlace: true},
	{Words: list{"japanischer"}, Locations: list{"Asia/Tokyo"}, IsPlace: true},
}

var valueZoneWords = []values.Entry{
	{Keyword: values.Homonym, Words: list{"nikolaus"}},
	{Keyword: values.Occasion, Words: list{"gute", "beste", "genug", "mehr", "etwas"}},
}
