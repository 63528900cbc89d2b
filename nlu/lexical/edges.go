package lexical

import (
	"cmp"
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/internal/lesson"
	"github.com/dstgen/dstgen/internal/linear"
	"github.com/dstgen/dstgen/runtime"
)

// A wordPlace is where a word stands in a text value.
type wordPlace int

const (
	outside wordPlace = iota
	onlyWord
	firstWord
	middleWord
	lastWord

	wordPlaces
)

// A guessedSpan is a run of words that may be a text value.
type guessedSpan struct {
	span
	chance float32
}

// guessUnlisted adds the likeliest runs of words that are a text value, whatever its slot. The
// rules of findUnknown miss those with everyday words or without capitals: "a star is born".
func (t *turn) guessUnlisted() {
	const mostGuesses, leastChance, longest = 4, 0.004, 10
	if !t.takesFreeText() || len(t.asked) == 0 && t.isAllEveryday() {
		return
	}
	t.placeWords()
	guesses := t.guesses[:0]
	for start := range t.words {
		guesses = append(guesses, guessedSpan{wordAt(start), t.places[start][onlyWord]})
		chance := t.places[start][firstWord]
		for end := start + 1; end < min(len(t.words), start+longest) && chance >= leastChance; end++ {
			guesses = append(guesses, guessedSpan{span{start, end + 1}, chance * t.places[end][lastWord]})
			chance *= t.places[end][middleWord]
		}
	}
	guesses = slices.DeleteFunc(guesses, func(g guessedSpan) bool {
		return g.chance < leastChance || t.isExplained(g.span) || t.isForeignToModel(g.span)
	})
	slices.SortStableFunc(guesses, func(a, b guessedSpan) int { return cmp.Compare(b.chance, a.chance) })
	for _, g := range guesses[:min(len(guesses), mostGuesses)] {
		m := mention{span: g.span, kind: unknown, isGuessed: true}
		if t.is(g.start, words.Capital|words.Digits) && t.isCapitalized(g.end-1) {
			m.kind = proper
		}
		t.mentions = append(t.mentions, m)
	}
	t.guesses = guesses
}

func (t *turn) isAllEveryday() bool {
	for i := range t.words {
		if !t.is(i, words.Everyday) || t.isCapitalized(i) {
			return false
		}
	}
	return true
}

func (t *turn) takesFreeText() bool {
	for s := range t.inputs {
		if s.isText() && (!s.hasFormat() || s.isPersonName()) {
			return true
		}
	}
	return false
}

// isExplained reports whether some words are a mention already, or lie in one that a format has read.
func (t *turn) isExplained(s span) bool {
	return t.anyMention(func(m mention) bool {
		isText := m.kind.isUnlisted() || m.kind == code || m.kind == known && slices.ContainsFunc(m.values, t.isTextInScope)
		return m.span == s && isText || m.kind == formatted && m.overlaps(s)
	})
}

func (t *turn) isTextInScope(v value) bool { return v.slot.isText() && t.isWanted(v) }

// placeWords finds the chance of each place for each word.
func (t *turn) placeWords() {
	var values []span
	if t.isLearning(lesson.Edges) {
		values = t.speltSpans(func(s *runtime.Slot) bool { return s.Type == runtime.TypeText })
	}
	for i := range t.words {
		features := t.edgeFeatures(i)
		d := t.decide(lesson.Edges)
		for place := range wordPlaces {
			d.Option(linear.Group{})
			for j := 0; j < len(features) && place != outside; j++ {
				d.Add(features[j].Variant(int(place)))
			}
		}
		t.places = append(t.places, [wordPlaces]float32(d.Chances()))
		if t.isLearning(lesson.Edges) {
			t.teach(func(option int) bool { return wordPlace(option) == placeAmong(values, i) })
		}
	}
}

func (t *turn) edgeFeatures(i int) (features [11]feature) {
	const ending = 3 // bytes
	this, text := t.tokens[i], t.words[i].Text
	before, after := t.tokenNear(i-1, i), t.tokenNear(i+1, i)
	isTextAsked := slices.ContainsFunc(t.asked, func(s *runtime.Slot) bool { return s.Type == runtime.TypeText })
	isOtherValue := t.anyMention(func(m mention) bool { return m.kind == typed && m.contains(wordAt(i)) })
	features = [...]feature{
		this.shape.And(pattern(isTextAsked, isOtherValue)),
		before.shape.And(this.shape).And(after.shape),
		t.ownWord(i),
		linear.Named(text[max(0, len(text)-ending):]),
		before.word,
		after.word,
		before.word.And(this.shape),
		after.word.And(this.shape),
		t.tokenNear(i-2, i).word.And(before.word),
		after.word.And(t.tokenNear(i+2, i).word),
		before.word.And(t.ownWord(i)),
	}
	for j := range features {
		features[j] = linear.Number(j).And(features[j])
	}
	return features
}

// ownWord returns the feature of a word that may be part of a value. Only an everyday one is sure to have been seen.
func (t *turn) ownWord(i int) feature {
	if t.is(i, words.Everyday|words.Digits) {
		return t.tokens[i].word
	}
	return t.tokens[i].word.As(linear.OfValue)
}

func placeAmong(values []span, i int) wordPlace {
	for _, s := range values {
		switch {
		case s == wordAt(i):
			return onlyWord
		case s.start == i:
			return firstWord
		case s.end == i+1:
			return lastWord
		case s.contains(wordAt(i)):
			return middleWord
		}
	}
	return outside
}
