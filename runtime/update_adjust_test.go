package runtime_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

func TestAdjusting(t *testing.T) {
	const asks = "asks"
	for _, c := range []struct {
		slot               runtime.Slot
		held, amount, want string
	}{
		{runtime.Slot{Type: runtime.TypeInt}, "2", "+2", "4"},
		{runtime.Slot{Type: runtime.TypeInt, Min: "1"}, "2", "-2", asks},
		{runtime.Slot{Type: runtime.TypeInt}, "2", "9223372036854775807", asks},
		{runtime.Slot{Type: runtime.TypeInt}, "", "2", asks},
		{runtime.Slot{Type: runtime.TypeNumber}, "0.1", "0.2", "0.3"},
		{runtime.Slot{Type: runtime.TypeMoney}, "5 USD", "-1.50", "3.50 USD"},
		{runtime.Slot{Type: runtime.TypeMoney}, "5 USD", "1 EUR", asks},
		{runtime.Slot{Type: runtime.TypeDate}, "2027-03-01", "-1", "2027-02-28"},
		{runtime.Slot{Type: runtime.TypeDate}, "2027-03-01", "4294967297", asks},
		{runtime.Slot{Type: runtime.TypeDate, Min: "today"}, "2027-03-02", "-1", "2027-03-01"},
		{runtime.Slot{Type: runtime.TypeDate, Min: "today"}, "2027-03-02", "-2", asks},
		{runtime.Slot{Type: runtime.TypeTime}, "19:00", "1800", "19:30"},
		{runtime.Slot{Type: runtime.TypeTime}, "23:45", "1800", asks},
		{runtime.Slot{Type: runtime.TypeTime}, "19:00", "30", asks},
		{runtime.Slot{Type: runtime.TypeTime, Range: true}, "18:00..", "-3600", "17:00.."},
		{runtime.Slot{Type: runtime.TypeDuration}, "600", "-900", asks},
	} {
		c.slot.Name = "x"
		p := player{t, runtime.NewState(runtime.MustSchema(&runtime.Service{Name: "s", Slots: []*runtime.Slot{&c.slot}}))}
		if c.held != "" {
			p.user(p.sure("s-x", c.held))
		}
		h, err := c.slot.AdjustText(c.amount, normalizers.Options{Now: time.Date(2027, 3, 1, 9, 0, 0, 0, time.UTC)}, 0.9)
		require.NoError(t, err)
		p.user(h)
		if c.want == asks {
			p.expect("ask_again s-x")
		} else {
			p.holds("s-x=" + c.want)
		}
	}
}

func TestWhatAnAdjustmentCountsFrom(t *testing.T) {
	p := atReadBack(t)
	p.user(p.yes(), p.adjust(visitTime, "1800"), p.adjust("appointment-length", "600"))
	p.expect("confirm_intent appointment-Book date=2027-03-05 time=09:30 clinician=nurse interpreter=false length=1500")

	p.user(p.state.Schema().Courtesy(1))
	p.bot(p.offer(visitTime, "11:00"))
	p.user(p.adjust(visitTime, "1800"))
	p.expect("ask_again " + visitTime)

	// A default that the user hasn't heard gives a value to confirm.
	p = askedForTime(t)
	p.user(p.adjust("appointment-length", "600"))
	p.expect("confirm appointment-length=1500")

	_, err := p.slot(clinician).AdjustText("1", normalizers.Options{}, 1)
	assert.ErrorIs(t, err, runtime.ErrValue)
}
