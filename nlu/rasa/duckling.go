package rasa

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// dimensions has the types of slot that each kind of Duckling's entities can fill.
var dimensions = map[string][]runtime.Type{
	"time":            {runtime.TypeDate, runtime.TypeTime},
	"number":          {runtime.TypeInt, runtime.TypeNumber},
	"amount-of-money": {runtime.TypeMoney},
	"duration":        {runtime.TypeDuration},
}

// info is Duckling's own account of a value.
type info struct {
	Type, Grain, Unit string
	From, To          struct{ Grain string }
	Values            []struct{ Value string } // the next few readings of a time
	Normalized        struct{ Value float64 }  // a duration, in seconds
}

func (e *entity) info() (i info) {
	_ = json.Unmarshal(e.Info, &i) // what is missing gives a value that the slot rejects
	return i
}

// readDuckling places an entity by its type, since its name says nothing more.
func (t *turn) readDuckling(e *entity) (mentions []mention) {
	_, isMapped := t.override(e)
	groups := [][]runtime.Type{dimensions[e.Entity]}
	if e.Entity == "time" && !isMapped {
		groups = t.parts(e)
	}
	for _, types := range groups {
		byType := types != nil && !isMapped
		slots := t.named(e)
		if byType {
			if slots = t.typed(types); slots == nil {
				slots = t.listing(e)
			}
		}
		slot := t.place(e, slots)
		if slot == nil {
			continue
		}
		v, err := t.resolved(e, slot)
		if err != nil {
			t.reject(slot, err)
			continue
		}
		confidence := e.confidence()
		if byType && e.Entity == "number" && !t.isPending(slot) { // it may count anything
			confidence = min(0.5, 0.9*t.in.State.ConfirmThreshold(slot))
		}
		mentions = append(mentions, mention{slot, v, confidence, e.isNegated()})
	}
	return mentions
}

// typed returns the slots of these types that a user can fill in a service in play.
func (t *turn) typed(types []runtime.Type) (slots []*runtime.Slot) {
	services := t.schema.Services()
	for _, service := range best(services, t.nearness) {
		if len(services) > 1 && t.nearness(service) == 0 {
			break
		}
		for _, slot := range service.Slots {
			takes := func(in *runtime.Intent) bool { return slices.Contains(in.Slots(), slot) }
			if slices.Contains(types, slot.Type) &&
				(len(service.Intents) == 0 || slices.ContainsFunc(service.Intents, takes) || t.isPending(slot)) {
				slots = append(slots, slot)
			}
		}
	}
	return slots
}

// listing returns the enums in play that have an entity's words, such as "Friday".
func (t *turn) listing(e *entity) []*runtime.Slot {
	return slices.DeleteFunc(t.typed([]runtime.Type{runtime.TypeEnum}), func(slot *runtime.Slot) bool {
		_, err := slot.Parse(e.Text, t.in.Options)
		return err != nil
	})
}

// resolved reads an entity's words with the normalizers, which have the user's
// clock and conventions. For words that they don't know, it takes Duckling's value.
func (t *turn) resolved(e *entity, slot *runtime.Slot) (runtime.Value, error) {
	words := e.Text
	if date, clock, ok := split(words, t.in.Options); ok && slot.Type == runtime.TypeDate {
		words = date
	} else if ok && slot.Type == runtime.TypeTime {
		words = clock
	}
	v, err := slot.Parse(words, t.in.Options)
	if err == nil || isAmbiguous(err) {
		return v, err
	}
	text, _ := e.words()
	i := e.info()
	switch {
	case i.Type == "interval":
		return v, fmt.Errorf("%s: %w: it is a range", slot, runtime.ErrValue)
	case e.Entity == "time":
		return decodeTime(slot, text, i, err)
	case e.Entity == "duration" && slot.Type == runtime.TypeDuration && i.Normalized.Value > 0:
		text = normalizers.Numbers.Text(i.Normalized.Value)
	case e.Entity == "amount-of-money" && slot.Type == runtime.TypeMoney:
		options := t.in.Options
		options.DecimalMark = normalizers.DecimalPoint
		return slot.Parse(text+" "+strings.TrimPrefix(i.Unit, "unknown"), options)
	case e.Entity != "number":
		return v, err
	}
	return slot.Decode(text)
}
