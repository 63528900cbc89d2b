package runtime

import (
	"fmt"
	"log/slog"

	"github.com/dstgen/dstgen/internal/enum"
)

// A SystemKind says which method made a [SystemAct]. More may be added.
type SystemKind uint8

// The kinds of system act.
const (
	SystemAsk SystemKind = iota + 1
	SystemConfirm
	SystemOffer
	SystemTell
	SystemOfferIntent
	SystemConfirmIntent
	SystemSucceeded
	SystemFailed
	SystemAskMore
	SystemAskChange
	SystemReject
	SystemSet
	SystemClear

	systemKindCount = iota + 1
)

// A systemKindInfo has what is true of one kind of system act.
type systemKindInfo struct {
	name  string
	about subject
	asks  bool // The user is expected to answer it.
}

var systemKinds = [systemKindCount]systemKindInfo{
	SystemAsk:           {name: "request", about: aboutSlot, asks: true},
	SystemConfirm:       {name: "confirm", about: aboutSlot, asks: true},
	SystemOffer:         {name: "offer", about: aboutSlot, asks: true},
	SystemTell:          {name: "inform", about: aboutSlot},
	SystemOfferIntent:   {name: "offer_intent", about: aboutIntent, asks: true},
	SystemConfirmIntent: {name: "confirm_intent", about: aboutIntent, asks: true},
	SystemSucceeded:     {name: "success", about: aboutIntent},
	SystemFailed:        {name: "failure", about: aboutIntent},
	SystemAskMore:       {name: "request_more", asks: true},
	SystemAskChange:     {name: "ask_change", about: aboutIntent, asks: true},
	SystemReject:        {name: "reject", about: aboutSlot},
	SystemSet:           {name: "set", about: aboutSlot},
	SystemClear:         {name: "clear", about: aboutSlot},
}

var systemKindNames = enum.NamesOf[SystemKind](systemKinds[:], func(info systemKindInfo) string { return info.name })

// String returns the kind's name in dst track.
func (k SystemKind) String() string { return systemKindNames.String(k) }

// MarshalText implements [encoding.TextMarshaler].
func (k SystemKind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (k *SystemKind) UnmarshalText(text []byte) error {
	return systemKindNames.Unmarshal(k, "system act", text)
}

// A SystemAct is one thing that the bot said or did. The methods of [Slot],
// [Intent] and [Schema] make them, and [State.Say] records them.
type SystemAct struct {
	schema *Schema
	slot   *Slot
	intent *Intent
	value  scalar
	call   callID // An outcome may name its call.
	status Status // It is Set if the act has a value.
	kind   SystemKind
}

func (s *Slot) systemAct(kind SystemKind, v scalar) SystemAct {
	return SystemAct{schema: s.schema, slot: s, value: v, status: Set, kind: kind}
}

// Ask asks the user for the slot: "Which day?"
func (s *Slot) Ask() SystemAct { return SystemAct{schema: s.schema, slot: s, kind: SystemAsk} }

// Confirm asks whether the slot has the value v: "Friday?"
func (s *Slot) Confirm(v Value) SystemAct {
	return s.systemAct(SystemConfirm, s.convert(v.slot, v.scalar))
}

// ConfirmHeld reads back whatever the slot holds, which may be that the user
// doesn't care, or all of a list. For an unset slot it is the same as [Slot.Ask].
func (s *Slot) ConfirmHeld() SystemAct {
	return SystemAct{schema: s.schema, slot: s, kind: SystemConfirm}
}

// Offer proposes a value: "How about the Old Bell?" The offers that follow one
// user turn stand together until they are taken, refused or replaced. Several
// for one slot are [State.Choices].
func (s *Slot) Offer(v Value) SystemAct { return s.systemAct(SystemOffer, s.convert(v.slot, v.scalar)) }

// Tell gives the user a value: "It's on Mill Lane." The slot stays as it is,
// but references and links can read the value.
func (s *Slot) Tell(v Value) SystemAct { return s.systemAct(SystemTell, s.convert(v.slot, v.scalar)) }

// Reject says that the back end refuses what the slot holds. The slot is unset, and
// the next step asks for it again, unless the bot then offers alternatives.
func (s *Slot) Reject() SystemAct { return SystemAct{schema: s.schema, slot: s, kind: SystemReject} }

// RejectValue is like [Slot.Reject], for one value. It does nothing unless the slot
// has that value, and a list keeps its others.
func (s *Slot) RejectValue(v Value) SystemAct {
	return s.systemAct(SystemReject, s.convert(v.slot, v.scalar))
}

// Set stores what the bot itself knows, such as the caller's number, with confidence 1.
// A list gains the value. It is no user turn, and a question about anything else stands.
// A transaction whose argument it changes is read back again.
func (s *Slot) Set(v Value) SystemAct { return s.systemAct(SystemSet, s.convert(v.slot, v.scalar)) }

// Clear is like [Slot.Set], and unsets the slot.
func (s *Slot) Clear() SystemAct { return SystemAct{schema: s.schema, slot: s, kind: SystemClear} }

func (in *Intent) systemAct(kind SystemKind) SystemAct {
	return SystemAct{schema: in.service.schema, intent: in, kind: kind}
}

// Offer proposes the intent: "Shall I book it?"
func (in *Intent) Offer() SystemAct { return in.systemAct(SystemOfferIntent) }

// Confirm reads back the intent's arguments, with their defaults, and asks
// whether to go ahead.
func (in *Intent) Confirm() SystemAct { return in.systemAct(SystemConfirmIntent) }

// AskChange follows a no to [Intent.Confirm]: "What shall I change?"
func (in *Intent) AskChange() SystemAct { return in.systemAct(SystemAskChange) }

// Succeeded says that the intent's call worked. A transaction then ends and
// its service's slots are archived, unless [Intent.KeepSlots] or [Slot.Keep] is set.
//
// If the conversation can go on while the call is made, use [Call.Succeeded].
func (in *Intent) Succeeded() SystemAct { return in.systemAct(SystemSucceeded) }

// Failed says that the intent's call didn't work. It isn't called again until
// an argument changes or the user starts it anew.
func (in *Intent) Failed() SystemAct { return in.systemAct(SystemFailed) }

// AskMore asks "Anything else?" A no ends the intent that was called last.
func (s *Schema) AskMore() SystemAct { return SystemAct{schema: s, kind: SystemAskMore} }

// Dynamic returns the act itself, so that one interface takes it and a [SystemActFor].
func (a SystemAct) Dynamic() SystemAct { return a }

// Kind returns what the act does.
func (a SystemAct) Kind() SystemKind { return a.kind }

// Slot returns the slot that the act is about, or nil.
func (a SystemAct) Slot() *Slot { return a.slot }

// Intent returns the intent that the act is about, or nil.
func (a SystemAct) Intent() *Intent { return a.intent }

// Value returns the value that the act mentions.
func (a SystemAct) Value() (v Value, ok bool) {
	if a.status != Set || !a.slot.takes(a.value) {
		return Value{}, false
	}
	return Value{a.slot, a.value}, true
}

// String describes the act, as in "confirm hotel-day=friday".
func (a SystemAct) String() string {
	if v, ok := a.Value(); ok {
		return fmt.Sprintf("%s %s=%s", a.kind, a.slot, v.quoted())
	}
	switch systemKinds[a.kind].about {
	case aboutSlot:
		return fmt.Sprintf("%s %s", a.kind, a.slot)
	case aboutIntent:
		return fmt.Sprintf("%s %s", a.kind, a.intent)
	default:
		return a.kind.String()
	}
}

// LogValue implements [slog.LogValuer].
func (a SystemAct) LogValue() slog.Value { return slog.StringValue(a.String()) }
