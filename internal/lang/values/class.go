package values

// A Class is a set of the parts that a word can play. A word may have several: "second" is an
// ordinal and a unit. Where a class gives the word a value, its comment says which.
//
// A rule can ask for any of several classes in one step. There is room for 64, and one more would
// not compile. A part that rules ask about on its own should be a [Keyword].
type Class uint64

// The classes.
const (
	// The lexer gives these by a token's shape.
	digits Class = 1 << iota
	letters

	// These are marks, which all languages share.
	comma
	dot
	colon
	slash
	dash
	apostrophe
	bracket
	stop // other punctuation, and the ends of the text

	// These make numbers.
	Cardinal      // a number below 20, or one below 100 that is a single word and no multiple of ten
	Tens          // 20 to 90
	Hundreds      // 100 to 900 in one word, like the Spanish "quinientos"
	Fraction      // "¾", the German "anderthalb": ten times the numerator, plus the denominator
	Ordinal       // the position
	OrdinalEnding // the "th" of "8th"
	Scale         // "hundred", "dozen": what it multiplies by
	ShortScale    // likewise, for letters after digits: the "k" of "2k"
	Pair          // "couple": 2
	Part          // "half", "fifth": the denominator
	Parts         // "halves", "fifths": the denominator
	Point         // the spoken decimal mark
	Sign          // "plus", "minus": 1, -1

	// These are small words, named for their English counterparts.
	Article // "a", which can also count one. If it is a Cardinal too, the words around it decide.
	The
	And // "a hundred and five", "an hour and a half"
	Of  // "the 8th of March", "half of an hour"
	In  // "in 3 days", "in the morning"
	On  // "on Friday"
	At  // "at seven"
	For // "for 3 days"

	// These are small words that English lacks.
	WithThe     // a preposition that has the article in it: the German "am", the Spanish "del"
	HourArticle // the "las" of the Spanish "las tres": 1 if it goes only with one o'clock
	BeforePart  // it leads to a part of the day, as In does: the "por" of "por la tarde"

	// These make dates and durations.
	Month    // 1 to 12
	Weekday  // 0 for Sunday, to 6
	NamedDay // "tomorrow": days from today
	Holiday  // it comes from a language's Holidays, into which its value is an index
	Shift    // "last", "this", "next": -1, 0, 1, and 2 or -2 for the one beyond
	Coming   // "coming", "past": the nearest one in direction 1 or -1
	Final    // the "last" of "last day of May"
	Unit     // "hour": its seconds
	LongUnit // "year": its months
	Whole    // the "all" of "all day", which counts as one
	Relation // "after", "before": 1, -1

	// These make times of day.
	Meridiem  // "am", "pm": the hours to add, 0 or 12
	PartOfDay // "evening": a DayPart
	NamedTime // "noon": its hour
	PastOrTo  // the "past" and "to" of "ten past nine": 1, -1

	// These come from a language's Currencies, into which their value is an index.
	currency
	subunit

	// These may stand around a value.
	Filler // "please": it adds nothing to any value
	Hedge  // "roughly": it adds nothing to a quantity, but would to a yes
)

const punctuation = comma | dot | stop | apostrophe

// A Keyword is a set of parts too, for those that no rule asks about together with a [Class].
// There is room for 64 more, and likewise one too many would not compile.
type Keyword uint64

// The keywords.
const (
	Oh         Keyword = 1 << iota // zero among spoken digits: "seven oh five"
	TensJoiner                     // it joins tens and units, as "y" does in Spanish and "und" in German
	DividedBy                      // the "over" of "3 over 4"
	BelowZero                      // it follows a number, and makes it negative
	exponent                       // the "e" of "1e3"

	Away     // "later", "ago": 1, -1
	Now      // this moment
	TimeWord // the "time" of "in a week's time"
	OClock   // it follows a full hour
	HourMark // the "h" of "15h20"
	TimeCue  // "at", "until": a number after it is likely a time

	region // it comes from a language's Regions, into which its value is an index
	Answer // 1 for yes, 0 for no

	Homonym    // it is also an everyday word, like "sat"
	Plural     // it counts nothing without a number, like "dozens"
	Possessive // the ordinal after it is no date: "her 21st". With CardinalDays, nor is "calle 5 de Mayo".
	Function   // it can't be the noun that a number counts, like "with"

	Misspelling // it is a common slip for another word, so its value is a guess

	zoneName // it comes from a language's Zones, into which its value is an index
	ZoneWord // the "standard" of "Pacific Standard Time"
	Occasion // the "arrival" of "5pm arrival time", which would otherwise be taken for an unknown zone

	// These make a bound of a date or a time. The value of each is a Side.
	TimeBound  // it stands first: "before"
	TimeLimit  // it stands last: "at the latest"
	TimeBeyond // it stands last, after "or" or "and": "later"

	// These do the same for numbers, money and durations.
	AmountBound  // "under"
	AmountLimit  // "tops"
	AmountBeyond // "less"

	Starting    // a bound that may just say when something starts
	LooksBack   // "since": the date after it is past
	equals      // the "=" of "<="
	Comparative // "more than", which No can turn round
	No          // the "no" of "no more than"
	Not         // "not", "don't": it turns a bound round
	Wish        // "want", "pay": it may stand between Not and its bound

	// These make ranges with two ends.
	Between
	Through // "to", "until"
	Or
	But
	RangeFiller // "anytime": it adds nothing to a range

	// These change a value into one that isn't meant.
	Except  // "other than"
	Any     // after it, But is an Except: "any day but"
	Almost  // it stands first: "nearly"
	AndSome // it stands last: the "odd" of "40 odd"

	// These count a date from another.
	Relative  // "later", "beforehand": 1, -1. One that is also Away counts from today if there is no other date.
	Following // the "next" of "the next day"
	That      // it stands for the other date: "a week after that"
	Verb      // it shows that the date has ended: "a week after is fine"

	// These make periods.
	Weekend
	During    // the "over" of "over the weekend"
	Within    // "within 3 days"
	PortionOf // "the end of": a Portion
	Hours     // "morning": a hundred times its first hour, plus its last

	Setting // "dinner", "tonight": the DayPart that it gives a time elsewhere in its sentence

	// These are for phrases that English builds differently.
	AwayFirst    // it stands before a length, as the German "vor" and the Spanish "hace" do: -1
	Trailing     // a Shift that may follow its noun: "el lunes pasado"
	MinutesAfter // it joins minutes to the hour before it: the "y" and "menos" of "las tres y diez", 1 and -1
	BeforeCents  // the "con" of "12 con 50"
	From         // it starts a range with two ends, but alone is no bound: "de 2 a 4"
	DayOrPart    // a NamedDay that is a PartOfDay after an article or a day: "mañana", "Morgen"
	Counted      // a noun that is often counted, so that an article before it is 1 and a number no time
	Abbreviation // a dot after it belongs to it
	OpensClause  // an Answer that more often starts a clause, unless it has an accent: the Spanish "no" and "si"
)
