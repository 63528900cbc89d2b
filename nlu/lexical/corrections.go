package lexical

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/lang/clauses"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/runtime"
)

// readSelfCorrections sets aside the "Friday" of "Friday, no wait, Saturday", and gives its place to the other value.
func (t *turn) readSelfCorrections() {
	if !t.saysAny(clauses.Correction|clauses.No|clauses.Change) && !strings.Contains(t.Text, "*") {
		return
	}
	values := t.valuesInOrder()
	for i, second := range values {
		if i > 0 && t.movesHeld(values[i-1], second) {
			t.setAside(values[i-1].span)
			second.isBound, second.model = false, values[i-1].mention
			continue
		}
		for j, first := range slices.Backward(values[:i]) {
			if t.supersede(first, second) {
				t.readRestatement(values[:j], first, values[i:])
				break
			}
		}
	}
}

// movesHeld reads "change it from Friday to Saturday", unless the two could be the ends of a stay.
func (t *turn) movesHeld(from, to *candidate) bool {
	isEnd := from.slot.lastEnd != nil || from.slot.After != ""
	isHeld := from.kind == typed && t.holds(from.slot) && !t.wasAsked(from.slot) && !t.replacesHeld(from)
	leadsTo := t.has(from.end, words.ChangeTo) && t.allAre(span{from.end + 1, to.start}, words.Filler)
	isChange := t.message.Has(t.clauseBefore(from.start).inClause(), clauses.Change)
	return from.slot == to.slot && !isEnd && isHeld && leadsTo && isChange
}

// valuesInOrder returns the likeliest candidate of each value that is still free. Formats have their own reader of corrections.
func (t *turn) valuesInOrder() (values []*candidate) {
	for i := range t.candidates {
		c := &t.candidates[i]
		isValue := c.kind.isSurelyValue() && c.kind != formatted || c.kind == proper && c.chance >= enough
		if isValue && !c.isSetAside && !t.isTaken(c.span) && t.likeliest(c.mention) == c {
			values = append(values, c)
		}
	}
	slices.SortStableFunc(values, func(a, b *candidate) int { return a.start - b.start })
	return values
}

// supersede reports whether a later value replaces an earlier one, and if so gives it the slot.
func (t *turn) supersede(first, second *candidate) bool {
	link := t.link(first.span, second.span)
	isOpen := link == clauses.MayReplace && second.kind != number && second.kind != typed && !t.isMoment(second.mention)
	switch {
	case first.isSetAside, first.stance == clauses.Refused, max(first.chance, second.chance) < enough:
		return false
	case link == clauses.Replaces && second.stance < clauses.Doubtful, isOpen && !t.message.IsAnswer:
		return false
	case link != clauses.Replaces && link != clauses.MayReplace:
		return false
	}
	heir := t.heirOf(first, second)
	if heir == nil {
		return false
	}
	chance := max(first.chance, second.chance)
	t.setAside(first.span)
	t.setAside(second.span)
	heir.chance, heir.isSetAside, heir.isCued = chance, false, heir.isCued || first.isCued
	heir.model = first.mention
	if isOpen {
		heir.stance = clauses.Doubtful
	} else if heir.stance != clauses.Doubtful {
		heir.stance = clauses.Chosen
	}
	return true
}

// heirOf returns the second value's candidate for the slot that both are for, or nil if their cues tell them apart.
func (t *turn) heirOf(first, second *candidate) *candidate {
	inherited := t.candidateFor(second.mention, first.slot)
	isUnplaced := !first.hasOwnCue() && t.candidateFor(first.mention, second.slot) != nil
	isSlip := first.kind == number && second.kind == typed && !first.isCued && !t.wasAsked(first.slot) // "7, no, 8pm"
	switch {
	case inherited != nil && !second.hasOwnCue() && first.chance >= enough:
		return inherited
	case first.slot == second.slot, isUnplaced, isSlip:
		return second
	default:
		return nil
	}
}

// readRestatement reads "Ely to York, sorry, York to Ely", where a pair replaces a pair and keeps its own order.
func (t *turn) readRestatement(earlier []*candidate, replaced *candidate, later []*candidate) {
	if len(earlier) == 0 || len(later) < 2 {
		return
	}
	start, end := earlier[len(earlier)-1], later[1]
	isPair := start.slot != replaced.slot && t.candidateFor(start.mention, replaced.slot) != nil
	newStart := t.candidateFor(later[0].mention, start.slot)
	if !isPair || newStart == nil || start.isSetAside || end.slot != replaced.slot || end.stance == clauses.Refused {
		return
	}
	chance := start.chance
	t.setAside(start.span)
	t.setAside(newStart.span)
	newStart.chance, newStart.isSetAside = chance, false
}

// isChangeOfMind reports whether some words only lead up to a new value or approve of it, and so answer no question.
func (t *turn) isChangeOfMind(s span) bool {
	for i := s.start; i < s.end; i++ {
		if !t.taken[i] && (t.isStrange(i) || t.isCapitalized(i) || t.is(i, words.Digits)) {
			return false
		}
	}
	return t.saysAny(clauses.Correction|clauses.Change) && t.found(runtime.UserInform)
}
