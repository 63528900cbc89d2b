package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// A Rejection is a check's refusal of a value.
type Rejection[T any] struct {
	// Reason is said to the user. Without one, the bot says that it can't accept the value.
	Reason string

	// Alternatives are offered in its place. Any that the slot doesn't take is left out.
	Alternatives []T
}

// A Key is a generated key of a slot with values of type T, which makes acts of type A.
type Key[T any, A Act] interface {
	Slot() *runtime.Slot
	Typed(runtime.Value) (T, bool)
	Offer(T) A
}

// Check has a function accept a slot's value, by returning nil, or reject it.
// A rejected value is taken out, and the user is asked for another.
//
// The function runs when the slot gets a value, and again before an intent that takes the slot is
// read back or called. It must be safe to repeat, and leave the state as it is. It gets each value of a list.
// With the key of a field of any one record, it checks that field of them all. After an error, the message isn't stored.
func Check[S, T any, A Act](key Key[T, A], check func(context.Context, *Conversation[S], T) (*Rejection[T], error)) Part[S] {
	if key == nil || check == nil {
		return CheckSlot[S](nil, nil)
	}
	return CheckSlot(key.Slot(), func(ctx context.Context, c *Conversation[S], v runtime.Value) (*Rejection[runtime.Value], error) {
		own, err := key.Slot().Decode(v.Text()) // The value may be another record's.
		if err != nil {
			return nil, err
		}
		typed, _ := key.Typed(own)
		rejection, err := check(ctx, c, typed)
		if rejection == nil || err != nil {
			return nil, err
		}
		dynamic := &Rejection[runtime.Value]{Reason: rejection.Reason}
		for _, alternative := range rejection.Alternatives {
			if v, isTaken := key.Offer(alternative).Dynamic().Value(); isTaken {
				dynamic.Alternatives = append(dynamic.Alternatives, v)
			}
		}
		return dynamic, nil
	})
}

// CheckSlot is like [Check], for a dynamic state.
func CheckSlot[S any](
	slot *runtime.Slot, run func(context.Context, *Conversation[S], runtime.Value) (*Rejection[runtime.Value], error),
) Part[S] {
	return Part[S]{func(b *Bot[S]) error {
		switch {
		case slot == nil || run == nil:
			return errors.New("a check or its slot is nil")
		case slot.Service().Schema() != b.schema:
			return fmt.Errorf("the check of %s is for another schema than the store's", slot)
		case slot.HasRecords():
			return fmt.Errorf("%s is a list of records: check its fields", slot)
		}
		list, _ := slot.Place()
		if list == nil {
			b.checks = append(b.checks, check[S]{slot, slot, run})
			return nil
		}
		at := slices.IndexFunc(list.Fields, func(field *runtime.Slot) bool { return field.Name == slot.Name })
		for record := range list.MaxItems {
			b.checks = append(b.checks, check[S]{list.Record(record)[at], list, run})
		}
		return nil
	}}
}

type check[S any] struct {
	slot     *runtime.Slot
	argument *runtime.Slot // It is the slot, or the list that has it as a field.
	run      func(context.Context, *Conversation[S], runtime.Value) (*Rejection[runtime.Value], error)
}

// A checked is a value that one of the bot's checks has seen.
type checked struct {
	check int
	value runtime.Value
}

// runChecks runs those that are due before a step, and reports whether any rejected a value.
func (t *turn[S]) runChecks(ctx context.Context, next runtime.Step) (hasRejected bool, err error) {
	for i, c := range t.bot.checks {
		for _, v := range t.valuesToCheck(c, next) {
			if t.checked[checked{i, v}] {
				continue
			}
			t.checked[checked{i, v}] = true
			rejection, err := c.run(ctx, t.Conversation, v)
			if err != nil {
				return false, fmt.Errorf("checking %s: %w", c.slot, err)
			}
			if rejection == nil {
				continue
			}
			hasRejected = true
			if err := t.reject(c.slot, v, rejection); err != nil {
				return false, err
			}
		}
	}
	return hasRejected, nil
}

func (t *turn[S]) valuesToCheck(c check[S], next runtime.Step) []runtime.Value {
	values := slices.Collect(valuesOf(t.state, c.slot))
	isLastChance := next.Kind == runtime.StepConfirmIntent || next.Kind == runtime.StepCall
	if !isLastChance || !slices.Contains(next.Intent.Slots(), c.argument) {
		older := slices.Collect(valuesOf(t.earlier, c.slot))
		return slices.DeleteFunc(values, func(v runtime.Value) bool { return slices.Contains(older, v) })
	}
	for slot, v := range t.state.Arguments(next.Intent) {
		if isDefault := slot == c.slot && values == nil && !slot.IsList(); isDefault {
			return []runtime.Value{v}
		}
	}
	return values
}

// valuesOf yields a slot's value, or those that a list wants.
func valuesOf(state runtime.State, slot *runtime.Slot) iter.Seq[runtime.Value] {
	return func(yield func(runtime.Value) bool) {
		for item := range state.Items(slot) {
			if !item.Excluded && !yield(item.Value) {
				return
			}
		}
		if slot.IsList() {
			return
		}
		if v, isSet := state.Slot(slot).Get(); isSet {
			yield(v)
		}
	}
}

func (t *turn[S]) reject(slot *runtime.Slot, v runtime.Value, rejection *Rejection[runtime.Value]) error {
	t.add(cmp.Or(rejection.Reason, t.words.Refusal(slot, v)))
	acts := []runtime.SystemAct{slot.Reject()}
	if slot.IsList() {
		acts[0] = slot.RejectValue(v)
	}
	// Offers for two slots would be taken as one option, so only the first has any.
	if !t.isAsking() {
		for _, alternative := range rejection.Alternatives {
			if _, isTaken := slot.Offer(alternative).Value(); isTaken && len(acts) <= runtime.MaxChoices {
				acts = append(acts, slot.Offer(alternative))
			}
		}
	}
	return t.say(acts...)
}
