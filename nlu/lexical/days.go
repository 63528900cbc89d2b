package lexical

import (
	"errors"
	"slices"
	"time"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

func (m *mention) isPlain(typ runtime.Type) bool {
	return m.kind == typed && m.typ == typ && !m.isRange
}

// shareDays leaves a date the words that a time was read with too, as the "tonight" of "tonight at 6".
// If only a number is then left of the time, it may count people: "a party of 7 tonight".
func (t *turn) shareDays() {
	for i := len(t.mentions) - 1; i >= 0; i-- {
		clock := &t.mentions[i]
		if !clock.isPlain(runtime.TypeTime) {
			continue
		}
		for _, day := range t.mentions {
			switch {
			case !day.isPlain(runtime.TypeDate) || day.isFaulty || !day.overlaps(clock.span) || t.is(day.start, words.Digits):
			case day.start <= clock.start && day.end < clock.end:
				clock.start = day.end
			case day.start > clock.start && day.end >= clock.end:
				clock.end = day.start
			}
		}
		if t.isLikelierCount(clock) {
			t.mentions = slices.Delete(t.mentions, i, i+1)
		}
	}
}

func (t *turn) isLikelierCount(clock *mention) bool {
	isNumber := t.anyMention(func(m mention) bool { return m.kind == number && m.span == clock.span })
	if !isNumber || clock.bytes.end <= t.words[clock.end-1].End || !t.hasPartyCueBefore(clock.start) {
		return false
	}
	isAsked := slices.ContainsFunc(t.asked, func(s *runtime.Slot) bool { return s.Type == runtime.TypeTime })
	hasOtherTime := t.anyMention(func(m mention) bool { return m.isPlain(runtime.TypeTime) && !m.overlaps(clock.span) })
	hasLongCue := t.anyHit(func(h hit) bool { return h.end == clock.start && h.size() > 1 && h.hasPartyCue(words.Before) })
	return hasOtherTime || hasLongCue && !isAsked
}

// takeNumberForTime reads the 8 of "we can get there for 8" as the time that was asked for.
func (t *turn) takeNumberForTime() {
	s := t.onlyAsked()
	if s == nil || s.Type != runtime.TypeTime || s.Range || t.anyMention(func(m mention) bool { return m.typ == runtime.TypeTime }) {
		return
	}
	for i := range t.mentions {
		m := &t.mentions[i]
		isAlone := !t.anyMention(func(other mention) bool { return other.kind == number && other.span != m.span })
		if !isAlone || m.kind != number || m.worked.slot != nil || m.isRange || t.has(m.start, words.PronounNumber) {
			continue
		}
		hasOwnCue := t.anyHit(func(h hit) bool { return len(h.cues) > 0 && (h.start == m.end || h.end == m.start && h.size() > 1) })
		err := s.Read(t.text(m.span), t.Options).Err
		_, isAmbiguous := errors.AsType[*normalizers.AmbiguousError](err)
		if (err == nil || isAmbiguous) && !hasOwnCue && !t.isBeforeNoun(m.span) && !t.says(words.No|words.Amend) {
			m.kind, m.typ = typed, runtime.TypeTime
		}
	}
}

// readDayOfTime lets a time settle the date that goes with it: "in an hour" is today, and "2am tonight" is tomorrow.
func (t *turn) readDayOfTime() {
	for i := range t.candidates {
		if c := &t.candidates[i]; c.isPlain(runtime.TypeTime) && t.isTaken(c.span) && t.isGiven(c.slot) {
			t.settleDay(c.slot, t.Text[c.bytes.start:c.bytes.end], confidence(c.chance))
		}
	}
}

// settleDay takes the words that gave a slot its value. It does nothing unless their service has just one time and one date.
func (t *turn) settleDay(clock *slot, text string, sureness float32) {
	at := slices.IndexFunc(clock.service.slots, func(s *slot) bool { return s.Type == runtime.TypeDate && s.isInput })
	if at < 0 || clock.Type != runtime.TypeTime || clock.alike > 1 {
		return
	}
	day := clock.service.slots[at]
	if day.alike > 1 || day.Range || day.IsList() {
		return
	}
	if !t.isSettled(day.Slot) && !t.holds(day) {
		if m := t.dayIn(day, text); m.Err == nil {
			t.informOrReject(day, m, sureness)
		}
	}
	if t.anyHas(t.whole(), words.Tonight) {
		t.moveToSmallHours(day, clock)
	}
}

// dayIn returns the date that the words of a time name, or count from.
func (t *turn) dayIn(day *slot, text string) match {
	for m := range day.Find(text, t.Options) {
		return m
	}
	timeless := normalizers.Options{Language: t.Options.Language, Clock: normalizers.Clock24}
	if _, err := normalizers.Times.Parse(text, timeless); err == nil {
		return match{Err: errNoDay} // It needs no clock, so it isn't counted from now.
	}
	return day.Read(text, t.Options)
}

var errNoDay = errors.New("the time has no day")

func (t *turn) moveToSmallHours(day, clock *slot) {
	const dawn, dawnText = 5 * time.Hour, "05:00"
	isBeforeDawn := t.anyFound(func(h runtime.Hypothesis) bool {
		v, _ := h.Value()
		return h.Kind() == runtime.UserInform && h.Slot() == clock.Slot && v.Text() < dawnText
	})
	today, _ := day.Decode(t.Options.Now.Format(time.DateOnly))
	i := slices.IndexFunc(t.result.Hypotheses, func(h runtime.Hypothesis) bool { return gives(h, day.Slot, today) })
	if !isBeforeDawn || i < 0 {
		return
	}
	sureness := t.result.Hypotheses[i].Confidence()
	t.withdraw(day.Slot)
	nextDawn := t.Options.Now.Add(-dawn).AddDate(0, 0, 1)
	t.informOrReject(day, day.Read(nextDawn.Format(time.DateOnly), t.Options), sureness)
}

// isWhenOfBooking tells "I booked a table for Friday at 7pm" from "I booked it on Monday".
func (t *turn) isWhenOfBooking(c *candidate) bool {
	clause := t.clause(c.start)
	if !t.anyIs(clause, words.Transact) && !t.anyHas(clause, words.Arranged) || t.isPastDate(c) {
		return false
	}
	isAhead := !t.is(c.start-1, words.Filler) && t.valueOf(c).Value.Text() > t.Options.Now.Format(time.DateOnly) // "booked tomorrow"
	return c.typ == runtime.TypeTime || t.anyIs(c.span, words.Digits) || isAhead || t.isUsed(c.start-1, asBeneficiary)
}
