package lexical

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/dstgen/dstgen/internal/lang/clauses"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// A reading is what a slot with a format or a pattern makes of some text.
type reading struct {
	slot *slot
	match
}

func (r reading) bytes() span { return span{r.Start, r.End} }

var (
	errPartOfValue = errors.New("that may be only a part of the value")
	errSeveral     = errors.New("it takes one value, and several were given")
)

func (s *slot) hasFormat() bool    { return s.Format != 0 || s.Pattern != "" }
func (s *slot) isPersonName() bool { return s.Format == normalizers.FormatPersonName }

// isEvident reports whether the slot's values are found only where they can be nothing else.
// Four digits, in contrast, are as likely a year or a price as a PIN.
func (s *slot) isEvident() bool {
	switch s.Format {
	case normalizers.FormatEmail, normalizers.FormatPhone, normalizers.FormatPersonName, normalizers.FormatAddress:
		return true
	default:
		return false
	}
}

// findFormatted finds the values that have a format or a pattern. It then blots each out of the text,
// so that no later stage reads the Friday of "41 Friday Street".
func (t *turn) findFormatted() {
	t.findLabelledNames()
	for s := range t.inputs {
		if s.isPersonName() {
			t.findNames(s)
		} else if s.hasFormat() {
			t.findReadings(s)
		}
	}
	if len(t.readings) == 0 {
		return
	}
	slices.SortStableFunc(t.readings, func(a, b reading) int { return b.bytes().size() - a.bytes().size() })
	var places []span
	for _, r := range t.readings {
		if !slices.ContainsFunc(places, r.bytes().overlaps) {
			places = append(places, r.bytes())
		}
	}
	t.blotOut(places)
	for _, place := range places {
		t.mentions = append(t.mentions, mention{span: t.wordsAt(place), kind: formatted, bytes: place})
	}
}

func (t *turn) findReadings(s *slot) {
	for m := range s.Find(t.Text, t.Options) {
		r := reading{s, m}
		at := t.wordsAt(r.bytes())
		if at.size() == 0 || !t.isMarkedOut(r, at) {
			continue
		}
		if r.Err == nil && t.mayBePart(s, at) {
			r.Err = fmt.Errorf("%s: %w", s, errPartOfValue)
		}
		t.readings = append(t.readings, r)
	}
}

// isMarkedOut reports whether its shape, the slot's name or the bot's question makes some text a value of the slot.
func (t *turn) isMarkedOut(r reading, at span) bool {
	s, asked := r.slot, t.onlyAsked()
	switch {
	case s.Format == 0 && t.allAre(at, words.Everyday):
		return false
	case t.isCuedBefore(s, at), asked != nil && s.isPersonName() && t.isOwnNameForOther(asked, at):
		return true
	case asked != nil && asked.isText() && !asked.hasFormat() && !asked.HasRecords() && !asked.listsMany():
		return false // Any text may be the answer.
	case s.isEvident():
		return !t.mayCorrectOther(s, at)
	case t.isInTypedValue(r.bytes()):
		return false
	case t.wasAsked(s):
		return true
	case asked != nil && asked.hasFormat() && s.Format == normalizers.FormatCode:
		return false // Almost any part of the answer could pass for a code.
	default:
		return r.Err == nil && t.anyIs(at, words.Digits) && strings.ContainsFunc(r.Value.Text(), unicode.IsLetter)
	}
}

// mayCorrectOther reports whether some words that would replace a slot's value fit
// another slot too, and the message names only that one: "the account is wrong, it's 5512 0943".
func (t *turn) mayCorrectOther(s *slot, at span) bool {
	names := func(f func(*slot) bool) bool {
		return t.anyHit(func(h hit) bool {
			return slices.ContainsFunc(h.cues, func(c cue) bool { return c.place == words.Naming && f(c.slot) })
		})
	}
	fits := func(other *slot) bool { return other.hasFormat() && other.Read(t.text(at), t.Options).Err == nil }
	return t.holds(s) && !t.wasAsked(s) && !names(func(named *slot) bool { return named == s }) && names(fits)
}

// isCuedBefore reports whether a cue of the slot leads up to some words.
func (t *turn) isCuedBefore(s *slot, at span) bool {
	return t.anyHit(func(h hit) bool {
		gap := span{h.end, at.start}
		isForSlot := func(c cue) bool { return c.slot == s && c.isStrong() && c.place != words.After }
		return gap.size() >= 0 &&
			gap.size() <= longestGap &&
			t.inOneClause(h.start, at.start) &&
			!t.anyIs(gap, words.And|words.Digits) &&
			slices.ContainsFunc(h.cues, isForSlot)
	})
}

// isInTypedValue reports whether some bytes are part of a date, a time, a duration or an amount.
func (t *turn) isInTypedValue(place span) bool {
	return isFoundAt(t, normalizers.Dates, place) ||
		isFoundAt(t, normalizers.Times, place) ||
		isFoundAt(t, normalizers.Durations, place) ||
		isFoundAt(t, normalizers.Amounts, place)
}

func isFoundAt[T comparable](t *turn, parser normalizers.Parser[T], place span) bool {
	for m := range parser.Find(t.Text, t.Options) {
		if (span{m.Start, m.End}).contains(place) {
			return true
		}
	}
	return false
}

// mayBePart reports whether a value could go on beyond its words. A format sees to that itself, but a pattern doesn't.
func (t *turn) mayBePart(s *slot, at span) bool {
	goesOn := func(inside, outside int) bool {
		if !t.inOneClause(inside, outside) {
			return false
		}
		isAttached := !strings.ContainsFunc(t.gapBefore(max(inside, outside)), unicode.IsSpace)
		return t.is(outside, words.Digits) || isAttached && !t.is(outside, words.Everyday) && outside > inside
	}
	if t.isCut && at.end == len(t.words) {
		return true
	}
	return s.Format == 0 && (goesOn(at.start, at.start-1) || goesOn(at.end-1, at.end))
}

// blotOut turns each stretch of bytes into one word that means nothing, and splits the text again.
func (t *turn) blotOut(places []span) {
	text := []byte(t.Text)
	for _, place := range places {
		for i := place.start; i < place.end; i++ {
			text[i] = 'q'
		}
	}
	t.replaceText(string(text))
}

// readingOf returns what a slot made of a formatted mention, or nil.
func (t *turn) readingOf(m *mention, s *slot) *reading {
	for i := range t.readings {
		if r := &t.readings[i]; r.slot == s && r.bytes() == m.bytes {
			return r
		}
	}
	return nil
}

// isReplaced reports whether a value that the user took back gives way to another: "not A, B" or "B, not A".
func (t *turn) isReplaced(m *mention, r *reading) bool {
	return r.Err != nil && slices.ContainsFunc(t.readings, func(other reading) bool {
		return other.slot == r.slot && other.Err == nil && (other.Start > r.Start || t.stanceOf(m.span) == clauses.Refused)
	})
}

// isFormattedInDoubt reports whether a value may be cut short, someone else's, or no wish to replace the slot's own.
func (t *turn) isFormattedInDoubt(c *candidate) bool {
	s := c.slot
	switch {
	case c.kind != formatted:
		return t.inOneClause(c.start, c.end) && !t.is(c.end, words.Everyday|words.Digits)
	case !s.isPersonName() && t.hasStrayDigitsNear(c.span):
		return true
	case t.wasAsked(s), t.isLabelled(s):
		return false
	case s.isPersonName() && !t.isCuedBefore(s, c.span) && !strings.Contains(t.readingOf(c.mention, s).Value.Text(), " "):
		return true // "This is Ridiculous."
	case s.isPersonName() && s.leads&words.ChangeTo != 0: // "I'm Ann" names the sender, and not whom it goes to.
		return !c.isCued
	default:
		return s.isPersonName() && t.holds(s) && !c.isCued && !t.says(words.No|words.Amend)
	}
}

// hasStrayDigitsNear reports whether digits that mean nothing else may be the rest of a value.
func (t *turn) hasStrayDigitsNear(at span) bool {
	const near = 2 // words
	for i := max(at.start-near, 0); i < min(at.end+near, len(t.words)); i++ {
		isValue := func(c candidate) bool { return c.contains(wordAt(i)) && c.chance >= enough }
		if t.is(i, words.Digits) && !t.taken[i] && !slices.ContainsFunc(t.candidates, isValue) {
			return true
		}
	}
	return false
}

// settleFormatted asks for a slot again if the turn had a second value for it, which no other slot took.
func (t *turn) settleFormatted() {
	for i := range t.mentions {
		m := &t.mentions[i]
		if m.kind != formatted || t.isTaken(m.span) {
			continue
		}
		t.take(m.span)
		for _, r := range t.readings {
			isSame := func(h runtime.Hypothesis) bool { v, _ := h.Value(); return v == r.Value }
			if r.bytes() != m.bytes || t.isReplaced(m, &r) || !t.isGiven(r.slot) || r.Err == nil && t.anyFound(isSame) {
				continue
			}
			t.withdraw(r.slot.Slot)
			t.refuse(r.slot.Slot, errSeveral)
		}
	}
}
