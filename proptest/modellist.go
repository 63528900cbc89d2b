package proptest

import (
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// This part of the model is "Lists of values" in docs/lists.md.

// A listTurn is what a turn says of one list of values, in the order in which that applies.
type listTurn struct {
	answer   runtime.Hypothesis // This is the yes or no to a read-back of the whole list.
	noWish   belief             // This is the strongest dontcare or unknown.
	refused  []runtime.Item     // The user said no to the bot's own question about these.
	denials  []runtime.Item
	informed []runtime.Item
}

func (t modelTurn) list(slot *runtime.Slot) *listTurn {
	if t.lists[slot] == nil {
		t.lists[slot] = new(listTurn)
	}
	return t.lists[slot]
}

func (l *listTurn) propose(list *runtime.Slot, b belief) {
	switch {
	case b.status == runtime.Set:
		l.informed = withStrongest(list, l.informed, runtime.Item{Value: b.value, Confidence: b.confidence})
	case b.confidence >= l.noWish.confidence:
		l.noWish = b
	}
}

// withStrongest adds an item, unless the same value has been said more surely.
func withStrongest(list *runtime.Slot, items []runtime.Item, said runtime.Item) []runtime.Item {
	i := indexOfItem(list, items, said.Value)
	if i < 0 {
		return append(items, said)
	}
	if said.Confidence >= items[i].Confidence {
		items[i] = said
	}
	return items
}

func indexOfItem(list *runtime.Slot, items []runtime.Item, v runtime.Value) int {
	return slices.IndexFunc(items, func(item runtime.Item) bool { return isSameItem(list, item.Value, v) })
}

func roundedDown(confidence float32) float32 {
	hundredths := float32(100)
	for hundredths/100 > confidence {
		hundredths--
	}
	return hundredths / 100
}

// A modelList is one list while a turn changes it.
type modelList struct {
	slot      *runtime.Slot
	threshold float32
	items     []runtime.Item
	asks      bool
}

func (m *model) changeList(t modelTurn, slot *runtime.Slot, said *listTurn) {
	l := &modelList{slot: slot, threshold: m.settings.ConfirmThreshold(slot), items: slices.Clone(m.lists[slot])}
	l.answer(said.answer, len(said.informed) > 0)
	if said.noWish.status != runtime.Unset {
		if said.noWish.confidence >= l.threshold {
			l.items = slices.DeleteFunc(l.items, func(item runtime.Item) bool { return !item.Excluded })
		}
		if len(l.items) == 0 && m.records[slot] == 0 {
			m.giveStatus(slot, said.noWish)
		}
	}
	for _, no := range said.refused {
		if i := indexOfItem(slot, l.items, no.Value); i >= 0 && !l.items[i].Excluded && !l.onlyDoubts(i, no) {
			l.items = slices.Delete(l.items, i, i+1)
		}
	}
	for _, item := range slices.Concat(said.denials, said.informed) {
		l.put(item)
	}
	m.lists[slot] = l.items
	if len(l.items) > 0 {
		delete(m.slots, slot)
	}
	t.unclear[slot] = t.unclear[slot] || l.asks
}

// giveStatus makes an empty list dontcare or unknown.
func (m *model) giveStatus(list *runtime.Slot, b belief) {
	if held := m.slots[list]; held.isSame(b) {
		b.confidence = reinforced(held.confidence, b.confidence)
	}
	b.turn = m.turn
	m.slots[list] = b
}

func (l *modelList) answer(h runtime.Hypothesis, isCorrected bool) {
	switch h.Kind() {
	case runtime.UserYes:
		for i, item := range l.items {
			l.items[i].Confidence = roundedDown(reinforced(item.Confidence, h.Confidence()))
		}
	case runtime.UserNo:
		count := len(l.items)
		l.items = slices.DeleteFunc(l.items, func(item runtime.Item) bool { return item.Confidence < l.threshold })
		l.asks = len(l.items) == count && !isCorrected
	}
}

// onlyDoubts reports whether what was said is too weak to undo an item, which then needs confirming.
func (l *modelList) onlyDoubts(i int, said runtime.Item) bool {
	if said.Confidence >= l.threshold || said.Confidence >= l.items[i].Confidence {
		return false
	}
	l.items[i].Confidence = roundedDown(said.Confidence)
	return true
}

func (l *modelList) put(said runtime.Item) {
	i := indexOfItem(l.slot, l.items, said.Value)
	if i >= 0 && l.items[i].Excluded == said.Excluded {
		l.items[i].Confidence = roundedDown(reinforced(l.items[i].Confidence, said.Confidence))
		return
	}
	if i >= 0 && l.onlyDoubts(i, said) {
		return
	}
	isOpposite := func(item runtime.Item) bool { return item.Excluded != said.Excluded }
	alike := slices.DeleteFunc(slices.Clone(l.items), isOpposite)
	said.Confidence = roundedDown(said.Confidence)
	switch {
	case len(alike) == l.slot.MaxItems:
		l.asks = true
		if i >= 0 && said.Excluded {
			l.items = slices.Delete(l.items, i, i+1)
		}
	case i >= 0:
		l.items[i] = said
	default:
		l.items = append(l.items, said)
	}
}

// answerReadBack applies a yes or a no to all that a list holds.
func (m *model) answerReadBack(t modelTurn, list *runtime.Slot, answer runtime.Hypothesis) {
	switch {
	case len(m.lists[list]) > 0:
		t.list(list).answer = answer
		t.doubted[list] = answer.Kind() == runtime.UserNo && m.isWeak(list)
	case m.records[list] == 0:
	case answer.Kind() == runtime.UserNo:
		t.unclear[list] = true
	case answer.Kind() == runtime.UserYes:
		for _, field := range fieldsOf(list) {
			m.answerReadBack(t, field, answer)
			if held, ok := m.slots[field]; ok {
				held.confidence = answer.Confidence()
				t.propose(field, held)
			}
		}
	}
}

func (m *model) isWeak(slot *runtime.Slot) bool {
	threshold := m.settings.ConfirmThreshold(slot)
	if held, ok := m.slots[slot]; ok {
		return held.confidence < threshold
	}
	return slices.ContainsFunc(m.lists[slot], func(item runtime.Item) bool { return item.Confidence < threshold })
}
