package runtime

import (
	"slices"

	"github.com/dstgen/dstgen/internal/wire/snapshot"
)

// These tables pair what a state has in memory with its stored form. The first
// may change in any release, and the second never does.

// A flagTable pairs each flag of type F with the flag that stores it.
type flagTable[F ~uint8 | ~uint16] []struct {
	inMemory F
	stored   snapshot.Flags
}

func (t flagTable[F]) toStored(flags F) (stored snapshot.Flags) {
	for _, pair := range t {
		if flags&pair.inMemory != 0 {
			stored |= pair.stored
		}
	}
	return stored
}

func (t flagTable[F]) fromStored(stored snapshot.Flags) (flags F) {
	for _, pair := range t {
		if stored.Has(pair.stored) {
			flags |= pair.inMemory
		}
	}
	return flags
}

var talkFlags = flagTable[flags]{
	{requested, snapshot.Requested},
	{unclear, snapshot.Unclear},
	{heldOver, snapshot.HeldOver},
	{answered, snapshot.Answered},
	{asked, snapshot.Asked},
	{confirming, snapshot.Confirming},
	{justOffered, snapshot.JustOffered},
	{offered, snapshot.Offered},
	{several, snapshot.Several},
	{told, snapshot.Told},
}

var questionFlags = flagTable[question]{
	{askedMore, snapshot.AskedMore},
	{askedChange, snapshot.AskedChange},
}

var phaseFlags = [...]snapshot.Flags{
	declined: snapshot.Declined,
	called:   snapshot.Called,
	calling:  snapshot.Calling,
}

// ignoredFlags has the flag for each count of informs that were ignored in a row.
var ignoredFlags = [...]snapshot.Flags{
	1:           snapshot.IgnoredOnce,
	contestedAt: snapshot.Contested,
}

// indexOfFlag returns the last position in a table whose flag is among some, or 0.
func indexOfFlag(table []snapshot.Flags, among snapshot.Flags) (index int) {
	for i, flag := range table {
		if among.Has(flag) {
			index = i
		}
	}
	return index
}

var storedStatuses = [...]snapshot.Status{
	Unset:    snapshot.Unset,
	Set:      snapshot.Set,
	DontCare: snapshot.DontCare,
	Unknown:  snapshot.Unknown,
}

func statusOfStored(stored snapshot.Status) Status {
	return Status(slices.Index(storedStatuses[:], stored))
}

// An intentRole is a place where the whole conversation names one intent.
type intentRole struct {
	intent *intentNumber
	stored snapshot.Flags
}

type intentRoles [4]intentRole

func (roles *intentRoles) flagsOf(in *Intent) (flags snapshot.Flags) {
	for i := range roles {
		if *roles[i].intent == in.number() {
			flags |= roles[i].stored
		}
	}
	return flags
}

func (s State) intentRoles() intentRoles {
	d := s.dialogue()
	return intentRoles{
		{&d.pending.offered, snapshot.Offered},
		{&d.pending.confirming, snapshot.Confirming},
		{&d.pending.confirmed, snapshot.Confirmed},
		{&d.lastCalled, snapshot.CalledLast},
	}
}
