package load

import (
	"fmt"

	"github.com/dstgen/dstgen/internal/schema/sequence"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/runtime"
)

// maxFieldKeys bounds the runtime's index. A field of each record has a key for each name of it, its list and its service.
const maxFieldKeys = 1_000_000

// hasRoom reports whether the schema's lists are small enough, and adds a fault at the first that isn't.
func (c *checker) hasRoom(schema *Schema) bool {
	var cells int
	var keys float64 // The product could overflow an integer.
	for _, service := range schema.Services {
		for _, slot := range service.Slots {
			cells += slot.Cells() * (1 + sequence.Rooms(service.Resume, len(service.Intents)))
			for _, field := range slot.Fields {
				keys += float64(slot.MaxItems) * names(service.FormerNames) * names(slot.FormerNames) * names(field.FormerNames)
			}
			switch name := slot.Name; {
			case cells > MaxSlots:
				c.Add(slot.Pos, "with %s, the schema's lists need more room than %d slots take: lower max_items, or split the schema",
					spelling.Quote(name), MaxSlots)
				return false
			case keys > maxFieldKeys:
				c.Add(slot.Pos, "with %s, the fields of records have more than %d current and former keys: remove former names",
					spelling.Quote(name), maxFieldKeys)
				return false
			}
		}
	}
	return true
}

// names counts the current name and the former ones.
func names(former []string) float64 { return float64(1 + len(former)) }

// declareRecords takes the keys of each record's fields, such as "shop-pizzas[2].size", which nothing else may have.
func (c *checker) declareRecords(schema *Schema) {
	for _, service := range schema.Services {
		for _, list := range service.Slots {
			for _, field := range list.Fields {
				c.declareInEachRecord(runtime.SlotKey(service.Name, list.Name), list.MaxItems, field)
			}
		}
	}
}

func (c *checker) declareInEachRecord(listKey string, records int, field *Slot) {
	for i := range records {
		key := fmt.Sprintf("%s[%d].%s", listKey, i+1, field.Name)
		if other, taken := c.slotKeys[key]; taken {
			c.Add(other, "%s is also the key of the field at %s: rename one", spelling.Quote(key), field.Pos)
			return
		}
		c.slotKeys[key] = field.Pos
	}
}
