package lang

// SchemaWords are what a language says about the names and descriptions that many schemas have.
// In a language that has compounds, a key of four letters or more is also found within one.
type SchemaWords struct {
	Concepts []Concept
	Parties  []PartySize

	// Thesaurus has groups of words that stand for one another. The most general word comes first.
	Thesaurus [][]string

	// EmptyWords say nothing in a name or a description: "the", "whether", "user".
	EmptyWords []string

	// NameEnding ends the name of the slot that says what a service's results are called: "name".
	NameEnding string

	// CountOf stands before the noun that a slot counts, in its description: "number of ".
	CountOf string

	// DateParts are the words in the names of slots that each hold a part of one date.
	DateParts DateParts

	// Singular returns a word without its plural ending. It is required.
	Singular func(word string) string
}

// DateParts has a word for each part of a date.
type DateParts struct{ Day, Month, Year string }

// A Concept is something that many schemas have a slot for, such as where a journey starts.
// It gives cues to the slots of its types that have one of its keys.
type Concept struct {
	Types Types

	// Keys are looked for among the words of a slot's name, and failing that, of its description.
	// A key of several words must be the whole name.
	Keys []string

	// Like is the first key of the English concept of the same Types, if there is one. That finds the slots with English names.
	Like string

	// Cues and WeakCues are written as in a schema: "from _", "_ nights", "return ... _" or "phone number".
	Cues, WeakCues []string

	// Bounds are cues that are no sign of the slot. After a cue such as "leave ... _", they let it take
	// the value of a bound: "by _".
	Bounds []string

	Role Role
}

// Types is a set of the types of slots.
type Types uint16

// The types that a concept can name.
const (
	Texts Types = 1 << iota
	Enums
	Dates
	Times
	Counts // whole numbers and other numbers
	OtherTypes

	AnyType = ^Types(0)
)

// A Role is a set of the parts that a slot plays, for which the lexical front end has rules.
type Role uint8

// The roles.
const (
	Origin      Role = 1 << iota // where a journey starts
	Destination                  // where it ends
	Party                        // how many people there are
	Identifier                   // a code with digits, such as an order's number
	Birth                        // a date of birth
)

// A PartySize has the phrases that say how many people there are, such as "just me".
type PartySize struct {
	Size    int
	Phrases []string
}
