package lexical

import (
	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/words"
)

// leavesSomeoneOut reports whether a party's size stands beside people who weren't counted: "2 adults and a few kids".
func (t *turn) leavesSomeoneOut(c *candidate) bool {
	if c.kind != number || c.slot != c.slot.service.party {
		return false
	}
	next, isJoined := t.afterJoiner(c.end)
	if noun, end := t.personPhraseAt(t.words, c.end, asNoun); noun != nil {
		next, isJoined = t.afterJoiner(end)
	}
	if isJoined && !t.has(next-1, words.With) && t.mayBeGuest(next) {
		return true
	}
	for i, sentence := 0, t.sentence(c.start); i < sentence.end; i++ { // "me, the crew and 2 kids", "5, not counting me"
		noun, end := t.personPhraseAt(t.words, i, asNoun)
		if i < sentence.start || noun == nil || noun.kind != lang.Speaker || t.isInWorkedNumber(i) {
			continue
		}
		_, isJoined := t.afterJoiner(end)
		isListed := isJoined || t.endsClause(end-1) && (c.worked.slot != nil || t.isUsed(end, asPossessive))
		if i < c.start && isListed && !t.is(end+1, words.Want|words.Transact) || i >= c.end && words.IsNegated(t.words, i) {
			return true
		}
	}
	return false
}

func (t *turn) isInWorkedNumber(i int) bool {
	return t.anyMention(func(m mention) bool { return m.worked.slot != nil && m.contains(wordAt(i)) })
}

// mayBeGuest reports whether the words from start on are counted or owned, and are nothing that the schema knows.
func (t *turn) mayBeGuest(start int) bool {
	const longest = 3 // words
	n, _ := t.countAt(start)
	if n == 0 && !t.isUsed(start, asArticle|asPossessive) || t.isInWorkedNumber(start) {
		return false
	}
	at := span{start, min(start+longest, t.clause(start).end)}
	isOther := t.anyHit(func(h hit) bool {
		return h.overlaps(at) && !t.isUsed(h.start, asNoun) && !t.allAre(h.span, words.Filler)
	}) ||
		t.anyMention(func(m mention) bool { return m.kind == typed && m.overlaps(at) })
	return !isOther && !t.anyIs(at, words.Auxiliary|words.Idiom) && !t.allAre(at, words.Everyday)
}

// countsSomeOfParty reads "two of us are vegan", whose number isn't the party's size.
func (t *turn) countsSomeOfParty(c *candidate) bool {
	if c.kind != number || c.worked.slot != nil || !c.slot.plays(lang.Party) || t.wasAsked(c.slot) {
		return false
	}
	noun, verb := t.personPhraseAt(t.words, c.end, asNoun)
	if noun == nil || !t.is(verb, words.Auxiliary) || !t.inOneClause(c.start, verb) || t.is(c.start-1, words.Subject) {
		return false
	}
	rest := span{verb, t.clause(verb).end}
	isOfSchema := t.anyHit(func(h hit) bool { return rest.contains(h.span) && len(h.services)+len(h.intents)+len(h.values) > 0 }) ||
		t.anyMention(func(m mention) bool { return rest.contains(m.span) && (m.kind == typed || m.kind == proper) })
	return !isOfSchema && !t.allAre(rest, words.Everyday) && !t.anyIs(rest, words.Want|words.Transact)
}

func (m *mention) isPartyPhrase() bool {
	return m.kind == known && m.values[0].slot.isNumeric() && m.values[0].slot.plays(lang.Party)
}

// namesWholeParty reads "it's just me", but not "just the one night".
func (t *turn) namesWholeParty(m *mention) bool {
	return m.isPartyPhrase() && m.size() > 1 && (t.endsClause(m.end-1) || t.is(m.end, words.Filler) && !t.has(m.end, words.Copula))
}
