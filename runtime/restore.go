package runtime

import (
	"fmt"
	"slices"

	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/internal/wire/snapshot"
)

// Restore replaces the conversation with that of a snapshot, and keeps the
// state's settings. The schema may have changed since: names are matched,
// former names too.
//
// What the schema doesn't know or no longer takes is left out of the state, and
// returned for [State.AppendSnapshot] to write back. If there is none, kept is
// nil. An error wraps [ErrCorrupt] or [ErrNewer], and leaves the state as it was.
func (s State) Restore(data []byte) (kept *Leftover, err error) {
	parsed, err := snapshot.Parse(data)
	if err != nil {
		return nil, err
	}
	return s.restore(&parsed), nil
}

// UnmarshalBinary is like [State.Restore], but has nowhere to keep what the
// schema doesn't take. Rather than lose that, it returns an error.
func (s State) UnmarshalBinary(data []byte) error { return s.restoreWhole(snapshot.Parse(data)) }

// UnmarshalJSON is like [State.UnmarshalBinary], for what [State.MarshalJSON] wrote.
func (s State) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	return s.restoreWhole(snapshot.ParseJSON(data))
}

func (s State) restoreWhole(parsed snapshot.Snapshot, err error) error {
	if s.schema == nil {
		return errZeroState
	}
	if err != nil {
		return err
	}
	trial := s.Clone()
	if kept := trial.restore(&parsed); kept != nil {
		return kept.Err()
	}
	s.CopyFrom(trial)
	return nil
}

func (s State) restore(from *snapshot.Snapshot) (kept *Leftover) {
	s.Reset()
	s.dialogue().turn, s.dialogue().pending.question = from.Turn, question(from.Flags/snapshot.AskedMore)
	var lastOffer uint32
	for _, r := range from.Records {
		if r.Kind == snapshot.Talk && r.Flags&snapshot.Offered != 0 {
			lastOffer = max(lastOffer, r.Turn)
		}
	}
	// From the end, each flagged slot joins the head of its list. And of two
	// records for one name, the later is the newer.
	for _, r := range slices.Backward(from.Records) {
		lapse(&r, from.Turn, lastOffer)
		if r.Kind != snapshot.Belief && r.Flags == 0 {
			continue
		}
		if err := s.restoreRecord(&r); err != nil {
			kept = kept.add(s, r, err)
		}
	}
	s.tidy()
	return kept.attach(s)
}

// lapse drops the flags that ran out while a replica that doesn't know the
// record was passing it on.
func lapse(r *snapshot.Record, turn, lastOffer uint32) {
	if r.Written == turn {
		return
	}
	r.Flags &^= snapshot.Passing
	if r.Kind == snapshot.Intent || r.Turn < lastOffer && r.Written <= lastOffer {
		r.Flags &^= snapshot.Offered | snapshot.Several
	}
}

func (s State) restoreRecord(r *snapshot.Record) error {
	if r.Kind == snapshot.Intent {
		return s.restoreIntent(r)
	}
	slot, err := s.schema.Slot(r.Key)
	if err != nil {
		return err
	}
	v, err := slot.stored(r)
	if err != nil {
		return err
	}
	stamped := newStamp(r.Turn, slot.mark|mark(r.Status))
	if r.Kind == snapshot.Belief {
		return s.restoreBelief(slot, r, Belief{v, r.Confidence, stamped})
	}
	if m, f := s.memoryAt(slot.index), flags(r.Flags/snapshot.Requested); m.flags == 0 {
		if f&mentioning != 0 {
			m.value, m.stamp = v, stamped
		}
		if f&listed != 0 {
			s.flag(slot.index, f)
		}
		m.flags = f
	}
	return nil
}

// stored returns a record's value, unless reading it would change it.
func (s *Slot) stored(r *snapshot.Record) (scalar, error) {
	if r.Status != snapshot.Set {
		return scalar{}, nil
	}
	v, err := s.Decode(r.Value)
	var buf [64]byte
	if err == nil && s.Type != TypeEnum && s.Type != TypeText && string(s.appendText(buf[:0], v.scalar)) != r.Value {
		err = fmt.Errorf("%s: %w: it would become %s", s.key, ErrValue, spelling.Quote(v.String()))
	}
	return v.scalar, err
}

func (s State) restoreBelief(slot *Slot, r *snapshot.Record, b Belief) error {
	held := s.beliefAt(slot.index)
	if s.hasValue(slot) {
		if r.Status == snapshot.Unset {
			return nil
		}
		return fmt.Errorf("%s: %w: it is now %s, which has a value of its own", r.Key, ErrValue, slot)
	}
	switch {
	case r.Status == snapshot.Unset:
		b = Belief{}
	case r.Flags&snapshot.Archived != 0:
		b.archive()
	case r.Flags&snapshot.Contested != 0:
		b.stamp += contestedAt << extraShift
	case r.Flags&snapshot.IgnoredOnce != 0:
		b.stamp += 1 << extraShift
	}
	if *held = b; r.Flags&snapshot.Settled != 0 {
		held.stamp |= settledBit
	}
	return nil
}

func (s State) restoreIntent(r *snapshot.Record) error {
	in, err := s.schema.Intent(r.Key)
	if err != nil {
		return err
	}
	if p := s.progress(in.service); r.Flags&snapshot.Current != 0 && p.intent == 0 {
		p.begin(in, r.Turn, r.Confidence)
		for ph, flag := range phaseFlags {
			if r.Flags&flag != 0 {
				p.phase = phase(ph)
			}
		}
	}
	for _, role := range s.intentRoles() {
		if r.Flags&role.flag != 0 && *role.intent == 0 {
			*role.intent = in.index + 1
		}
	}
	return nil
}
