package runtime

import (
	"errors"
	"strconv"

	"github.com/dstgen/dstgen/internal/wire/snapshot"
)

// MaxSnapshotSize is the most bytes that [State.Restore] reads.
const MaxSnapshotSize = snapshot.MaxSize

// AppendSnapshot appends the whole conversation to b, by names, in a form that
// every later release reads. The settings belong to the program, and are left
// out. It allocates nothing if b has room.
//
// Kept is what [State.Restore] returned for this state, or nil.
func (s State) AppendSnapshot(b []byte, kept *Leftover) []byte {
	start, d := len(b), s.dialogue()
	b = snapshot.AppendHeader(b, d.turn, snapshot.Flags(d.pending.question)*snapshot.AskedMore)
	b = kept.appendTo(b, s)
	for _, service := range s.schema.services {
		for _, slot := range service.Slots {
			if belief := s.beliefAt(slot.index); belief.stamp != 0 {
				b = s.appendBelief(b, slot, belief)
			}
			if m := s.memoryAt(slot.index); m.flags != 0 {
				r := snapshot.Record{Kind: snapshot.Talk, Flags: snapshot.Flags(m.flags) * snapshot.Requested, Turn: m.stamp.turn()}
				b = s.appendSlot(b, &r, slot, m.stamp.status(), m.value)
			}
		}
		for _, in := range service.Intents {
			b = s.appendIntent(b, in)
		}
	}
	return snapshot.Seal(b, start)
}

// The runtime's flags and statuses are in the format's order. These fail to
// compile if that changes; the format then needs a table.
var (
	_ = [1]int{}[snapshot.Flags(told)*snapshot.Requested-snapshot.Told]
	_ = [1]int{}[snapshot.Flags(askedChange)*snapshot.AskedMore-snapshot.AskedChange]
	_ = [1]int{}[uint8(Unknown)-snapshot.Unknown]
)

func (s State) appendBelief(b []byte, slot *Slot, belief *Belief) []byte {
	r := snapshot.Record{Kind: snapshot.Belief, Turn: belief.stamp.turn(), Confidence: belief.confidence}
	status := belief.Status()
	if extra := belief.stamp.extra(); status == Unset && extra != 0 {
		status, r.Flags = Status(extra), snapshot.Archived
	} else {
		r.Flags = snapshot.Flags(extra) * snapshot.IgnoredOnce
	}
	if belief.stamp&settledBit != 0 {
		r.Flags |= snapshot.Settled
	}
	return s.appendSlot(b, &r, slot, status, belief.value)
}

func (s State) appendSlot(b []byte, r *snapshot.Record, slot *Slot, status Status, v scalar) []byte {
	start := len(b)
	r.Key, r.Service, r.Written, r.Status = slot.key, len(slot.service.Name), s.dialogue().turn, uint8(status)
	if b = r.Begin(b); status == Set {
		b = slot.appendText(b, v)
	}
	return snapshot.End(b, start)
}

// appendText is [Value.Text] without its allocation.
func (s *Slot) appendText(b []byte, v scalar) []byte {
	switch s.Type {
	case TypeText:
		return append(b, v.text...)
	case TypeEnum:
		return append(b, writeEnum(s, v)...)
	case TypeBool:
		return strconv.AppendBool(b, boolCodec{}.decode(v))
	case TypeNumber:
		return strconv.AppendFloat(b, numberCodec{}.decode(v), 'f', -1, 64)
	case TypeMoney:
		b, _ = moneyCodec{}.decode(v).AppendText(b) // a slot holds only valid values
	case TypeDate:
		b, _ = dateCodec{}.decode(v).AppendText(b)
	case TypeTime:
		b, _ = timeCodec{}.decode(v).AppendText(b)
	default:
		b = strconv.AppendInt(b, v.number, 10)
	}
	return b
}

var phaseFlags = [...]snapshot.Flags{confirmed: snapshot.Confirmed, declined: snapshot.Declined, called: snapshot.Called, calling: snapshot.Calling}

func (s State) appendIntent(b []byte, in *Intent) []byte {
	d, p, self := s.dialogue(), s.progress(in.service), in.index+1
	if p.intent != self && d.pending.offered != self && d.pending.confirming != self && d.lastCalled != self {
		return b
	}
	r := snapshot.Record{Kind: snapshot.Intent, Key: in.key, Service: len(in.service.Name), Written: d.turn}
	if p.intent == self {
		r.Flags, r.Turn, r.Confidence = snapshot.Current|phaseFlags[p.phase], p.turn, p.confidence
	}
	for _, role := range s.intentRoles() {
		if *role.intent == self {
			r.Flags |= role.flag
		}
	}
	return snapshot.End(r.Begin(b), len(b))
}

type intentRole struct {
	intent *link
	flag   snapshot.Flags
}

func (s State) intentRoles() [3]intentRole {
	d := s.dialogue()
	return [...]intentRole{{&d.pending.offered, snapshot.Offered}, {&d.pending.confirming, snapshot.Confirming}, {&d.lastCalled, snapshot.CalledLast}}
}

// MarshalBinary returns the snapshot of [State.AppendSnapshot].
func (s State) MarshalBinary() ([]byte, error) {
	if s.schema == nil {
		return nil, errZeroState
	}
	data := s.AppendSnapshot(nil, nil)
	if err := snapshot.CheckLimits(len(data), s.Turn()); err != nil {
		return nil, err
	}
	return data, nil
}

var errZeroState = errors.New("runtime: the zero State has no schema: make one with NewState")

// MarshalJSON returns what a snapshot holds, in a form that people can read.
// Sensitive values are in it.
func (s State) MarshalJSON() ([]byte, error) {
	data, err := s.MarshalBinary()
	if err != nil {
		return nil, err
	}
	parsed, err := snapshot.Parse(data)
	if err != nil {
		return nil, err
	}
	return parsed.JSON()
}
