package bot

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/bot/state"
	"example.com/bot/state/bank"
	m "example.com/bot/state/mainservice"
	"example.com/bot/state/outside"
	s "example.com/bot/state/selectservice"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/proptest"
	"github.com/dstgen/dstgen/runtime"
)

func TestNames(t *testing.T) {
	var st state.State
	require.NoError(t, st.Update(
		m.Type.Inform(m.TypeNone, 1), m.Slot2ndLeg.Inform(false, 1), m.Café.Inform(m.CaféCrème, 1),
		m.Slot名前.Inform("x", 1), m.SlotsSlot.Request(), m.State.Request(), outside.X.Request(),
		m.Price.Inform(m.PriceEnumRange, 1), m.PriceRange.Request(),
	))
	bloodTypes := []m.BloodEnum{m.BloodAPlus, m.BloodAMinus, m.BloodA, m.Blood1_5, m.Blood15, m.BloodMinus1}
	require.Equal(t, "[A+ A- A 1.5 15 -1]", fmt.Sprint(bloodTypes))
	_, ready := st.Main.CheckoutIntent()
	require.False(t, ready)
	_, _, _ = st.UpdateService, st.Serviceホテル, st.Service7Eleven
}

func TestDefaults(t *testing.T) {
	var st state.State
	require.NoError(t, st.Update(s.Size.DontCare(1), s.Int.Inform(0, 1)))
	buy, ready := st.Select.Buy()
	require.True(t, ready)
	require.Equal(t, "{a\"b\n` large true 0 0.25 12.50 EUR 2028-02-29 07:05 90}", fmt.Sprint(buy))

	search, _ := st.Select.Search()
	require.False(t, search.Size.Valid, "dontcare must not narrow a search")
	require.Equal(t, runtime.Some(0), search.Int)
	require.Equal(t, runtime.Some(0.25), search.Number)
}

func TestReferenceGoesByName(t *testing.T) {
	var st state.State
	require.NoError(t, st.Update(s.Size.Inform(s.SizeSmall, 0.9), s.Number.Inform(1, 0.9)))
	require.NoError(t, st.Update(s.Reversed.SameAs(s.Size, 1)))
	require.Equal(t, s.ReversedSmall, st.Select.Reversed.Or(0))
	require.Equal(t, []*runtime.Slot{s.Number.Slot()}, slices.Collect(st.NeedsConfirm()))
}

func TestSensitiveArguments(t *testing.T) {
	var st state.State
	require.NoError(t, st.Update(bank.Pin.Inform("7788", 1), bank.Payee.Inform("Al", 1)))
	pay, _ := st.Bank.Pay()
	require.Equal(t, "7788", pay.Pin)
	require.Equal(t, "[Pin=<redacted> Payee=Al] {<redacted> Al <unset>}", fmt.Sprint(pay, st.Bank))
}

func TestSlotOptions(t *testing.T) {
	date, err := bank.Born.Parse("3/7/2001", normalizers.Options{})
	require.NoError(t, err)
	require.Equal(t, "2001-07-03", date.String())
	date, err = bank.Born.Parse("3/7/2001", normalizers.Options{DateOrder: normalizers.MonthFirst})
	require.NoError(t, err)
	require.Equal(t, "2001-03-07", date.String())
}

func TestProperties(t *testing.T) { proptest.Check(t, state.State{}) }
