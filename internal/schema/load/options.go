package load

import (
	"encoding"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/schema/file"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// setOptions reads the keys that say how to understand a user's words.
func (c *checker) setOptions(slot *Slot, from *file.Slot) {
	read := func(setting encoding.TextUnmarshaler, text file.Text) {
		if err := setting.UnmarshalText([]byte(text.Value)); err != nil {
			c.Add(text.Pos, "%v", err)
		}
	}
	o := &slot.Options
	read(&o.DateOrder, from.DateOrder)
	read(&o.NextWeekday, from.NextWeekday)
	read(&o.Prefer, from.Prefer)
	if slot.Type == runtime.TypeDate && !from.Prefer.Present() && slices.ContainsFunc(spelling.Words(slot.Name), isAboutBirth) {
		o.Prefer = normalizers.Past
	}
	read(&o.Clock, from.Clock)
	read(&o.DecimalMark, from.DecimalMark)
	if from.Unit.Present() {
		var err error
		if o.Unit, err = normalizers.Durations.Parse("1 "+from.Unit.Value, normalizers.Options{}); err != nil || from.Unit.Value == "" {
			c.Add(from.Unit.Pos, "the unit is %s: make it seconds, minutes, hours, days or weeks", spelling.Quote(from.Unit.Value))
		}
	}
}

func isAboutBirth(word string) bool {
	return slices.Contains([]string{"birth", "birthdate", "dob", "born"}, strings.ToLower(word))
}
