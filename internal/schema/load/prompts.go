package load

import (
	"reflect"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/schema/file"
	"github.com/dstgen/dstgen/internal/schema/prompt"
	"github.com/dstgen/dstgen/internal/text/spelling"
)

// setSlotPrompts reads the prompts of a slot and of its fields, and their other languages, which have prompts too.
func (c *checker) setSlotPrompts(slot *Slot, from *file.Slot, slots *directory) {
	c.setPrompts(&slot.Prompts, from.Prompts, slots, nil)
	slot.Languages = c.slotLanguages(slot, &from.SlotOptions, slots, nil)
	ofRecord := []string{prompt.RecordName}
	for _, field := range slot.Fields {
		ofRecord = append(ofRecord, field.Name)
	}
	for _, field := range slot.Fields {
		at := slices.IndexFunc(from.Fields, func(f file.Field) bool { return f.Name.Value == field.Name })
		c.setPrompts(&field.Prompts, from.Fields[at].Prompts, slots, ofRecord)
		field.Languages = c.slotLanguages(field, &from.Fields[at].SlotOptions, slots, ofRecord)
	}
}

// setPrompts fills in target, which points to one of the runtime's structs of prompts. A prompt may name the
// service's slots, and the other names that are given.
func (c *checker) setPrompts(target any, prompts file.Map[file.Text], slots *directory, otherNames []string) {
	if len(prompts) == 0 {
		return
	}
	fields := reflect.ValueOf(target).Elem()
	var keys []string
	for field := range fields.Type().Fields() {
		keys = append(keys, strings.ToLower(strings.Join(spelling.Words(field.Name), "_")))
	}
	for _, entry := range prompts {
		at := slices.Index(keys, strings.ToLower(entry.Key.Value))
		if at < 0 {
			c.Add(entry.Key.Pos, "there is no prompt %s here: %s", spelling.Quote(entry.Key.Value), spelling.Advice(entry.Key.Value, keys))
			continue
		}
		c.checkPrompt(entry.Value, slots, otherNames)
		fields.Field(at).SetString(strings.TrimSpace(entry.Value.Value))
	}
}

func (c *checker) checkPrompt(text file.Text, slots *directory, otherNames []string) {
	parsed, err := prompt.Parse(text.Value)
	if err != nil {
		c.Add(text.Pos, "in the prompt %s, %v", spelling.Quote(text.Value), err)
	}
	for name := range parsed.Names() {
		if !slices.Contains(otherNames, name) {
			c.find(slots, file.Text{Value: name, Pos: text.Pos})
		}
	}
}
