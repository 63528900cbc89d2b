package runtime

import (
	"slices"

	"github.com/dstgen/dstgen/internal/wire/snapshot"
)

var (
	offerSuffixes     = snapshot.Numbered(snapshot.OfferSuffix, MaxChoices)
	candidateSuffixes = snapshot.Numbered(snapshot.CandidateSuffix, MaxChoices)
)

// writeNotes writes the choices, and what is left of the user's last turn.
func (s State) writeNotes(w *snapshot.Writer) {
	d := s.dialogue()
	r := snapshot.Record{Kind: snapshot.Talk, Written: d.turn}
	for i, owner := range d.choices.owners[:d.choices.count] {
		r.Suffix = offerSuffixes[i]
		if owner.isCandidates {
			r.Suffix = candidateSuffixes[i]
		}
		writeSlot(w, &r, s.schema.cells[owner.index], Set, d.choices.values[i])
	}
	if d.pending.talkedOver != noSlot {
		r.Suffix = snapshot.AskedSuffix
		writeSlot(w, &r, s.schema.cells[d.pending.talkedOver.index()], Unset, scalar{})
	}
	note := snapshot.TurnNote{Misunderstandings: d.pending.misunderstandings, IsOfferCut: d.choices.isCut, Talk: uint8(d.pending.talk)}
	if note != (snapshot.TurnNote{}) {
		w.Add(&snapshot.Record{Kind: snapshot.Talk, Key: snapshot.TurnSuffix, Written: d.turn, Status: snapshot.Set}, note.Append)
	}
}

// restoreNotes drops all the choices if one no longer fits the schema, since the
// numbers of the others would change. The user is then asked again.
func (s State) restoreNotes(from *snapshot.Snapshot) {
	d := s.dialogue()
	var restored choices
	var isFound [MaxChoices]bool
	for i := range from.Records {
		r := &from.Records[i]
		if !r.IsNote() || r.Written != from.Turn {
			continue
		}
		key, suffix, place := snapshot.CutSuffix(r.Key)
		slot := s.schema.slotByKey[key]
		switch suffix {
		case snapshot.TurnSuffix:
			note := snapshot.ParseTurnNote(r.Value)
			d.pending.misunderstandings, d.pending.talk = note.Misunderstandings, talkSet(note.Talk)
			restored.isCut = note.IsOfferCut
		case snapshot.AskedSuffix:
			if slot != nil && !slot.isOfNoRecord() {
				d.pending.talkedOver = slotNumber(slot.index + 1)
			}
		case snapshot.OfferSuffix, snapshot.CandidateSuffix:
			if place < 1 || place > MaxChoices {
				continue
			}
			restored.count = max(restored.count, uint8(place))
			restored.values[place-1], isFound[place-1] = storedChoice(slot, r)
			if isFound[place-1] {
				restored.owners[place-1] = choiceOwner{slot.index, suffix == snapshot.CandidateSuffix}
			}
		}
	}
	if restored.count > 0 && !slices.Contains(isFound[:restored.count], false) {
		d.choices = restored
	}
}

// storedChoice returns the value of a note about a slot, which may be nil.
func storedChoice(slot *Slot, r *snapshot.Record) (v scalar, ok bool) {
	if slot == nil || slot.isOfNoRecord() || r.Status != snapshot.Set {
		return v, false
	}
	v, err := slot.storedValue(r)
	return v, err == nil && slot.takes(v)
}
