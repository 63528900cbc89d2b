package en

import "github.com/dstgen/dstgen/internal/lang/values"

var calendar = []values.Entry{
	{Class: values.Weekday, Value: 0, Words: list{"sunday", "sundays", "sun"}},
	{Class: values.Weekday, Value: 1, Words: list{"monday", "mondays", "mon"}},
	{Class: values.Weekday, Value: 2, Words: list{"tuesday", "tuesdays", "tue", "tues"}},
	{Class: values.Weekday, Value: 3, Words: list{
		"wednesday", "wednesdays", "wed", "weds", "wensday", "wednsday", "wendsday",
	}},
	{Class: values.Weekday, Value: 4, Words: list{"thursday", "thursdays", "thu", "thur", "thurs"}},
	{Class: values.Weekday, Value: 5, Words: list{"friday", "fridays", "fri"}},
	{Class: values.Weekday, Value: 6, Words: list{"saturday", "saturdays", "sat"}},
	{Class: values.Month, Value: 1, Words: list{"january", "jan"}},
	{Class: values.Month, Value: 2, Words: list{"february", "feb", "febuary"}},
	{Class: values.Month, Value: 3, Words: list{"march", "mar"}},
	{Class: values.Month, Value: 4, Words: list{"april", "apr"}},
	{Class: values.Month, Value: 5, Words: list{"may"}},
	{Class: values.Month, Value: 6, Words: list{"june", "jun"}},
	{Class: values.Month, Value: 7, Words: list{"july", "jul"}},
	{Class: values.Month, Value: 8, Words: list{"august", "aug"}},
	{Class: values.Month, Value: 9, Words: list{"september", "sep", "sept"}},
	{Class: values.Month, Value: 10, Words: list{"october", "oct"}},
	{Class: values.Month, Value: 11, Words: list{"november", "nov"}},
	{Class: values.Month, Value: 12, Words: list{"december", "dec"}},
	{Keyword: values.Homonym, Words: list{"sun", "wed", "sat", "s", "d", "w", "y"}},
	{Keyword: values.Plural, Words: list{
		"sundays", "mondays", "tuesdays", "wednesdays", "thursdays", "fridays", "saturdays", "seconds", "minutes",
		"hours", "days", "nights", "weeks", "fortnights", "months", "years", "decades",
	}},

	{Class: values.NamedDay, Value: -1, Words: list{"yesterday"}},
	{Class: values.NamedDay, Value: 0, Words: list{
		"today", "tonight", "tonite", "later today", "earlier today", "later tonight", "this day",
	}},
	{Class: values.NamedDay, Value: 1, Words: list{
		"tomorrow", "tomorow", "tommorow", "tommorrow", "tmrw", "tmr", "tmw", "tomoz", "tmrrw", "tomorro",
	}},
	{Class: values.NamedDay, Value: 2, Words: list{"overmorrow"}},
	{Keyword: values.Misspelling, Words: list{
		"wensday", "wednsday", "wendsday", "febuary", "tomorow", "tommorow", "tommorrow", "tomorro",
	}},

	{Class: values.Shift, Value: -1, Words: list{"last", "previous"}},
	{Class: values.Shift, Value: 0, Words: list{"this", "current"}},
	{Class: values.Shift, Value: 1, Words: list{"next", "nxt"}},
	{Class: values.Coming, Value: 1, Words: list{"coming", "upcoming", "this coming", "this upcoming"}},
	{Class: values.Coming, Value: -1, Words: list{"past", "this past"}},
	{Class: values.Final, Words: list{"last", "final"}},
	{Class: values.Relation, Value: 1, Words: list{"after", "from"}},
	{Class: values.Relation, Value: -1, Words: list{"before", "prior to"}},
	{Keyword: values.Away, Value: 1, Words: list{"later", "hence", "from now", "away"}},
	{Keyword: values.Away, Value: -1, Words: list{"ago", "earlier", "back"}},
	{Keyword: values.Relative, Value: 1, Words: list{"later", "afterwards", "afterward", "thereafter"}},
	{Keyword: values.Relative, Value: -1, Words: list{"earlier", "beforehand"}},
	{Keyword: values.Following, Words: list{"next", "nxt", "following", "very next"}},
	{Keyword: values.That, Words: list{"that", "then", "it", "that date", "that works"}},
	{Keyword: values.Verb, Words: list{
		"is", "would", "will", "should", "works", "suits", "sounds good", "sounds great",
	}},
	{Keyword: values.Now, Words: list{"now", "right now"}},
	{Keyword: values.TimeWord, Words: list{"time"}},

	{Class: values.Unit, Value: 1, Words: list{"second", "seconds", "sec", "secs", "s"}},
	{Class: values.Unit, Value: values.Minute, Words: list{"minute", "minutes", "min", "mins", "m"}},
	{Class: values.Unit, Value: values.Hour, Words: list{"hour", "hours", "hr", "hrs", "h"}},
	{Class: values.Unit, Value: values.Day, Words: list{"day", "days", "d", "night", "nights"}},
	{Class: values.Unit, Value: values.Week, Words: list{"week", "weeks", "wk", "wks", "w"}},
	{Class: values.Unit, Value: 2 * values.Week, Words: list{"fortnight", "fortnights"}},
	{Class: values.LongUnit, Value: 1, Words: list{"month", "months", "mo", "mos", "mth", "mths"}},
	{Class: values.LongUnit, Value: 12, Words: list{"year", "years", "yr", "yrs", "y"}},
	{Class: values.LongUnit, Value: 120, Words: list{"decade", "decades"}},
	{Class: values.Whole, Words: list{"all", "full", "whole", "entire", "another", "more", "extra"}},
}

var clock = []values.Entry{
	{Class: values.Meridiem, Value: 0, Words: list{"am", "a m", "a"}},
	{Class: values.Meridiem, Value: 12, Words: list{"pm", "p m", "p"}},
	{Class: values.PartOfDay, Value: int64(values.Morning), Words: list{
		"morning", "mornings", "morn", "breakfast", "early morning", "mid morning", "late morning",
	}},
	{Class: values.PartOfDay, Value: int64(values.Midday), Words: list{"lunchtime", "lunch time", "lunch"}},
	{Class: values.PartOfDay, Value: int64(values.Afternoon), Words: list{
		"afternoon", "afternoons", "arvo", "early afternoon", "mid afternoon", "late afternoon",
	}},
	{Class: values.PartOfDay, Value: int64(values.Evening), Words: list{
		"evening", "evenings", "eve", "dinnertime", "dinner time", "early evening", "late evening",
	}},
	{Class: values.PartOfDay, Value: int64(values.Night), Words: list{
		"night", "nights", "nite", "tonight", "tonite", "late night",
	}},
	{Keyword: values.Setting, Value: int64(values.Morning), Words: list{"morning"}},
	{Keyword: values.Setting, Value: int64(values.Midday), Words: list{"lunch", "lunchtime"}},
	{Keyword: values.Setting, Value: int64(values.Afternoon), Words: list{"afternoon"}},
	{Keyword: values.Setting, Value: int64(values.Evening), Words: list{"evening", "dinner", "supper", "tonight", "tonite", "night"}},
	{Class: values.NamedTime, Value: 12, Words: list{"noon", "noonish", "midday", "mid day", "high noon"}},
	{Class: values.NamedTime, Value: 0, Words: list{"midnight", "mid night"}},
	{Keyword: values.OClock, Words: list{"oclock", "o clock"}},
	{Keyword: values.HourMark, Words: list{"h", "hr", "hrs", "hours"}},
	{Class: values.PastOrTo, Value: 1, Words: list{"past", "after"}},
	{Class: values.PastOrTo, Value: -1, Words: list{"to", "till", "til", "before"}},
	{Keyword: values.TimeCue, Words: list{
		"at", "@", "around", "about", "by", "after", "before", "until", "till", "til",
	}},
}
