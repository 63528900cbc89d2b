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

// additionalInfo is Duckling's own account of a value.
type additionalInfo struct {
	Type, Grain, Unit string
	From, To          struct{ Grain string }
	Values            []struct{ Value string } // the next few readings of a time
	Normalized        struct{ Value float64 }  // a duration, in seconds
}

func (e *entity) info() (info additionalInfo) {
	_ = json.Unmarshal(e.Info, &info) // What is missing gives a value that the slot rejects.
	return info
}

// A number that the bot didn't ask for may count anything, so it needs confirming.
const (
	strayNumberConfidence = 0.5
	belowThreshold        = 0.9 // the share of a slot's threshold that such a number gets at most
)

// readDuckling places an entity by its type, since its name says nothing more.
func (t *turn) readDuckling(e *entity) (mentions []mention) {
	_, isMapped := t.override(e)
	groups := [][]runtime.Type{dimensions[e.Entity]}
	if e.Entity == "time" && !isMapped {
		groups = t.timeParts(e)
	}
	for _, types := range groups {
		byType := types != nil && !isMapped
		slots := t.slotsNamed(e)
		if byType {
			slots = t.slotsOfType(types)
			if slots == nil {
				slots = t.enumsListing(e)
			}
		}
		slot := t.place(e, slots)
		if slot == nil {
			continue
		}
		v, err := t.ducklingValue(e, slot)
		if err != nil {
			t.reject(slot, err)
			continue
		}
		m := e.mention(slot, v)
		isBareNumber := byType && e.Entity == "number"
		if isBareNumber && !t.isPending(slot) {
			m.confidence = min(strayNumberConfidence, belowThreshold*t.in.State.ConfirmThreshold(slot))
		}
		mentions = append(mentions, m)
	}
	return mentions
}

// slotsOfType returns the slots of these types that a user can fill in a service in play.
func (t *turn) slotsOfType(types []runtime.Type) (slots []*runtime.Slot) {
	services := t.schema.Services()
	for _, service := range best(services, t.relevance) {
		if len(services) > 1 && t.relevance(service) == outOfPlay {
			break
		}
		for _, slot := range service.Slots {
			if slices.Contains(types, slot.Type) && t.userCanFill(slot) {
				slots = append(slots, slot)
			}
		}
	}
	return slots
}

// userCanFill tells a slot that takes a user's value from one that only holds a result.
func (t *turn) userCanFill(slot *runtime.Slot) bool {
	intents := slot.Service().Intents
	takesSlot := func(intent *runtime.Intent) bool { return slices.Contains(intent.Slots(), slot) }
	return len(intents) == 0 ||
		slices.ContainsFunc(intents, takesSlot) ||
		t.isPending(slot)
}

// enumsListing returns the enums in play that have an entity's words, such as "Friday".
func (t *turn) enumsListing(e *entity) []*runtime.Slot {
	return slices.DeleteFunc(t.slotsOfType([]runtime.Type{runtime.TypeEnum}), func(slot *runtime.Slot) bool {
		_, err := slot.Parse(e.Text, t.in.Options)
		return err != nil
	})
}

// ducklingValue reads an entity's words with the normalizers, which have the user's
// clock and conventions. For words that they don't know, it takes Duckling's value.
func (t *turn) ducklingValue(e *entity, slot *runtime.Slot) (runtime.Value, error) {
	words := e.Text
	if date, clock, ok := splitTime(words, t.in.Options); ok {
		switch slot.Type {
		case runtime.TypeDate:
			words = date
		case runtime.TypeTime:
			words = clock
		}
	}
	v, err := slot.Parse(words, t.in.Options)
	if err == nil || isAmbiguous(err) {
		return v, err
	}
	text, _ := e.words()
	info := e.info()
	if info.Type == "interval" {
		return v, fmt.Errorf("%s: %w: it is a range", slot, runtime.ErrValue)
	}
	switch e.Entity {
	case "time":
		return decodeTime(slot, text, info, err)
	case "number":
		return slot.Decode(text)
	case "duration":
		if seconds := info.Normalized.Value; slot.Type == runtime.TypeDuration && seconds > 0 {
			return slot.Decode(normalizers.Numbers.Text(seconds))
		}
	case "amount-of-money":
		if slot.Type == runtime.TypeMoney {
			options := t.in.Options
			options.DecimalMark = normalizers.DecimalPoint
			return slot.Parse(text+" "+strings.TrimPrefix(info.Unit, "unknown"), options)
		}
	}
	return v, err
}
