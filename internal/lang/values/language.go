package values

import "github.com/dstgen/dstgen/internal/lang/calendar"

// A Language has the words of values in one language, and says how it puts them together.
type Language struct {
	// Tables list the words, in any grouping. The first word for a weekday or a month is its full name.
	Tables [][]Entry

	Currencies []CurrencyName
	Regions    []RegionName
	Holidays   []HolidayName
	Zones      []ZoneName

	// CommonCodes are the codes of ISO 4217 that may be typed in lower case, since they are no words of the language.
	CommonCodes []string

	// ZoneEndings follow two capitals in the abbreviation of a zone that Zones lacks: the "T" of "NPT".
	ZoneEndings []string

	// NameArticles may be left off the start of a name: "Old Bell" for "The Old Bell".
	NameArticles []string

	// HalfBeforeHour says what "half seven" means.
	HalfBeforeHour HalfHour

	// UnitsFirst is set if 21 is "one and twenty", as in German. Such numbers and their ordinals are
	// made from the tables, both as one word and as several, with a [TensJoiner] between their parts.
	UnitsFirst bool

	// Respellings are pairs of a letter and what may be typed for it: "ü", "ue". Each word is known both ways.
	Respellings []string

	// Accented are words that have no part in a value, although they would without their accent: the Spanish "está".
	// They start a phrase only if that is a [Function].
	Accented []string

	// DecimalApostrophe is set if "12'50" is 12.5.
	DecimalApostrophe bool

	// Compounds is set if numbers, or a day and a part of it, may be written as one word: "zweihundertdrei", "Freitagabend".
	Compounds bool

	// OrdinalDot is set if "3." is the third. Then "3.5." and "dritter Fünfter" are dates, and "12,-" is an amount.
	OrdinalDot bool

	// OrdinalsAdd is set if the 21st is the "twentieth first", as in Spanish.
	OrdinalsAdd bool

	// EndingsTouch is set if an [OrdinalEnding] is one only straight after digits, since some are words too: "1o", "1 o 2".
	EndingsTouch bool

	// CardinalDays is set if the 5th of a month is "the 5" or "the day 5".
	CardinalDays bool

	// DayBeforeMonth is set if "May 4" is unusual, so that in a sentence the number may count something else.
	// It also allows the words that such languages put around a day: "the next 4 May", "of the year 2027", "tomorrow in a week".
	DayBeforeMonth bool

	// ArticleBeforeShift is set if "the next week" is just "next week", and not the seven days from now.
	ArticleBeforeShift bool

	// OmitsArticles is set if people say "quarter of hour", "hour and half" and "million thousand", and call a time "19 hours".
	OmitsArticles bool

	// DigitsBeforeHour is set if "5 to 7" can only be a time, since a range has another word than [PastOrTo].
	DigitsBeforeHour bool

	// MinutesAfterOClock is set if [OClock] goes with minutes too: "18:30 Uhr", "18 Uhr 30".
	MinutesAfterOClock bool

	// CapitalizesNouns is set if a word in lower case is no noun, in a text that has capitals.
	CapitalizesNouns bool

	// FromStartsStay is set if, in a sentence or a range, "3 days from Friday" start on Friday.
	FromStartsStay bool

	// StrictWeekdays is set if a weekday may put its date at most a month on the other side of today.
	// One that fits only last year's date is then taken for a slip, and refused.
	StrictWeekdays bool

	// FollowsRegion is set if the user's region says which currency or holiday a shared name means.
	FollowsRegion bool
}

// An Entry gives some words or phrases a class or a keyword. A word may be in several entries.
// Apostrophes are left out: "oclock".
type Entry struct {
	Class   Class
	Keyword Keyword
	Value   int64 // the comment of the class or the keyword says what it counts
	Words   []string
}

// A CurrencyName has the words and signs for a currency, or for several that share them.
type CurrencyName struct {
	Words []string
	Codes []string // of ISO 4217; the first is meant, unless the settings or a region name another

	Ambiguous bool // no code is more likely than the others, as with "pesos"
	Subunit   bool // the words are for a hundredth of the currency, like "cents"
}

// A RegionName has the words that say whose currency or holiday is meant: "Canadian", or the "C" of "C$".
type RegionName struct {
	Code  string // of ISO 3166, which begins the code of the region's currency
	Words []string
}

// A HolidayName has the words for a holiday. One without Days is known, but its date isn't.
type HolidayName struct {
	Words []string
	Days  []HolidayDay // Where no region is named, at most two may apply.

	// Series has the days that an ordinal before the words picks: the German "2. Advent".
	Series []HolidayName
}

// A HolidayDay says when some regions keep a holiday.
type HolidayDay struct {
	Rule        calendar.Annual
	Regions     []string // codes of ISO 3166, or nil for all
	OnlyIfNamed bool     // it is meant only if the text names one of the regions
}

// A ZoneName has the words for a time zone, or for several that share them.
type ZoneName struct {
	Words []string

	// Locations are names of the IANA database, any of which may be meant. Their clocks count
	// as they stand on the day, since people say "PST" in summer too. A user whose clock agrees
	// with the first means that one.
	Locations []string

	// Local are further locations, each of which only a user whose clock agrees with it may mean.
	Local []string

	IsPlace bool // it names a zone only before a [TimeWord]: "London time"
	IsUTC   bool // an offset may follow it
	IsOwn   bool // it is the user's: "my time"
}

// A HalfHour is the minutes that "half" adds to an hour straight after it.
// It is 0 in a language that has no such phrase.
type HalfHour int64

// The meanings of "half seven".
const (
	HalfPast HalfHour = 30  // 7:30, as in British English
	HalfTo   HalfHour = -30 // 6:30, as in German, where "quarter seven" is 6:15 and "three quarters seven" 6:45
)
