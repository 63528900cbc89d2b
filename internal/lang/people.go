package lang

// PeopleWords are those with which a user counts people and names them.
type PeopleWords struct {
	Nouns []PersonNoun

	// These stand before a noun.
	Articles    []string // "a": it counts one
	Possessives []string // "my", "the"
	Modifiers   []string // "little", "of": they don't change the count

	// These follow a noun.
	Tails []string // "in law", "tickets": they don't change the count
	Ages  []string // "aged": the numbers after it count nobody

	AgeUnits []string // "year old": it follows an age, and stands for a child unless a noun follows

	Bringing    []string // "with": the speaker comes along with those after it
	Beneficiary []string // "for": those after it are all who come

	// These name a part of a person's name, both in a schema and in a message.
	GivenName, FamilyName []string

	WholeName []string // "first and last name"
	Titles    []string // "mrs"
	Particles []string // "van": it starts a family name
	Suffixes  []string // "jr"

	SecondGivenNames []string // "jane": it may be the rest of a given name, and no family name

	// A run of words with capitals is a name after one of NameLeads or before one of NameSequels, unless it has one of PlaceWords.
	NameLeads   []string // "for"
	NameSequels []string // "here"
	PlaceWords  []string // "street"
}

// A PersonNoun has words for some people. A regular plural needn't be listed.
type PersonNoun struct {
	Kind  PersonKind
	Size  int // how many people one of the words stands for, or 0 for a plural that doesn't say
	Words []string
}

// A PersonKind is a set of what a noun says of the people.
type PersonKind uint8

// The kinds. A noun such as "woman" has none.
const (
	Speaker   PersonKind = 1 << iota // "me"
	Subject                          // "I", which may as well start a new statement
	Companion                        // "wife", "others": they are counted apart from the speaker
	Child                            // "kid"
	Adult                            // "adult": a slot of that name leaves children out
	Anybody                          // "people", which may include those that are named next
)
