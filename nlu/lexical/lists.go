package lexical

import (
	"errors"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/runtime"
)

// An edit is a hypothesis about a list, with the words that it came from.
type edit struct {
	span
	runtime.Hypothesis
}

var (
	errChoice    = errors.New("it isn't clear which of the values is wanted")
	errWhichItem = errors.New("it isn't clear which value is to be replaced")
)

func (t *turn) edit(at span, h runtime.Hypothesis) {
	t.edits = append(t.edits, edit{at, h})
	t.add(h)
}

// readLists reads the values of the lists that are no field, and then the wishes to empty one.
func (t *turn) readLists() {
	for i := range t.pieces {
		p := &t.pieces[i]
		if !p.isItem() || len(p.values) > 0 {
			continue
		}
		t.take(p.span)
		c := p.rival
		switch m := t.valueOf(c); {
		case p.isAsked:
		case m.Err != nil:
			t.reject(c.slot.Slot, m.Err)
		case t.isStrayBound(c):
			t.refuse(c.slot.Slot, errBound)
		default:
			p.isGuess = m.Guess
			t.editList(p, c.slot, c.slot.Slot, m.Value, t.surenessOfItem(c))
		}
	}
	for i := range t.pieces {
		t.readEmptying(i)
	}
}

func (t *turn) surenessOfItem(c *candidate) float32 {
	if c.kind == unknown {
		return doubtful
	}
	return confidence(c.chance)
}

// editList puts a value into a list or keeps it out, as its piece says. For a field, target is that of one record.
func (t *turn) editList(p *piece, list *slot, target *runtime.Slot, v runtime.Value, sureness float32) {
	if p.isInDoubt {
		sureness = doubtful
	}
	h := target.Inform(v, sureness)
	switch {
	case p.isChoice:
		t.refuse(target, errChoice)
		return
	case p.denial == nil:
		if !t.makeRoom(p, target, v) {
			return
		}
	case p.denial.is(words.Swapping) && !t.hasValue(target, v):
		t.refuse(target, errWhichItem)
		return
	case !list.isAvoided || t.isNotToAvoid(p, target, v):
		h = target.Deny(v, sureness)
		t.withdrawIf(func(earlier runtime.Hypothesis) bool { return gives(earlier, target, v) })
	case list.list == nil && t.makesException(p.denial): // "Not nuts" may be what to avoid, or what needn't be.
		h = target.Inform(v, doubtful)
	}
	if p.isGuess {
		h = h.AsGuess()
	}
	t.edit(p.span, h)
}

// makeRoom takes out what a value is to replace, and reports whether it is clear what that is.
func (t *turn) makeRoom(p *piece, list *runtime.Slot, v runtime.Value) bool {
	isAbout := func(kinds ...runtime.UserKind) bool {
		return t.anyFound(func(h runtime.Hypothesis) bool { return h.Slot() == list && slices.Contains(kinds, h.Kind()) })
	}
	held := t.State.Len(list)
	switch {
	case p.replaces && isAbout(runtime.UserUnclear):
		return false
	case t.mayCorrectItem(p, list):
		t.withdraw(list)
		t.refuse(list, errWhichItem)
		return false
	case held == 0, !p.isOnly && !p.replaces, isAbout(runtime.UserRemove):
	case p.isOnly && !p.isInDoubt:
		t.edit(p.span, list.Remove(likely))
	case p.replaces && (t.hasValue(list, v) || t.namesWhatGoes() || t.saysRole(words.Further)):
	case p.replaces && held == 1 && t.saysRole(words.Instead|words.Swapping):
		for item := range t.State.Items(list) {
			if !item.Excluded {
				t.edit(p.span, list.Deny(item.Value, likely))
			}
		}
	default:
		t.refuse(list, errWhichItem)
		return false
	}
	return true
}

// mayCorrectItem reads the chicken of "ham, no wait, chicken".
func (t *turn) mayCorrectItem(p *piece, list *runtime.Slot) bool {
	isEarlier := func(e edit) bool { return e.Slot() == list && !t.piece(t.pieceAt(e.start)).replaces }
	corrects := p.replaces || p.isOnly && t.saysRole(words.Changing)
	return corrects && !t.namesWhatGoes() && slices.ContainsFunc(t.edits, isEarlier)
}

func (t *turn) namesWhatGoes() bool {
	return slices.ContainsFunc(t.pieces, func(p piece) bool { return p.isItem() && p.denial != nil })
}

func (t *turn) saysRole(r words.Role) bool {
	return slices.ContainsFunc(t.pieces, func(p piece) bool { return p.is(r) })
}

// hasValue reports whether a slot or a list has a value, or has been given it in this turn.
func (t *turn) hasValue(s *runtime.Slot, v runtime.Value) bool {
	isSame := func(other runtime.Value) bool { return strings.EqualFold(other.Text(), v.Text()) }
	for item := range t.State.Items(s) {
		if !item.Excluded && isSame(item.Value) {
			return true
		}
	}
	if held, ok := t.State.Slot(s).Get(); ok && !s.IsList() && isSame(held) {
		return true
	}
	return t.anyFound(func(h runtime.Hypothesis) bool { return gives(h, s, v) })
}

// gives reports whether a hypothesis gives a slot a value. That may be of the same field of another record.
func gives(h runtime.Hypothesis, s *runtime.Slot, v runtime.Value) bool {
	said, _ := h.Value()
	return h.Slot() == s && h.Kind() == runtime.UserInform && strings.EqualFold(said.Text(), v.Text())
}

// readEmptying reads "no dips", and "none" as an answer.
func (t *turn) readEmptying(i int) {
	p := &t.pieces[i]
	if s := t.onlyAsked(); s != nil && s.IsList() && p.is(words.Nothing) && t.isWholeAnswer(p) {
		// "No" may also mean "no more", so it doesn't empty a list.
		if t.State.Len(s.Slot) == 0 || !t.has(p.start, words.BareNo) {
			t.edit(p.span, s.Remove(likely))
			t.take(p.span)
		}
	}
	for _, list := range p.names {
		if list.list == nil && t.inScope(list.service) && t.isEmptiedAt(i) && !t.isSettled(list.Slot) {
			t.edit(p.span, list.Remove(likely))
			t.take(p.span)
			t.take(p.denial.span)
		}
	}
}

// isEmptiedAt tells "no dips" from "no garlic dip".
func (t *turn) isEmptiedAt(i int) bool {
	p, before := t.piece(i), t.piece(t.skipBack(i))
	isBesideItem := t.piece(i+1).isItem() && !t.opensClause(i+1) || t.piece(i-1).isItem()
	return p.denial != nil && !p.isInDoubt && !isBesideItem && !before.is(words.Onto) && len(p.leads) == 0
}

func (t *turn) isWholeAnswer(p *piece) bool {
	const courtesy = words.Closing | words.Filler | words.No
	return t.allAre(span{0, p.start}, courtesy) && t.allAre(span{p.end, len(t.words)}, courtesy|words.Common)
}
