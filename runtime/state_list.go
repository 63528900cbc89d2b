package runtime

import (
	"iter"
	"log/slog"
	"slices"
	"strconv"
	"strings"
)

// The belief of a list has the list's status and turn, and the confidence of its
// weakest item. The number of its scalar counts its items or records.
const (
	countMask = 1<<16 - 1
	packedBit = 1 << 16 // A field of a generated state doesn't know its slot, and must still read its items.
)

func (b *Belief) count() int { return int(b.value.number & countMask) }

// An Item is one value of a list.
type Item struct {
	Value      Value
	Confidence float32 // It is rounded down to hundredths.
	Excluded   bool    // The user doesn't want the value: "no olives".
}

// String returns the value as [Value.String] does, after a ! if it is excluded.
func (it Item) String() string { return itemText(it.Value.String(), it.Excluded) }

// LogValue implements [slog.LogValuer].
func (it Item) LogValue() slog.Value { return slog.StringValue(it.String()) }

func itemText(value string, isExcluded bool) string {
	if isExcluded {
		return "!" + value
	}
	return value
}

// Items yields what a list holds and excludes, in the order first said. Any other slot has none.
func (s State) Items(list *Slot) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		if !s.hasRoomFor(list) || !list.IsList() {
			return
		}
		for _, it := range s.list(list).all {
			if !yield(Item{Value{list, it.value}, it.confidence, it.isExcluded}) {
				return
			}
		}
	}
}

// Len returns the number of a list's records, or of its values that aren't
// excluded. It is 0 for any other slot.
func (s State) Len(list *Slot) int {
	switch {
	case !s.hasRoomFor(list) || list.MaxItems == 0:
		return 0
	case list.HasRecords():
		return s.beliefAt(list.index).count()
	default:
		return s.list(list).countOf(false)
	}
}

func (s State) describeList(list *Slot) string {
	if list.HasRecords() {
		return strconv.Itoa(s.Len(list))
	}
	var texts []string
	for it := range s.Items(list) {
		texts = append(texts, itemText(it.Value.Text(), it.Excluded))
	}
	return strings.Join(texts, ", ")
}

// fields returns those of the records that a slot holds, if it holds any.
func (s State) fields(slot *Slot) []*Slot {
	if !slot.HasRecords() {
		return nil
	}
	return slot.parts[1 : 1+s.Len(slot)*len(slot.Fields)]
}

// An itemList is a list's belief with its items.
type itemList struct {
	head *Belief
	itemRoom
}

func (s State) list(slot *Slot) itemList { return itemList{s.beliefAt(slot.index), s.items(slot)} }

func (l itemList) all(yield func(int, item) bool) {
	for i := range l.head.count() {
		if !yield(i, l.at(i)) {
			return
		}
	}
}

func (l itemList) countOf(isExcluded bool) (n int) {
	for _, it := range l.all {
		if it.isExcluded == isExcluded {
			n++
		}
	}
	return n
}

// find returns the position of a value, or -1. Letter case doesn't count, or
// "no olives" would leave "Olives" in the order.
func (l itemList) find(v scalar) int {
	for i, it := range l.all {
		if isSameItem(it.value, v) {
			return i
		}
	}
	return -1
}

func isSameItem(a, b scalar) bool { return a.number == b.number && strings.EqualFold(a.text, b.text) }

func (l itemList) holds(v scalar) bool {
	i := l.find(v)
	return i >= 0 && !l.at(i).isExcluded
}

func (l itemList) add(it item) {
	l.set(l.head.count(), it)
	l.head.value.number++
}

func (l itemList) remove(i int) {
	last := l.head.count() - 1
	for ; i < last; i++ {
		l.set(i, l.at(i+1))
	}
	l.clearFrom(last)
	l.head.value.number--
}

// sumUp works out the list's belief from its items, which a turn has spoken of.
func (l itemList) sumUp(slot *Slot, turn uint32) {
	count := l.head.count()
	if count == 0 {
		*l.head = Belief{}
		return
	}
	head := Belief{value: scalar{number: int64(count)}, confidence: 1}
	head.bits = newBeliefBits(turn, slot.statusBits(Set)) | l.head.bits&settledBit
	if l.packed != nil {
		head.value.number |= packedBit
	}
	for _, it := range l.all {
		head.confidence = min(head.confidence, it.confidence)
	}
	*l.head = head
}

// setCount gives a list its number of records, as of some turn.
func (s State) setCount(list *Slot, count int, turn uint32) {
	head := s.beliefAt(list.index)
	*head = Belief{}
	if count > 0 {
		head.value.number, head.confidence = int64(count), 1
		head.bits = newBeliefBits(turn, list.statusBits(Set))
	}
}

func (s State) isEmptyRecord(fields []*Slot) bool {
	return !slices.ContainsFunc(fields, func(field *Slot) bool { return s.beliefAt(field.index).Status() != Unset })
}

// removeRecord moves the later records up, with what the bot has said about them.
func (s State) removeRecord(list *Slot, i int) {
	s.noteRemovedRecord(list, i)
	count := s.Len(list)
	for ; i < count; i++ {
		for _, field := range list.fieldsOf[i] {
			s.forget(field)
		}
		s.tidy()
		if i+1 < count {
			s.copyRecord(list.fieldsOf[i], list.fieldsOf[i+1])
		}
	}
	s.setCount(list, count-1, s.dialogue().turn)
}

func (s State) copyRecord(to, from []*Slot) {
	for i, field := range to {
		*s.beliefAt(field.index) = *s.beliefAt(from[i].index)
		s.items(field).copyFrom(s.items(from[i]))
		m := s.memoryAt(from[i].index)
		s.restoreTalk(field, m.flags, m.value, m.bits)
	}
}
