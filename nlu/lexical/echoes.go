package lexical

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/dstgen/dstgen/internal/lang/clauses"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// findEchoes makes a time of the 8 in "7pm, no, 8", and likewise for dates, amounts and durations.
func (t *turn) findEchoes() {
	const signs = clauses.Correction | clauses.No | clauses.Or | clauses.Conclusion | clauses.Change | clauses.Circumstance
	asked := t.onlyAsked()
	asksForTime := asked != nil && asked.Type == runtime.TypeTime && !asked.Range && !asked.IsList()
	hasTyped := t.anyMention(func(m mention) bool { return m.kind == typed })
	if !t.saysAny(signs|clauses.Negation|clauses.NegatedVerb|clauses.Fault) || !hasTyped && !asksForTime {
		return
	}
	if !hasTyped {
		t.findBareTimes(asked)
		return
	}
	for found := range normalizers.Numbers.Find(t.Text, t.Options) {
		bytes := span{found.Start, found.End}
		at := t.wordsAt(bytes)
		if found.Err != nil || !t.isLoneNumber(at) {
			continue
		}
		if first := t.echoedBy(at); first != nil {
			echo := &mention{span: at, kind: typed, typ: first.typ, bytes: bytes}
			c := candidate{mention: echo, slot: first.slot, chance: first.chance, stance: t.stanceOf(at), model: first.mention}
			t.setAside(at)
			t.candidates = append(t.candidates, c)
		}
	}
}

// findBareTimes reads "not 9 but 10" as an answer about a time. One number alone is left to the reader of answers.
func (t *turn) findBareTimes(asked *slot) {
	var times []candidate
	for found := range normalizers.Numbers.Find(t.Text, t.Options) {
		bytes := span{found.Start, found.End}
		at := t.wordsAt(bytes)
		if found.Err != nil || !t.isLoneNumber(at) {
			return
		}
		m := &mention{span: at, kind: typed, typ: runtime.TypeTime, bytes: bytes}
		times = append(times, candidate{mention: m, slot: asked, chance: likely, stance: t.stanceOf(at)})
	}
	if len(times) < 2 {
		return
	}
	for _, c := range times {
		t.setAside(c.span)
	}
	t.candidates = append(t.candidates, times...)
}

// isLoneNumber reports whether nothing says what a number counts.
func (t *turn) isLoneNumber(at span) bool {
	isPlaced := func(c candidate) bool {
		return c.overlaps(at) && (c.kind != number && c.kind.isRecognised() || c.isCued)
	}
	return at.size() > 0 &&
		!t.has(at.start, words.PronounNumber) &&
		t.message.StandsAlone(at.inClause()) &&
		!slices.ContainsFunc(t.candidates, isPlaced)
}

// echoedBy returns the last typed value before a number, if the number stands in for it.
func (t *turn) echoedBy(at span) (last *candidate) {
	for i := range t.candidates {
		c := &t.candidates[i]
		if c.end <= at.start && c.kind.isRecognised() && c.chance >= enough && (last == nil || c.end > last.end) {
			last = c
		}
	}
	if last == nil || last.kind != typed || last.isRange {
		return nil
	}
	link := t.link(last.span, at)
	isAnswer := last.typ == runtime.TypeTime && t.wasAsked(last.slot) && last.stance < clauses.Stated
	if isAnswer || link == clauses.Replaces || link == clauses.MayReplace || link == clauses.Alternative {
		return last
	}
	return nil
}

// readLikeModel reads a typed value, and takes what it leaves out from the one that it stands in for.
func (t *turn) readLikeModel(c *candidate) match {
	own := t.readTyped(c)
	model := t.readTyped(&candidate{mention: c.model, slot: c.slot})
	switch digits := t.onlyDigits(c.model.span); {
	case c.slot.Type == runtime.TypeTime:
		return nearestTime(c.slot, own, model)
	case c.slot.Type == runtime.TypeDate && model.Err == nil:
		if inMonth, ok := t.dayInMonthOf(c, model.Value); ok {
			return inMonth
		}
	case c.size() == 1 && digits >= 0 && t.text(c.span) == t.Text[c.bytes.start:c.bytes.end]: // "€40, no, 45"
		w, bytes := &t.words[digits], c.model.bytes
		return c.slot.Read(t.Text[bytes.start:w.Start]+t.text(c.span)+t.Text[w.End:bytes.end], t.optionsFor(c.slot))
	}
	return own
}

// onlyDigits returns the one word of digits among some, or -1.
func (t *turn) onlyDigits(s span) int {
	for i := s.start; i < s.end; i++ {
		if t.is(i, words.Digits) && !t.anyIs(span{s.start, i}, words.Digits) && !t.anyIs(span{i + 1, s.end}, words.Digits) {
			return i
		}
	}
	return -1
}

// nearestTime settles "8" by the "7pm" before it.
func nearestTime(s *slot, own, model match) match {
	const clock, near = "15:04", 4 * time.Hour
	ambiguous, ok := errors.AsType[*normalizers.AmbiguousError](own.Err)
	if !ok || model.Err != nil {
		return own
	}
	known, _ := time.Parse(clock, model.Value.Text())
	for _, text := range ambiguous.Candidates {
		if reading, err := time.Parse(clock, text); err == nil && reading.Sub(known).Abs() <= near {
			v, err := s.Decode(text)
			return match{Value: v, Err: err}
		}
	}
	return own
}

// bareDay returns the 20 of "the 20th", which has no month.
func (t *turn) bareDay(c *candidate) (day int, ok bool) {
	digits := t.onlyDigits(c.span)
	if c.typ != runtime.TypeDate || digits < 0 || t.unspaced(digits).end != c.end || !t.allAre(span{c.start, digits}, words.Filler) {
		return 0, false
	}
	day, err := strconv.Atoi(t.words[digits].Text)
	const longestSuffix = 2
	return day, err == nil && len(t.text(span{digits, c.end})) <= len(t.words[digits].Text)+longestSuffix
}

// dayInMonthOf reads "the 20th" in the month of another date.
func (t *turn) dayInMonthOf(c *candidate, date runtime.Value) (m match, ok bool) {
	day, isBare := t.bareDay(c)
	known, err := time.Parse(time.DateOnly, date.Text())
	if !isBare || err != nil {
		return m, false
	}
	m = c.slot.Read(fmt.Sprintf("%04d-%02d-%02d", known.Year(), known.Month(), day), t.optionsFor(c.slot))
	return m, m.Err == nil
}
