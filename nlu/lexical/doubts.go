package lexical

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/nlu/internal/private"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// isInDoubt reports whether a value needs confirming, however likely the model finds it.
func (t *turn) isInDoubt(c *candidate) bool {
	switch {
	case c.kind == unknown:
		return true
	case c.slot.hasFormat():
		return t.isFormattedInDoubt(c)
	case c.kind == typed, c.isRange: // "I can't do Friday", "Friday doesn't work"
		isNegatedAfter := t.is(c.end, words.Not) && t.inOneClause(c.start, c.end) && !t.has(c.end, words.BareNot)
		return isNegatedAfter || words.IsNegated(t.words, c.start) && t.anyIs(t.clauseBefore(c.start), words.Not)
	default:
		return false
	}
}

// doubtRivalledAnswers has an answer confirmed if a second one was left over, as in "2 adults and 3 children".
func (t *turn) doubtRivalledAnswers() {
	for i := range t.candidates {
		c := &t.candidates[i]
		isValue := c.kind == typed || c.kind == number && !t.has(c.start, words.PronounNumber)
		if !isValue || t.isTaken(c.span) || !t.wasAsked(c.slot) {
			continue
		}
		for j, h := range t.result.Hypotheses {
			if h.Slot() == c.slot.Slot && h.Kind() == runtime.UserInform && !gives(h, h.Slot(), t.valueOf(c).Value) {
				t.doubt(j)
			}
		}
	}
}

// alternative returns the other half of "north or south" or "ham and olives", or nil.
func (t *turn) alternative(c *candidate, rest []candidate) *candidate {
	if c.kind != known && c.kind != typed {
		return nil
	}
	for i := range rest {
		other := &rest[i]
		isOtherValue := other.kind == c.kind && other.slot == c.slot && (c.kind == typed || other.value != c.value)
		between := span{min(c.end, other.end), max(c.start, other.start)}
		if !isOtherValue || between.size() < 0 || between.size() > 2 {
			continue
		}
		isChoice := t.anyHas(between, words.Or) && t.allAre(between, words.And|words.Filler)
		if isChoice || t.isListed(other, between) {
			return other
		}
	}
	return nil
}

// isListed reads the "olives" of "ham and olives", if no other slot could take it.
func (t *turn) isListed(c *candidate, between span) bool {
	hasOtherSlot := slices.ContainsFunc(t.candidates, func(other candidate) bool {
		return other.mention == c.mention && other.slot != c.slot
	})
	isJoined := t.allAre(between, words.And) && (between.size() > 0 || !t.inOneClause(between.start-1, between.end))
	return isJoined && c.slot.isEnum() && !hasOtherSlot && t.canFill(c)
}

// isAddedToHeld reads "add olives", said of a slot that has room for one value only.
func (t *turn) isAddedToHeld(c *candidate) bool {
	held, ok := t.State.Slot(c.slot.Slot).Get()
	return c.kind == known && ok && held != c.value && t.has(c.start-1, words.Addition)
}

func (t *turn) ambiguous(a, b *candidate) error {
	values := []string{t.valueOf(a).Value.String(), t.valueOf(b).Value.String()} // String redacts a sensitive value.
	text := private.Text(a.slot.Service().Schema(), strings.Join(values, " or "))
	err := &normalizers.AmbiguousError{Text: text, Candidates: values}
	return fmt.Errorf("%s: %w", a.slot, err)
}
