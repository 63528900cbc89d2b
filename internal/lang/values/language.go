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
	HalfTo   HalfHour = -30 // 6:30, as in German
)
