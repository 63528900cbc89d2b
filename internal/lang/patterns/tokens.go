package patterns

import "hash/maphash"

// Tokens has the places before each word, mark and role of a message. The zero Tokens has none.
type Tokens struct {
	places map[string]Places

	// Nearly every word of a grammar is missing from a message. These bits say so without a look at the map.
	mayHave [filterWords]uint64
}

const filterWords, wordBits = 16, 64

// A filterBit stands for a token, and for a few others.
type filterBit uint16

var seed = maphash.MakeSeed()

func bitOf(token string) filterBit {
	return filterBit(maphash.String(seed, token) % (filterWords * wordBits))
}

func (t *Tokens) lacks(bit filterBit) bool { return t.mayHave[bit/wordBits]&(1<<(bit%wordBits)) == 0 }

// Get returns the places before a token.
func (t *Tokens) Get(token string) Places { return t.places[token] }

// Set replaces the places before a token.
func (t *Tokens) Set(token string, places Places) {
	if t.places == nil {
		t.places = map[string]Places{}
	}
	bit := bitOf(token)
	t.places[token] = places
	t.mayHave[bit/wordBits] |= 1 << (bit % wordBits)
}

// Add adds to the places before a token.
func (t *Tokens) Add(token string, places Places) { t.Set(token, t.Get(token)|places) }
