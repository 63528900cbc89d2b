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

func (s State) restoreQueue(in *Intent, r *snapshot.Record) {
	p := s.progress(in.service)
	if r.Flags.Has(snapshot.Goal) && p.goal == noIntent {
		p.goal = in.number()
	}
	if r.Flags.Has(snapshot.Succeeded) && !s.hasChangedSince(in, r.Written) {
		p.succeeded |= in.needBit
	}
}

// hasChangedSince reports whether an argument may have changed while a replica that lacks the intent passed its record on.
func (s State) hasChangedSince(in *Intent, written uint32) bool {
	if written == s.dialogue().turn {
		return false
	}
	for i, slot := range in.slots {
		isLost := i < len(in.Required) && !s.hasValue(slot)
		if isLost || s.beliefAt(slot.index).bits.turn() > written {
			return true
		}
	}
	return false
}

// doubtSuccesses takes back those that rested on a value which the schema no longer
// takes. Nothing would otherwise notice when the user gave another in its place.
func (s State) doubtSuccesses(kept *Leftover) {
	if kept == nil {
		return
	}
	for _, r := range kept.records {
		if r.isValue() && !r.Flags.Has(snapshot.Faint) {
			s.progress(r.slot.service).succeeded &^= r.slot.whole().vouchesFor
		}
	}
}

// followChangedSequences is for a schema that has gained or lost a need.
func (s State) followChangedSequences() {
	for _, service := range s.schema.services {
		// A service that has lost its last need isn't among the sequenced, and its goal would wait forever.
		in := s.Intent(service)
		awaitsOutcome := in != nil && in.Transactional && s.phase(in) == calling
		if s.progress(service).goal != noIntent && !awaitsOutcome {
			s.followNeeds(service)
		}
	}
	for range s.Unfinished() {
		return // Its intent mustn't lose its turn yet. The outcome or the user's next turn moves on.
	}
	s.followSequences()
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
	owners := s.interruptedAt(records, place)
	for _, r := range misfits.records {
		r.Key, r.Flags, r.slot = r.Key+roomSuffixes[place-1], r.Flags|snapshot.Aside, nil
		r.owner = owners[r.service]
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
	r.Flags = snapshot.Interrupted
	if room == in.service.rooms {
		return kept.add(s, r, fmt.Errorf("%w: %s was interrupted, and its service no longer resumes it", ErrUnknownIntent, in))
	}
	if slot := s.newlyShared(in, values); slot != nil {
		err := fmt.Errorf("%w: %s was interrupted with its own value for %s, which now has keep", ErrUnknownIntent, in, slot)
		return kept.add(s, r, err)
	}
	p.interrupted[room] = in.number()
	for _, slot := range in.slots {
		if in.owns(slot) {
			s.aside(in.service, room).copyLive(values, slot)
		}
	}
	return kept
}

// newlyShared returns a slot that has gained Keep, and for which an interrupted intent
// would resume with another's value in place of its own. It returns nil if there is none.
func (s State) newlyShared(in *Intent, values State) *Slot {
	for _, slot := range in.slots {
		own, shared := values.Slot(slot), s.Slot(slot)
		isSame := own.Status() == shared.Status() && own.Text() == shared.Text()
		if slot.Keep && own.Status() != Unset && !isSame {
			return slot
		}
	}
	return nil
}

// interruptedAt returns each service's intent that was stored in a room.
func (s State) interruptedAt(records []snapshot.Record, place int) map[*Service]*Intent {
	intents := map[*Service]*Intent{}
	for _, r := range records {
		if !r.Flags.Has(snapshot.Interrupted) || snapshot.ParseCallNote(r.Value).Room != place {
			continue
		}
		if in, err := s.schema.Intent(r.Key); err == nil {
			intents[in.service] = in
		}
	}
	return intents
}

// followRoom gives a leftover of an interrupted intent the key of the room that the intent has
// now. It reports false if that no longer waits, since the value might then join another.
func (r *leftoverRecord) followRoom(s State) bool {
	if r.service == nil || r.isSkipped || !r.Flags.Has(snapshot.Aside) {
		return true
	}
	if r.owner == nil || s.roomOf(r.owner) < 0 {
		return false
	}
	key, _, _ := snapshot.CutSuffix(r.Key)
	if suffix := roomSuffixes[s.roomOf(r.owner)]; r.Key[len(key):] != suffix {
		r.Key = key + suffix
	}
	return true
}
