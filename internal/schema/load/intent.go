package load

import (
	"errors"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/schema/file"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

const maxConditions = 256

// arguments checks intents against the slots of their service.
type arguments struct {
	*checker
	names   *directory
	slots   []*Slot                 // They are in the order of names, with nil for one that was dropped.
	readers map[*Slot]*runtime.Slot // It keeps the standalone copy of each slot that has a default.
}

// isDefault reports whether an optional slot's entry gives it a default.
// SGD writes "dontcare" for none.
func isDefault(entry file.Text) bool {
	return entry.Value != "" && !strings.EqualFold(entry.Value, "dontcare")
}

func (a *arguments) intent(from *file.Intent) *Intent {
	intent := &Intent{Source: Source{from.Name.Pos, from.GoName.Value}}
	intent.Name = from.Name.Value
	a.storeKeys(&intent.Intent, file.Settings(from))

	// The remaining keys have rules of their own.
	intent.SkipConfirm = from.Confirm.Present && !from.Confirm.Value
	a.needs[intent] = from.Needs
	a.setOnSuccess(intent, from.OnSuccess)
	taken := map[*Slot]bool{}
	intent.Required = a.slotNames(from.Required, taken)
	intent.Results = a.slotNames(from.Results, map[*Slot]bool{})
	for _, entry := range from.Optional {
		slot := a.slot(entry.Key)
		if slot == nil {
			continue
		}
		if taken[slot] {
			a.Add(entry.Key.Pos, "the intent already takes the slot %s: list it once, as required or optional",
				spelling.Quote(slot.Name))
			continue
		}
		taken[slot] = true
		intent.Optional = append(intent.Optional, slot.Name)
		if isDefault(entry.Value) {
			a.setDefault(intent, slot, entry.Value)
		}
	}
	conditions := 0
	for _, entry := range from.RequiredIf {
		conditions += max(1, len(entry.Value))
		if conditions > maxConditions {
			a.Add(entry.Key.Pos, "an intent has at most %d conditions in required_if: remove some, or split it", maxConditions)
			break
		}
		a.setRequiredIf(intent, taken, entry)
	}
	return intent
}

// setRequiredIf reads one entry of required_if. Taken has the intent's slots.
func (a *arguments) setRequiredIf(intent *Intent, taken map[*Slot]bool, entry file.Entry[file.Map[file.Text]]) {
	slot := a.slot(entry.Key)
	if slot == nil {
		return
	}
	name := spelling.Quote(slot.Name)
	_, hasDefault := intent.Defaults[slot.Name]
	switch {
	case !slices.Contains(intent.Optional, slot.Name):
		a.Add(entry.Key.Pos, "required_if needs an optional slot: list %s under optional_slots alone, with dontcare", name)
	case hasDefault:
		a.Add(entry.Key.Pos, "%s has a default, so it is never missing: make the default dontcare, or remove the condition", name)
	case len(entry.Value) == 0:
		a.Add(entry.Key.Pos, "required_if gives %s no condition: write one as {other_slot: value}", name)
	}
	conditions := map[string]string{}
	for _, condition := range entry.Value {
		switch other := a.slot(condition.Key); {
		case other == nil:
		case other == slot || other.HasRecords() || !taken[other]:
			a.Add(condition.Key.Pos, "%s can't depend on %s: name another slot that the intent takes, and no list of records",
				name, spelling.Quote(other.Name))
		case conditions[other.Name] != "":
			a.Add(condition.Key.Pos, "%s already has a condition on %s: remove one", name, spelling.Quote(other.Name))
		case condition.Value.Value == "":
			a.Add(condition.Key.Pos, "the condition on %s has no value: give one", spelling.Quote(other.Name))
		default:
			conditions[other.Name], _ = a.literal("the condition on", other, condition.Value)
		}
	}
	if intent.RequiredIf == nil {
		intent.RequiredIf = map[string]map[string]string{}
	}
	intent.RequiredIf[slot.Name] = conditions
}

func (c *checker) setOnSuccess(intent *Intent, text file.Text) {
	intent.KeepSlots = strings.EqualFold(text.Value, "keep")
	switch {
	case !text.Present():
	case !intent.KeepSlots && !strings.EqualFold(text.Value, "archive"):
		c.Add(text.Pos, "on_success is %s: make it archive or keep", spelling.Quote(text.Value))
	case !intent.Transactional:
		c.Add(text.Pos, "on_success needs a transaction, but %s is a search: set is_transactional, or remove the key",
			spelling.Quote(intent.Name))
	}
}

func (a *arguments) slot(name file.Text) *Slot {
	if i, ok := a.find(a.names, name); ok {
		return a.slots[i]
	}
	return nil
}

// slotNames returns the names of the listed slots that aren't yet taken, and takes them.
func (a *arguments) slotNames(list []file.Text, taken map[*Slot]bool) []string {
	var names []string
	for _, name := range list {
		if slot := a.slot(name); slot != nil && !taken[slot] {
			names = append(names, slot.Name)
			taken[slot] = true
		}
	}
	return names
}

// literal returns the canonical text of a value that an intent gives a slot.
func (a *arguments) literal(what string, slot *Slot, text file.Text) (canonical string, ok bool) {
	reader, ok := a.readers[slot]
	if !ok {
		reader = standalone(slot.Slot)
		a.readers[slot] = reader
	}
	if reader == nil {
		return "", false // The slot's own fault is reported.
	}
	canonical, err := readLiteral(reader, text.Value)
	if err != nil {
		a.Add(text.Pos, "%s %s doesn't fit its %s slot: %v", what, spelling.Quote(slot.Name), slot.Type, err)
	}
	return canonical, err == nil
}

func (a *arguments) setDefault(intent *Intent, slot *Slot, text file.Text) {
	if slot.MaxItems > 0 {
		a.Add(text.Pos, "the list %s can't have a default: write dontcare", spelling.Quote(slot.Name))
		return
	}
	canonical, ok := a.literal("the default of", slot, text)
	if !ok {
		return
	}
	if intent.Defaults == nil {
		intent.Defaults = map[string]string{}
	}
	intent.Defaults[slot.Name] = canonical
}

// standalone returns a working copy of a slot, or nil if the slot is faulty.
func standalone(slot runtime.Slot) *runtime.Slot {
	slot.CarryFrom, slot.After = nil, ""
	if _, err := runtime.NewSchema(&runtime.Service{Slots: []*runtime.Slot{&slot}}); err != nil {
		return nil
	}
	return &slot
}

// readLiteral returns the canonical text of a value that a schema gives.
func readLiteral(slot *runtime.Slot, text string) (string, error) {
	value, err := slot.Decode(text)
	if err != nil && slot.Type == runtime.TypeEnum {
		// Only letter case and spacing may differ: a typo in a schema is a fault.
		for m := range slot.Find(text, normalizers.Options{}) {
			if m.Err == nil && strings.TrimSpace(text) == text[m.Start:m.End] {
				return m.Value.Text(), nil
			}
		}
	}
	return value.Text(), errors.Unwrap(err) // Unwrapping drops the slot's key, which adds nothing here.
}
