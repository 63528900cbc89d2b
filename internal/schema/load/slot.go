package load

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"github.com/dstgen/dstgen/internal/schema/file"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

func (c *checker) slot(service string, from *file.Slot, defaults []string) *Slot {
	slot := &Slot{
		Source: Source{from.Name.Pos, from.GoName.Value},
		Slot:   runtime.Slot{Name: from.Name.Value, Description: from.Description.Value},
	}
	if !from.Type.Present() {
		slot.Type, slot.Reason = infer(service, from, defaults)
	} else if err := slot.Type.UnmarshalText([]byte(from.Type.Value)); err != nil {
		c.Add(from.Type.Pos, "%v", err)
		slot.Reason = "its type is unknown"
		return slot // whatever else is wrong depends on the type
	} else {
		slot.Reason = Declared
	}
	c.checkKeysApply(slot, from)
	c.setOptions(slot, from)
	slot.ConfirmThreshold = c.share("confirm_threshold", from.ConfirmThreshold)
	slot.CarryConfidence = c.share("carry_confidence", from.CarryConfidence)
	slot.TakeFromOffer = runtime.Optional[bool]{Value: from.TakeFromOffer.Value, Valid: from.TakeFromOffer.Present}
	slot.Cues = c.cues(from.Cues, true)
	slot.Sensitive, c.links[slot] = from.Sensitive.Value, from.CarryFrom
	switch {
	case slot.Type == runtime.TypeEnum:
		c.setEnumValues(slot, from)
	case slot.Type == runtime.TypeText:
		c.setKnownValues(slot, from)
	case slot.Type == runtime.TypeMoney:
		c.setCurrency(slot, from.Currency)
		fallthrough
	case slot.Type.Ordered():
		c.setBounds(slot, from)
	}
	return slot
}

// checkKeysApply reports keys that would do nothing for the slot's type.
func (c *checker) checkKeysApply(slot *Slot, from *file.Slot) {
	check := func(key string, given file.Text, applies bool, needs string) {
		if given.Present() && !applies {
			c.Add(given.Pos, "%s needs %s, but the slot %s is %s (%s): set its type, or remove the key",
				key, needs, spelling.Quote(slot.Name), slot.Type, slot.Reason)
		}
	}
	const ordered = "a number, money, date, time or duration"
	check("min", from.Min, slot.Type.Ordered(), ordered)
	check("max", from.Max, slot.Type.Ordered(), ordered)
	check("currency", from.Currency, slot.Type == runtime.TypeMoney, "money")
	check("date_order", from.DateOrder, slot.Type == runtime.TypeDate, "a date")
	check("next_weekday", from.NextWeekday, slot.Type == runtime.TypeDate, "a date")
	check("prefer", from.Prefer, slot.Type == runtime.TypeDate, "a date")
	check("clock", from.Clock, slot.Type == runtime.TypeTime, "a time")
	check("unit", from.Unit, slot.Type == runtime.TypeDuration, "a duration")
	check("decimal_mark", from.DecimalMark, slot.Type.Ordered() && slot.Type != runtime.TypeDate && slot.Type != runtime.TypeTime,
		"a number, money or a duration")
	check("known_values", first(from.KnownValues), slot.Type == runtime.TypeText, "text")
	check("synonyms", first(from.Synonyms).Key, slot.Type == runtime.TypeText || slot.Type == runtime.TypeEnum, "text or an enum")
	check("value_go_names", first(from.ValueGoNames).Key, slot.Type == runtime.TypeEnum, "an enum")
	check("former_values", first(from.FormerValues).Key, slot.Type == runtime.TypeEnum, "an enum")
}

func first[S ~[]E, E any](list S) (e E) {
	if len(list) > 0 {
		e = list[0]
	}
	return e
}

// share reads a number from 0 to 1.
func (c *checker) share(key string, text file.Text) (none runtime.Optional[float32]) {
	f, err := strconv.ParseFloat(text.Value, 32)
	if err == nil && f >= 0 && f <= 1 {
		return runtime.Some(float32(f))
	}
	if text.Present() {
		c.Add(text.Pos, "%s is %s: make it a number from 0 to 1", key, spelling.Quote(text.Value))
	}
	return none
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

// setBounds takes min and max, or else the range of a categorical slot's values.
func (c *checker) setBounds(slot *Slot, from *file.Slot) {
	reader := standalone(runtime.Slot{Type: slot.Type, Currency: slot.Currency})
	read := func(what string, text file.Text) (v runtime.Value, ok bool) {
		v, err := reader.Decode(text.Value)
		if err != nil && text.Present() {
			c.Add(text.Pos, "%s of the %s slot %s doesn't fit: %v", what, slot.Type, spelling.Quote(slot.Name), errors.Unwrap(err))
		}
		return v, err == nil
	}
	var least, most runtime.Value
	if isCategorical(from) {
		for _, text := range from.PossibleValues {
			v, ok := read("a possible value", text)
			if ok && (least == runtime.Value{} || v.Compare(least) < 0) {
				least = v
			}
			if ok && (most == runtime.Value{} || v.Compare(most) > 0) {
				most = v
			}
		}
	}
	if v, ok := read("the min", from.Min); ok {
		least = v
	}
	if v, ok := read("the max", from.Max); ok {
		most = v
	}
	slot.Min, slot.Max = least.String(), most.String()
	if slot.Min != "" && slot.Max != "" && least.Compare(most) > 0 {
		c.Add(cmp.Or(from.Min, from.Max).Pos, "the min %s is above the max %s: change one", slot.Min, slot.Max)
		slot.Min, slot.Max = "", ""
	}
}
