package snapshot

import (
	"strconv"
	"strings"
)

// A note is a record of talk with no flags. The first release passes over those, so a
// state with notes still fits format 1. A suffix on its key says what the note is about.
const (
	OfferSuffix     = "#offer"     // The value is one of an offer of several. Its place among all choices follows.
	CandidateSuffix = "#candidate" // The value is a reading of ambiguous words. Its place follows likewise.
	AskedSuffix     = "#asked"     // The user answered the question on this slot with talk about the conversation.
	TurnSuffix      = "#turn"      // It is the whole key, and the value is a [TurnNote].

	// RoomSuffix is on the records with the flag Aside. The place of their intent among the interrupted follows.
	RoomSuffix = "#room"
)

// IsNote reports whether the record is a note.
func (r *Record) IsNote() bool { return r.Kind == Talk && r.Flags == 0 }

// Numbered returns a suffix with each number from 1 to n after it.
func Numbered(suffix string, n int) (all []string) {
	for i := range n {
		all = append(all, suffix+strconv.Itoa(i+1))
	}
	return all
}

// CutSuffix splits a key such as "hotel-name#offer2". The number is 0 if there is none.
func CutSuffix(key string) (rest, suffix string, number int) {
	at := strings.LastIndexByte(key, '#')
	if at < 0 {
		return key, "", 0
	}
	suffix = strings.TrimRight(key[at:], "0123456789")
	number, _ = strconv.Atoi(key[at+len(suffix):])
	return key[:at], suffix, number
}

// A TurnNote has what is left of the user's last turn, as words such as "misunderstandings=2 help".
type TurnNote struct {
	Misunderstandings uint8
	IsOfferCut        bool // The standing offer had more values than were kept.

	// Talk has a bit for each of TalkWords, from the lowest.
	Talk uint8
}

// TalkWords name the talk about the conversation that awaits its step, and what such a step has left.
var TalkWords = [...]string{"handover", "restart", "back", "help", "skip", "repeat", "handed_over", "questions_stand"}

// Append appends the note's words to b.
func (n TurnNote) Append(b []byte) []byte {
	b = strconv.AppendUint(append(b, "misunderstandings="...), uint64(n.Misunderstandings), 10)
	if n.IsOfferCut {
		b = append(b, " offer_cut"...)
	}
	for i, word := range TalkWords {
		if n.Talk&(1<<i) != 0 {
			b = append(append(b, ' '), word...)
		}
	}
	return b
}

// ParseTurnNote reads a note, and passes over any word that it doesn't know.
func ParseTurnNote(text string) (n TurnNote) {
	for word := range strings.FieldsSeq(text) {
		switch name, value, _ := strings.Cut(word, "="); name {
		case "misunderstandings":
			count, _ := strconv.ParseUint(value, 10, 8)
			n.Misunderstandings = uint8(count)
		case "offer_cut":
			n.IsOfferCut = true
		}
		for i, known := range TalkWords {
			if word == known {
				n.Talk |= 1 << i
			}
		}
	}
	return n
}
