package lexical

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
)

// A wish is what the words around a piece say should become of it.
type wish struct {
	denial    *piece // the "without" that governs it, or nil
	isOnly    bool   // The list is to have nothing else.
	replaces  bool   // It takes the place of something that wasn't named.
	isChoice  bool   // It is one half of "ham or olives".
	isInDoubt bool
	isAsked   bool // It stands in a question such as "do you have ham?"
}

// A scope is the wish that is in force at some point of a sentence.
type scope struct {
	wish
	opener     *piece // the word that made it so
	last       *piece // the latest item that it governs
	isSwapping bool   // "Swap" has been said, and its "for" hasn't.
}

// markWishes gives each piece its wish. The words that made one are taken once an item follows them.
func (t *turn) markWishes() {
	var s scope
	for i := range t.pieces {
		p := &t.pieces[i]
		if t.is(p.start, words.Opening) || t.opensClause(i) && (s.last == nil || s.isAsked) {
			s = scope{wish: wish{replaces: s.replaces && s.last == nil}} // "I mean, ham."
		}
		p.wish = s.wish
		switch {
		case p.isItem() && t.startsAnew(i, &s):
			s = scope{}
			t.markItem(i, &s)
		case p.isItem() && t.isBoolAfterDenial(i, &s):
			isApart := t.opensClause(i) && !t.piece(i+1).isItem() && !t.piece(i+1).is(words.Joining)
			s = scope{}
			t.markItem(i, &s)
			p.isInDoubt = p.isInDoubt || !isApart
		case p.isItem():
			t.markItem(i, &s)
		case s.last != nil && t.startsRecord(i):
			s, p.wish = scope{}, wish{}
		case len(p.nouns) > 0, p.is(words.One), p.ordinal != 0:
			s.last = p
			if !t.piece(i + 1).is(words.Joining) {
				s = scope{wish: wish{isAsked: s.isAsked, replaces: s.replaces}}
			}
		default:
			t.followWord(i, &s)
		}
	}
}

// startsRecord reports whether a piece is the "a" of "no onions and a small one".
func (t *turn) startsRecord(i int) bool {
	p := t.piece(i)
	return (p.is(words.Article|words.Another) || p.number != 0) && t.isParted(i)
}

// startsAnew reports whether an item is of another kind than those that were just denied: "no onions, large".
func (t *turn) startsAnew(i int, s *scope) bool {
	if s.denial == nil || s.last == nil || t.isAfterOr(i) {
		return false
	}
	if s.last == t.piece(i-1) && s.last.isSingle() && !t.opensClause(i) { // "not large ham"
		return false
	}
	hasLead := len(t.piece(i-1).leads) > 0 && s.denial.is(words.NoItem)
	return t.piece(i).isSingle() || hasLead || len(s.last.values) > 0 != (len(t.piece(i).values) > 0)
}

// isBoolAfterDenial reads the "toasted" of "no onions, toasted", which the denial doesn't surely reach.
func (t *turn) isBoolAfterDenial(i int, s *scope) bool {
	isBool := func(p *piece) bool { return len(p.values) > 0 && p.values[0].slot.isBool() }
	return s.denial != nil && s.last != nil && isBool(t.piece(i)) && !isBool(s.last) && !t.isStillDenied(i, s.denial)
}

// skipBack returns the index of the piece before an item, its article and its cue.
func (t *turn) skipBack(i int) int {
	for i--; i >= 0; i-- {
		p := t.piece(i)
		isPassed := p.is(words.The|words.Article|words.Vague) || len(p.leads) > 0 && !p.is(words.Without)
		if !isPassed && !t.is(p.start, words.Any) {
			break
		}
	}
	return i
}

func (t *turn) isAfterOr(i int) bool { return t.piece(t.skipBack(i)).is(words.Choosing) }

func (t *turn) markItem(i int, s *scope) {
	p := &t.pieces[i]
	p.wish = s.wish
	switch {
	case s.denial != nil && s.last != nil:
		p.isInDoubt = p.isInDoubt || !t.isStillDenied(i, s.denial)
	case s.denial == nil && s.last != nil && t.isAfterOr(i):
		p.isChoice, s.last.isChoice = true, true
	case s.denial == nil && t.piece(i-1).is(words.NoItem) && !p.isSingle(): // "No, olives" may mean either.
		answersNo := len(t.confirming) == 1 && !t.question.confirmsIntent
		p.isInDoubt = p.isInDoubt || !answersNo
	}
	if s.opener != nil {
		t.take(s.opener.span)
	}
	s.last = p
}

// isStillDenied reports whether a denial surely reaches a later item. It does in "no onions, peppers or ham" and
// "without onions and peppers", but "no onions and ham" and "without onions, ham" may go either way.
func (t *turn) isStillDenied(i int, denial *piece) bool {
	for ; t.piece(i).isItem(); i++ {
		link := t.piece(t.skipBack(i))
		switch {
		case link.is(words.Choosing):
			return true
		case link.is(words.Joining):
			return !denial.is(words.NoItem) && len(t.piece(i-1).leads) == 0
		}
		for t.piece(i + 1).is(words.Choosing | words.Joining | words.The) {
			i++
		}
	}
	return false
}

// followWord changes the scope at a word that is no item.
func (t *turn) followWord(i int, s *scope) {
	p := &t.pieces[i]
	isOpen := s.denial != nil && s.last == nil // A denial still waits for its item.
	switch {
	case s.isAsked && !p.is(words.Joining|words.Contrast):
	case p.is(words.Asking) && (t.opensClause(i) || t.isParted(i) && t.is(p.start, words.Questioned)):
		*s = scope{wish: wish{isAsked: true}}
	case s.isAsked:
		s.isAsked = t.piece(i + 1).isItem()
	case p.is(words.Choosing) && s.last != nil:
		if p.is(words.Without) && t.has(p.start, words.Or) && s.denial != nil { // "sin cebolla ni pimiento"
			t.take(p.span)
		}
	case t.deniesEarlier(i):
		t.denyEarlier(i)
		*s = scope{}
	case t.denies(i):
		// Two denials, as in "don't forget the ham", cancel out, but not surely.
		*s = scope{wish: wish{denial: p, isInDoubt: isOpen}, opener: p}
		if isOpen {
			s.denial = nil
		}
	case p.is(words.Swapping) && t.isSwapAt(i):
		*s = scope{wish: wish{denial: p, isInDoubt: isOpen}, opener: p, isSwapping: true}
	case p.is(words.Into) && s.isSwapping:
		*s = scope{wish: wish{replaces: true, isInDoubt: s.isInDoubt}}
	case p.is(words.Only), p.is(words.Just) && t.piece(t.skipAhead(i)).isItem():
		t.followOnly(i, s)
	case p.is(words.Instead):
		t.markEarlier(i, func(earlier *piece) { earlier.replaces = true })
		s.replaces = true
	case t.listRoleOf(p.start)&words.Off != 0 && s.last != nil && s.denial == nil && t.piece(i-1).isItem():
		t.markEarlier(i, func(earlier *piece) { earlier.denial, earlier.isInDoubt = p, true }) // "olives off"
	case p.is(words.Changing) && !isOpen, p.is(words.NoItem) && s.last != nil:
		*s = scope{wish: wish{replaces: true}}
	case p.is(words.Contrast), p.is(words.Having) && !isOpen:
		isKept := s.last == nil && !p.is(words.Further|words.Into)
		*s = scope{wish: wish{isOnly: s.isOnly && s.last == nil, replaces: s.replaces && isKept}}
	}
}

// skipAhead returns the index of the piece after a word and any article or cue.
func (t *turn) skipAhead(i int) int {
	for i++; i < len(t.pieces) && !t.opensClause(i); i++ {
		p := t.piece(i)
		if !p.is(words.The|words.Vague) && len(p.leads) == 0 && !t.is(p.start, words.Any) {
			return i
		}
	}
	return len(t.pieces)
}

// denies tells "no onions" from "no, onions", and "take the ham off" from "I'll take the ham".
func (t *turn) denies(i int) bool {
	p := t.piece(i)
	switch {
	case p.is(words.NoItem) && !p.is(words.Without): // "nein"
		return false
	case p.is(words.NoItem) && t.is(p.start, words.Not) && t.is(t.piece(i+1).start, words.Want|words.Common): // "no quiero"
		return true
	case p.is(words.NoItem):
		next := t.piece(t.skipAhead(i))
		return !t.piece(i+1).is(words.The) && (next.isItem() || len(next.names)+len(next.nouns) > 0)
	case p.is(words.Contrast):
		next := t.piece(t.skipAhead(i))
		return next.isItem() && t.isButOfAny(p.start, next.span)
	case p.is(words.Taking):
		for j := i + 1; !t.opensClause(j) && !t.piece(j).is(words.Without|words.Taking|words.Further); j++ {
			if t.piece(j).is(words.Off) || t.piece(j).is(words.Onto) && t.listRoleOf(t.piece(j).start)&words.Off != 0 {
				p.role |= words.Removing
				return true
			}
		}
		return false
	default:
		return p.is(words.Without)
	}
}

// listRoleOf returns the role that a word has by itself.
func (t *turn) listRoleOf(word int) (role words.Role) {
	for _, p := range t.listPhrases.Matches(t.words[:word+1], word) {
		role = p.role
	}
	return role
}

// isSwapAt tells "change the ham to chicken" from "change the ham pizza to a large".
func (t *turn) isSwapAt(i int) bool {
	first := t.skipAhead(i)
	if !t.piece(first).isItem() || t.piece(first).isSingle() || t.phraseAt(first, true).hasNoun {
		return false
	}
	return slices.ContainsFunc(t.pieces[first:], func(p piece) bool { return p.is(words.Into) })
}

func (t *turn) followOnly(i int, s *scope) {
	if s.last != nil && !t.isParted(i) && !t.piece(t.skipAhead(i)).isItem() { // "garlic only"
		t.markEarlier(i, func(earlier *piece) { earlier.isOnly = true })
		return
	}
	*s = scope{wish: wish{isOnly: true, isInDoubt: s.denial != nil && s.last == nil}}
}

// markEarlier applies a word that follows its items to those of its clause.
func (t *turn) markEarlier(i int, mark func(*piece)) {
	for ; !t.opensClause(i); i-- {
		mark(&t.pieces[i-1])
	}
}
