package llm

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/dstgen/dstgen/runtime"
)

// A place is what a key names: a slot, a record's field, or a whole record.
type place struct {
	slot   *runtime.Slot
	record int // For a whole record, slot is its list and this is its index. Otherwise it is noRecord.
}

const noRecord = -1

var recordKey = regexp.MustCompile(`^(.+?)\[([1-9][0-9]{0,8})\](?:\.(.+))?$`)

func findPlace(schema *runtime.Schema, key string) (place, error) {
	slot, err := lookUp(key, schema.Slot, schema.Slots())
	parts := recordKey.FindStringSubmatch(key)
	switch {
	case err == nil && parts == nil && isOfNoRecord(slot):
		list, _ := slot.Place()
		return place{}, fmt.Errorf("%w: %s needs the number of a record, as in %s[1].%s",
			runtime.ErrUnknownSlot, slot, list, slot.Name)
	case err == nil || parts == nil:
		return place{slot, noRecord}, err
	}
	list, listErr := lookUp(parts[1], schema.Slot, schema.Slots())
	if listErr != nil || !list.HasRecords() {
		return place{}, err
	}
	number, _ := strconv.Atoi(parts[2]) // The pattern has checked it.
	if parts[3] == "" {
		return place{list, number - 1}, nil
	}
	fields := list.Record(number - 1)
	i := slices.IndexFunc(fields, func(field *runtime.Slot) bool { return strings.EqualFold(field.Name, parts[3]) })
	if i < 0 {
		return place{}, err
	}
	return place{fields[i], noRecord}, nil
}

// isOfNoRecord reports whether a slot is the field of a record that its list has no room for.
func isOfNoRecord(slot *runtime.Slot) bool {
	list, record := slot.Place()
	return list != nil && record == noRecord
}

// whole returns the list of records that a slot is a field of, or else the slot.
func whole(slot *runtime.Slot) *runtime.Slot {
	if list, _ := slot.Place(); list != nil {
		return list
	}
	return slot
}
