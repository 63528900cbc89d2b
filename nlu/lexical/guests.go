package lexical

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/normalizers"
)

// A guest is one item of a list of people: "me", "my two sisters" or the "2" of "2 and a baby".
type guest struct {
	span
	noun      *personPhrase // It is nil for a bare number.
	kind      lang.PersonKind
	size      int // It is 0 for "my friends".
	isCounted bool
}

func (g guest) is(k lang.PersonKind) bool { return g.kind&k != 0 }

// A guestList is the people that a message lists together.
type guestList []guest

func (l guestList) span() span { return span{l[0].start, l[len(l)-1].end} }

func (l guestList) has(k lang.PersonKind) bool {
	return slices.ContainsFunc(l, func(g guest) bool { return g.is(k) })
}

func (l guestList) hasNoun(noun *personPhrase) bool {
	return slices.ContainsFunc(l, func(g guest) bool { return g.noun == noun })
}

// guestsAt returns the list that starts at a word, which is empty if none does. It lasts until the next call.
func (t *turn) guestsAt(start int) guestList {
	list, whole := t.guests[:0], 0 // Those from whole on may belong to another statement.
	for i, isJoined := start, false; ; {
		g, ok := t.guestAt(i)
		if !ok || !t.continues(list, g, isJoined) {
			break
		}
		list = append(list, g)
		// Only counted people make a list without an "and", as "tell me, my wife is asking" shows.
		if isJoined || whole == len(list)-1 && (whole == 0 || g.isCounted && list[0].isCounted) {
			whole = len(list)
		}
		i, isJoined = t.afterJoiner(g.end)
		if i == len(t.words) || t.words[i].Sentence != t.words[start].Sentence {
			break
		}
	}
	t.guests = list
	return list[:whole]
}

// afterJoiner skips the "and", "plus" or "with" at a word, if there is one.
func (t *turn) afterJoiner(i int) (next int, isJoined bool) {
	next = i
	for (t.is(next, words.And) || t.has(next, words.With)) && !t.has(next, words.Or) {
		next++
	}
	return next, next > i || i < len(t.words) && strings.Contains(t.gapBefore(i), "+")
}

// continues reports whether a guest is one more of a list.
func (t *turn) continues(list guestList, g guest, isJoined bool) bool {
	if len(list) == 0 {
		opensPhrase := !t.inOneClause(g.start-1, g.start) || t.has(g.start-1, words.Obtain)
		return g.noun != nil || opensPhrase || t.hasPartyCueBefore(g.start)
	}
	last := list[len(list)-1]
	switch {
	case g.is(lang.Subject): // "a table for 4 and I need a high chair"
		return isJoined && (list.has(lang.Companion) || t.endsClause(g.start))
	case g.isCounted && g.is(lang.Companion) && list.hasNoun(g.noun) && !list.has(lang.Companion): // "3 kids and one of the kids"
		return false
	case g.noun == nil: // "me plus two", but not "4 people and one is vegan"
		return isJoined && last.noun != nil && (t.endsClause(g.end-1) || list.has(lang.Speaker) && t.is(g.end, words.Everyday))
	case last.noun == nil, last.is(lang.Anybody) && len(list) == 1: // "4 people, 2 kids" are four.
		return isJoined
	default:
		return isJoined || g.isCounted && last.isCounted || !t.inOneClause(last.end-1, g.start)
	}
}

// guestAt reads "my 3 little kids", "two of my friends" and "a child aged 4".
func (t *turn) guestAt(start int) (g guest, ok bool) {
	g.start = start
	i, count, isOwned := start, 0, false
	for ; i < len(t.words) && t.inOneClause(start, i); i++ {
		if noun, end := t.personPhraseAt(t.words, i, asNoun); noun != nil {
			return t.withNoun(g, noun, end, count, isOwned), true
		}
		switch n, end := t.countAt(i); {
		case n > 0 && t.isUsed(end, asAgeUnit):
			unit, next := t.personPhraseAt(t.words, end, asAgeUnit)
			if !t.isUsed(next, asNoun) {
				g.noun, g.kind, g.end, g.size = unit, lang.Child, next, max(count, 1)
				return g, true
			}
			i = next - 1
		case n > 0 && count == 0:
			count, g.end, g.isCounted, i = n, end, true, end-1
		case t.isUsed(i, asArticle) && i == start:
			count = 1
		case t.isUsed(i, asPossessive):
			isOwned = true
		case i == start || !t.isUsed(i, asModifier):
			g.size = count
			return g, g.isCounted && g.end == i
		}
	}
	g.size = count
	return g, g.isCounted && g.end == i
}

func (t *turn) withNoun(g guest, noun *personPhrase, end, count int, isOwned bool) guest {
	g.noun, g.kind, g.end = noun, noun.kind, end
	if isOwned {
		g.kind |= lang.Companion
	}
	isPlural := t.words[end-1].Text != noun.lastWord
	switch {
	case count > 0 && isPlural: // "3 couples"
		g.size = count * max(noun.size, 1)
	case count > 1:
		g.size = count
	case !isPlural:
		g.size = noun.size
	}
	if next, _ := t.personPhraseAt(t.words, end+1, asNoun); next != nil && noun.size > 1 && t.isUsed(end, asModifier) {
		g.end += 2 // "a couple of friends"
		g.kind |= next.kind
	}
	if t.inOneClause(g.end-1, g.end) {
		_, g.end = t.personPhraseAt(t.words, g.end, asTail)
	}
	g.end = t.afterAges(g.end)
	return g
}

// afterAges skips the "aged 4 and 7" at a word, if it is there.
func (t *turn) afterAges(i int) int {
	if !t.isUsed(i, asAge) {
		return i
	}
	for next := i + 1; ; next, _ = t.afterJoiner(i) {
		n, end := t.countAt(next)
		if n == 0 || t.isUsed(end, asNoun) {
			return i
		}
		i = end
	}
}

// countAt returns the whole number that starts at a word, or 0.
func (t *turn) countAt(i int) (n, end int) {
	for j := range t.mentions {
		m := &t.mentions[j]
		isAdded := m.start == i-1 && m.end > i && t.is(m.start, words.And) // "Plus two" is found with its sign.
		if m.start != i && !isAdded || m.kind != number || m.isRange || m.isBound || m.worked.slot != nil {
			continue
		}
		// "2 plus" is found as a bound, but here it starts a sum.
		text, end := t.Text[m.bytes.start:m.bytes.end], m.end
		if m.size() > 1 && t.is(end-1, words.And) {
			text, end = t.text(span{i, end - 1}), end-1
		}
		if v, err := normalizers.Ints.Parse(text, t.Options); err == nil && v > 0 && v < mostGuests && !t.isUsed(end-1, asNoun) {
			return v, end
		}
	}
	return 0, i
}

// mostGuests keeps a sum from overflowing.
const mostGuests = 100_000
