package load

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/dstgen/dstgen/internal/schema/file"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

func TestStoreKeys(t *testing.T) {
	text := func(value string) file.Text { return file.Text{Value: value} }
	set := func(field string, value any) file.Setting {
		return file.Setting{Key: file.Key{Name: "key", Sets: field}, Value: value}
	}
	var slot runtime.Slot
	c := newChecker()
	c.storeKeys(&slot, slices.Values([]file.Setting{
		set("Description", text("A thing.")),
		set("Cues", []file.Text{text("a"), text("b")}),
		set("Sensitive", file.Flag{Value: true, Present: true}),
		set("TakeFromOffer", file.Flag{Value: false, Present: true}),
		set("ConfirmThreshold", file.Share{Text: text("0.5")}),
		set("CarryConfidence", file.Share{Text: text("NaN")}),
		set("Options.Clock", text("24")),
		set("", text("It is read by hand.")),
	}))
	assert.Equal(t, runtime.Slot{
		Description:      "A thing.",
		Cues:             []string{"a", "b"},
		Sensitive:        true,
		TakeFromOffer:    runtime.Some(false),
		ConfirmThreshold: runtime.Some[float32](0.5),
		Options:          normalizers.Options{Clock: normalizers.Clock24},
	}, slot)
	assert.Equal(t, Faults{{Message: `key is "NaN": make it a number from 0 to 1`}}, c.Faults)
}
