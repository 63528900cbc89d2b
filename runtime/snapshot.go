package runtime

import (
	"errors"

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
	d := s.dialogue()
	w := snapshot.NewWriter(b, d.turn, questionFlags.toStored(d.pending.question))
	kept.write(&w, s)
	roles := s.intentRoles()
	for _, service := range s.schema.services {
		for _, slot := range service.slots {
			if s.beliefAt(slot.index).bits != 0 {
				s.writeValue(&w, slot, snapshot.Record{Written: d.turn})
			}
			if s.memoryAt(slot.index).flags != 0 {
				s.writeTalk(&w, slot)
			}
		}
		s.writeRooms(&w, service)
		p := s.progress(service)
		for _, in := range service.Intents {
			flags := roles.flagsOf(in)
			if p.queue != (queue{}) {
				flags |= s.queueFlags(in)
			}
			if flags != 0 || p.intent == in.number() || p.lastCall.intent == in.number() {
				s.writeIntent(&w, in, flags)
			}
		}
	}
	s.writeNotes(&w)
	return w.Finish()
}

// writeValue writes what a slot holds. The record has what is true of the place that it holds it in.
func (s State) writeValue(w *snapshot.Writer, slot *Slot, r snapshot.Record) {
	b := s.beliefAt(slot.index)
	if b.isSettled() {
		r.Flags |= snapshot.Settled
	}
	if slot.MaxItems > 0 && b.IsSet() {
		s.writeList(w, slot, r)
		return
	}
	r.Kind, r.Turn, r.Confidence = snapshot.Belief, b.bits.turn(), b.confidence
	status := b.Status()
	switch {
	case b.isFaint():
		status, r.Confidence = b.faint().Status(), b.faint().confidence
		r.Flags |= snapshot.Faint
	case b.isArchived():
		status = b.bits.archivedStatus()
		r.Flags |= snapshot.Archived
	default:
		r.Flags |= ignoredFlags[b.bits.timesIgnored()]
	}
	writeSlot(w, &r, slot, status, b.value)
}

func (s State) writeTalk(w *snapshot.Writer, slot *Slot) {
	m := s.memoryAt(slot.index)
	r := snapshot.Record{Kind: snapshot.Talk, Flags: talkFlags.toStored(m.flags), Turn: m.bits.turn(), Written: s.dialogue().turn}
	writeSlot(w, &r, slot, m.bits.status(), m.value)
}

func writeSlot(w *snapshot.Writer, r *snapshot.Record, slot *Slot, status Status, v scalar) {
	r.Key, r.ServiceLength = slot.key, len(slot.service.Name)
	r.Status = storedStatuses[status]
	if status != Set || v.isWholeList() {
		w.Add(r, nil)
		return
	}
	w.Add(r, func(b []byte) []byte { return slot.info.appendText(b, slot, v) })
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
