package main

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/generated/cambridge/restaurant"
	"github.com/dstgen/dstgen/runtime"
)

// guessBelow is the confidence under which the front end only guesses at words that it doesn't know.
const guessBelow = 0.7

// completeNames reads a part of a name, such as "the Good Luck", as the only venue that has it.
func (t *turn) completeNames() {
	for i, h := range t.heard {
		said, ok := h.Value()
		if !ok || h.Kind() != runtime.UserInform || h.Slot() != nameSlots[h.Slot().Service()] {
			continue
		}
		name := h.Slot()
		part := " " + strings.TrimPrefix(strings.ToLower(said.Text()), "the ") + " "
		found := slices.DeleteFunc(slices.Clone(t.db.venues[name.Service()]), func(v venue) bool {
			return !strings.Contains(" "+strings.ToLower(v[name].Text())+" ", part)
		})
		if len(found) == 1 && found[0][name] != said {
			t.heard[i] = name.Inform(found[0][name], guessBelow)
		}
	}
}

// isUnlikelyValue reports whether the front end only guesses at a name or a food, and no venue has it.
func (db *database) isUnlikelyValue(h runtime.Hypothesis) bool {
	v, ok := h.Value()
	if !ok || h.Confidence() >= guessBelow {
		return false
	}
	slot := h.Slot()
	isOpenEnded := slot == nameSlots[slot.Service()] || slot == restaurant.Food.Slot()
	return isOpenEnded && !slices.ContainsFunc(db.venues[slot.Service()], func(known venue) bool { return known[slot] == v })
}

// onlyDescribesVenue picks out the type in "the address of the museum", which is no new wish once the bot has named one.
func (t *turn) onlyDescribesVenue(h runtime.Hypothesis) bool {
	v, ok := h.Value()
	if !ok || h.Kind() != runtime.UserInform {
		return false
	}
	name := nameSlots[h.Slot().Service()]
	if name == nil || h.Slot() == name || !slices.Contains(searchOf(name.Service()).Slots(), h.Slot()) {
		return false
	}
	isKnown := t.state.Dynamic().Recall(name).IsSet() || t.changesSlot(name)
	return isKnown && h.Slot().Name == "type" && t.says(phrases("the "+v.Text(), "that "+v.Text(), v.Text()+" called"))
}

// inferChoice takes the only match as the user's choice, once they book it or ask how to reach it.
func (t *turn) inferChoice() {
	service := t.state.Dynamic().Focus()
	name := nameSlots[service]
	if name == nil || !t.isOpen(name) || t.gaveSlotOf(searchOf(service)) {
		return
	}
	found := t.matches(service)
	if len(found) != 1 || !t.state.Dynamic().Recall(name).IsSet() {
		return
	}
	actsOnVenue := func(h runtime.Hypothesis) bool {
		if h.Kind() == runtime.UserRequest {
			return h.Slot().Service() == service && slices.Contains(contactSlots, h.Slot().Name)
		}
		return h.Kind() == runtime.UserStart && h.Intent().Service() == service && h.Intent().Transactional
	}
	if t.hears(actsOnVenue) {
		t.heard = append(t.heard, name.Inform(found[0][name], guessBelow))
	}
}
