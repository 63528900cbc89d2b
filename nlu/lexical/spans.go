package lexical

import (
	"slices"
	"sort"

	"github.com/dstgen/dstgen/internal/lang/words"
)

// A span is a run of words.
type span struct{ start, end int }

// wordAt returns the span of one word.
func wordAt(i int) span { return span{i, i + 1} }

func (s span) size() int            { return s.end - s.start }
func (s span) overlaps(t span) bool { return s.start < t.end && t.start < s.end }
func (s span) contains(t span) bool { return s.start <= t.start && t.end <= s.end }

// last returns at most the last n words of the span.
func (s span) last(n int) span { return span{max(s.start, s.end-n), s.end} }

// is reports whether there is a word at i, with one of some classes.
func (t *turn) is(i int, c words.Class) bool { return i >= 0 && i < len(t.words) && t.words[i].Is(c) }

// has is like is, for keywords.
func (t *turn) has(i int, k words.Keyword) bool {
	return i >= 0 && i < len(t.words) && t.words[i].Has(k)
}

func (t *turn) anyIs(s span, c words.Class) bool {
	for i := s.start; i < s.end; i++ {
		if t.words[i].Is(c) {
			return true
		}
	}
	return false
}

func (t *turn) anyHas(s span, k words.Keyword) bool {
	return slices.ContainsFunc(t.words[s.start:s.end], func(w words.Word) bool { return w.Has(k) })
}

func (t *turn) allAre(s span, c words.Class) bool {
	for i := s.start; i < s.end; i++ {
		if !t.words[i].Is(c) {
			return false
		}
	}
	return true
}

// says reports whether any word of the utterance has one of the classes.
func (t *turn) says(c words.Class) bool { return t.anyIs(t.whole(), c) }

// isCapitalized reports whether a word has a capital that suggests a name.
func (t *turn) isCapitalized(i int) bool {
	w := &t.words[i]
	isIdle := w.Is(words.Opening) || w.Is(words.Common) && w.Has(words.IdleCapital)
	return w.Is(words.Capital) && !isIdle
}

// isEveryday reports whether words are more likely themselves than a name.
func (t *turn) isEveryday(s span) bool {
	const longestIdiom = 3
	return s.size() <= longestIdiom && t.allAre(s, words.Everyday) && !t.isCapitalized(s.end-1)
}

// isTaken reports whether any of the words is part of a value that was used.
func (t *turn) isTaken(s span) bool { return slices.Contains(t.taken[s.start:s.end], true) }

func (t *turn) take(s span) {
	for i := s.start; i < s.end; i++ {
		t.taken[i] = true
	}
}

func (t *turn) whole() span { return span{0, len(t.words)} }

func (t *turn) text(s span) string { return t.Text[t.words[s.start].Start:t.words[s.end-1].End] }

// wordsAt returns the words that some bytes of the text touch.
func (t *turn) wordsAt(bytes span) span {
	start := sort.Search(len(t.words), func(i int) bool { return t.words[i].End > bytes.start })
	end := sort.Search(len(t.words), func(i int) bool { return t.words[i].Start >= bytes.end })
	return span{start, max(start, end)}
}

// gapBefore returns the text between a word and the one before it.
func (t *turn) gapBefore(i int) string { return t.Text[t.words[i-1].End:t.words[i].Start] }

// inOneClause reports whether there are words at i and j, with no comma or stop between them.
func (t *turn) inOneClause(i, j int) bool {
	return min(i, j) >= 0 && max(i, j) < len(t.words) && t.words[i].Clause == t.words[j].Clause
}

func (t *turn) sentence(i int) span {
	return t.around(i, func(j int) bool { return t.words[j].Sentence == t.words[i].Sentence })
}

// clause returns the clause of a word, which also ends at "but".
func (t *turn) clause(i int) span {
	return t.around(i, func(j int) bool { return t.inOneClause(i, j) && !t.is(j, words.But) })
}

func (t *turn) sentenceBefore(i int) span { return span{t.sentence(i).start, i} }
func (t *turn) clauseBefore(i int) span   { return span{t.clause(i).start, i} }

// around returns the word at i, and those on each side of it for as long as they belong.
func (t *turn) around(i int, belongs func(int) bool) span {
	s := wordAt(i)
	for s.start > 0 && belongs(s.start-1) {
		s.start--
	}
	for s.end < len(t.words) && belongs(s.end) {
		s.end++
	}
	return s
}

// unspaced returns the words that no space parts from the one at i, such as the two of "RX-4471".
func (t *turn) unspaced(i int) span {
	touchesPrevious := func(j int) bool {
		gap := t.gapBefore(j)
		return gap == "" || gap == "-" && (t.is(j-1, words.Digits) || t.is(j, words.Digits))
	}
	s := wordAt(i)
	for s.start > 0 && touchesPrevious(s.start) {
		s.start--
	}
	for s.end < len(t.words) && touchesPrevious(s.end) {
		s.end++
	}
	return s
}
