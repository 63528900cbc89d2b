package llm

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// A pairing is a record that the state has and one that a call gives, which may be the same one.
type pairing struct {
	held, given     int
	same, different int // These count values.
}

func (p pairing) isUnrelated() bool { return p.same == 0 && p.different > 0 }

func (r *reader) pair(list *runtime.Slot, held, given int, record []argument) pairing {
	p := pairing{held: held, given: given}
	for i, field := range list.Record(held) {
		a := record[i]
		v, isSet := r.in.State.Slot(field).Get()
		switch isBlank := r.isBlank(field, a); {
		case isBlank && (!isSet || !a.isGiven || field.Sensitive):
		case field.IsList():
			d := r.compareList(field, a)
			p.same += len(d.kept)
			p.different += len(d.dropped) + len(d.newValues) + len(d.newDenied)
		case isSet && !isBlank && r.repeats(field, a, v):
			p.same++
		default:
			p.different++
		}
	}
	return p
}

// pairings compares each held record with each given one. The most alike come first.
func (r *reader) pairings(list *runtime.Slot, records [][]argument) (all []pairing) {
	for held := range r.in.State.Len(list) {
		for given, record := range records {
			all = append(all, r.pair(list, held, given, record))
		}
	}
	distance := func(p pairing) int { return max(p.held-p.given, p.given-p.held) }
	slices.SortStableFunc(all, func(a, b pairing) int {
		return cmp.Or(
			min(a.different, 1)-min(b.different, 1), // An exact match comes before any other.
			b.same-a.same,
			distance(a)-distance(b),
			a.different-b.different)
	})
	return all
}

// readRecords makes the fewest changes that turn a list into the given records, whatever their order.
func (r *reader) readRecords(list *runtime.Slot, records [][]argument) {
	if records == nil {
		return
	}
	if len(records) > list.MaxItems {
		r.ask(list, errTooMany(list))
		return
	}
	count, all := r.in.State.Len(list), r.pairings(list, records)
	isKept, isPlaced, placed := make([]bool, count), make([]bool, len(records)), 0
	for _, p := range all {
		// A removal makes no room until the turn is over, so a full list changes a record in its place.
		hasRoom := count+len(records)-placed <= list.MaxItems
		if isKept[p.held] || isPlaced[p.given] || p.isUnrelated() && p.held != p.given && hasRoom {
			continue
		}
		isKept[p.held], isPlaced[p.given] = true, true
		placed++
		r.changeRecord(list, p, records[p.given])
	}
	for i, record := range records {
		if !isPlaced[i] {
			isCopy := slices.ContainsFunc(all, func(p pairing) bool { return p.given == i && p.different == 0 })
			r.newRecord(list, record, isCopy)
		}
	}
	for i := range count {
		if !isKept[i] {
			r.removeRecord(list, i)
		}
	}
}

func (r *reader) changeRecord(list *runtime.Slot, p pairing, record []argument) {
	fields := list.Record(p.held)
	hasValue := slices.ContainsFunc(fields, func(field *runtime.Slot) bool { return r.in.State.Slot(field).IsSet() })
	if p.isUnrelated() && hasValue && !r.supportsRewrite(list, p.held) {
		// The model may have given only the new record, and left out the old.
		r.ask(list, fmt.Errorf("%s: the utterance doesn't replace record %d", list, p.held+1))
		return
	}
	r.readArguments(fields, record)
}

// newRecord adds a record. One that is empty, or a copy of another, has no value whose support would tell.
func (r *reader) newRecord(list *runtime.Slot, record []argument, isCopy bool) {
	isEmpty := true
	for i, field := range list.Fields {
		isEmpty = isEmpty && r.isBlank(field, record[i])
	}
	switch {
	case isCopy && !r.hasWord(r.support.Addition) && !r.isAsked(list), isEmpty && !r.supportsNewRecord(list):
		r.ask(list, errNoNewRecord(list))
	default:
		fields := list.Record(r.count(list))
		r.appendRecord(list)
		r.readArguments(fields, record)
	}
}
