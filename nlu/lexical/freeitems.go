package lexical

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/lang/words"
)

// findHeldItems finds the values that a list of text already has, so that the user can take one out.
func (t *turn) findHeldItems() {
	for _, list := range t.lists {
		if !list.isText() || list.hasFormat() || !t.inScope(list.service) {
			continue
		}
		for item := range t.State.Items(list.Slot) {
			phrase := t.lexicon.Split(nil, item.Value.Text())
			isSame := func(a, b words.Word) bool { return a.Text == b.Text }
			for end := len(phrase); len(phrase) > 0 && end <= len(t.words); end++ {
				at := span{end - len(phrase), end}
				if slices.EqualFunc(t.words[at.start:at.end], phrase, isSame) {
					t.mentions = append(t.mentions, mention{span: at, kind: known, values: []value{{list, item.Value}}})
				}
			}
		}
	}
}

// findFreeItems makes an item of each run of unknown words that answers a question about a list of text,
// or follows its cue: "we're allergic to nuts and dairy".
func (t *turn) findFreeItems() {
	const otherAnswers = words.Pause | words.Cancel | words.DontKnow | words.DontCare
	if s := t.onlyAsked(); s != nil && s.takesAnyItem() && !t.says(otherAnswers) {
		for i := 0; t.piece(i) != &noPiece; i++ { // Pieces are joined on the way.
			t.makeFreeItem(i, s, false)
		}
	}
	for _, h := range t.hits {
		for _, c := range h.cues {
			if c.slot.takesAnyItem() && c.isStrong() && t.inScope(c.slot.service) && t.mayTurnTo(c.slot.service) {
				t.findItemsAfter(h.end, c)
			}
		}
	}
}

// mayTurnTo reports whether a service is spoken of, or no other one is.
func (t *turn) mayTurnTo(s *service) bool {
	return t.isSpokenOf(s) || !slices.ContainsFunc(t.services, t.isSpokenOf) && !t.hasFieldValue()
}

func (t *turn) hasFieldValue() bool {
	return slices.ContainsFunc(t.pieces, func(p piece) bool { return len(p.values) > 0 })
}

func (s *slot) takesAnyItem() bool { return s.IsList() && s.isText() }

func (t *turn) findItemsAfter(word int, c cue) {
	switch {
	case word == len(t.words) || t.is(word, words.Questioned):
		return
	case c.place == words.Before, c.place == words.Naming && strings.Contains(t.gapBefore(word), ":"):
	case c.place == words.Naming && t.is(word, words.Auxiliary) && word+1 < len(t.words):
		word++
	default:
		return
	}
	first := t.pieceAt(word)
	for i := first; i < len(t.pieces) && !t.is(t.pieces[i].start, words.Opening); i++ {
		if t.language.Words.AdjectivesAfter && t.pieces[i].is(words.The|words.Onto) { // "a los frutos secos y al gluten"
			first = i + 1
			continue
		}
		t.makeFreeItem(i, c.slot, i == first)
		if p := &t.pieces[i]; !p.isItem() && !p.is(words.Joining|words.Choosing) {
			return
		}
	}
}

// makeFreeItem joins the unknown words at a piece into an item.
func (t *turn) makeFreeItem(i int, list *slot, isCued bool) {
	end := t.endOfFreeItem(i)
	if end == i {
		return
	}
	at := span{t.pieces[i].start, t.pieces[end-1].end}
	c := &candidate{mention: &mention{span: at, kind: unknown}, slot: list}
	if t.isSetOff(i, end, isCued) {
		c.kind, c.chance = proper, likely
	}
	t.pieces = slices.Replace(t.pieces, i, end, piece{span: at, rival: c})
}

// endOfFreeItem returns the index of the piece after an item, which may have small words within it.
func (t *turn) endOfFreeItem(start int) (end int) {
	end = start
	for i := start; i < len(t.pieces) && (i == start || !t.opensClause(i)); i++ {
		p := &t.pieces[i]
		isUnknown := p.role == 0 && len(p.names) == 0 && !t.isEveryday(p.span)
		switch {
		case p.rival != nil && (!p.rival.slot.IsList() || p.rival.kind == formatted):
			return end
		case isUnknown:
			end = i + 1
		case end == start || !t.has(p.start, words.WithinName):
			return end
		}
	}
	if end == start+1 && t.pieces[start].rival != nil && t.pieces[start].rival.kind != unknown { // It is an item already.
		return start
	}
	return end
}

// isSetOff reports whether a few pieces stand as an item of their own, and not as words in a sentence.
func (t *turn) isSetOff(start, end int, isCued bool) bool {
	const longest = 4 // words
	const leads = words.Joining | words.Choosing | words.Without | words.Having | words.Only | words.Just
	opens := isCued || t.opensClause(start) || t.piece(start-1).is(leads)
	closes := t.opensClause(end) || t.piece(end).is(leads|words.Contrast) ||
		t.is(t.piece(end).start, words.Closing|words.Filler)
	return opens && closes && t.pieces[end-1].end-t.pieces[start].start <= longest && !t.says(words.Questioned)
}
