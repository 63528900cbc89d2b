package load

import (
	"encoding"
	"fmt"
	"iter"
	"reflect"
	"strconv"
	"strings"

	"github.com/dstgen/dstgen/internal/schema/file"
	"github.com/dstgen/dstgen/internal/schema/slottype"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/runtime"
)

// checkKeysApply reports the keys that would do nothing for the slot's type, going by their for tags.
func (c *checker) checkKeysApply(slot *Slot, from *file.Slot) {
	for setting := range file.Settings(from) {
		if setting.For == "" {
			continue
		}
		if group := slottype.GroupNamed(setting.For); !group.Has(slot.Type) {
			c.Add(setting.Pos, "%s needs %s, but the slot %s is %s (%s): set its type, or remove the key",
				setting.Name, group.Noun, spelling.Quote(slot.Name), slot.Type, slot.Reason)
		}
	}
}

// storeKeys stores each setting that has a sets tag in that field of target, which is a pointer to a struct.
func (c *checker) storeKeys(target any, settings iter.Seq[file.Setting]) {
	for setting := range settings {
		if setting.Sets == "" {
			continue
		}
		field := reflect.ValueOf(target).Elem()
		for name := range strings.SplitSeq(setting.Sets, ".") {
			field = field.FieldByName(name)
		}
		if err := store(field.Addr().Interface(), setting); err != nil {
			c.Add(setting.Pos, "%v", err)
		}
	}
}

// store converts a setting's value to the type that field points to. An error is the schema's fault. A panic is a
// mistake in the key's tags, which the tests find by giving every key.
func store(field any, setting file.Setting) error {
	switch field := field.(type) {
	case *string:
		*field = setting.Value.(file.Text).Value
	case *[]string:
		*field = valuesOf(setting.Value.([]file.Text))
	case *bool:
		*field = setting.Value.(file.Flag).Value
	case *runtime.Optional[bool]:
		*field = runtime.Some(setting.Value.(file.Flag).Value)
	case *runtime.Optional[float32]:
		text := setting.Value.(file.Share).Value
		share, ok := parseShare(text)
		if !ok {
			return fmt.Errorf("%s is %s: make it a number from 0 to 1", setting.Name, spelling.Quote(text))
		}
		*field = runtime.Some(share)
	case encoding.TextUnmarshaler:
		return field.UnmarshalText([]byte(setting.Value.(fmt.Stringer).String()))
	default:
		panic(fmt.Sprintf("load: the key %s sets a %T, for which store needs a case", setting.Name, field))
	}
	return nil
}

func parseShare(text string) (share float32, ok bool) {
	f, err := strconv.ParseFloat(text, 32)
	return float32(f), err == nil && 0 <= f && f <= 1
}

// valuesOf returns the texts of a list without their positions.
func valuesOf(list []file.Text) []string {
	var values []string
	for _, text := range list {
		values = append(values, text.Value)
	}
	return values
}
