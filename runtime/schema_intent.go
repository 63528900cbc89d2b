package runtime

import "slices"

// An Intent is something that a user can ask a service to do. It refers to the
// slots of its service by name. Its methods work once it is part of a [Schema].
type Intent struct {
	Name          string
	Description   string
	Transactional bool // A transaction changes something, and any other intent searches.
	Required      []string
	Optional      []string
	Defaults      map[string]string // An optional slot may have a default, in canonical text.
	Results       []string

	// Cues are words that ask for the intent, for the lexical front end.
	Cues []string

	// SkipConfirm lets the next step call a transaction without reading it back.
	SkipConfirm bool

	// KeepSlots leaves the service's slots in the live state when the
	// transaction succeeds, instead of archiving them.
	KeepSlots bool

	// FormerNames are the names that the intent may have in stored state.
	FormerNames []string

	service  *Service
	key      string
	index    uint16
	slots    []*Slot // The required slots come first, and then the optional.
	defaults map[*Slot]Value
}

// Key returns the name that identifies the intent in its schema: service-intent.
func (in *Intent) Key() string { return in.key }

// String returns the intent's key.
func (in *Intent) String() string { return in.key }

// Service returns the service that the intent belongs to.
func (in *Intent) Service() *Service { return in.service }

// Slots returns the slots that the intent takes: the required, then the optional.
func (in *Intent) Slots() []*Slot { return slices.Clip(in.slots) }

// RequiredSlots returns the slots that must be set before the call.
func (in *Intent) RequiredSlots() []*Slot { return slices.Clip(in.slots[:len(in.Required)]) }

// Default returns the value that the call gets for an optional slot without one.
func (in *Intent) Default(slot *Slot) (v Value, ok bool) {
	v, ok = in.defaults[slot]
	return v, ok
}

// needsYes reports whether the intent is read back before it is called.
func (in *Intent) needsYes() bool { return in.Transactional && !in.SkipConfirm }

// archives reports whether a successful call ends the intent and archives its service's slots.
func (in *Intent) archives() bool { return in.Transactional && !in.KeepSlots }

func (in *Intent) takes(slot *Slot) bool { return slices.Contains(in.slots, slot) }

// compile resolves the intent's names. It notes in taken whether any intent
// takes each slot that it names.
func (in *Intent) compile(schema *Schema, taken map[*Slot]bool) error {
	in.defaults = map[*Slot]Value{}
	for i, name := range slices.Concat(in.Required, in.Optional, in.Results) {
		slot, err := schema.Slot(SlotKey(in.service.Name, name))
		if err != nil {
			return err
		}
		isArgument := i < len(in.Required)+len(in.Optional)
		taken[slot] = taken[slot] || isArgument
		if !isArgument {
			continue
		}
		in.slots = append(in.slots, slot)
		if text, ok := in.Defaults[name]; ok {
			in.defaults[slot], err = slot.Decode(text)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
