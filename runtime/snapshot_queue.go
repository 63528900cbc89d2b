package runtime

import (
	"fmt"
	"slices"

	"github.com/dstgen/dstgen/internal/schema/sequence"
	"github.com/dstgen/dstgen/internal/wire/snapshot"
)

var roomSuffixes = snapshot.Numbered(snapshot.RoomSuffix, sequence.MaxInterrupted)

func (s State) queueFlags(in *Intent) (flags snapshot.Flags) {
	if s.progress(in.service).goal == in.number() {
		flags |= snapshot.Goal
	}
	if s.roomOf(in) >= 0 {
		flags |= snapshot.Interrupted
	}
	if s.HasSucceeded(in) {
		flags |= snapshot.Succeeded
	}
	return flags
}

// writeRooms writes the values of a service's interrupted intents.
func (s State) writeRooms(w *snapshot.Writer, service *Service) {
	for room := range s.progress(service).interruptedCount() {
		aside := s.aside(service, room)
		for _, slot := range service.slots {
			if aside.beliefAt(slot.index).bits != 0 {
				aside.writeValue(w, slot, snapshot.Record{Suffix: roomSuffixes[room], Flags: snapshot.Aside, Written: s.dialogue().turn})
			}
		}
	}
}

func (s State) restoreQueue(in *Intent, flags snapshot.Flags) {
	p := s.progress(in.service)
	if flags.Has(snapshot.Goal) && p.goal == noIntent {
		p.goal = in.number()
	}
	if flags.Has(snapshot.Succeeded) {
		p.succeeded |= in.needBit
	}
}

// restoreRooms follows the restoring of the current intents. It puts the interrupted ones back, the first one first.
func (s State) restoreRooms(records []snapshot.Record, kept *Leftover) *Leftover {
	isAboutRoom := func(r snapshot.Record) bool { return r.Flags.Has(snapshot.Interrupted | snapshot.Aside) }
	if !slices.ContainsFunc(records, isAboutRoom) {
		return kept
	}
	for place := 1; place <= sequence.MaxInterrupted; place++ {
		// The records are read as a conversation of their own, so that they follow a changed schema as others do.
		values := NewState(s.schema)
		kept = values.restoreAside(records, place, kept)
		for _, r := range records {
			if r.Flags.Has(snapshot.Interrupted) && snapshot.ParseCallNote(r.Value).Room == place {
				kept = s.restoreInterrupted(r, values, kept)
			}
		}
	}
	return kept
}

// restoreAside fills an empty state with the values that were stored for one room.
func (s State) restoreAside(records []snapshot.Record, place int, kept *Leftover) *Leftover {
	var own []snapshot.Record
	for _, r := range records {
		key, suffix, number := snapshot.CutSuffix(r.Key)
		if r.Flags.Has(snapshot.Aside) && suffix == snapshot.RoomSuffix && number == place {
			r.Key, r.Flags = key, r.Flags&^(snapshot.Aside|snapshot.Settled)
			r.ServiceLength = min(r.ServiceLength, len(key))
			own = append(own, r)
		}
	}
	var misfits *Leftover
	for _, r := range slices.Backward(own) {
		if s.schema.isAboutList(&r) {
			continue
		}
		if err := s.restoreSlot(&r); err != nil {
			misfits = misfits.add(s, r, err)
		}
	}
	misfits = s.restoreLists(own, misfits)
	if misfits == nil {
		return kept
	}
	for _, r := range misfits.records {
		r.Key, r.Flags, r.slot = r.Key+roomSuffixes[place-1], r.Flags|snapshot.Aside, nil
		kept = kept.append(s, r)
	}
	return kept
}

func (s State) restoreInterrupted(r snapshot.Record, values State, kept *Leftover) *Leftover {
	in, err := s.schema.Intent(r.Key)
	if err != nil || s.roomOf(in) >= 0 || s.isCurrent(in) || s.progress(in.service).goal == in.number() {
		return kept // An unknown intent is left over already, and a known one has a newer record.
	}
	p := s.progress(in.service)
	room := p.interruptedCount()
	if room == in.service.rooms {
		r.Flags = snapshot.Interrupted
		return kept.add(s, r, fmt.Errorf("%w: %s was interrupted, and its service no longer resumes it", ErrUnknownIntent, in))
	}
	p.interrupted[room] = in.number()
	for _, slot := range in.slots {
		if in.owns(slot) {
			s.aside(in.service, room).copyLive(values, slot)
		}
	}
	return kept
}
