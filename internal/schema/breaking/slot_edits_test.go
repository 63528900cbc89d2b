package breaking_test

import (
	"slices"
	"strconv"
)

var (
	plainSlots = []draftSlot{{Type: "text"}, {Type: "int", Max: 5}, {Type: "enum", Values: []string{"1", "two"}}}
	richSlots  = []draftSlot{
		{Type: "text", MaxItems: 2},
		{Type: "int", MaxItems: 2, Max: 5},
		{Type: "enum", MaxItems: 2, Values: []string{"1", "two", "three"}},
		{Type: "int", Range: true, Max: 5},
		{Type: "text", Format: "digits", Pattern: "[1-3]"},
		{Type: "date", Min: "today"},
	}
)

// newSlot returns a slot or a field that has no fields.
func (e *editor) newSlot(siblings []*draftSlot) *draftSlot {
	slot := new(pick(e, plainSlots))
	if !e.isPlain {
		*slot = pick(e, slices.Concat(plainSlots, richSlots))
	}
	slot.Name, slot.draftNames = e.newName()
	slot.Floor = pick(e, []float32{0, 0, 0, 0.4})
	if i := slices.IndexFunc(siblings, (*draftSlot).isDate); i >= 0 && slot.isDate() {
		slot.After = siblings[i].Name
	}
	return slot
}

func (s *draftSlot) isDate() bool { return s.Type == "date" }

// takesOne reports whether the slot takes the value 1, which serves as a default and in conditions.
func (s *draftSlot) takesOne() bool { return s.Fields == nil && !s.Range && !s.isDate() }

func (e *editor) addField(list *draftSlot) { list.Fields = append(list.Fields, e.newSlot(list.Fields)) }

// addCondition gives an intent a new slot that is required while its first has the value 1.
func (e *editor) addCondition(s *draftService, in *draftIntent) {
	first := s.Slots[slices.IndexFunc(s.Slots, func(slot *draftSlot) bool { return slot.Name == in.Required[0] })]
	if first.takesOne() {
		name := e.addSlot(s).Name
		in.Optional[name], in.RequiredIf[name] = "dontcare", map[string]string{first.Name: "1"}
	}
}

func renameAfter(slots []*draftSlot, old, name string) {
	for _, slot := range slots {
		if slot.After == old {
			slot.After = name
		}
	}
}

// editSlot makes one change to a slot or a field.
func (e *editor) editSlot(slot *draftSlot, siblings []*draftSlot) {
	if slot.Fields != nil {
		e.editRecords(slot)
		return
	}
	edits := []func(){
		func() { slot.Threshold = 0.95 },
		func() { slot.MaxItems = e.Intn(4) },
		func() { slot.MaxItems *= 2 },
		func() {
			*slot = draftSlot{draftNames: slot.draftNames, Name: slot.Name, Type: "text", MaxItems: slot.MaxItems}
		},
	}
	pick(e, append(edits, map[string][]func(){
		"text": {
			func() { slot.Format = pick(e, []string{"", "digits", "email"}) },
			func() { slot.Pattern = pick(e, []string{"", "1"}) },
		},
		"int": {
			func() { slot.Max = 1 + e.Intn(10) },
			func() { slot.Range = !slot.Range },
			func() { slot.Type = "number" },
		},
		"enum": {
			func() { slot.Values = slices.Concat([]string{"v" + strconv.Itoa(len(slot.Values))}, slot.Values) },
			func() { slot.Values = slot.Values[:len(slot.Values)/2+1] },
		},
		"date": {
			func() { slot.Min = pick(e, []string{"", "today-7", "today+7", "2027-01-02"}) },
			func() { slot.After = pick(e, []string{"", pick(e, siblings).Name}) },
		},
	}[slot.Type]...))()
}

func (e *editor) editRecords(list *draftSlot) {
	field := pick(e, list.Fields)
	pick(e, []func(){
		func() { e.editSlot(field, list.Fields) },
		func() { e.editSlot(field, list.Fields) },
		func() { e.addField(list) },
		func() { list.Fields = list.Fields[:len(list.Fields)/2+1] },
		func() { list.MaxItems = 1 + e.Intn(6) },
		func() { list.Required = []string{field.Name} },
		func() { shuffle(e, list.Fields) },
		func() {
			old := field.Name
			field.Name = e.rename(&field.draftNames, old)
			renameIn(list.Required, old, field.Name)
			renameAfter(list.Fields, old, field.Name)
		},
	})()
}
