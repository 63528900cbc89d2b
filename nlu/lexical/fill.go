package lexical

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// The confidences that don't come from points.
const (
	sure     = 0.95
	likely   = 0.8
	doubtful = 0.55 // below the default threshold, and enough to replace a value
)

// confidence rises from doubtful, at enough points, towards 1.
func confidence(score float32) float32 {
	const growth = 0.6
	c := 1 - (1-doubtful)*math.Exp(-growth*float64(score-enough))
	return float32(math.Round(100*min(c, sure))) / 100
}

// fillSlots pairs mentions with slots, the best pair first. Denials come
// before that, since they say which slot a correction is for.
func (t *turn) fillSlots() {
	t.candidates = slices.DeleteFunc(t.candidates, func(c candidate) bool { return c.slot.service != t.topics[c.start] })
	byScore := func(a, b candidate) int { return cmp.Compare(b.score, a.score) }
	slices.SortStableFunc(t.candidates, byScore)
	t.deny()
	slices.SortStableFunc(t.candidates, byScore)
	for i := range t.candidates {
		if c := &t.candidates[i]; c.score >= enough && t.isFree(c) && !t.isBesideThePoint(c) {
			t.fill(c, t.candidates[i+1:])
		}
	}
}

func (t *turn) isFree(c *candidate) bool {
	return !slices.Contains(t.taken[c.start:c.end], true) && !t.isSettled(c.slot.Slot)
}

func (t *turn) take(s span) {
	for i := s.start; i < s.end; i++ {
		t.taken[i] = true
	}
}

// isBesideThePoint reports whether a value is asked about ("Is it cheap?") or
// waved aside ("I don't care if it's cheap").
func (t *turn) isBesideThePoint(c *candidate) bool {
	before := span{t.clause(c.start).start, c.start}
	if t.any(before, words.DontCare) && t.any(before, words.Whether) && c.kind == known {
		t.add(c.slot.DontCare(likely))
		return true
	}
	if c.kind == known && slices.ContainsFunc(t.mentions, func(m mention) bool { return m.kind == reference && m.span == c.span }) { // "to the museum"
		return true
	}
	if c.slot == c.slot.service.name && t.any(before, words.Same) && t.isPlaceName(c.span) { // "the same area as the Old Bell"
		return true
	}
	if c.typ == runtime.TypeDate && (t.any(before, words.Closing) || len(t.asked) == 0 && t.any(t.whole(), words.Closing) && t.any(t.whole(), words.No)) || c.kind == known && c.start > 0 && t.words[c.start-1].Text == "how" { // "that's all for today", "how cheap"
		return true
	}
	isQuestion := c.kind == known && c.slot.isFilter && c.slot.role == 0 && c.slot != c.slot.service.name && t.hasResult(c.slot.service) && t.asksWhether(c.start) && !t.wasAsked(c.slot)
	if isQuestion {
		t.add(c.slot.Request())
	}
	return isQuestion
}

func (t *turn) deny() {
	for i := range t.candidates {
		c := &t.candidates[i]
		if !t.isDenied(c.span) || slices.Contains(t.taken[c.start:c.end], true) {
			continue
		}
		v, err := t.valueOf(c)
		if held, _ := t.State.Recall(c.slot.Slot).Get(); err != nil || held != v {
			continue
		}
		t.add(c.slot.Deny(v, 1))
		t.take(c.span)
		for j := range t.candidates {
			if other := &t.candidates[j]; other.slot == c.slot && other.kind != unknown {
				other.score += forCorrected
			}
		}
	}
	for i := range t.candidates { // values that no slot holds
		if c := &t.candidates[i]; c.score >= enough && t.isDenied(c.span) && t.isFree(c) {
			if v, err := t.valueOf(c); err == nil {
				t.add(c.slot.Deny(v, likely))
			}
			t.take(c.span)
		}
	}
}

// isDenied reports whether a value follows "not", "don't want" or "instead of".
func (t *turn) isDenied(s span) bool {
	i := s.start - 1
	if t.inOneClause(i, s.start) && t.words[i].Text == "no" { // after a question, it lacks only a comma
		return len(t.asked)+len(t.confirming) == 0 && t.question == question{}
	}
	for t.inOneClause(i, s.start) && !t.is(i, words.Not) && (t.is(i, words.Filler|words.Want) || slices.Contains(denialLinks, t.words[i].Text)) {
		i--
	}
	return t.inOneClause(i, s.start) && t.is(i, words.Not)
}

var denialLinks = list("in, to, from, for, too, fan")

func (t *turn) valueOf(c *candidate) (runtime.Value, error) {
	switch c.kind {
	case known:
		return c.value, nil
	case typed, number:
		return c.slot.Parse(t.Text[c.bytes.start:c.bytes.end], t.Options)
	default:
		return t.parse(c.slot, t.text(c.span))
	}
}

func (t *turn) parse(s *slot, text string) (runtime.Value, error) {
	if s.more != nil {
		if i, err := s.more.Parse(text); err == nil {
			return s.Decode(s.more.terms[i].Name)
		}
	}
	return s.Parse(text, t.Options)
}

func (t *turn) fill(c *candidate, rest []candidate) {
	const tie = 0.1
	sureness := confidence(c.score)
	isRival := func(other candidate) bool {
		return other.mention == c.mention && t.isFree(&other) && other.score >= enough
	}
	rival := slices.IndexFunc(rest, isRival)
	if c.kind == unknown || rival >= 0 && c.score-rest[rival].score < tie {
		sureness = doubtful
	}
	if c.kind == reference {
		t.take(c.span)
		if t.State.Recall(c.service.name.Slot).IsSet() {
			t.add(c.slot.SameAs(c.service.name.Slot, sureness))
		}
		return
	}
	v, err := t.valueOf(c)
	if other := t.alternative(c, rest); other != nil {
		err = ambiguous(c, other)
		t.take(other.span)
	}
	switch {
	case err == nil && (c.kind == proper || c.kind == unknown) && t.State.Slot(c.slot.Slot).IsSet() && !t.isCorrecting(c):
		return // noise
	case err == nil:
		t.add(c.slot.Inform(v, sureness))
	case c.kind == number && rival >= 0: // it may be within another slot's bounds
		return
	default:
		t.reject(c.slot.Slot, err)
	}
	t.take(c.span)
}

// alternative returns the other half of "north or south", or nil.
func (t *turn) alternative(c *candidate, rest []candidate) *candidate {
	for i := range rest {
		other, or := &rest[i], min(c.end, rest[i].end)
		if c.kind == known && other.kind == known && other.slot == c.slot && other.value != c.value &&
			max(c.start, other.start) == or+1 && t.words[or].Text == "or" {
			return other
		}
	}
	return nil
}

func ambiguous(a, b *candidate) error {
	values := []string{a.value.String(), b.value.String()} // which redacts
	return fmt.Errorf("%s: %w", a.slot, &normalizers.AmbiguousError{Text: strings.Join(values, " or "), Candidates: values})
}

// isCorrecting reports whether words that the schema doesn't list are meant to replace a value.
func (t *turn) isCorrecting(c *candidate) bool {
	sentence := t.sentence(c.start)
	isWish := c.cued && (t.any(sentence, words.Want|words.Transact|words.Search|words.Suggest) || t.all(span{sentence.start, c.start}, words.Toward|words.Filler))
	return isWish && c.kind == proper || t.wasAsked(c.slot) || t.question.change != nil || t.any(t.whole(), words.No|words.Amend|words.Retry)
}
