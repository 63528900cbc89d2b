package endtoend

const (
	mostItems  = 5
	mostFields = 3
)

// shapedSlot is like slot, and may add a format, a rule, or the keys of a list or a range.
func (r inventor) shapedSlot(siblings []object) (slot object, value string) {
	slot, value = r.slot()
	slot["sensitive"] = r.oneTimeIn(5)
	switch typ := slot["type"]; {
	case typ == "bool" || r.oneTimeIn(3):
	case r.oneTimeIn(3):
		slot["max_items"] = 1 + r.IntN(mostItems)
	case typ != nil && r.oneTimeIn(2):
		slot["range"], value = true, r.oneOf(value+"..", ".."+value, value+".."+value)
	case typ == nil && slot["possible_values"] == nil:
		slot["format"], slot["pattern"], value = "digits", r.oneOf(`\d+`, "[^`\"]*|\\*/"), "0042"
	case typ != nil:
		slot["type"], slot["min"], value = "date", r.oneOf("today", "today-7"), "2028-02-29"
		for _, earlier := range siblings {
			if earlier["min"] != nil {
				slot["after"] = earlier["name"]
			}
		}
	}
	return slot, value
}

func (r inventor) records() object {
	fields, required := []object{}, []any{}
	for range 1 + r.IntN(mostFields) {
		field, _ := r.shapedSlot(fields)
		fields = append(fields, field)
		if r.oneTimeIn(2) {
			required = append(required, field["name"])
		}
	}
	return object{
		"name":            r.name(),
		"max_items":       1 + r.IntN(mostItems),
		"sensitive":       r.oneTimeIn(5),
		"fields":          fields,
		"required_fields": required,
	}
}
