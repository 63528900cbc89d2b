package rasa

import (
	"slices"
	"strconv"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/runtime"
)

// isOrdinal reports whether an entity may give the place of a record: "the second".
func (t *turn) isOrdinal(e *entity) bool {
	_, isMapped := t.override(e)
	return e.Entity == "ordinal" &&
		!isMapped &&
		t.slots[fold(e.Entity)] == nil &&
		slices.ContainsFunc(t.schema.Slots(), (*runtime.Slot).HasRecords)
}

// ordinals returns the index that each ordinal stands for, or -1 if it can't be read.
func (t *turn) ordinals() (indexes []int) {
	t.usesOrdinals = true
	for _, e := range t.entities {
		if !t.isOrdinal(e) || slices.ContainsFunc(t.placed, e.overlaps) {
			continue
		}
		text, _ := e.words()
		number, _ := strconv.Atoi(text)
		i := max(number-1, slices.IndexFunc(t.language.Support.Places, func(names []string) bool {
			return t.lists(names, t.language.Words.Fold(fold(text)))
		}))
		if !slices.Contains(indexes, i) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// namedRecord returns the record that an ordinal names, or that is the only one.
func (t *turn) namedRecord(list *runtime.Slot) (record int, ok bool) {
	count := t.in.State.Len(list)
	if ordinals := t.ordinals(); len(ordinals) > 0 {
		return ordinals[0], len(ordinals) == 1 && ordinals[0] >= 0 && ordinals[0] < count
	}
	return 0, count == 1 && !t.hasWord(slices.Concat(t.language.Support.Places[1:]...))
}

// firstRecord returns the record of the first group. Only new records come several at a time.
func (t *turn) firstRecord(list *runtime.Slot, groups [][]mention) (record int, ok bool) {
	count, edit := t.in.State.Len(list), t.edits[list]
	hasOrdinal := len(t.ordinals()) > 0
	switch {
	case edit.kind == runtime.UserRemove && edit.confidence < t.in.State.ConfirmThreshold(list):
		return 0, false
	case edit.kind == runtime.UserRemove, count == 0:
		return 0, true
	case edit.kind == runtime.UserAdd:
		return count, edit.confidence >= t.in.State.ConfirmThreshold(list)
	case hasOrdinal:
		record, ok = t.namedRecord(list)
		return record, ok && len(groups) == 1
	}
	isAddition := t.hasWord(t.language.Support.Another)
	if asked, ok := t.askedRecord(list); ok && len(groups) == 1 && !isAddition {
		return asked, !t.replaces(groups[0], asked) || t.isCorrection(groups[0])
	}
	if slices.Contains(t.started, list.Service()) && !t.saysNo {
		isOld := func(group []mention) bool { return !t.describesNewRecord(list, group) }
		return count, isAddition || !slices.ContainsFunc(groups, isOld)
	}
	record, ok = t.namedRecord(list)
	ok = ok && len(groups) == 1 && !isAddition
	return record, ok && (!t.replaces(groups[0], record) || t.isCorrection(groups[0]))
}

// describesNewRecord reports whether a group does more than repeat a record, or say what one shouldn't have.
func (t *turn) describesNewRecord(list *runtime.Slot, group []mention) bool {
	isWanted := func(m mention) bool { return m.Group != "" && !m.isNegated() && !t.followsNegation(m.entity) }
	return slices.ContainsFunc(group, isWanted) && len(t.recordsWith(list, group)) == 0
}

// askedRecord returns the record whose field the bot has just asked about.
func (t *turn) askedRecord(list *runtime.Slot) (record int, ok bool) {
	for act := range t.in.State.Pending() {
		if act.Slot() == nil || listOf(act.Slot()) != list {
			continue
		}
		_, i := act.Slot().Place()
		if ok && i != record {
			return 0, false
		}
		record, ok = i, true
	}
	return record, ok
}

// replaces reports whether a group would overwrite a value of a record, and so may be about a new one.
func (t *turn) replaces(group []mention, record int) bool {
	return slices.ContainsFunc(group, func(m mention) bool {
		field := inRecord(m.slot, record)
		held, isSet := t.in.State.Slot(field).Get()
		isOpenToChange := field.IsList() || m.isNegated() || t.isAskedAbout(field)
		return isSet && !isOpenToChange && t.read(m.entity, field, t.in.Options).Value != held
	})
}

func (t *turn) isAskedAbout(field *runtime.Slot) bool {
	for act := range t.in.State.Pending() {
		if act.Slot() == field {
			return true
		}
	}
	return false
}

func (t *turn) isCorrection(group []mention) bool {
	isChanged := func(m mention) bool {
		return t.edits[m.slot].kind == runtime.UserUnclear || t.edits[listOf(m.slot)].kind == runtime.UserUnclear
	}
	return t.saysNo ||
		slices.ContainsFunc(group, isChanged) ||
		slices.ContainsFunc(t.words, func(w words.Word) bool { return w.Is(words.Amend) })
}

// recordToRemove returns the one record that fits an ordinal and the values that describe it: "the large one".
func (t *turn) recordToRemove(list *runtime.Slot, groups [][]mention) (record int, ok bool) {
	record, ok = t.namedRecord(list)
	if len(groups) == 0 {
		return record, ok
	}
	fits := t.recordsWith(list, groups[0])
	switch {
	case len(groups) > 1 || len(fits) == 0:
		return 0, false
	case len(t.ordinals()) > 0:
		return record, ok && slices.Contains(fits, record)
	default:
		return fits[0], len(fits) == 1
	}
}

// recordsWith returns the records that have all the values of a group.
func (t *turn) recordsWith(list *runtime.Slot, group []mention) (records []int) {
	for i := range t.in.State.Len(list) {
		if !slices.ContainsFunc(group, func(m mention) bool { return !t.holds(inRecord(m.slot, i), m) }) {
			records = append(records, i)
		}
	}
	return records
}

func (t *turn) holds(field *runtime.Slot, m mention) bool {
	said := t.read(m.entity, field, t.in.Options)
	isExcluded := m.isNegated() || t.followsNegation(m.entity)
	for item := range t.in.State.Items(field) {
		if item.Value == said.Value {
			return item.Excluded == isExcluded
		}
	}
	held, isSet := t.in.State.Slot(field).Get()
	return isSet && held == said.Value && !isExcluded
}

func (t *turn) hasWord(list []string) bool {
	return slices.ContainsFunc(t.words, func(w words.Word) bool { return t.lists(list, w.Text) })
}

// lists reports whether one of the language's lists has a word, which is folded.
func (t *turn) lists(list []string, word string) bool {
	return slices.ContainsFunc(list, func(listed string) bool { return t.language.Words.Fold(listed) == word })
}
