package runtime_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/takeaway"
	"github.com/dstgen/dstgen/generated/takeaway/catering"
	"github.com/dstgen/dstgen/generated/takeaway/shop"
	"github.com/dstgen/dstgen/internal/testutil/testrace"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

var onMarch4 = normalizers.Options{Now: time.Date(2026, time.March, 4, 10, 0, 0, 0, time.UTC)}

func april(day int) normalizers.Date { return normalizers.NewDate(2026, time.April, day) }

func TestADateStaysAfterItsPredecessor(t *testing.T) {
	first := func(day int) takeaway.Hypothesis { return catering.FirstDay.Inform(april(day), 0.9) }
	last := func(day int) takeaway.Hypothesis { return catering.LastDay.Inform(april(day), 0.9) }
	again := []string{"ask_again catering-last_day"}
	for name, test := range map[string]struct {
		turn  []takeaway.Hypothesis
		want  string
		steps []string
	}{
		"the first moves up to it":   {turnOf(first(14)), "<unset>", again},
		"the first moves, and fits":  {turnOf(first(13)), "2026-04-14", nil},
		"a correction is too early":  {turnOf(last(9)), "2026-04-14", again},
		"both move":                  {turnOf(last(22), first(20)), "2026-04-22", nil},
		"both move, the wrong way":   {turnOf(last(18), first(20)), "<unset>", again},
		"the old value was refused":  {turnOf(last(9), catering.LastDay.Deny(april(14), 1)), "<unset>", again},
		"the first no longer counts": {turnOf(last(9), catering.FirstDay.Remove(1)), "2026-04-09", nil},
	} {
		t.Run(name, func(t *testing.T) {
			c := takeawayChat{t: t}
			c.hear(first(10), last(14))
			assert.Equal(t, test.steps, c.hear(test.turn...))
			assert.Equal(t, test.want, c.Catering.LastDay.String())
		})
	}
}

func TestOrderHoldsAcrossAnUnsetSlotAndInRecords(t *testing.T) {
	schema := schemaFrom(t, `{service_name: trip, slots: [
		{name: c, type: time, after: b}, {name: b, type: time, after: a}, {name: a, type: time},
		{name: legs, max_items: 2, fields: [{name: start, type: time}, {name: end, type: time, after: start}]}]}`)
	s := runtime.NewState(schema)
	informs(t, s, "trip-c", "10:00")
	informs(t, s, "trip-a", "11:00")
	assert.Equal(t, "ask_again trip-c", s.Next().String())

	informs(t, s, "trip-legs[1].start", "12:00")
	informs(t, s, "trip-legs[2].end", "09:00")
	assert.Equal(t, "wait", s.Next().String(), "each record has its own order")
	informs(t, s, "trip-legs[1].end", "09:00")
	assert.Equal(t, "ask_again trip-legs[1].end", s.Next().String())
}

func TestValuesStoredOutOfOrderAreAskedFor(t *testing.T) {
	const format = `{service_name: trip, slots: [{name: a, type: time}, {name: b, type: time%s}],
		intents: [{name: Go, required_slots: [a], optional_slots: {b: dontcare}}]}`
	old := runtime.NewState(schemaFrom(t, fmt.Sprintf(format, "")))
	informs(t, old, "trip-a", "11:00")
	informs(t, old, "trip-b", "10:00")
	require.NoError(t, old.Update(old.Schema().Intents()[0].Start(1)))

	s := runtime.NewState(schemaFrom(t, fmt.Sprintf(format, ", after: a")))
	require.NoError(t, s.UnmarshalBinary(old.AppendSnapshot(nil, nil)))
	assert.Equal(t, "ask trip-b", s.Next().String())
}

func TestBoundsCountFromTheUsersToday(t *testing.T) {
	for text, fits := range map[string]bool{"tomorrow": false, "March 6": true, "2026-08-31": true, "2026-09-01": false} {
		_, err := catering.FirstDay.Parse(text, onMarch4)
		assert.Equal(t, fits, err == nil, "%s: %v", text, err)
	}
	_, err := catering.FirstDay.Parse("2026-04-01", normalizers.Options{})
	assert.ErrorContains(t, err, "Options.Now")
}

func TestASlotIsRequiredWhileItsConditionHolds(t *testing.T) {
	c := readBackOrder(t)
	isReady := func() bool { _, ready := c.Shop.Order(); return ready }
	assert.Equal(t, []string{"ask shop-address"}, c.hear(takeaway.Yes(0.9), shop.Method.Inform(shop.MethodDelivery, 0.9)))
	assert.False(t, isReady())
	assert.Equal(t, []string{"ask shop-postcode"}, c.hear(shop.Address.Inform("41 Birch Road", 0.9)))
	assert.False(t, isReady())
	assert.Equal(t, []string{"confirm_intent shop-Order"}, c.hear(shop.Method.Inform(shop.MethodCollection, 0.9)))
	assert.True(t, isReady())
}

func TestFormatsAndPatternsAreChecked(t *testing.T) {
	var s takeaway.State
	misfits := turnOf(shop.Phone.Inform("0147", 1), shop.Voucher.Inform("AB12345", 1), catering.Email.Inform("Nora@Example.org", 1))
	for _, h := range append(misfits, catering.Allergens.Inform(" ", 1)) {
		assert.ErrorIs(t, s.Update(h), runtime.ErrValue)
	}
	voucher, err := shop.Voucher.Parse("it's kt 0491", onMarch4)
	require.NoError(t, err)
	assert.Equal(t, "KT0491", voucher)
	_, err = shop.Voucher.Parse("KT-049", onMarch4)
	assert.ErrorContains(t, err, "[A-Z]{2}")
}

func TestAGuessNeedsConfirmingUnlessSomethingBacksIt(t *testing.T) {
	guess, err := shop.Method.InformText("colection", onMarch4, 1)
	require.NoError(t, err)

	c := takeawayChat{t: t}
	require.NoError(t, c.Configure(runtime.ConfirmThreshold(0.3)))
	require.NoError(t, c.Update(guess))
	assert.Equal(t, "confirm shop-method=collection", c.Next().String())

	c = takeawayChat{t: t}
	require.NoError(t, c.Say(shop.Method.Offer(shop.MethodCollection)))
	assert.Empty(t, c.hear(guess), "the bot has just said it")

	c = takeawayChat{t: t}
	c.hear(shop.Method.Inform(shop.MethodCollection, 0.5))
	assert.Empty(t, c.hear(guess), "the user has said it before")
}

func TestTheNewSlotsAllocateNothing(t *testing.T) {
	if testrace.Enabled {
		t.Skip("the race detector empties pools")
	}
	var buffer []byte
	var errs, toppings int
	count := func(err error) {
		if err != nil {
			errs++
		}
	}
	pounds := func(pence int64) normalizers.Money { return normalizers.NewMoney(pence, 2, "") }
	assert.Zero(t, testing.AllocsPerRun(20, func() {
		var s takeaway.State
		count(s.Update(shop.Order.Start(1), pizzaOf(0, shop.PizzasSizeLarge), pizzaOf(1, shop.PizzasSizeSmall),
			shop.Pizzas.At(1).Toppings.Inform(shop.PizzasToppingsHam, 1), shop.Dips.Deny(shop.DipsHerb, 1)))
		count(s.Update(shop.Pizzas.RemoveRecord(0, 1), shop.Voucher.Inform("KT-0491", 1), catering.Allergens.Inform("egg", 1),
			catering.Budget.Inform(normalizers.Between(pounds(1250), pounds(75_000_000)), 1)))
		count(s.Update(catering.FirstDay.Inform(april(10), 1), catering.LastDay.Inform(april(9), 1)))
		count(s.Say(shop.Order.Confirm()))
		count(s.Update(takeaway.Yes(1)))
		count(s.Take(runtime.Step{Kind: runtime.StepCall, Intent: shop.Order.Intent()}))
		count(s.Say(shop.Order.Failed()))
		for range s.Shop.Pizzas.All()[0].Toppings.All() {
			toppings++
		}
		buffer = s.Dynamic().AppendSnapshot(buffer[:0], nil)
	}))
	assert.Zero(t, errs)
	assert.NotZero(t, toppings)
}

func ExampleState_OptionsFor() {
	var s takeaway.State
	_ = s.Update(catering.FirstDay.Inform(normalizers.NewDate(2026, time.April, 20), 0.9))

	options := normalizers.Options{Now: time.Date(2026, time.March, 4, 10, 0, 0, 0, time.UTC)}
	fmt.Println(catering.LastDay.Parse("the 23rd", s.Dynamic().OptionsFor(catering.LastDay.Slot(), options)))
	// Output: 2026-04-23 <nil>
}
