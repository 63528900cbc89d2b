package runtime

import (
	"math"
	"slices"

	"github.com/dstgen/dstgen/internal/schema/listroom"
)

// An item is one value of a list.
type item struct {
	value      scalar
	confidence float32
	isExcluded bool
}

// PackedItems is for generated code only. It is the room of several items of an enum's list.
type PackedItems [listroom.PackedPerCell]packedItem

// A packedItem keeps the lists of a large order within a few KiB.
type packedItem struct {
	value uint8
	rest  uint8 // It has the confidence in hundredths, and packedExcludedBit.
}

const (
	packedExcludedBit = 1 << 7
	hundred           = 100
)

// packsItems reports whether a list's items are packed. Others take a cell each.
func (s *Slot) packsItems() bool { return listroom.IsPacked(s.enumSize()) }

// itemCells returns how many cells a slot's items take.
func (s *Slot) itemCells() int {
	if !s.IsList() {
		return 0
	}
	return listroom.Cells(s.MaxItems, s.enumSize())
}

func (s *Slot) enumSize() int {
	if s.Type != TypeEnum {
		return 0
	}
	return len(s.Values)
}

// inHundredths rounds a confidence down to what an item keeps.
func inHundredths(confidence float32) uint8 {
	n := uint8(math.Round(float64(confidence) * hundred))
	if float32(n)/hundred > confidence {
		n--
	}
	return n
}

// An itemRoom is the memory of a list's items, which is one of two sorts. Those in
// use come first, in the order first said, and the rest is zero.
type itemRoom struct {
	packed []packedItem
	loose  []Belief
}

// looseExcludedBit takes a bit that no item otherwise needs.
const looseExcludedBit = settledBit

func (room itemRoom) at(i int) item {
	if room.packed == nil {
		b := &room.loose[i]
		return item{b.value, b.confidence, b.bits&looseExcludedBit != 0}
	}
	p := room.packed[i]
	confidence := float32(p.rest&^packedExcludedBit) / hundred
	return item{scalar{number: int64(p.value)}, confidence, p.rest&packedExcludedBit != 0}
}

func (room itemRoom) set(i int, it item) {
	hundredths := inHundredths(it.confidence)
	if room.packed == nil {
		room.loose[i] = Belief{value: it.value, confidence: float32(hundredths) / hundred}
		if it.isExcluded {
			room.loose[i].bits = looseExcludedBit
		}
		return
	}
	room.packed[i] = packedItem{uint8(it.value.number), hundredths}
	if it.isExcluded {
		room.packed[i].rest |= packedExcludedBit
	}
}

func (room itemRoom) clearFrom(i int) {
	if room.packed == nil {
		clear(room.loose[i:])
	} else {
		clear(room.packed[i:])
	}
}

func (room itemRoom) copyFrom(other itemRoom) {
	copy(room.packed, other.packed)
	copy(room.loose, other.loose)
}

func (room itemRoom) equal(other itemRoom) bool {
	return slices.Equal(room.packed, other.packed) && slices.Equal(room.loose, other.loose)
}
