package lexical

import (
	"slices"
	"strconv"

	"github.com/dstgen/dstgen/runtime"
)

// fillRecord gives one record the values of a group.
func (t *turn) fillRecord(g *group, list *slot, record int) {
	sureness := float32(sure)
	if g.isInDoubt {
		sureness = doubtful
	}
	if g.number > 0 && list.count != nil {
		count := list.count.of(record)
		if m := count.Read(strconv.Itoa(g.number), t.Options); m.Err != nil {
			t.reject(count, m.Err)
		} else {
			t.edit(g.span, count.Inform(m.Value, sureness))
		}
	}
	for _, i := range g.items {
		t.fillField(g, i, list, record, sureness)
	}
}

func (t *turn) fillField(g *group, i int, list *slot, record int, sureness float32) {
	p := t.pieces[i]
	if len(p.values) == 0 { // "no toppings"
		for _, field := range filter(p.names, func(s *slot) bool { return s.list == list }) {
			t.edit(p.span, field.of(record).Remove(likely))
			t.take(p.denial.span)
		}
		return
	}
	v, isSure := t.fieldOf(i, list)
	if v.slot == nil {
		t.refuse(list.Slot, errOrder)
		return
	}
	if lead := t.leadOf(i); slices.Contains(lead.leads, v.slot) {
		t.take(lead.span)
	} else if p.denial != nil {
		v = t.holderOf(&p, v, record)
	}
	if p.denial != nil && slices.Contains(p.denial.leads, v.slot) { // The field's own cue is "without _".
		p.denial = nil
	}
	if !isSure || p.isInDoubt || p.rival != nil && g.head == noHead {
		sureness = doubtful
	}
	if target := v.slot.of(record); v.slot.IsList() {
		t.editList(&p, v.slot, target, v.Value, sureness)
	} else {
		t.setField(&p, target, v.Value, sureness)
	}
}

// holderOf returns the field that has a denied value, since "no cheese" also takes off the extra cheese.
func (t *turn) holderOf(p *piece, v value, record int) value {
	for _, other := range slices.Concat([]value{v}, p.values) {
		if other.slot.list == v.slot.list && !other.slot.isAvoided && t.hasValue(other.slot.of(record), other.Value) {
			return other
		}
	}
	return v
}

// setField gives a value to a field that holds just one.
func (t *turn) setField(p *piece, field *runtime.Slot, v runtime.Value, sureness float32) {
	isOther := func(h runtime.Hypothesis) bool {
		said, _ := h.Value()
		return h.Slot() == field && h.Kind() == runtime.UserInform && said.Text() != v.Text()
	}
	h := field.Inform(v, sureness)
	switch {
	case p.denial != nil && field.Type == runtime.TypeBool:
		opposite, _ := field.Decode(strconv.FormatBool(v.Text() != "true"))
		h = field.Inform(opposite, sureness)
	case p.denial != nil:
		h = field.Deny(v, sureness)
	case p.isChoice, t.anyFound(isOther) && !p.replaces:
		t.withdraw(field)
		t.refuse(field, errChoice)
		return
	case t.anyFound(isOther):
		t.withdraw(field)
	}
	if p.isGuess {
		h = h.AsGuess()
	}
	t.edit(p.span, h)
}
