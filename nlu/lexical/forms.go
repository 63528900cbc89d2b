package lexical

import (
	"errors"
	"math/bits"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/lang/en"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/normalizers"
)

var errSeveralFit = errors.New("that fits several of its values")

// A formMatch is what the forms in an utterance say of one enum.
type formMatch struct {
	span            // of the best form
	values valueSet // that all the forms fit
	fit    fit
	count  int
	isWeak bool // A word beside it may make it something else: the "gift" of "gift card".
}

// findForms adds a mention for each enum that has none, and whose value is said in another form.
// It returns the slot that was asked for if its forms fit several values.
func (t *turn) findForms() (unclear *slot) {
	for s := range t.inputs {
		if !s.isEnum() || s.MaxItems > 0 || !t.mayTakeForm(s) {
			continue
		}
		m := t.matchForms(s)
		switch {
		case m.count == 0:
		case bits.OnesCount64(uint64(m.values)) == 1:
			t.addFormMention(s, m)
		case t.wasAsked(s):
			unclear = s
		}
	}
	return unclear
}

// mayTakeForm reports whether no value of an enum is named outright, and the user may be giving it one.
func (t *turn) mayTakeForm(s *slot) bool {
	isNamed := t.anyMention(func(m mention) bool {
		return slices.ContainsFunc(m.values, func(v value) bool { return v.slot == s }) && !words.IsNegated(t.words, m.start)
	})
	mayChange := !t.holds(s) || t.wasAsked(s) || t.mayBeChanged(s) || t.says(words.Amend|words.No)
	return !isNamed && mayChange && (t.isSpokenOf(s.service) || t.focus() == nil)
}

func (t *turn) addFormMention(s *slot, m formMatch) {
	v, err := s.Decode(s.own.Values[bits.TrailingZeros64(uint64(m.values))].Name)
	if err != nil {
		return
	}
	for i := range t.mentions {
		if other := &t.mentions[i]; other.isForm && other.span == m.span {
			other.values = append(other.values, value{s, v})
			return
		}
	}
	t.mentions = append(t.mentions, mention{span: m.span, kind: known, values: []value{{s, v}}, isForm: true, isTypo: m.isWeak})
}

func (t *turn) matchForms(s *slot) formMatch {
	m := formMatch{values: ^valueSet(0)}
	isExpected := t.wasAsked(s) || takes(t.question.change, s.Slot)
	for i := 0; i < len(t.words); i++ {
		at, f := t.formAt(i, s)
		if at.size() == 0 || f.fit != fitsAnywhere && !isExpected && !t.isBesideName(at, s) || t.isFormRuledOut(at, s, f) {
			continue
		}
		if m.count == 0 || f.fit < m.fit {
			m.span, m.fit = at, f.fit
		}
		m.values &= f.values
		m.count++
		i = at.end - 1
	}
	switch {
	case m.count == 0 && isExpected:
		return t.matchPrefix(s)
	case m.count > 0 && t.isBesideName(m.span, s):
	case m.fit == fitsPart && m.count == 1:
		m.isWeak = t.isQualifier(m.start-1, m.start) || t.isQualifier(m.end, m.start)
	case m.fit == fitsLoosely && m.count == 1 && t.isQualifier(m.end, m.start): // "a little confused"
		m.isWeak = true
	case m.fit == fitsAnswer, m.fit == fitsLoosely:
		m.isWeak = t.is(m.start, words.Everyday) && !t.isUnderstood(t.whole()) || t.has(m.start-1, words.Comparative)
	}
	return m
}

// isBesideName reads "zu vernünftigen Preisen", where a slot's name makes a loose word its value.
// In English, the models have learned such phrases.
func (t *turn) isBesideName(at span, s *slot) bool {
	namesSlot := func(c cue) bool { return c.slot == s && c.namesItsSlot() }
	return t.language != en.Language && t.anyHit(func(h hit) bool {
		return (h.start == at.end || h.end == at.start) && t.inOneClause(h.start, at.start) && slices.ContainsFunc(h.cues, namesSlot)
	})
}

// formAt returns the longest form of an enum's values that starts at a word, and of those the best.
func (t *turn) formAt(i int, s *slot) (at span, best form) {
	consider := func(end int, forms []form) {
		for _, f := range forms {
			if f.slot == s && (end > at.end || f.fit < best.fit) && t.inOneClause(i, end-1) {
				at, best = span{i, end}, f
			}
		}
	}
	consider(i+1, t.stems[t.answerWords.Stem(t.words[i].Text)])
	for end, forms := range t.forms.Matches(t.words, i) {
		consider(end, *forms)
	}
	return at, best
}

// isFormRuledOut reports whether a form is negated, asked about, part of a name or of another value, or just the slot's name.
func (t *turn) isFormRuledOut(at span, s *slot, f form) bool {
	isOtherValue := func(m mention) bool {
		return m.overlaps(at) && !m.isForm && (m.size() > at.size() || m.kind == known || !t.wasAsked(s))
	}
	isInName := !t.wasAsked(s) && t.isCapitalized(at.start) && (t.is(at.end, words.Capital) || t.is(at.start-1, words.Capital))
	isName := f.fit == fitsPart && t.namesSlot(at.start, s)
	asksAboutIt := t.is(t.clause(at.start).start, words.Wh) && !t.is(t.clause(at.start).start, words.Suggest)
	return words.IsNegated(t.words, at.start) || t.anyMention(isOtherValue) || isInName || isName || asksAboutIt
}

// isQualifier reports whether there is an unknown word at i, in the clause of another.
func (t *turn) isQualifier(i, other int) bool {
	return t.inOneClause(i, other) && !t.is(i, words.Everyday) && !t.isInHit(i)
}

// matchPrefix reads "med", if that is all the answer. A longer word is more likely one of its own, as "Niger" is.
func (t *turn) matchPrefix(s *slot) (m formMatch) {
	const shortest, longestTrusted = 3, 4 // bytes
	rest := t.withoutAsides()
	if rest.size() != 1 || len(t.words[rest.start].Text) < shortest || t.anyIs(rest, words.Digits) || t.says(words.Not|words.No|words.Wh) {
		return m
	}
	prefix := t.words[rest.start].Text
	for i, term := range s.own.Values[:min(len(s.own.Values), mostWithForms)] {
		name := t.language.Words.Fold(t.calledBy(s, term))
		if len(name) > len(prefix)+1 && strings.EqualFold(name[:len(prefix)], prefix) {
			m = formMatch{span: rest, values: m.values | 1<<i, count: 1, isWeak: len(prefix) > longestTrusted}
		}
	}
	return m
}

// calledBy returns what users call an enum's value, which for a translated one is its first synonym.
func (x *index) calledBy(s *slot, term normalizers.Term) string {
	if len(term.Synonyms) > 0 && len(s.Languages[x.language.Code].Values) > 0 {
		return term.Synonyms[0]
	}
	return term.Name
}

// readForms is findForms for the general stage, where an answer that fits several values is asked for again.
func (t *turn) readForms() {
	if s := t.findForms(); s != nil {
		t.refuse(s.Slot, errSeveralFit)
	}
}
