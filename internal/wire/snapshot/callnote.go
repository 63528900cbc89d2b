package snapshot

import (
	"encoding/hex"
	"strconv"
	"strings"
)

// A CallNote is the value of an intent's record, as words such as
// "call=0123456789abcdef taken=4 open unchanged". The first release reads such a
// record and ignores its value, so a state with a note still fits format 1.
type CallNote struct {
	ID       [8]byte
	WasTaken bool   // The call was taken as a step.
	Turn     uint32 // It was taken in this turn.
	IsOpen   bool   // It has no outcome yet.

	// These say whether an argument has changed since the intent was declined or
	// called. The slots alone can't tell that from an argument added by a deploy.
	IsUnchanged, IsChanged bool

	Room int // An interrupted intent has its place among those here, from 1.
}

// Append appends the note's words to b.
func (n CallNote) Append(b []byte) []byte {
	b = hex.AppendEncode(append(b, "call="...), n.ID[:])
	if n.WasTaken {
		b = strconv.AppendUint(append(b, " taken="...), uint64(n.Turn), 10)
	}
	if n.IsOpen {
		b = append(b, " open"...)
	}
	if n.IsUnchanged {
		b = append(b, " unchanged"...)
	}
	if n.IsChanged {
		b = append(b, " changed"...)
	}
	if n.Room > 0 {
		b = strconv.AppendInt(append(b, " room="...), int64(n.Room), 10)
	}
	return b
}

// ParseCallNote reads a note, and passes over any word that it doesn't know.
func ParseCallNote(text string) (n CallNote) {
	for word := range strings.FieldsSeq(text) {
		switch name, value, _ := strings.Cut(word, "="); name {
		case "call":
			id, _ := hex.DecodeString(value)
			copy(n.ID[:], id)
		case "taken":
			turn, err := strconv.ParseUint(value, 10, 32)
			n.Turn, n.WasTaken = uint32(turn), err == nil
		case "room":
			n.Room, _ = strconv.Atoi(value)
		case "open":
			n.IsOpen = true
		case "unchanged":
			n.IsUnchanged = true
		case "changed":
			n.IsChanged = true
		}
	}
	return n
}
