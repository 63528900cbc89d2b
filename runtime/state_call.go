package runtime

import (
	"encoding/binary"
	"math/rand/v2"
)

// A lastCall is what a service remembers of its latest call. It outlives the
// intent, so that an outcome that comes late is known for what it is.
type lastCall struct {
	// The id of the next call is made from this one, so that no two are alike.
	id callID

	// These are zero unless the call was taken as a step.
	turn   uint32
	intent intentNumber
	isOpen bool // No outcome has come yet.
}

// A callID tells apart the calls of one conversation. It is an array so that a
// Progress needs no wider alignment than the Dialogue before it.
type callID [8]byte

var noCall callID

func callIDOf(n uint64) (id callID) {
	binary.BigEndian.PutUint64(id[:], n)
	return id
}

func randomCallID() callID { return callIDOf(rand.Uint64()) }

// nextCallID returns the id of the call that an intent would make now. It doesn't
// change as turns pass, so a call that is confirmed twice has one id.
func (s State) nextCallID(in *Intent) callID {
	p := s.progress(in.service)
	h := fnvStart.addNumber(binary.BigEndian.Uint64(p.lastCall.id[:]))
	h = h.addNumber(uint64(p.turn)).addText(in.key)
	for slot, v := range s.Arguments(in) {
		h = h.addText(slot.key).addText(v.scalar.text).addNumber(uint64(v.scalar.number))
	}
	return callIDOf(uint64(h))
}

// An fnv is a 64-bit FNV-1a hash. Package hash/fnv takes no strings, and copying
// a long one would allocate.
type fnv uint64

const (
	fnvStart fnv = 14695981039346656037
	fnvPrime fnv = 1099511628211
)

func (h fnv) addNumber(n uint64) fnv {
	for _, b := range callIDOf(n) {
		h = (h ^ fnv(b)) * fnvPrime
	}
	return h
}

func (h fnv) addText(text string) fnv {
	for i := range len(text) {
		h = (h ^ fnv(text[i])) * fnvPrime
	}
	return h.addNumber(uint64(len(text)))
}
