package corpus

import (
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/runtime"
)

// A slotText is a text about one slot, or about any if the slot is nil.
type slotText struct {
	slot *runtime.Slot
	text string
}

// meanings has the canonical text that each spelling was last mentioned with.
type meanings struct{ exact, folded map[slotText]string }

func newMeanings() meanings { return meanings{map[slotText]string{}, map[slotText]string{}} }

func (ms meanings) add(m Mention) {
	folded := spelling.Fold(m.Spelling)
	for _, slot := range []*runtime.Slot{m.Slot, nil} {
		ms.exact[slotText{slot, m.Spelling}] = m.Canonical
		ms.folded[slotText{slot, folded}] = m.Canonical
	}
}

// find prefers the exact spelling to a folded one, and then the slot's own mention to another's.
func (ms meanings) find(slot *runtime.Slot, text string) (canonical string, ok bool) {
	if canonical, ok := ownOrAny(ms.exact, slot, text); ok {
		return canonical, true
	}
	return ownOrAny(ms.folded, slot, spelling.Fold(text))
}

// ownOrAny looks a text up for a slot, and failing that for any slot.
func ownOrAny[T any](index map[slotText]T, slot *runtime.Slot, text string) (T, bool) {
	found, ok := index[slotText{slot, text}]
	if !ok {
		found, ok = index[slotText{nil, text}]
	}
	return found, ok
}
