package lexical

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/lang/clauses"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/nlu/internal/private"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// settleRivals leaves a slot the one of two values that their clauses put first: "I finish at 4, so 5 would be best".
func (t *turn) settleRivals() {
	for i := range t.candidates {
		loser := &t.candidates[i]
		for j := range t.candidates {
			winner := &t.candidates[j]
			if t.areRivals(winner, loser) && t.outranks(winner, loser) {
				winner.chance = max(winner.chance, loser.chance)
				loser.chance, loser.isSetAside = 0, true
			}
		}
	}
}

// areRivals reports whether two values are both most likely for the same slot.
func (t *turn) areRivals(a, b *candidate) bool {
	if a.slot != b.slot || a.overlaps(b.span) || !a.isNear(b.span) || max(a.chance, b.chance) < enough {
		return false
	}
	isFree := func(c *candidate) bool {
		return t.isPlainValue(c.mention) && !c.isSetAside && !t.isTaken(c.span) && t.likeliest(c.mention) == c
	}
	isFaint := a.chance < enough && !a.kind.isSurelyValue() || a.chance < enough && a.kind == number && !t.wasAsked(a.slot)
	return isFree(a) && isFree(b) && !isFaint
}

func (t *turn) outranks(a, b *candidate) bool {
	link, isLater := t.link(a.span, b.span), a.start > b.start
	switch {
	case link == clauses.Alternative, a.stance < clauses.Doubtful:
		return false
	case b.stance <= clauses.Recalled:
		return a.stance > b.stance
	case link == clauses.Listed:
		return false
	case a.stance >= clauses.Stated && isLater && t.replacesHeld(a) && !t.replacesHeld(b): // "I said Friday but Sunday"
		return true
	case a.stance >= b.stance && t.isMoment(a.mention) && t.message.IsBare(a.inClause()) && t.hasOtherMatter(b):
		return true // "3pm, the kids finish school at 2pm"
	case b.stance == clauses.Stated: // A second number may count something else.
		return a.stance == clauses.Chosen && isLater && a.kind != number
	default:
		return a.stance > b.stance
	}
}

// alternatives returns the other values of "north, south or east" or "ham and olives".
func (t *turn) alternatives(c *candidate) (others []*candidate) {
	if c.kind != known && c.kind != typed && c.kind != number {
		return nil
	}
	all := c.span
	for grows := true; grows; {
		grows = false
		for i := range t.candidates {
			other := &t.candidates[i]
			isPeer := other.slot == c.slot && other.kind == c.kind && !other.isSetAside && other.stance != clauses.Refused
			if isPeer && !other.overlaps(all) && t.isAlternative(other, t.link(all, other.span)) {
				others, grows = append(others, other), true
				all = span{min(all.start, other.start), max(all.end, other.end)}
			}
		}
	}
	return others
}

// isAlternative counts the "olives" of "ham and olives" too, if no other slot could take it.
func (t *turn) isAlternative(c *candidate, link clauses.Link) bool {
	if link != clauses.Listed {
		return link == clauses.Alternative
	}
	hasOtherSlot := slices.ContainsFunc(t.candidates, func(other candidate) bool {
		return other.mention == c.mention && other.slot != c.slot
	})
	return (c.slot.isEnum() && c.kind == known || c.kind == typed && t.isMoment(c.mention)) && !hasOtherSlot && t.canFill(c)
}

// readAlternatives returns a candidate's value, or an error with all that were named beside it. It takes
// their words. isWhole is false if some couldn't be read, so that the error's candidates aren't all.
func (t *turn) readAlternatives(c *candidate) (m match, isWhole bool) {
	m = t.valueOf(c)
	others := t.alternatives(c)
	if len(others) == 0 {
		return t.withMonthInDoubt(c, m), true
	}
	all := slices.Concat(others, []*candidate{c})
	slices.SortFunc(all, func(a, b *candidate) int { return a.start - b.start })
	var values []runtime.Value
	var err error
	for _, each := range all {
		t.take(each.span)
		if read := t.valueOf(each); read.Err != nil {
			err = read.Err
		} else if !slices.Contains(values, read.Value) {
			values = append(values, read.Value)
		}
	}
	m.Err = err
	if err == nil && len(values) > 1 {
		m.Err = ambiguous(c.slot, values...)
	}
	return m, err == nil
}

// withMonthInDoubt asks whether "the 20th" is the next one, or that in the month of the date that it replaces.
func (t *turn) withMonthInDoubt(c *candidate, m match) match {
	held, holds := t.State.Slot(c.slot.Slot).Get()
	if !holds || m.Err != nil || c.model != nil || c.typ != runtime.TypeDate {
		return m
	}
	if inMonth, ok := t.dayInMonthOf(c, held); ok && inMonth.Value != m.Value {
		m.Err = ambiguous(c.slot, inMonth.Value, m.Value)
	}
	return m
}

func ambiguous(s *slot, values ...runtime.Value) error {
	var texts []string
	for _, v := range values {
		texts = append(texts, v.String()) // String redacts a sensitive value.
	}
	text := private.Text(s.Service().Schema(), strings.Join(texts, " or "))
	return fmt.Errorf("%s: %w", s, &normalizers.AmbiguousError{Text: text, Candidates: texts})
}

// isAddedToHeld reads "add olives", said of a slot that has room for one value only.
func (t *turn) isAddedToHeld(c *candidate) bool {
	return c.kind == known && t.replacesHeld(c) && t.message.IsAdded(c.inClause())
}

// doubtRivalledValues has a value confirmed if a second one was left over, as in "2 adults and 3 children".
func (t *turn) doubtRivalledValues() {
	for i := range t.candidates {
		c := &t.candidates[i]
		isAnswer := t.wasAsked(c.slot) && (c.kind == typed || c.kind == number && !t.has(c.start, words.PronounNumber))
		isLikely := c.chance >= enough && (c.kind == typed || c.kind == known && c.slot.isEnum() && t.isPlainValue(c.mention))
		if !isAnswer && !isLikely || t.isTaken(c.span) || c.stance <= clauses.Recalled {
			continue
		}
		for j, h := range t.result.Hypotheses {
			if h.Slot() == c.slot.Slot && h.Kind() == runtime.UserInform && !gives(h, h.Slot(), t.valueOf(c).Value) {
				t.doubt(j)
			}
		}
	}
}
