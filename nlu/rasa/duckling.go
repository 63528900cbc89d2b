package rasa

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/nlu/internal/bounds"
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

// formats has the format of the slots that the other kinds can fill.
var formats = map[string]normalizers.Format{
	"email":        normalizers.FormatEmail,
	"phone-number": normalizers.FormatPhone,
}

// additionalInfo is Duckling's own account of a value.
type additionalInfo struct {
	Type, Grain, Unit string
	From, To          struct{ Grain, Unit string }
	Normalized        struct{ Value float64 } // a duration, in seconds

	// Values has the next few readings of a time.
	Values []struct {
		Value    string
		From, To struct{ Value string }
	}
}

func (e *entity) info() additionalInfo {
	if e.decodedInfo == nil {
		e.decodedInfo = new(additionalInfo)
		_ = json.Unmarshal(e.Info, e.decodedInfo) // What is missing gives a value that the slot rejects.
	}
	return *e.decodedInfo
}

// placeDuckling places an entity by its type, since its name says nothing more.
func (t *turn) placeDuckling(e *entity) (mentions []mention) {
	if t.isIncidental(e) {
		return nil
	}
	_, isMapped := t.override(e)
	groups := [][]runtime.Type{dimensions[e.Entity]}
	if e.Entity == "time" && !isMapped {
		groups = t.timeParts(e)
	}
	for _, types := range groups {
		byType := types != nil && !isMapped
		slots := t.slotsNamed(e)
		switch {
		case byType:
			slots = t.slotsOfType(types)
			if slots == nil {
				slots = t.enumsFor(e, types)
			}
		case slots == nil && !isMapped && formats[e.Entity] != 0:
			slots = t.slotsInPlay(func(slot *runtime.Slot) bool { return slot.Format == formats[e.Entity] })
		}
		isBareNumber := byType && e.Entity == "number"
		if isBareNumber && t.isPronoun(e, slots) {
			continue
		}
		slot := t.place(e, slots)
		if slot == nil {
			continue
		}
		m := mention{e, slot, e.confidence()}
		// A number that the bot didn't ask for may count anything, and "now" may be only a manner of speaking.
		if (isBareNumber || t.isNow(e)) && !t.isSoleQuestion(slot) {
			m.confidence = t.doubtful(slot, m.confidence)
		}
		mentions = append(mentions, m)
	}
	return mentions
}

// slotsOfType returns the slots of these types that a user can fill in a service in play.
func (t *turn) slotsOfType(types []runtime.Type) []*runtime.Slot {
	return t.slotsInPlay(func(slot *runtime.Slot) bool { return slices.Contains(types, slot.Type) })
}

func (t *turn) slotsInPlay(fits func(*runtime.Slot) bool) (slots []*runtime.Slot) {
	services := t.schema.Services()
	for _, service := range best(services, t.relevance) {
		if len(services) > 1 && t.relevance(service) == outOfPlay {
			break
		}
		for _, slot := range service.Slots {
			for _, part := range append([]*runtime.Slot{slot}, slot.Fields...) {
				if fits(part) && t.userCanFill(slot) {
					slots = append(slots, part)
				}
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

// readDuckling reads an entity's words with the normalizers, which have the user's
// clock and conventions. For words that they don't know, it takes Duckling's value.
func (t *turn) readDuckling(e *entity, slot *runtime.Slot, options normalizers.Options) match {
	if e.Entity == "time" && slot.Type == runtime.TypeEnum {
		return t.readTimeAsEnum(e, slot, options)
	}
	said := e.Text
	if date, clock, ok := t.splitTime(e); ok {
		switch {
		case slot.Type == runtime.TypeDate && t.isLateTonight(e, clock):
			return match{Err: fmt.Errorf("%s: %w: it is after midnight, so the day isn't clear", slot, runtime.ErrValue)}
		case slot.Type == runtime.TypeDate:
			said = date
		case slot.Type == runtime.TypeTime:
			said = clock
		}
	}
	if e.isInterval() && !slot.Range && e.spans(slot) {
		return match{Err: bounds.Error(slot)}
	}
	m := slot.Read(said, options)
	if m.Err == nil || isAmbiguous(m.Err) || breaksBounds(slot, said, options) {
		return m
	}
	e, isDoubtful, err := t.onUsersClock(e, slot)
	if err != nil {
		return match{Err: err}
	}
	text, isGuess, err := e.canonical(slot, options)
	if text == "" {
		return match{Err: cmp.Or(err, m.Err)}
	}
	v, err := slot.Decode(text)
	if err == nil && slot.Type == runtime.TypeDate { // Only words are held to bounds that count from today.
		v, err = slot.Parse(text, options)
	}
	return match{Value: v, Err: err, Guess: isGuess || isDoubtful}
}

// breaksBounds reports whether a date that its slot refused can be read. The server's clock must
// not get it a second chance.
func breaksBounds(slot *runtime.Slot, said string, options normalizers.Options) bool {
	_, err := normalizers.Dates.Parse(said, options.Or(slot.Options))
	return slot.Type == runtime.TypeDate && err == nil
}

// canonical returns Duckling's value as the slot's canonical text, or "" if it has none.
func (e *entity) canonical(slot *runtime.Slot, options normalizers.Options) (text string, isGuess bool, err error) {
	info := e.info()
	if e.isInterval() {
		return e.canonicalInterval(slot, options)
	}
	value, _ := e.words()
	switch {
	case e.Entity == "time":
		text, err = canonicalTime(slot, value, info)
		return text, false, err
	case e.Entity == "number":
		text = value
	case e.Entity == "duration" && slot.Type == runtime.TypeDuration && info.Normalized.Value > 0:
		text = normalizers.Numbers.Text(info.Normalized.Value)
	case e.Entity == "amount-of-money" && slot.Type == runtime.TypeMoney:
		text = canonicalAmount(slot, value, info.Unit, options)
	}
	if slot.Range && text != "" {
		text = bounds.Join(text, text)
	}
	return text, false, nil
}

func canonicalAmount(slot *runtime.Slot, number, unit string, options normalizers.Options) string {
	options = options.Or(slot.Options)
	options.DecimalMark, options.Currency = normalizers.DecimalPoint, cmp.Or(options.Currency, slot.Currency)
	amount, err := normalizers.Amounts.Parse(number+" "+strings.TrimPrefix(unit, "unknown"), options)
	if err != nil {
		return ""
	}
	return amount.String()
}
