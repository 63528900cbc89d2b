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
			switch b := s.beliefAt(slot.index); {
			case b.bits == 0:
			case slot.MaxItems > 0 && b.IsSet():
				s.writeList(&w, slot)
			default:
				s.writeBelief(&w, slot)
			}
			if s.memoryAt(slot.index).flags != 0 {
				s.writeTalk(&w, slot)
			}
		}
		p := s.progress(service)
		for _, in := range service.Intents {
			hasProgress := p.intent == in.number() || p.lastCall.intent == in.number()
			if flags := roles.flagsOf(in); flags != 0 || hasProgress {
				s.writeIntent(&w, in, flags)
			}
		}
	}
	return w.Finish()
}

func (s State) writeBelief(w *snapshot.Writer, slot *Slot) {
	b := s.beliefAt(slot.index)
	r := snapshot.Record{Kind: snapshot.Belief, Turn: b.bits.turn(), Confidence: b.confidence}
	status := b.Status()
	if b.isArchived() {
		status = b.bits.archivedStatus()
		r.Flags = snapshot.Archived
	} else {
		r.Flags = ignoredFlags[b.bits.timesIgnored()]
	}
	if b.isSettled() {
		r.Flags |= snapshot.Settled
	}
	s.writeSlot(w, &r, slot, status, b.value)
}

func (s State) writeTalk(w *snapshot.Writer, slot *Slot) {
	m := s.memoryAt(slot.index)
	r := snapshot.Record{Kind: snapshot.Talk, Flags: talkFlags.toStored(m.flags), Turn: m.bits.turn()}
	s.writeSlot(w, &r, slot, m.bits.status(), m.value)
}

func (s State) writeSlot(w *snapshot.Writer, r *snapshot.Record, slot *Slot, status Status, v scalar) {
	r.Key, r.ServiceLength = slot.key, len(slot.service.Name)
	r.Written = s.dialogue().turn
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
