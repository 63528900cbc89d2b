package words

// ListWords are what a language says around the items of a list or an order. They are looked
// for only in a schema that has lists, and apart from the phrases that have a [Class].
type ListWords struct {
	Phrases []RoleEntry

	// Ordinals has the phrases for the first record, then those for the second, and so on.
	// Last has those for the last one.
	Ordinals [][]string
	Last     []string

	// Multiples has the single words for one of a record, then for two, and so on: "einmal", "zweimal".
	Multiples []string

	// Plurals pair the ending of a noun with that of its plural, where [Language.Endings] doesn't do: "ch", "ches".
	Plurals [][2]string

	// Counts are the words of a field's name, or the start of its description, that make it say
	// how many of a record are wanted: "quantity", "how many".
	Counts []string

	// Kinds end the name of a field that says what its record is, so that its values serve as nouns: "drink type".
	Kinds []string

	// Degrees are sets of phrases that say the same of an item: "extra", "lots of". A field that has one as a cue has them all.
	Degrees [][]string

	// Avoided are the words of a list's name or description that make it one of things to leave out:
	// "allergens". For such a list, "no nuts" gives a value.
	Avoided []string
}

// A RoleEntry gives some phrases a role. A phrase may be in several entries.
type RoleEntry struct {
	Role    Role
	Phrases []string
}

// A Role is a set of the parts that a phrase plays among items.
type Role uint64

// The roles.
const (
	Without   Role = 1 << iota // "hold the onions"
	NoItem                     // "no onions": it denies only what comes straight after it
	Removing                   // "remove": it is Without, and takes out a whole record too
	Excepting                  // "nuts but not peanuts": it is Without, even in a list of things to avoid
	Taking                     // the "take" of "take the ham off"
	Off                        // the "off" of that
	Having                     // "with", "add": it ends a denial
	Further                    // "also", "add": what it goes with is no correction
	Joining                    // "and"
	Choosing                   // "or"
	Contrast                   // "but"
	Only                       // "only": the list has nothing else
	Just                       // "just": it is Only, straight before an item
	Swapping                   // the "swap" of "swap the ham for chicken"
	Into                       // the "for" of that
	Onto                       // the "on" of "olives on the large one"
	Instead                    // "chicken instead"
	Changing                   // "make", "actually"
	Article                    // "a"
	Another                    // "another", "one more"
	The                        // "the", "my"
	It                         // "it"
	One                        // the "one" of "the large one"
	Every                      // "both", "all"
	Remainder                  // "the other one"
	Within                     // the "order of" of "a large order of fries"
	Container                  // the "cup" of "a cup of tea"
	Recipient                  // the "for" of "for my son"
	Asking                     // "do you have": it opens a clause that orders nothing
	Nothing                    // "none", as a whole answer
	Vague                      // "half", "maybe": an item near it is in doubt
	Harmless                   // "on top": it changes nothing
	Trailing                   // "weglassen": it denies the item before it, if none follows
)
