package lexical

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
)

// deniesEarlier reports whether a piece is the "weglassen" of "die Oliven weglassen", or the "no" of "cebolla no".
func (t *turn) deniesEarlier(i int) bool {
	if !t.piece(i).is(words.Trailing) || t.piece(i).isAsked || t.objectBefore(i) < 0 {
		return false
	}
	for next := i + 1; !t.opensClause(next) && !t.piece(next).is(words.Joining|words.Contrast); next++ {
		if t.isObject(next) {
			return false
		}
	}
	isCorrection := t.is(t.piece(i).start, words.No) && t.is(t.piece(i+1).start, words.Amend) && !t.opensClause(i+1)
	return !isCorrection
}

func (t *turn) isObject(i int) bool {
	p := t.piece(i)
	return p.isItem() || len(p.nouns)+len(p.names) > 0 || p.ordinal != 0
}

// objectBefore returns the last piece before another of its clause that could be denied, or -1.
func (t *turn) objectBefore(i int) int {
	for ; !t.opensClause(i) && !t.piece(i-1).is(words.Contrast|words.Joining); i-- {
		if t.isObject(i - 1) {
			return i - 1
		}
	}
	return -1
}

// denyEarlier applies such a word to its object, and to those that are listed with it.
func (t *turn) denyEarlier(i int) {
	const within = words.The | words.Article | words.Joining | words.Choosing | words.Every | words.Onto
	denial, last := t.piece(i), t.objectBefore(i)
	first := last
	for !t.opensClause(first) && (t.isObject(first-1) || t.piece(first-1).is(within)) {
		first--
	}
	run := t.pieces[first : last+1]
	followsWith := !t.opensClause(first) && t.piece(first-1).is(words.Having) && t.piece(first-1).is(words.Into)
	isOfRecord := func(p piece) bool { return len(p.nouns) > 0 || p.ordinal != 0 }
	if followsWith && denial.is(words.Removing) && t.objectBefore(first-1) >= 0 && isOfRecord(*t.piece(t.objectBefore(first - 1))) {
		first = t.skipToArticle(t.objectBefore(first - 1)) // "die Pizza mit Schinken streichen"
		run, followsWith = t.pieces[first:last+1], false
	}

	// In "mit Schinken und Zwiebeln nicht", nothing says how far back it reaches.
	isOpen := followsWith || slices.ContainsFunc(run, func(p piece) bool { return p.is(words.Article) || p.number != 0 })
	for j := range run {
		p := &run[j]
		p.isInDoubt = p.isInDoubt || isOpen || p.denial != nil && p.denial.is(words.NoItem)
		if p.denial == nil && (!isOpen || first+j == last) {
			p.denial = denial
		}
	}
	t.take(denial.span)
}

// skipToArticle returns the first piece of the phrase that a noun ends.
func (t *turn) skipToArticle(noun int) int {
	for !t.opensClause(noun) && (t.isObject(noun-1) || t.piece(noun-1).is(words.The)) {
		noun--
	}
	return noun
}
