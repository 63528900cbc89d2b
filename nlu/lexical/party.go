package lexical

import (
	"errors"
	"slices"
	"strconv"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/runtime"
)

var errUncounted = errors.New("it isn't clear how many people that is")

// A workedNumber is one that a rule has worked out for one slot, such as the sum of a list of people.
type workedNumber struct {
	slot     *slot
	size     int // It is 0 if some of them aren't counted.
	isUnsure bool
}

// findHeadcounts finds a service's slot for its party, and those for some of its people, such as the children.
func (x *index) findHeadcounts(s *service) {
	for _, slot := range s.slots {
		if !slot.isNumeric() || !slot.isInput || slot.Range || slot.IsList() {
			continue
		}
		for _, l := range slot.labels {
			if slot.counted == nil {
				slot.counted, _ = x.personPhraseIn(l.Language, l.name, asNoun)
			}
		}
		switch {
		case slot.counted != nil && !slot.counts(lang.Adult|lang.Anybody):
			s.subgroups = append(s.subgroups, slot)
		case slot.plays(lang.Party) && (s.party == nil || slot.counts(lang.Adult)):
			s.party = slot
		}
	}
}

func (s *slot) counts(k lang.PersonKind) bool { return s.counted != nil && s.counted.kind&k != 0 }

// slotFor returns the slot that counts a guest.
func (s *service) slotFor(g guest) *slot {
	found := s.party
	for _, sub := range s.subgroups {
		if sub.counted == g.noun {
			return sub
		}
		if g.is(lang.Child) && sub.counts(lang.Child) && found == s.party {
			found = sub
		}
	}
	return found
}

// findParties makes a number of each list of people, in place of the numbers in it.
func (t *turn) findParties() {
	hasParty := func(s *service) bool { return s.party != nil && t.inScope(s) }
	if !slices.ContainsFunc(t.services, hasParty) {
		return
	}
	for i := 0; i < len(t.words); i++ {
		list := t.guestsAt(i)
		if len(list) == 0 || !t.isParty(list) {
			continue
		}
		at := list.span()
		t.mentions = slices.DeleteFunc(t.mentions, func(m mention) bool {
			return at.contains(m.span) && !m.isRange || at.overlaps(m.span) && m.isPartyPhrase()
		})
		for _, s := range t.services {
			if hasParty(s) {
				t.addHeadcounts(s, list)
			}
		}
		i = at.end - 1
	}
}

// isParty reports whether a list says who is coming, and needs adding up.
func (t *turn) isParty(list guestList) bool {
	at, first := list.span(), list[0]
	isAsked := slices.ContainsFunc(t.asked, func(s *runtime.Slot) bool { return t.slots[s].plays(lang.Party) })
	isRival := func(m mention) bool { return m.kind == number && !m.overlaps(at) && t.countsPeople(m.span) }
	switch {
	case t.anyMention(func(m mention) bool { return m.kind == typed && m.overlaps(at) }):
		return false
	case t.anyMention(isRival) && list.has(lang.Speaker|lang.Companion): // "a table for 6, my wife and I are celebrating"
		return false
	case len(list) > 1:
		return isAsked || !slices.ContainsFunc(list, func(g guest) bool { return g.size == 0 && !list.has(lang.Speaker) })
	case t.isBrought(list):
		return isAsked || first.isCounted
	default: // "3 couples"
		return first.noun != nil && first.noun.size > 1 && first.isCounted
	}
}

// countsPeople reports whether a number has a cue of some party's slot, as in "for 6" and "6 of us".
func (t *turn) countsPeople(number span) bool {
	isAlone := t.endsClause(number.end-1) || t.is(number.end, words.Everyday)
	return isAlone && t.hasPartyCueBefore(number.start) ||
		t.anyHit(func(h hit) bool { return h.start == number.end && h.hasPartyCue(words.After) })
}

func (t *turn) hasPartyCueBefore(i int) bool {
	return t.anyHit(func(h hit) bool { return h.end == i && h.hasPartyCue(words.Before) })
}

func (m *meaning) hasPartyCue(place words.Place) bool {
	return slices.ContainsFunc(m.cues, func(c cue) bool { return c.place == place && c.isStrong() && c.slot.plays(lang.Party) })
}

// isBrought reads "with my wife" and "I'm bringing 3 friends", which leave the speaker to be added.
func (t *turn) isBrought(list guestList) bool {
	return list[0].is(lang.Companion) && !list.has(lang.Speaker) && t.isUsed(list[0].start-1, asBringing)
}

// addHeadcounts adds a mention for each run of guests that one slot counts. Each has the slot's whole count.
func (t *turn) addHeadcounts(s *service, list guestList) {
	for i, g := range list {
		to := s.slotFor(g)
		if i > 0 && s.slotFor(list[i-1]) == to {
			t.mentions[len(t.mentions)-1].end = g.end
			continue
		}
		t.mentions = append(t.mentions, mention{span: g.span, kind: number, typ: runtime.TypeNumber, worked: t.headcountOf(to, list)})
	}
}

func (t *turn) headcountOf(s *slot, list guestList) workedNumber {
	count := workedNumber{slot: s}
	isWholeParty := s == s.service.party
	hasSpeaker := false
	for _, g := range list {
		switch {
		case s.service.slotFor(g) != s, g.is(lang.Speaker) && hasSpeaker:
		case g.size == 0:
			return workedNumber{slot: s}
		default:
			count.size += g.size
			hasSpeaker = hasSpeaker || g.is(lang.Speaker)
		}
	}
	if isWholeParty && t.isBrought(list) {
		count.size++
	}
	count.isUnsure = isWholeParty && t.isSumInDoubt(s, list)
	return count
}

// isSumInDoubt reports whether the size of a party may be other than the sum of a list.
func (t *turn) isSumInDoubt(s *slot, list guestList) bool {
	at, first := list.span(), list[0]
	hasSlotOfItsOwn := func(g guest) bool { return s.service.slotFor(g) != s }
	isLeftToParty := func(g guest) bool { return g.is(lang.Child) && !hasSlotOfItsOwn(g) }
	isUnnamed := func(g guest) bool { return g.is(lang.Companion) && !g.isCounted }
	switch {
	case s.counts(lang.Adult) && slices.ContainsFunc(list, isLeftToParty): // The bot may not count children.
		return true
	case !s.counts(lang.Adult) && slices.ContainsFunc(list, hasSlotOfItsOwn): // Its "guests" may include them.
		return true
	case len(list) > 1 && (first.noun == nil || first.is(lang.Anybody)): // "4 people with 2 kids", "4 people and 2 kids need a seat"
		return t.has(first.end, words.With) || t.inOneClause(at.end-1, at.end) && t.is(at.end, words.Auxiliary|words.Want)
	case t.holds(s) && !t.mayBeChanged(s) && !t.wasAsked(s) && list.has(lang.Speaker|lang.Companion):
		return !t.says(words.No|words.Amend) && !t.isUsed(at.start-1, asBeneficiary) // They may be only some of the party.
	case t.isBrought(list):
		return !t.wasAsked(s)
	default: // "My wife and 2 kids" may leave the speaker unsaid.
		return !list.has(lang.Speaker) && slices.ContainsFunc(list, isUnnamed) && !t.isUsed(at.start-1, asBeneficiary)
	}
}

func (t *turn) readWorked(count workedNumber) match {
	if count.size == 0 {
		return match{Err: errUncounted}
	}
	return count.slot.Read(strconv.Itoa(count.size), t.Options)
}
