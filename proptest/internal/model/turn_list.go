package model

import (
	"cmp"
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// This part of the model is "Lists of values" in docs/lists.md.

// An edit is one thing that a turn says of a list.
type edit struct {
	belief
	kind  editKind
	cause runtime.Cause
}

// The kinds of edit apply in this order.
type editKind int

const (
	yesToAll editKind = iota
	noToAll
	noWish // The user doesn't care or know.
	noToOne
	exclude
	include
)

// noOutcome is that of an edit that finds nothing to do.
const noOutcome runtime.Outcome = 0

func (t *turn) proposeToList(list *slot, p proposal) {
	switch {
	case !p.isSet():
		t.addEdit(list, edit{p.belief, noWish, p.cause})
	case p.isWholeList():
		t.addEdit(list, edit{p.belief, yesToAll, p.cause})
	default:
		t.addEdit(list, edit{p.belief, include, p.cause})
	}
}

func (t *turn) denyInList(list *slot, b belief, cause runtime.Cause) {
	about := t.about(list)
	about.deniesDoubt = list.isWeak()
	if b.isSet() && list.mentions(list.mention) && IsSameItem(list.Slot, list.mention.value, b.value) {
		about.refutesBot = true
	}
	switch {
	case !b.isSet():
		about.isEmptied = about.isEmptied || list.held.status == b.status
	case list.HasRecords():
		about.isUnclear = true
	case b.isWholeList():
		t.addEdit(list, edit{b, noToAll, cause})
	case cause == runtime.CauseSaid:
		t.addEdit(list, edit{b, exclude, cause})
	default:
		t.addEdit(list, edit{b, noToOne, cause})
	}
}

// addEdit keeps the strongest of the edits that say the same.
func (t *turn) addEdit(list *slot, e edit) {
	about := t.about(list)
	i := slices.IndexFunc(about.edits, func(other edit) bool {
		return other.kind == e.kind && IsSameItem(list.Slot, other.value, e.value)
	})
	if i < 0 {
		about.edits = append(about.edits, e)
	} else if e.confidence >= about.edits[i].confidence {
		about.edits[i].belief = e.belief
	}
}

func (t *turn) applyEdits(list *slot) {
	about := t.about(list)
	slices.SortStableFunc(about.edits, func(a, b edit) int { return cmp.Compare(a.kind, b.kind) })
	for _, e := range about.edits {
		outcome := t.applyEdit(list, e)
		if outcome == noOutcome {
			continue
		}
		t.note(list, outcome, e.cause)
		about.isAltered = about.isAltered || outcome != runtime.Reinforced
		if outcome == runtime.Ignored {
			continue
		}
		if outcome != runtime.Reinforced {
			about.hasChanged, list.isSettled = true, false
		}
		if list.held.isSet() || len(list.items) > 0 {
			list.sumUpItems(t.turn)
		}
	}
}

func (t *turn) applyEdit(list *slot, e edit) runtime.Outcome {
	switch e.kind {
	case yesToAll:
		for i := range list.items {
			list.reinforceItem(i, e.confidence)
		}
		return runtime.Reinforced
	case noToAll:
		return t.dropWeakItems(list)
	case noWish:
		return t.dropWantedItems(list, e.belief)
	case noToOne:
		if !list.wants(e.value) {
			return noOutcome
		}
		if i := list.indexOf(e.value); !list.onlyDoubts(i, e.confidence) {
			list.items = slices.Delete(list.items, i, i+1)
		}
		return runtime.Denied
	default:
		return t.putItem(list, e)
	}
}

func (s *slot) reinforceItem(i int, confidence float32) {
	s.items[i].Confidence = roundedDown(reinforced(s.items[i].Confidence, confidence))
}

// onlyDoubts reports whether a confidence is too weak to undo an item, which then needs confirming.
func (s *slot) onlyDoubts(i int, confidence float32) bool {
	if confidence >= s.threshold || confidence >= s.items[i].Confidence {
		return false
	}
	s.items[i].Confidence = roundedDown(confidence)
	return true
}

func (t *turn) dropWeakItems(list *slot) runtime.Outcome {
	if !list.isWeak() {
		t.about(list).isUnclear = t.of(list).isUnclear || !t.corrects
		return noOutcome
	}
	list.items = slices.DeleteFunc(list.items, func(item runtime.Item) bool { return item.Confidence < list.threshold })
	return runtime.Denied
}

func (t *turn) dropWantedItems(list *slot, b belief) runtime.Outcome {
	switch {
	case list.held.isSame(b):
		list.reinforce(b.confidence, t.turn)
		return runtime.Reinforced
	case !list.held.isSet():
		list.store(b, t.turn)
		return runtime.Stored
	case list.length() == 0:
		return noOutcome
	case b.confidence < list.threshold:
		return runtime.Ignored
	}
	list.items = slices.DeleteFunc(list.items, func(item runtime.Item) bool { return !item.Excluded })
	if len(list.items) == 0 {
		list.store(b, t.turn)
	}
	return runtime.Overwritten
}

// putItem includes or excludes a value.
func (t *turn) putItem(list *slot, e edit) runtime.Outcome {
	said := runtime.Item{Value: e.value, Confidence: roundedDown(e.confidence), Excluded: e.kind == exclude}
	i := list.indexOf(said.Value)
	isKnown := i >= 0
	switch {
	case isKnown && list.items[i].Excluded == said.Excluded:
		list.reinforceItem(i, e.confidence)
		return runtime.Reinforced
	case isKnown && list.onlyDoubts(i, e.confidence):
		return runtime.Denied
	case list.countItems(said.Excluded) == list.MaxItems:
		t.about(list).isUnclear = true
		if !isKnown || !said.Excluded {
			return runtime.Ignored
		}
		list.items = slices.Delete(list.items, i, i+1)
	case isKnown:
		list.items[i] = said
	default:
		list.items = append(list.items, said)
	}
	if said.Excluded {
		return runtime.Denied
	}
	return runtime.Stored
}
