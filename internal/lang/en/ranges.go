package en

import "github.com/dstgen/dstgen/internal/lang/values"

const (
	below   = int64(values.Below)
	atMost  = int64(values.AtMost)
	atLeast = int64(values.AtLeast)
	above   = int64(values.Above)
)

var bounds = []values.Entry{
	{Keyword: values.TimeBound, Value: below, Words: list{"before", "prior to", "earlier than", "sooner than"}},
	{Keyword: values.TimeBound, Value: atMost, Words: list{
		"by", "until", "till", "til", "through", "thru", "up to", "upto", "up until", "up till", "on or before",
		"at or before", "at the latest", "at latest", "latest", "latest by", "as late as", "ending",
	}},
	{Keyword: values.TimeBound, Value: atLeast, Words: list{
		"from", "from now", "since", "starting", "starting from", "beginning", "commencing", "as of", "as from",
		"on or after", "at or after", "at the earliest", "earliest", "as early as",
	}},
	{Keyword: values.TimeBound, Value: above, Words: list{"after", "later than", "past", "beyond"}},
	{Keyword: values.TimeLimit, Value: atMost, Words: list{
		"at the latest", "at the very latest", "at latest", "latest", "at the absolute latest", "is the latest",
		"would be the latest", "tops", "max", "at most", "at the most",
	}},
	{Keyword: values.TimeLimit, Value: atLeast, Words: list{
		"at the earliest", "at the very earliest", "at earliest", "earliest", "onwards", "onward", "forward", "on",
		"at the absolute earliest", "is the earliest", "would be the earliest", "at the soonest", "soonest",
	}},
	{Keyword: values.TimeBeyond, Value: atMost, Words: list{"earlier", "sooner", "before"}},
	{Keyword: values.TimeBeyond, Value: atLeast, Words: list{
		"later", "after", "beyond", "onwards", "onward", "afterwards", "thereafter",
	}},

	{Keyword: values.AmountBound, Value: below, Words: list{
		"under", "below", "less than", "fewer than", "lower than", "smaller than", "cheaper than", "shorter than",
		"younger than", "sub", "less then", "not yet",
	}},
	{Keyword: values.AmountBound, Value: atMost, Words: list{
		"at most", "at the most", "up to", "upto", "max", "maximum", "max of", "maximum of", "a max of", "a maximum of",
		"within", "less than or equal to", "capped at",
	}},
	{Keyword: values.AmountBound, Value: atLeast, Words: list{
		"at least", "atleast", "at the least", "at the very least", "from", "starting", "starting from", "min",
		"minimum", "min of", "minimum of", "a minimum of", "upwards of", "greater than or equal to",
	}},
	{Keyword: values.AmountBound, Value: above, Words: list{
		"over", "above", "more than", "greater than", "higher than", "larger than", "bigger than", "longer than",
		"better than", "in excess of", "exceeding", "exceed", "older than", "more then",
	}},
	{Keyword: values.AmountLimit, Value: atMost, Words: list{
		"at most", "at the most", "at the very most", "max", "maximum", "at max", "tops", "is the max", "is my max",
		"is the maximum", "is my maximum", "is the limit", "is my limit",
	}},
	{Keyword: values.AmountLimit, Value: atLeast, Words: list{
		"at least", "at the least", "at the very least", "minimum", "at minimum", "plus", "upwards", "min",
		"is the minimum", "is my minimum",
	}},
	{Keyword: values.AmountBeyond, Value: atMost, Words: list{
		"less", "fewer", "under", "below", "lower", "smaller", "cheaper", "shorter", "down", "younger",
	}},
	{Keyword: values.AmountBeyond, Value: atLeast, Words: list{
		"more", "over", "above", "up", "upwards", "higher", "greater", "larger", "bigger", "longer", "better",
		"older",
	}},
	{Keyword: values.Homonym, Words: list{
		"on", "plus", "min", "forward", "latest", "earliest", "soonest", "is the latest", "is the earliest",
		"would be the latest", "would be the earliest",
	}},

	// These phrases keep the part that their first or last word plays.
	{Keyword: values.Function, Words: list{
		"at the latest", "at the very latest", "at latest", "at the earliest", "at the very earliest", "at earliest",
		"at most", "at the most", "at the very most", "at max", "at least", "at the least", "at the very least",
		"at minimum", "on or before", "on or after", "at or before", "at or after", "as of", "as from", "as early as",
		"as late as", "a max of", "a maximum of", "a minimum of", "in excess of", "in between", "from now",
		"a budget of", "at the absolute latest", "at the absolute earliest", "at the soonest", "is the latest",
		"is the earliest", "would be the latest", "would be the earliest", "is the max", "is my max", "is the maximum",
		"is my maximum", "is the limit", "is my limit", "is the minimum", "is my minimum", "not yet",
	}},
	{Keyword: values.TimeCue, Words: list{"at or before", "at or after", "up until", "up till", "latest by"}},

	{Keyword: values.Starting, Words: list{"starting", "starting from", "beginning", "commencing"}},
	{Keyword: values.Now, Words: list{"from now"}},
	{Keyword: values.LooksBack, Words: list{"since"}},
	{Keyword: values.Comparative, Words: list{
		"earlier than", "sooner than", "later than", "less than", "fewer than", "lower than", "smaller than",
		"cheaper than", "shorter than", "more than", "greater than", "higher than", "larger than", "bigger than",
		"longer than", "older than", "younger than", "less then", "more then",
	}},
	{Keyword: values.No, Words: list{"no"}},
	{Keyword: values.Not, Words: list{
		"not", "nothing", "never", "dont", "doesnt", "cant", "cannot", "wont", "shouldnt", "wouldnt", "couldnt",
		"mustnt", "i dont", "i do not", "id rather not", "without",
	}},
	{Keyword: values.Wish, Words: list{
		"want", "wanna", "to", "spend", "pay", "cost", "afford", "go", "be", "do", "it", "any", "anything", "wait",
		"leave", "arrive", "come", "start", "take", "make it",
	}},

	{Keyword: values.Between, Words: list{
		"between", "in between", "btw", "btwn", "betw", "in the range", "in the range of", "ranging from",
	}},
	{Keyword: values.Through, Words: list{
		"to", "until", "untill", "till", "til", "through", "thru", "through to", "up to", "upto", "up until", "up till",
	}},
	{Keyword: values.Misspelling, Words: list{"untill", "less then", "more then"}},
	{Keyword: values.Or, Words: list{"or"}},
	{Keyword: values.But, Words: list{"but"}},
	{Keyword: values.RangeFiller, Words: list{
		"anytime", "any time", "sometime", "some time", "anywhere", "somewhere", "anything", "something", "any day",
		"whenever", "inclusive", "range", "budget", "budget of", "a budget of",
	}},
}

var unmeant = []values.Entry{
	{Keyword: values.Except, Words: list{
		"except", "excepting", "excluding", "other than", "apart from", "aside from", "besides", "barring", "save for",
		"with the exception of", "outside", "outside of",
	}},
	{Keyword: values.Any, Words: list{
		"any", "anytime", "any time", "any day", "anyday", "anything", "anywhere", "whenever", "whatever", "whichever",
		"every", "everyday", "everything", "all",
	}},
	{Keyword: values.Almost, Words: list{
		"almost", "nearly", "not yet", "not quite", "not even", "shy of", "short of", "pushing", "approaching",
		"nearing", "getting on for", "coming up to", "the best part of", "the better part of",
	}},
	{Keyword: values.AndSome, Words: list{"something", "odd", "and a bit", "and change", "and then some"}},
	{Keyword: values.Homonym, Words: list{"outside", "something", "and a bit", "and change", "and then some"}},

	// These phrases keep the part that their first word plays.
	{Keyword: values.Function, Words: list{
		"with the exception of", "not even", "the best part of", "the better part of", "and a bit", "and change",
		"and then some",
	}},
	{Keyword: values.Not, Words: list{"not even"}},
}

var periods = []values.Entry{
	{Keyword: values.Weekend, Words: list{"weekend", "wknd", "wkend"}},
	{Keyword: values.During, Words: list{"during", "over", "throughout"}},
	{Keyword: values.Within, Words: list{"within"}},
	{Keyword: values.PortionOf, Value: int64(values.Beginning), Words: list{"start", "beginning"}},
	{Keyword: values.PortionOf, Value: int64(values.Ending), Words: list{"end"}},
	{Keyword: values.PortionOf, Value: int64(values.Rest), Words: list{"rest", "remainder", "later"}},
	{Keyword: values.PortionOf, Value: int64(values.SoFar), Words: list{"so far"}},
	{Keyword: values.PortionOf, Value: int64(values.All), Words: list{"all", "whole", "entire"}},
	{Keyword: values.PortionOf, Value: int64(values.Vague), Words: list{
		"early", "earlier", "mid", "middle", "late", "half",
	}},

	{Keyword: values.Hours, Value: 6_12, Words: list{"morning", "mornings", "morn"}},
	{Keyword: values.Hours, Value: 5_09, Words: list{"early morning"}},
	{Keyword: values.Hours, Value: 9_11, Words: list{"mid morning"}},
	{Keyword: values.Hours, Value: 10_12, Words: list{"late morning"}},
	{Keyword: values.Hours, Value: 12_14, Words: list{"lunchtime", "lunch time", "lunch"}},
	{Keyword: values.Hours, Value: 12_18, Words: list{"afternoon", "afternoons", "arvo"}},
	{Keyword: values.Hours, Value: 12_15, Words: list{"early afternoon"}},
	{Keyword: values.Hours, Value: 14_16, Words: list{"mid afternoon"}},
	{Keyword: values.Hours, Value: 15_18, Words: list{"late afternoon"}},
	{Keyword: values.Hours, Value: 17_22, Words: list{"evening", "evenings", "eve"}},
	{Keyword: values.Hours, Value: 17_19, Words: list{"early evening"}},
	{Keyword: values.Hours, Value: 18_21, Words: list{"dinnertime", "dinner time"}},
	{Keyword: values.Hours, Value: 20_23, Words: list{"late evening"}},
	{Keyword: values.Hours, Value: 18_24, Words: list{"night", "nite", "tonight", "tonite"}},
	{Keyword: values.Hours, Value: 22_24, Words: list{"late night"}},
}
