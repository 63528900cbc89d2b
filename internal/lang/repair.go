package lang

// RepairWords have the words of choices, relative changes and talk about the conversation.
// Each string is a pattern, in the notation of [ConsentWords] but without marks or exact accents.
// In them, $end is the end of any clause.
type RepairWords struct {
	// Rules are for the other patterns to use.
	Rules []Rule

	// Spellings has groups of a word of the patterns, and then its slips. Any one slip is forgiven in the words of Forgiven.
	Spellings [][]string
	Forgiven  []string

	Talk   TalkWords
	Choice ChoiceWords
	Change ChangeWords
}

// TalkWords are about the conversation itself.
type TalkWords struct {
	Lead, Tail string // They may stand around any of it: "could you", "please".

	Repeat, Help, Skip, Restart, Back, Handover TalkPhrases

	// Condition starts one, where the lexicon can't tell: "si no", which it takes for "sino".
	Condition string

	Resume   string // It goes back to a task that waits: "carry on with".
	Courtesy string // It matches a whole message of greetings, thanks and farewells.
}

// TalkPhrases say one thing about the conversation.
type TalkPhrases struct {
	Clause []string // These may be one clause of a longer message: "say that again".
	Alone  []string // These must be the whole message: "sorry".
}

// ChoiceWords pick from what the bot has listed.
type ChoiceWords struct {
	Lead, Tail string // They may stand around a choice, and add nothing: "I'll take", "is fine".
	Order      string // It may stand before a choice, and asks for something too: "book".
	Link       string // It may follow a choice, and leads to more: the "for" of "the second one for Friday".
	Refusal    string // It stands before what isn't wanted: "not".
	Article    string // "the"
	Noun       string // the "one" of "the second one"
	Label      string // the "number" of "number two"

	// RefusalAfter follows what isn't wanted, in a language that says "the first not".
	RefusalAfter string

	// OmitsNoun says that the language has no word such as "one", so that the article makes an ordinal or a
	// number a choice. In Noun, $thing is then a word for what is listed. Undated matches the articles that
	// no day of the month takes.
	OmitsNoun bool
	Undated   string

	Ordinals, Cardinals    []string // They count from 1.
	FromEnd                []string // "last", and then "second to last"
	Former, Middle, Latter string
	None, Any              string // "neither", "either"

	// These pick by value. The first four follow an Article.
	Earliest, Latest, Least, Most string
	Cheapest                      string
	ThisWeek, NextWeek            string
	DayParts                      []DayPart
	Dated                         string   // It stands before a month or a weekday: "the one in".
	Months, Weekdays              []string // They start with January, and with Sunday.
}

// A DayPart names the hours from one up to another, which may be on the next day.
type DayPart struct {
	Pattern  string
	From, To int
}

// ChangeWords move a value by an amount.
type ChangeWords struct {
	Lead, Tail string // "make it", "instead"
	Frames     []Frame

	// Signs has a word of every way to say a frame. A message with none of them is spared the rest.
	Signs string

	Uneven string // It matches the units that have no fixed length: "month".

	// Measures has groups of a word for what is counted, in the singular, and then the words of the slots that count it.
	Measures [][]string
}

// A Frame is the words around an amount. In them, $unit is a word for what a slot counts or a unit of time or money,
// and $thing is any word of a slot's name or description, or of its service's name.
type Frame struct {
	Before, After string
	Amount        string // If it is set, Before stands alone and implies this amount: "the day after".
	Sign          int    // It is 0 if the words leave the direction open.
	Moves         Movable
}

// Movable is a set of the kinds of value that a [Frame] can move.
type Movable uint8

// The kinds of value.
const (
	Moments Movable = 1 << iota // dates and times
	Lengths                     // durations, and numbers of their units
	Prices                      // money
	Numbers                     // numbers

	Sizes = Lengths | Prices | Numbers
)
