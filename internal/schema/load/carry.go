package load

import (
	"slices"

	"github.com/dstgen/dstgen/internal/schema/file"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/runtime"
)

// setCarryFrom checks each slot's carry_from, once all the slots have their types.
func (c *checker) setCarryFrom(schema *Schema) {
	keys := newDirectory("slot", "the schema")
	var slots []*Slot
	taken := map[*Slot]bool{} // It has the slots that an intent takes.
	for _, service := range schema.Services {
		firstOfService := len(slots)
		for _, slot := range service.Slots {
			keys.add(runtime.SlotKey(service.Name, slot.Name))
			slots = append(slots, slot)
		}
		for _, intent := range service.Intents {
			for _, name := range slices.Concat(intent.Required, intent.Optional) {
				if i, ok := keys.lookup(runtime.SlotKey(service.Name, name)); ok && i >= firstOfService {
					taken[slots[i]] = true
				}
			}
		}
	}
	for _, slot := range slots {
		sources := c.carryFrom[slot]
		if len(sources) > 0 && !taken[slot] {
			c.Add(sources[0].Pos,
				"no intent takes the slot %s, so nothing is ever carried to it: list it in one, or remove carry_from",
				spelling.Quote(slot.Name))
		}
		seen := map[int]bool{}
		for _, source := range sources {
			i, ok := c.find(keys, source)
			if !ok || seen[i] {
				continue
			}
			if c.canCarry(slot, slots[i], source) {
				slot.CarryFrom = append(slot.CarryFrom, keys.names[i])
				seen[i] = true
			}
		}
	}
}

// canCarry reports whether one slot's values may be carried to another, and adds a fault if not.
func (c *checker) canCarry(to, from *Slot, source file.Text) bool {
	switch {
	case to.MaxItems > 0 || from.MaxItems > 0:
		c.Add(source.Pos, "nothing is carried to or from a list: remove the link")
	case to.Range != from.Range:
		c.Add(source.Pos, "only one of %s and %s is a range: make both one, or remove the link",
			spelling.Quote(to.Name), spelling.Quote(source.Value))
	case !to.CanCopy(&from.Slot):
		c.Add(source.Pos,
			"the %s slot %s can't take the values of the %s slot %s: give them one type, or remove the link",
			to.Type, spelling.Quote(to.Name), from.Type, spelling.Quote(source.Value))
	case from.Sensitive && !to.Sensitive:
		c.Add(source.Pos, "%s is sensitive, and the link would show its values: mark %s sensitive too",
			spelling.Quote(source.Value), spelling.Quote(to.Name))
	default:
		return true
	}
	return false
}
