package runtime_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/takeaway"
	"github.com/dstgen/dstgen/generated/takeaway/catering"
	"github.com/dstgen/dstgen/generated/takeaway/shop"
	"github.com/dstgen/dstgen/runtime"
)

// A takeawayChat plays turns, and checks after each that the state survives being stored.
type takeawayChat struct {
	takeaway.State
	t *testing.T
}

// hear applies a turn, takes the steps and returns them.
func (c *takeawayChat) hear(hyps ...takeaway.Hypothesis) (steps []string) {
	c.t.Helper()
	withChanges := c.State
	_, err := withChanges.UpdateWithChanges(hyps...)
	require.NoError(c.t, err)
	require.NoError(c.t, c.Update(hyps...))
	require.True(c.t, withChanges == c.State, "asking for the changes alters the update")
	for step := range c.Steps() {
		steps = append(steps, step.String())
	}
	var fromBinary, fromJSON takeaway.State
	require.NoError(c.t, fromBinary.UnmarshalBinary(c.Dynamic().AppendSnapshot(nil, nil)))
	require.True(c.t, fromBinary == c.State, "%v came back as %v", c.State, fromBinary)
	data, err := json.Marshal(c.State)
	require.NoError(c.t, err)
	require.NoError(c.t, json.Unmarshal(data, &fromJSON))
	require.True(c.t, fromJSON == c.State, "%s", data)
	return steps
}

func TestAListAddsAndRemembersDenials(t *testing.T) {
	c := takeawayChat{t: t}
	c.hear(shop.Dips.Inform(shop.DipsHerb, 0.9), shop.Dips.Inform(shop.DipsGarlic, 0.8), shop.Dips.Inform(shop.DipsHerb, 0.7))
	assert.Equal(t, map[shop.DipsEnum]float32{shop.DipsHerb: 0.9, shop.DipsGarlic: 0.8}, maps.Collect(c.Shop.Dips.All()))
	assert.InDelta(t, 0.8, c.Shop.Dips.Confidence(), 1e-6)

	c.hear(shop.Dips.Deny(shop.DipsHerb, 0.7), shop.Dips.Deny(shop.DipsChilli, 0.9))
	assert.Equal(t, runtime.ListValue[shop.DipsEnum]{
		Values:   []shop.DipsEnum{shop.DipsGarlic},
		Excluded: []shop.DipsEnum{shop.DipsHerb, shop.DipsChilli},
	}, c.Shop.Dips.Get())

	c.hear(shop.Dips.Inform(shop.DipsChilli, 0.9))
	assert.Equal(t, "!herb, garlic, chilli", c.Shop.Dips.String())
	c.hear(shop.Dips.DontCare(0.9))
	assert.Equal(t, "!herb", c.Shop.Dips.String())
	c.hear(shop.Dips.Inform(shop.DipsBarbecue, 0.9), shop.Dips.Remove(0.9))
	assert.Equal(t, "barbecue", c.Shop.Dips.String())
}

func TestAListOfTextIgnoresLetterCase(t *testing.T) {
	c := takeawayChat{t: t}
	c.hear(catering.Allergens.Inform("Sesame", 0.9), catering.Allergens.Inform("egg", 0.9))
	c.hear(catering.Allergens.Deny("sesame", 0.9), catering.Allergens.Inform("EGG", 0.9))
	assert.Equal(t, runtime.ListValue[string]{Values: []string{"egg"}, Excluded: []string{"sesame"}}, c.Catering.Allergens.Get())
	assert.True(t, c.Catering.Allergens.Contains("Egg"))
}

func TestAFullListAsks(t *testing.T) {
	c := takeawayChat{t: t}
	var all []takeaway.Hypothesis
	for _, dip := range shop.DipsGarlic.Values() {
		all = append(all, shop.Dips.Inform(dip, 0.9))
	}
	assert.Equal(t, []string{"ask_again shop-dips"}, c.hear(all...))
	assert.Equal(t, "garlic, barbecue, chilli", c.Shop.Dips.String())

	assert.Empty(t, c.hear(shop.Dips.Inform(shop.DipsHerb, 0.9), shop.Dips.Deny(shop.DipsGarlic, 0.9)))
	assert.Equal(t, "!garlic, barbecue, chilli, herb", c.Shop.Dips.String())
}

func TestAWeakItemIsConfirmed(t *testing.T) {
	for name, test := range map[string]struct {
		weak, answer []takeaway.Hypothesis
		want         string
	}{
		"yes to an inform": {turnOf(shop.Dips.Inform(shop.DipsHerb, 0.4)), turnOf(takeaway.Yes(0.9)), "garlic, herb"},
		"no to an inform":  {turnOf(shop.Dips.Inform(shop.DipsHerb, 0.4)), turnOf(takeaway.No(0.9)), "garlic"},
		"no, another": {
			turnOf(shop.Dips.Inform(shop.DipsHerb, 0.4)),
			turnOf(takeaway.No(0.9), shop.Dips.Inform(shop.DipsChilli, 0.9)), "garlic, chilli",
		},
		"a guess":          {turnOf(shop.Dips.Inform(shop.DipsHerb, 1).AsGuess()), turnOf(takeaway.No(0.9)), "garlic"},
		"yes after a deny": {turnOf(shop.Dips.Deny(shop.DipsGarlic, 0.4)), turnOf(takeaway.Yes(0.9)), "garlic"},
		"no after a deny":  {turnOf(shop.Dips.Deny(shop.DipsGarlic, 0.4)), turnOf(takeaway.No(0.9)), "<unset>"},
	} {
		t.Run(name, func(t *testing.T) {
			c := takeawayChat{t: t}
			c.hear(shop.Dips.Inform(shop.DipsGarlic, 0.9))
			require.Contains(t, c.hear(test.weak...)[0], "confirm shop-dips=garlic")
			assert.Empty(t, c.hear(test.answer...))
			assert.Equal(t, test.want, c.Shop.Dips.String())
		})
	}
}

func turnOf(hyps ...takeaway.Hypothesis) []takeaway.Hypothesis { return hyps }

func pizzaOf(i int, size shop.PizzasSizeEnum) takeaway.Hypothesis {
	return shop.Pizzas.At(i).Size.Inform(size, 0.9)
}

func (c *takeawayChat) sizes() (sizes []string) {
	for _, pizza := range c.Shop.Pizzas.All() {
		sizes = append(sizes, pizza.Size.String())
	}
	return sizes
}

// readBackOrder returns a chat in which an order of two pizzas has just been read back.
func readBackOrder(t *testing.T) *takeawayChat {
	c := &takeawayChat{t: t}
	steps := c.hear(
		shop.Order.Start(0.9), shop.Method.Inform(shop.MethodCollection, 0.9),
		shop.Name.Inform("Nora Quill", 0.9), shop.Phone.Inform("02079460123", 0.9),
		pizzaOf(1, shop.PizzasSizeSmall), pizzaOf(0, shop.PizzasSizeLarge),
		shop.Pizzas.At(1).Toppings.Inform(shop.PizzasToppingsHam, 0.9), shop.Dips.Inform(shop.DipsHerb, 0.9))
	require.Equal(t, []string{"confirm_intent shop-Order"}, steps)
	return c
}

func TestAnOrderIsCalledAndThenForgotten(t *testing.T) {
	c := readBackOrder(t)
	assert.Equal(t, []string{"call shop-Order"}, c.hear(takeaway.Yes(0.9), pizzaOf(0, shop.PizzasSizeLarge)))
	order, ready := c.Shop.Order()
	assert.True(t, ready)
	ham := []shop.PizzasToppingsEnum{shop.PizzasToppingsHam}
	assert.Equal(t, []shop.PizzasRecord{
		{Size: shop.PizzasSizeLarge},
		{Size: shop.PizzasSizeSmall, Toppings: runtime.ListValue[shop.PizzasToppingsEnum]{Values: ham}},
	}, order.Pizzas)

	require.NoError(t, c.Say(shop.Order.Succeeded()))
	assert.Equal(t, []string{"ask shop-pizzas"}, c.hear(shop.Order.Start(0.9)))
	assert.Zero(t, c.Shop.Pizzas)
	assert.Zero(t, c.Shop.Dips)
}

func TestAnyChangeToAnOrderNeedsANewYes(t *testing.T) {
	first, second := shop.Pizzas.At(0), shop.Pizzas.At(1)
	for _, change := range []takeaway.Hypothesis{
		pizzaOf(0, shop.PizzasSizeMedium), pizzaOf(2, shop.PizzasSizeMedium),
		pizzaOf(5, shop.PizzasSizeMedium), pizzaOf(99, shop.PizzasSizeMedium),
		first.Size.Inform(shop.PizzasSizeSmall, 0.1), first.Size.Deny(shop.PizzasSizeLarge, 0.1), first.Size.Unclear(),
		first.Size.Remove(0.9), first.Count.Inform(2, 0.9), first.Count.DontCare(0.9),
		first.Toppings.Deny(shop.PizzasToppingsOlives, 0.9), second.Toppings.Deny(shop.PizzasToppingsHam, 0.2),
		second.Toppings.Inform(shop.PizzasToppingsOlives, 0.9), second.Toppings.Remove(0.9), second.Toppings.DontCare(0.1),
		shop.Pizzas.AddRecord(0.9), shop.Pizzas.AddRecord(0.1), shop.Pizzas.Remove(0.9), shop.Pizzas.Remove(0.1),
		shop.Pizzas.RemoveRecord(0, 0.9), shop.Pizzas.RemoveRecord(1, 0.1), shop.Pizzas.RemoveRecord(2, 0.9),
		shop.Dips.Inform(shop.DipsGarlic, 0.9), shop.Dips.Deny(shop.DipsGarlic, 0.9), shop.Dips.Remove(0.9), shop.Name.Remove(0.9),
	} {
		steps := readBackOrder(t).hear(takeaway.Yes(0.9), change)
		assert.NotEmpty(t, steps, "%v", change)
		assert.NotContains(t, steps, "call shop-Order", "%v", change)
	}
}

func TestRecordsMoveUpAfterTheTurn(t *testing.T) {
	c := readBackOrder(t)
	c.hear(shop.Pizzas.RemoveRecord(0, 0.9), pizzaOf(1, shop.PizzasSizeMedium), pizzaOf(2, shop.PizzasSizeLarge))
	assert.Equal(t, []string{"medium", "large"}, c.sizes())
	assert.Equal(t, "ham", c.Shop.Pizzas.All()[0].Toppings.String())
	assert.Zero(t, c.Shop.Pizzas.All()[1].Toppings)

	steps := c.hear(shop.Pizzas.RemoveRecord(0, 0.9), shop.Pizzas.At(1).Count.Unclear())
	assert.Equal(t, []string{"ask_again shop-pizzas[1].count"}, steps)

	c.hear(pizzaOf(0, shop.PizzasSizeSmall), shop.Pizzas.Remove(0.9))
	assert.Equal(t, []string{"small"}, c.sizes())
}

func TestAMissingFieldIsAskedFor(t *testing.T) {
	c := readBackOrder(t)
	assert.Equal(t, []string{"ask shop-pizzas[3].size"}, c.hear(shop.Pizzas.AddRecord(0.9), shop.Pizzas.At(2).Count.Inform(2, 0.9)))
	_, ready := c.Shop.Order()
	assert.False(t, ready)
	var list *runtime.Slot
	var record int
	for act := range c.Dynamic().Pending() {
		list, record = act.Slot().Place()
	}
	assert.Equal(t, shop.Pizzas.Slot(), list)
	assert.Equal(t, 2, record)
	assert.Equal(t, []string{"confirm_intent shop-Order"}, c.hear(pizzaOf(2, shop.PizzasSizeLarge)))
}

func TestARecordThatHasNoPlaceIsAskedAbout(t *testing.T) {
	c := takeawayChat{t: t}
	assert.Equal(t, []string{"ask_again shop-pizzas"}, c.hear(pizzaOf(1, shop.PizzasSizeLarge)))
	assert.Zero(t, c.Shop.Pizzas)
	for i := range 8 {
		assert.Empty(t, c.hear(pizzaOf(i, shop.PizzasSizeSmall)))
	}
	full := c.Shop.Pizzas
	for _, h := range turnOf(pizzaOf(8, shop.PizzasSizeLarge), pizzaOf(-1, shop.PizzasSizeLarge), shop.Pizzas.At(8).Size.Remove(1)) {
		assert.Equal(t, []string{"ask_again shop-pizzas"}, c.hear(h))
		assert.True(t, full == c.Shop.Pizzas)
	}
	assert.Equal(t, []string{"ask_again shop-pizzas"}, c.hear(shop.Pizzas.AddRecord(1)))
	assert.Error(t, c.Say(shop.Pizzas.At(8).Size.Ask()))
}

func TestAMisheardRecordGoesWithItsValue(t *testing.T) {
	c := readBackOrder(t)
	assert.Equal(t, []string{"confirm shop-pizzas[3].size=small"}, c.hear(shop.Pizzas.At(2).Size.Inform(shop.PizzasSizeSmall, 0.4)))
	assert.Equal(t, []string{"confirm_intent shop-Order"}, c.hear(takeaway.No(0.9)))
	assert.Equal(t, []string{"large", "small"}, c.sizes())
}

func TestACancelledOrderAsksNothing(t *testing.T) {
	c := readBackOrder(t)
	c.hear(shop.Pizzas.At(0).Count.Inform(2, 0.4), shop.Dips.Inform(shop.DipsGarlic, 0.4))
	assert.Empty(t, c.hear(shop.Order.Cancel(0.9)))
	assert.Contains(t, c.hear(shop.Order.Start(0.9))[0], "confirm shop-")
}

func TestCopiesAndResetsCoverLists(t *testing.T) {
	c := readBackOrder(t)
	clone := c.Dynamic().Clone()
	assert.True(t, clone.Equal(c.Dynamic()))
	assert.Equal(t, slices.Collect(c.Dynamic().Items(shop.Dips.Slot())), slices.Collect(clone.Items(shop.Dips.Slot())))

	other := *c
	other.hear(shop.Dips.Remove(1), shop.Dips.Inform(shop.DipsGarlic, 0.9))
	c.hear(shop.Dips.Remove(1), shop.Dips.Inform(shop.DipsChilli, 0.9))
	assert.False(t, other.Dynamic().Equal(c.Dynamic()), "they differ in one item alone")

	other.ResetService(shop.Service)
	assert.Zero(t, other.Shop)
	c.Reset()
	assert.Zero(t, c.State)
}

func ExampleRecordsKey() {
	var s takeaway.State
	first, second := shop.Pizzas.At(0), shop.Pizzas.At(1)

	// "A large with ham and no olives, and one with spinach."
	_ = s.Update(
		shop.Order.Start(0.9),
		first.Size.Inform(shop.PizzasSizeLarge, 0.9),
		first.Toppings.Inform(shop.PizzasToppingsHam, 0.9),
		first.Toppings.Deny(shop.PizzasToppingsOlives, 0.9),
		second.Toppings.Inform(shop.PizzasToppingsSpinach, 0.9))

	order, _ := s.Shop.Order()
	fmt.Println(order.Pizzas[0].Toppings.Values, "without", order.Pizzas[0].Toppings.Excluded)
	fmt.Println(s.Next())
	// Output:
	// [ham] without [olives]
	// ask shop-pizzas[2].size
}
