package corpus

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/text/jsonl"
)

// An object keeps the keys that a reader doesn't know. Its methods find a key
// in any letter case, as the readers do.
type object map[string]json.RawMessage

// remove deletes a key, and returns its value or nil.
func (o object) remove(key string) (value json.RawMessage) {
	for _, name := range slices.Sorted(maps.Keys(o)) {
		if strings.EqualFold(name, key) {
			value = o[name]
			delete(o, name)
		}
	}
	return value
}

func (o object) set(key string, value json.RawMessage) {
	o.remove(key)
	o[key] = value
}

// text returns the string under a key, or "".
func (o object) text(key string) (text string) {
	_ = json.Unmarshal(maps.Clone(o).remove(key), &text)
	return text
}

// edit changes each object of the list under a key.
func (o object) edit(key string, change func(int, object)) {
	value := o.remove(key)
	if value == nil {
		return
	}
	var list []object
	_ = json.Unmarshal(value, &list) // The reader has checked its shape.
	for i, item := range list {
		if item != nil {
			change(i, item)
		}
	}
	o[key] = marshal(list)
}

func marshal(v any) json.RawMessage {
	var b bytes.Buffer
	_ = jsonl.NewEncoder(&b).Encode(v) // Strings, lists and maps always encode.
	return bytes.TrimSpace(b.Bytes())
}
