package load

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/schema/file"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// slot checks one slot. Defaults are those that the service's intents give it.
func (c *checker) slot(service string, from *file.Slot, defaults []string) *Slot {
	slot := &Slot{
		Source: Source{from.Name.Pos, from.GoName.Value},
		Slot:   runtime.Slot{Name: from.Name.Value, Description: from.Description.Value},
	}
	if from.Fields != nil {
		c.setRecords(service, slot, from)
		return slot
	}
	var err error
	slot.Type, slot.Reason, err = typeOfSlot(service, from, defaults)
	if err != nil {
		c.Add(from.Type.Pos, "%v", err)
		return slot // Whatever else is wrong depends on the type.
	}
	c.checkKeysApply(slot, from)
	c.storeKeys(&slot.Slot, file.Settings(from))

	// The remaining keys have rules of their own.
	if isBirthDate(slot) && !from.Prefer.Present() {
		slot.Options.Prefer = normalizers.Past
	}
	c.setUnit(slot, from.Unit)
	slot.Cues = c.cues(from.Cues, true)
	c.carryFrom[slot] = from.CarryFrom
	c.setList(slot, from)
	switch slot.Type {
	case runtime.TypeEnum:
		c.setEnumValues(slot, from)
	case runtime.TypeText:
		c.setKnownValues(slot, from)
		c.setPattern(slot, from.Pattern)
	case runtime.TypeMoney:
		c.setCurrency(slot, from.Currency)
	}
	if slot.Type.Ordered() {
		c.setBounds(slot, from)
	}
	return slot
}

// typeOfSlot returns the type that the slot declares, or else infers one.
func typeOfSlot(service string, from *file.Slot, defaults []string) (typ runtime.Type, reason string, err error) {
	if !from.Type.Present() {
		typ, reason = infer(service, from, defaults)
		return typ, reason, nil
	}
	if err := typ.UnmarshalText([]byte(from.Type.Value)); err != nil {
		return runtime.TypeText, "its type is unknown", err
	}
	return typ, Declared, nil
}

func isBirthDate(slot *Slot) bool {
	return slot.Type == runtime.TypeDate && slices.ContainsFunc(spelling.Words(slot.Name), isAboutBirth)
}

func isAboutBirth(word string) bool {
	return slices.Contains([]string{"birth", "birthdate", "dob", "born"}, strings.ToLower(word))
}

func (c *checker) setUnit(slot *Slot, unit file.Text) {
	if !unit.Present() {
		return
	}
	var err error
	slot.Options.Unit, err = normalizers.Durations.Parse("1 "+unit.Value, normalizers.Options{})
	if err != nil || unit.Value == "" {
		c.Add(unit.Pos, "the unit is %s: make it seconds, minutes, hours, days or weeks", spelling.Quote(unit.Value))
	}
}

func (c *checker) setCurrency(slot *Slot, code file.Text) {
	if !code.Present() {
		return
	}
	if normalizers.NewMoney(0, 0, strings.ToUpper(code.Value)).Currency() == "" {
		c.Add(code.Pos, "the currency is %s: make it an ISO 4217 code, such as USD", spelling.Quote(code.Value))
		return
	}
	slot.Currency = strings.ToUpper(code.Value)
}
