package clauses

// A Language has the phrases that give the clauses of one language their shape. A word has the roles
// of the longest phrase that it is in.
type Language []Entry

// An Entry gives some phrases a role. A phrase may be in several entries.
type Entry struct {
	Role    Role
	Phrases []string
}

// A Role is a set of the parts that a word plays in its clause.
type Role uint32

// The roles.
const (
	// The caller marks these, since they come from the schema.
	Value   Role = 1 << iota
	Moment       // a Value that is a date or a time
	Feature      // the name of a bool slot, which uses a negation up: "no parking"

	// These refuse.
	Negation    // "not", "instead of": it reaches a value across Light words only
	NegatedVerb // "can't", "hate": it reaches across the verb's other words too
	No          // "no", which may also answer a question or open a correction
	Fault       // "too late", "out": said of a value, after a Verb
	Complaint   // "too cold", "bad": a Fault that may instead be why a thing needs seeing to
	Busy        // "tied up": it rules out a Moment on either side

	// These choose.
	Fit        // "works", "best"
	Wish       // "I'd like", "let's"
	Correction // "sorry", "I mean": what follows replaces what came before
	Change     // "make it", "instead": a Wish for another value
	Addition   // "also", "as well"

	// These make a value less than an order.
	Condition    // "if", "might"
	Comparison   // "than", "every": the value beside it isn't meant as it stands
	Past         // "was", "rang"
	Circumstance // "away", "turns": the clause tells of the user's life
	Having       // "I've got": with a Moment, it may say what else the user does then
	ThirdParty   // "she", "my"

	// These join and part.
	Subject    // "I", "it's": it opens a clause, even without a comma
	Opener     // "but", "because"
	Conclusion // "so": an Opener after which the user comes to the point
	Embedding  // "think": the Subject after it opens no clause
	Verb       // "is", "would"
	Or
	And
	Purpose // the "for" of "I booked for Friday", whose date isn't that of the verb
	Light   // "the", "on", "really"
	Idle    // "can't wait", "if possible": it means none of what its words would

	// continues marks each word of a phrase or a value but the first.
	continues
)
