package bot

import (
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/bot/shapes"
	"example.com/bot/shapes/lists"
	"example.com/bot/shapes/names"
	"example.com/bot/shapes/ranges"
	"example.com/bot/shapes/vault"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

func TestNamesOfListsAndFields(t *testing.T) {
	var s shapes.State
	first := names.Type.At(0)
	require.NoError(t, s.Update(
		first.RecordField.Inform(1, 1), first.Func.Inform(names.TypeFuncGo, 1), first.GoStringField.Inform(true, 1),
		first.StringField.Inform(names.TypeStringFieldValues, 1), first.Field色.Inform(names.TypeField色赤, 1),
		first.A1B.Inform("x", 1), names.Slot注文.At(0).Field2nd.Inform("y", 1), names.TypeFields.Request(),
		names.StringSlot.Inform(names.StringSlotOnly, 1),
	))
	args, ready := s.Names.TypeKeys()
	require.True(t, ready)
	assert.IsType(t, []names.TypeRecordType{}, args.Type)
	assert.IsType(t, []names.TypeFieldsType{}, s.Names.Type.All())
	assert.Equal(t, "赤 x", fmt.Sprint(args.Type[0].Field色.Value, " ", args.Type[0].A1B.Value))
}

func TestListsOfEachType(t *testing.T) {
	var s shapes.State
	require.NoError(t, s.Update(
		lists.Use.Start(1),
		lists.Text.Inform("a", 1), lists.Int.Inform(1, 1), lists.Int.Deny(2, 1), lists.Number.Inform(0.5, 1),
		lists.Money.Inform(normalizers.NewMoney(2, 0, ""), 1), lists.Date.Inform(normalizers.NewDate(2028, 2, 29), 1),
		lists.Time.Inform(normalizers.NewTime(7, 5), 1), lists.Duration.Inform(normalizers.NewDuration(90), 1),
		lists.Gates.Inform(lists.GatesG0, 1), lists.Gates.Deny(lists.GatesG256, 1),
	))
	_, ready := s.Lists.Use()
	require.True(t, ready)

	require.NoError(t, s.Update(lists.Gates.Inform(lists.GatesG299, 1)))
	var restored shapes.State
	require.NoError(t, restored.UnmarshalBinary(s.Dynamic().AppendSnapshot(nil, nil)))
	args, ready := restored.Lists.Use()
	assert.False(t, ready, "every condition holds now")
	assert.Equal(t, lists.Note.Slot(), restored.Next().Slot)
	assert.Equal(t, "{{[a] []} {[1] [2]} {[0.5] []} {[2 EUR] []} {[2028-02-29] []} {[07:05] []} {[90] []} {[g0 g299] [g256]}}",
		fmt.Sprintf("{%v %v %v %v %v %v %v %v}",
			args.Text, args.Int, args.Number, args.Money, args.Date, args.Time, args.Duration, args.Gates))
}

func TestDefaultsOfRanges(t *testing.T) {
	var s shapes.State
	buy, ready := s.Ranges.Buy()
	require.True(t, ready)
	var want []string
	for _, v := range s.Dynamic().Arguments(ranges.Buy.Intent()) {
		want = append(want, v.Text())
	}
	assert.Equal(t, strings.Join(want, " ")+"\n", fmt.Sprintln(buy.Int, buy.Number, buy.Money, buy.Date, buy.Time, buy.Duration))
	assert.Equal(t, normalizers.Between(-5, -1), buy.Int)

	require.NoError(t, s.Update(ranges.Int.Inform(normalizers.AtLeast(1), 1), ranges.Time.DontCare(1)))
	_, ready = s.Ranges.Buy()
	assert.False(t, ready, "the note is required now")
	search, ready := s.Ranges.Search()
	assert.False(t, ready)
	assert.False(t, search.Time.Valid)
	assert.True(t, s.Dynamic().Requires(ranges.Search.Intent(), ranges.Note.Slot()))
}

func TestSecretsStayOutOfLogs(t *testing.T) {
	var s shapes.State
	card, safe := vault.Cards.At(0), vault.Safes.At(0)
	hyps := []shapes.Hypothesis{
		vault.Open.Start(1), vault.Pin.Inform("secret", 1), vault.Limit.Inform(normalizers.AtMost(778899), 1),
		vault.Words.Inform("secret", 1), vault.Words.Deny("secret too", 1), vault.Answers.Inform(vault.AnswersSecretAnswer, 1),
		card.Holder.Inform("Al", 1), card.Code.Inform("secret", 1), safe.Dial.Inform(778899, 1), safe.Hints.Inform("secret", 1),
	}
	changes, err := s.UpdateWithChanges(hyps...)
	require.NoError(t, err)
	steps := slices.Collect(s.Steps())
	open, ready := s.Vault.Open()
	require.True(t, ready)
	require.Equal(t, "secret", open.Cards[0].Code.Value)
	assert.Contains(t, fmt.Sprint(open.Cards, s.Vault.Cards), "Al")
	unlock, _ := s.Vault.Unlock()

	var log strings.Builder
	text, json := slog.New(slog.NewTextHandler(&log, withoutTime(nil))), slog.New(slog.NewJSONHandler(&log, withoutTime(nil)))
	deepJSON := slog.New(slog.NewJSONHandler(&log, withoutTime(runtime.RedactAttr)))
	v := &s.Vault
	for _, value := range []any{
		s, &s, s.Dynamic(), s.Vault, v, hyps, changes, steps, slices.Collect(s.Dynamic().Items(vault.Words.Slot())),
		v.Pin, v.Limit, v.Words, &v.Words, v.Answers, v.Cards, v.Safes, v.Cards.All(), v.Safes.All(), v.Safes.All()[0].Hints,
		open, &open, unlock, open.Cards[0], &open.Safes[0], open.Cards, open.Safes, []vault.OpenArgs{open},
	} {
		log.Reset()
		fmt.Fprintf(&log, "%v %+[1]v %#[1]v\n", value)
		text.Info("", "value", value)
		deepJSON.Info("", "value", value)
		if _, ok := value.(slog.LogValuer); ok {
			json.Info("", "value", value)
		}
		assert.NotRegexp(t, "secret|778899", log.String(), "%T", value)
	}
}

// withoutTime leaves out the time, whose digits could be a secret's.
func withoutTime(replace func([]string, slog.Attr) slog.Attr) *slog.HandlerOptions {
	return &slog.HandlerOptions{ReplaceAttr: func(groups []string, attr slog.Attr) slog.Attr {
		switch {
		case attr.Key == slog.TimeKey:
			return slog.Attr{}
		case replace == nil:
			return attr
		default:
			return replace(groups, attr)
		}
	}}
}
