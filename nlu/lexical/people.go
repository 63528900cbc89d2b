package lexical

import (
	"slices"
	"strings"
	"sync"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/en"
	"github.com/dstgen/dstgen/internal/lang/words"
)

// A personPhrase is what a phrase of [lang.PeopleWords] stands for.
type personPhrase struct {
	uses     personUse
	lastWord string // as it is listed, which tells it from its plural

	// These are for a noun.
	kind lang.PersonKind
	size int
}

// A personUse is a set of the lists that a phrase is in.
type personUse uint32

const (
	asNoun personUse = 1 << iota
	asArticle
	asPossessive
	asModifier
	asTail
	asAge
	asAgeUnit
	asSecondGivenName
	asBringing
	asBeneficiary
	asGivenName
	asFamilyName
	asWholeName
	asTitle
	asParticle
	asSuffix
	asNameLead
	asNameSequel
	asPlaceWord
)

// addPeople indexes the words for people, and finds the slots that count them and name them.
func (x *index) addPeople() {
	x.people = indexPeople(x.language)
	for _, s := range x.services {
		x.findHeadcounts(s)
		x.pairNames(s)
	}
}

// englishPeople is for the English names of slots, in an index of another language.
var englishPeople = sync.OnceValue(func() *words.Trie[personPhrase] { return indexPeople(en.Language) })

func indexPeople(l *lang.Language) *words.Trie[personPhrase] {
	people, from := words.NewTrie[personPhrase](l.Lexicon()), l.People
	if from == nil {
		return people
	}
	add := func(text string, use personUse) *personPhrase {
		p, ws := people.At(text), l.Lexicon().Split(nil, text)
		p.uses, p.lastWord = p.uses|use, ws[len(ws)-1].Text
		return p
	}
	for _, noun := range from.Nouns {
		for _, text := range noun.Words {
			p := add(text, asNoun)
			p.kind, p.size = noun.Kind, noun.Size
		}
	}
	for use, texts := range map[personUse][]string{
		asArticle: from.Articles, asPossessive: from.Possessives, asModifier: from.Modifiers, asTail: from.Tails,
		asAge: from.Ages, asBringing: from.Bringing, asBeneficiary: from.Beneficiary,
		asGivenName: from.GivenName, asFamilyName: from.FamilyName, asWholeName: from.WholeName, asTitle: from.Titles,
		asParticle: from.Particles, asSuffix: from.Suffixes, asNameLead: from.NameLeads, asNameSequel: from.NameSequels,
		asAgeUnit: from.AgeUnits, asSecondGivenName: from.SecondGivenNames, asPlaceWord: from.PlaceWords,
	} {
		for _, text := range texts {
			add(text, use)
		}
	}
	return people
}

// personPhraseIn returns the first phrase with one of some uses in a name or a description, or nil, and the other words.
func (x *index) personPhraseIn(l *lang.Language, text string, uses personUse) (phrase *personPhrase, rest string) {
	people := x.people
	if l != x.language {
		people = englishPeople()
	}
	ws := l.Lexicon().Split(nil, strings.Join(lowerWords(text), " "))
	for i := range ws {
		if p, end := longestPersonPhrase(people, ws, i, uses); p != nil {
			return p, words.Join(slices.Delete(ws, i, end))
		}
	}
	return nil, ""
}

// personPhraseAt returns the longest phrase with one of some uses that starts at a word, or nil.
func (x *index) personPhraseAt(ws []words.Word, start int, uses personUse) (phrase *personPhrase, end int) {
	return longestPersonPhrase(x.people, ws, start, uses)
}

func longestPersonPhrase(people *words.Trie[personPhrase], ws []words.Word, start int, uses personUse) (phrase *personPhrase, end int) {
	if start < 0 {
		return nil, start
	}
	end = start
	for matchEnd, p := range people.Matches(ws, start) {
		if p.uses&uses != 0 && ws[matchEnd-1].Clause == ws[start].Clause {
			phrase, end = p, matchEnd
		}
	}
	return phrase, end
}

// isUsed reports whether a phrase with one of some uses starts at a word.
func (t *turn) isUsed(i int, uses personUse) bool {
	p, _ := t.personPhraseAt(t.words, i, uses)
	return p != nil
}
