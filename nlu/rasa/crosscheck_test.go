package rasa_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/dstgen/dstgen/generated/travel/hotel"
	"github.com/dstgen/dstgen/nlu/rasa"
)

func TestRolesAreHeldAgainstTheText(t *testing.T) {
	for _, c := range []struct{ intent, message, want string }{
		{"inform", "not in the [south](area)", "unclear area"},
		{"inform", "not [Monday](day), [Friday](day)", "deny day=monday day=friday"},
		{"inform", "I hate the [south](area:not)", "deny area=south"},
		{"inform", "not [Monday](day:not), [Friday](day:not)", "deny day=monday unclear day"},
		{"deny", "no [Friday](day)", "negate (0.8) day=friday"},
		{"inform", "[Monday](day) or [Friday](day)", "unclear day unclear day"},
		{"inform", "[Monday](day), actually [Friday](day)", "day=monday day=friday"},
		{"inform", "to the [theatre](place:from)", "unclear from"},
		{"book_taxi", "a taxi to [Linden Lodge](name)", "intent BookTaxi (0.8) name=Linden Lodge (0.5)"},
		{"inform", "from [Leeds](place:to)", "unclear to"},
		{"inform", "change the pick-up to [Leeds](place:from)", "from=Leeds"},
		{"inform", "from [Castle](place:from) [Hill](place:from) to [York](place:to)", "from=Castle Hill to=York"},
	} {
		assert.Equal(t, c.want, answerTo(t, hotel.Price.Ask(), annotated(c.intent, c.message)), c.message)
	}
}

func TestGroupsAreHeldAgainstTheText(t *testing.T) {
	for message, want := range map[string]string{
		"a [large](size#1) with [ham](toppings#2)":                    "unclear pizzas",
		"a [large](size#1), a [small](size#2) with [ham](toppings#1)": "unclear pizzas",
		"a [large](size#1) and one with [ham](toppings#2)":            "pizzas[1].size=large pizzas[2].toppings=ham",
		"[ham](toppings:not#1) but no [olives](toppings:not#1)":       "deny pizzas[1].toppings=ham (0.5) deny pizzas[1].toppings=olives",
		"to [27](address) [Orchard Road](address), [Histon](address)": "address=27 Orchard Road, Histon",
	} {
		assert.Equal(t, want, short(read(t, ordering(t, 0).Dynamic(), rasa.Mapping{}, annotated("inform", message))), message)
	}
}

func TestManyRivalsAreReadQuickly(t *testing.T) {
	reply := annotated("deny", strings.Repeat("[Monday](day), not [Friday](day), ", 300))
	start := time.Now()
	answerTo(t, hotel.Day.Ask(), reply)
	assert.Less(t, time.Since(start), 10*time.Second)
}
