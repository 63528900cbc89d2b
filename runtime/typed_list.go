package runtime

import (
	"fmt"
	"iter"
	"log/slog"
	"slices"
	"strings"
)

// A ListValue is what a list holds, as an intent's arguments have it.
type ListValue[T any] struct {
	Values   []T // The user wants these, in the order first said.
	Excluded []T // The user said not to have these.
}

// List is a list slot of a generated state. Room is an array with the room for its items.
type List[T Basic, Room any] struct {
	Belief
	room Room
}

func (f *List[T, Room]) list() itemList { return listIn(&f.Belief, &f.room) }

// Get returns copies of the values and the exclusions.
func (f List[T, Room]) Get() ListValue[T] { return listValueOf(f.list(), codecOf[T]()) }

// All yields each value that isn't excluded with its confidence, and allocates nothing.
func (f List[T, Room]) All() iter.Seq2[T, float32] {
	return func(yield func(T, float32) bool) { yieldValues(f.list(), codecOf[T](), yield) }
}

// Len returns the number of values that aren't excluded.
func (f List[T, Room]) Len() int { return f.list().countOf(false) }

// Contains reports whether the user wants v.
func (f List[T, Room]) Contains(v T) bool { return f.list().holds(codecOf[T]().encode(&anySlot, v)) }

// String is like [Entry.String].
func (f List[T, Room]) String() string { return showList(f.list(), codecOf[T]()) }

// LogValue implements [slog.LogValuer].
func (f List[T, Room]) LogValue() slog.Value { return slog.StringValue(f.String()) }

// EnumList is like [List], for the values of an enum.
type EnumList[E Enumeration, Room any] struct {
	Belief
	room Room
}

func (f *EnumList[E, Room]) list() itemList { return listIn(&f.Belief, &f.room) }

// Get returns copies of the values and the exclusions.
func (f EnumList[E, Room]) Get() ListValue[E] { return listValueOf(f.list(), enumCodec[E]{}) }

// All yields each value that isn't excluded with its confidence, and allocates nothing.
func (f EnumList[E, Room]) All() iter.Seq2[E, float32] {
	return func(yield func(E, float32) bool) { yieldValues(f.list(), enumCodec[E]{}, yield) }
}

// Len returns the number of values that aren't excluded.
func (f EnumList[E, Room]) Len() int { return f.list().countOf(false) }

// Contains reports whether the user wants v.
func (f EnumList[E, Room]) Contains(v E) bool {
	return f.list().holds(enumCodec[E]{}.encode(&anySlot, v))
}

// String is like [Entry.String].
func (f EnumList[E, Room]) String() string { return showList(f.list(), enumCodec[E]{}) }

// LogValue implements [slog.LogValuer].
func (f EnumList[E, Room]) LogValue() slog.Value { return slog.StringValue(f.String()) }

func listIn[Room any](head *Belief, room *Room) itemList {
	switch {
	case head.count() == 0:
		return itemList{head: head}
	case head.value.number&packedBit != 0:
		return itemList{head, itemRoom{packed: elementsOf[packedItem](room)}}
	default:
		return itemList{head, itemRoom{loose: elementsOf[Belief](room)}}
	}
}

func listValueOf[T any](l itemList, c codec[T]) (v ListValue[T]) {
	for _, it := range l.all {
		if it.isExcluded {
			v.Excluded = append(v.Excluded, c.decode(it.value))
		} else {
			v.Values = append(v.Values, c.decode(it.value))
		}
	}
	return v
}

func yieldValues[T any](l itemList, c codec[T], yield func(T, float32) bool) {
	for _, it := range l.all {
		if !it.isExcluded && !yield(c.decode(it.value), it.confidence) {
			return
		}
	}
}

// anySlot has no currency to give an amount that lacks one.
var anySlot Slot

func showList[T any](l itemList, c codec[T]) string {
	if text := l.head.placeholder(); text != "" {
		return text
	}
	var texts []string
	for _, it := range l.all {
		texts = append(texts, itemText(c.text(c.decode(it.value)), it.isExcluded))
	}
	return strings.Join(texts, ", ")
}

// Records is a list of records of a generated state. R is a struct with the
// fields of one record, and Room is an array of them.
type Records[R, Room any] struct {
	Belief
	room Room
}

// All returns the records. They are part of the state, not copies, so an update may change or move them.
func (f *Records[R, Room]) All() []R {
	if f.count() == 0 {
		return nil
	}
	return slices.Clip(elementsOf[R](&f.room)[:f.count()])
}

// Len returns the number of records, which is also the index of the next.
func (f *Records[R, Room]) Len() int { return f.count() }

// String describes each record's fields, as their String methods do.
func (f Records[R, Room]) String() string {
	if f.count() == 0 {
		return f.placeholder()
	}
	return fmt.Sprintf("%+v", f.All())
}

// LogValue implements [slog.LogValuer].
func (f Records[R, Room]) LogValue() slog.Value { return slog.StringValue(f.String()) }
