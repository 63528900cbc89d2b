package en

import "github.com/dstgen/dstgen/internal/lang/values"

var valueWords = values.Language{
	Tables: [][]values.Entry{
		smallWords, numbers, calendar, clock, answers, bounds, unmeant, periods, holidayWords, zoneWords,
	},
	Holidays:       holidays,
	Zones:          zones,
	Currencies:     currencies,
	Regions:        regions,
	CommonCodes:    commonCodes,
	ZoneEndings:    list{"T", "ST", "DT"},
	NameArticles:   list{"the"},
	HalfBeforeHour: values.HalfPast,
}

var smallWords = []values.Entry{
	{Class: values.Article, Words: list{"a", "an"}},
	{Class: values.The, Words: list{"the"}},
	{Class: values.And, Words: list{"and", "&", "plus"}},
	{Class: values.Of, Words: list{"of"}},
	{Class: values.In, Words: list{"in"}},
	{Class: values.On, Words: list{"on"}},
	{Class: values.At, Words: list{"at", "@"}},
	{Class: values.For, Words: list{"for"}},
	{Class: values.Filler, Words: list{
		"um", "umm", "uh", "uhh", "er", "erm", "hmm", "ah", "oh", "well", "so", "please", "pls", "plz", "thanks",
		"thank you", "thx", "cheers", "sir", "maam", "madam", "actually", "just", "only", "then", "its", "it is",
		"that is", "thats", "make it", "make that", "lets say", "lets do", "lets make it", "id like",
		"i would like", "i want", "good morning", "good afternoon", "good evening",
	}},
	{Class: values.Hedge, Words: list{
		"about", "around", "approximately", "approx", "roughly", "circa", "exactly", "precisely", "sharp", "ish",
		"or so", "maybe", "perhaps", "probably", "preferably", "ideally", "say", "like", "i think", "i guess",
		"how about", "what about", "if possible", "ok", "okay", "instead", "on the dot", "or thereabouts", "total",
		"altogether",
	}},
	{Keyword: values.Possessive, Words: list{"my", "our", "your", "his", "her", "their"}},
	{Keyword: values.Function, Words: list{
		"a", "an", "and", "or", "but", "if", "as", "at", "in", "on", "to", "for", "from", "with", "without", "by",
		"of", "the", "this", "that", "is", "are", "was", "would", "will", "should", "could", "can", "works",
		"sounds", "suits", "i", "im", "id", "ill", "we", "it", "you", "they", "he", "she", "my", "our", "too",
		"also", "though", "because", "when", "not", "until", "till", "til", "through", "thru", "near", "itself",
		"available", "free",
		"sounds good", "sounds great", "that works", "that date",
	}},
}

var answers = []values.Entry{
	{Keyword: values.Answer, Value: 1, Words: list{
		"yes", "yeah", "yea", "yeh", "yep", "yup", "ya", "aye", "y", "sure", "ok", "okay", "alright", "all right",
		"true", "correct", "right", "affirmative", "absolutely", "definitely", "certainly", "indeed", "exactly",
		"agreed", "fine", "of course", "for sure", "sure thing", "why not", "go ahead", "please do", "sounds good",
		"sounds great", "that works", "uh huh", "i do", "it is correct", "o k", "okey", "yessir", "mhm", "mm hmm",
		"you bet", "by all means", "works for me", "that works for me", "👍",
	}},
	{Keyword: values.Answer, Value: 0, Words: list{
		"no", "nope", "nah", "naw", "nay", "n", "false", "incorrect", "wrong", "negative", "never", "no way",
		"not really", "not at all", "not right", "not correct", "not true", "not ok", "not okay", "absolutely not",
		"definitely not", "certainly not", "of course not", "id rather not", "not alright", "not all right",
		"isnt right", "isnt correct", "that isnt right", "that isnt correct", "isnt ok", "isnt okay", "i do not",
		"i dont", "i dont think so", "not quite", "it isnt", "uh uh", "👎",
	}},
	// Without these, "I do like" would be an answer with a hedge after it.
	{Keyword: values.Function, Words: list{"i do like", "i dont like", "i do not like"}},
	{Keyword: values.Homonym, Words: list{
		"y", "ya", "sure", "true", "correct", "right", "absolutely", "definitely", "certainly", "indeed", "exactly",
		"agreed", "fine", "i do", "no", "n", "false", "wrong", "negative", "never", "i do not", "i dont",
		"not quite", "it isnt",
	}},
}
