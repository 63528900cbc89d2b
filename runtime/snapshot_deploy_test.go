package runtime_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/runtime"
	"github.com/dstgen/dstgen/schemas"
)

const olderMenu = `
service_name: shop
slots:
  - name: pizzas
    max_items: 3
    fields:
      - {name: size, possible_values: [small, medium, large]}
      - {name: toppings, max_items: 3, possible_values: [ham, olives]}
  - {name: sides, max_items: 2, fields: [{name: kind}]}
  - {name: dips, max_items: 2, possible_values: [garlic, herb, chilli]}
intents:
  - {name: Order, is_transactional: true, required_slots: [pizzas], optional_slots: {dips: dontcare}}`

const newerMenu = `
service_name: shop
slots:
  - name: pizzas
    max_items: 4
    fields:
      - {name: size, possible_values: [small, medium, large, huge]}
      - {name: toppings, max_items: 3, possible_values: [ham, olives, egg]}
      - {name: crust}
  - {name: sides, max_items: 2, fields: [{name: kind}, {name: note}]}
  - {name: dips, max_items: 3, possible_values: [garlic, herb, chilli, aioli, peanut]}
  - {name: drinks, max_items: 2, fields: [{name: kind}]}
  - {name: notes, type: text, max_items: 2}
intents:
  - {name: Order, is_transactional: true, required_slots: [pizzas], optional_slots: {dips: dontcare}}`

// A rollout is one conversation whose turns go to replicas of two menus.
type rollout struct {
	*testing.T
	older, newer *runtime.Schema
	stored       []byte
}

func newRollout(t *testing.T, firstTurn string) *rollout {
	load := func(text string) *runtime.Schema {
		schema, err := schemas.LoadFS(fstest.MapFS{"s.yaml": {Data: []byte(text)}}, []string{"s.yaml"}, nil)
		require.NoError(t, err)
		return schema
	}
	r := &rollout{T: t, older: load(olderMenu), newer: load(newerMenu)}
	r.stored = runtime.NewState(r.newer).AppendSnapshot(nil, nil)
	r.hear(r.newer, firstTurn)
	return r
}

// hear plays turns between one restore and one save, and returns the last steps.
// A turn has acts such as "dips=herb", "dips!herb", "dips-", "dips*", "pizzas-2", "order" and "yes".
func (r *rollout) hear(schema *runtime.Schema, turns ...string) (steps []string) {
	p := player{r.T, runtime.NewState(schema)}
	kept, err := p.state.Restore(r.stored)
	require.NoError(r, err)
	for _, turn := range turns {
		var hyps []runtime.Hypothesis
		for act := range strings.FieldsSeq(turn) {
			hyps = append(hyps, menuAct(p, act))
		}
		p.user(hyps...)
		steps = p.follow()
	}
	r.stored = p.state.AppendSnapshot(nil, kept)
	return steps
}

func menuAct(p player, act string) runtime.Hypothesis {
	switch act {
	case "yes":
		return p.yes()
	case "order":
		return p.intent("shop-Order").Start(1)
	}
	at := strings.IndexAny(act, "=!-*")
	key, value := "shop-"+act[:at], act[at+1:]
	switch {
	case act[at] == '=':
		return p.inform(key, value, 1)
	case act[at] == '!':
		slot, v := valueIn(p.T, p.state, key, value)
		return slot.Deny(v, 1)
	case act[at] == '*':
		return p.slot(key).DontCare(1)
	case value == "":
		return p.slot(key).Remove(1)
	default:
		return p.slot(key).RemoveRecord(int(value[0]-'1'), 1)
	}
}

// order returns what the newer menu finds, as acts.
func (r *rollout) order() (acts []string) {
	s := runtime.NewState(r.newer)
	require.NoError(r, s.UnmarshalBinary(r.stored))
	var add func(slots []*runtime.Slot)
	add = func(slots []*runtime.Slot) {
		for _, slot := range slots {
			name := strings.TrimPrefix(slot.Key(), "shop-")
			for item := range s.Items(slot) {
				acts = append(acts, strings.Replace(fmt.Sprint(name, "=", item), "=!", "!", 1))
			}
			for i := range s.Len(slot) {
				add(slot.Record(i))
			}
			if v, ok := s.Slot(slot).Get(); ok && slot.MaxItems == 0 {
				acts = append(acts, name+"="+v.Text())
			}
		}
	}
	add(r.newer.Slots())
	return acts
}

func TestAnOlderMenuPassesOnWhatItDoesNotKnow(t *testing.T) {
	const (
		others = " sides[1].note=hot drinks[1].kind=tea drinks[2].kind=cola notes=ring notes!knock"
		dips   = "dips=garlic dips=aioli dips!peanut"
		crusts = "pizzas[1].crust=a pizzas[2].crust=b pizzas[3].crust=c"
	)
	for name, c := range map[string]struct{ said, thenOnOlder, want string }{
		"a turn about nothing":   {dips + " " + crusts, "", dips + " " + crusts},
		"an added value":         {dips, "dips=herb", dips + " dips=herb"},
		"a denied value":         {dips, "dips!garlic", "dips!garlic dips=aioli dips!peanut"},
		"an emptied list":        {dips, "dips- dips=garlic", "dips=garlic dips!peanut"},
		"any value will do":      {dips, "dips*", "dips!peanut"},
		"only unknown values go": {"dips=aioli", "dips-", ""},
		"another emptied list":   {dips + " " + crusts, "pizzas[1].toppings-", dips + " " + crusts},
		"a value with no room":   {"dips=garlic dips=herb dips=chilli", "dips!chilli", "dips=garlic dips=herb dips!chilli"},
		"an exclusion with no room": {
			"dips!garlic dips!herb dips!chilli", "dips=chilli", "dips!garlic dips!herb dips=chilli",
		},
		"a changed record":    {crusts, "pizzas[2].size=small", crusts + " pizzas[2].size=small"},
		"a replaced field":    {"pizzas[1].size=huge", "pizzas[1].size=small", "pizzas[1].size=small"},
		"a removed record":    {crusts, "pizzas-2", "pizzas[1].crust=a pizzas[2].crust=c"},
		"removed records":     {crusts, "pizzas-1 pizzas-3", ""},
		"a removal each turn": {crusts, "pizzas-1, pizzas-1", "pizzas[1].crust=c"},
		"an emptied order":    {crusts, "pizzas- pizzas[1].size=small", "pizzas[1].size=small"},
		"a removal and an addition": {
			"pizzas[1].crust=a pizzas[2].crust=b", "pizzas-2 pizzas[3].size=small", "pizzas[1].crust=a pizzas[2].size=small",
		},
		"values that move up": {
			"pizzas[1].size=small pizzas[2].size=huge pizzas[2].toppings=egg pizzas[2].toppings=ham", "pizzas-1",
			"pizzas[1].size=huge pizzas[1].toppings=egg pizzas[1].toppings=ham",
		},
		"a record with no room": {
			crusts + " pizzas[4].size=large", "pizzas[1].size=small,", crusts + " pizzas[1].size=small pizzas[4].size=large",
		},
		"a record that gets room": {
			crusts + " pizzas[4].size=large", "pizzas-1", "pizzas[1].crust=b pizzas[2].crust=c pizzas[3].size=large",
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRollout(t, c.said+others)
			for turn := range strings.SplitSeq(c.thenOnOlder, ",") {
				r.hear(r.older, turn)
			}
			assert.ElementsMatch(t, strings.Fields(c.want+others), r.order())
		})
	}
}

// Whatever is removed and added between two saves, a crust stays with its size or is dropped.
func TestALeftoverFieldNeverJoinsAnotherRecord(t *testing.T) {
	turns := []string{
		"", "pizzas-1", "pizzas-2", "pizzas-3", "pizzas-1 pizzas-2", "pizzas-", "sides-1",
		"pizzas[1].toppings=ham", "pizzas[2].toppings=ham", "pizzas[3].toppings=ham",
	}
	start := newRollout(t, "sides[1].kind=slaw pizzas[1].size=small pizzas[1].crust=small "+
		"pizzas[2].size=medium pizzas[2].crust=medium pizzas[3].size=large pizzas[3].crust=large pizzas[4].crust=fourth")
	n := len(turns)
	for i := range n * n * n {
		r, played := *start, []string{turns[i%n], turns[i/n%n], turns[i/n/n]}
		r.hear(r.older, played...)
		order := r.order()
		for _, act := range order {
			switch record, crust, _ := strings.Cut(act, ".crust="); crust {
			case "":
			case "fourth":
				require.Equal(t, 1, strings.Count(strings.Join(order, " "), record), "%q gave %v", played, order)
			default:
				require.Contains(t, order, record+".size="+crust, "%q", played)
			}
		}
	}
}

func TestAYesCountsOnlyForTheListThatWasReadBack(t *testing.T) {
	const order = "order pizzas[1].size=small dips=garlic dips!peanut"
	readBack, call := []string{"confirm_intent shop-Order"}, []string{"call shop-Order"}

	r := newRollout(t, order)
	assert.Equal(t, readBack, r.hear(r.older, "yes"), "the list has lost a part")
	assert.Equal(t, call, r.hear(r.older, "yes"), "an order must still be possible")

	r = newRollout(t, order)
	assert.Equal(t, readBack, r.hear(r.older, "yes"))
	assert.Equal(t, readBack, r.hear(r.newer, "yes"), "the list has got the part back")
	assert.Equal(t, call, r.hear(r.newer, "yes"))
}

func TestAYesToAFieldThatTheReplicaLacksMakesNoCall(t *testing.T) {
	r := newRollout(t, "order pizzas[1].size=small pizzas[1].crust=thin")
	assert.Equal(t, []string{"confirm_intent shop-Order"}, r.hear(r.older, "yes"))
	assert.Equal(t, []string{"call shop-Order"}, r.hear(r.older, "yes"))
}

func TestAYesToASlotThatTheReplicaLacksMakesNoCall(t *testing.T) {
	const format = `{service_name: shop, slots: [{name: dish}%s],
		intents: [{name: Order, is_transactional: true, required_slots: [dish], optional_slots: {%s}}]}`
	r := &rollout{T: t, older: schemaFrom(t, fmt.Sprintf(format, "", ""))}
	r.newer = schemaFrom(t, fmt.Sprintf(format, ", {name: tip}", "tip: dontcare"))
	r.stored = runtime.NewState(r.newer).AppendSnapshot(nil, nil)
	r.hear(r.newer, "order dish=soup tip=5")
	assert.Equal(t, []string{"confirm_intent shop-Order"}, r.hear(r.older, "yes"))
	assert.Equal(t, []string{"call shop-Order"}, r.hear(r.older, "yes"))
}
