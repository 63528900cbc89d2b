package words

import (
	"iter"
	"strings"
)

// A Trie finds phrases. The spaces in them seldom matter, nor does an ending such as a plural's.
type Trie[T any] struct {
	lexicon *Lexicon
	nodes   []branches[T] // by node
}

// A node is the place that some bytes lead to. Since no edge leads back to the root, its number
// also stands for nowhere.
type node uint32

const root, nowhere node = 0, 0

// The branches of a node are few, so a search of their bytes is faster than a map.
type branches[T any] struct {
	bytes []byte
	to    []node // by the index in bytes
	value *T
}

// NewTrie returns an empty trie for the phrases of a language.
func NewTrie[T any](x *Lexicon) *Trie[T] {
	return &Trie[T]{lexicon: x, nodes: make([]branches[T], 1)}
}

// At returns the place of a phrase's value, which it adds if need be. It is
// nil for a phrase without words.
func (t *Trie[T]) At(phrase string) *T {
	at := root
	ws := t.lexicon.split(nil, phrase)
	for i, w := range ws {
		for _, b := range []byte(t.gapBefore(ws, i) + w.Text) {
			if t.step(at, b) == nowhere {
				from := &t.nodes[at]
				from.bytes, from.to = append(from.bytes, b), append(from.to, node(len(t.nodes)))
				t.nodes = append(t.nodes, branches[T]{})
			}
			at = t.step(at, b)
		}
	}
	if t.nodes[at].value == nil && at != root {
		t.nodes[at].value = new(T)
	}
	return t.nodes[at].value
}

// gapBefore returns the space before a word of a phrase, if that matters.
func (t *Trie[T]) gapBefore(ws []Word, i int) string {
	const shortestFirst, shortestSecond = 3, 4 // bytes of two words that may be written as one
	if t.lexicon.language.ShortWordsApart && i > 0 && (len(ws[i-1].Text) < shortestFirst || len(ws[i].Text) < shortestSecond) {
		return " "
	}
	return ""
}

// walkOn is like walk for the word at i, from the node that the one before it led to.
func (t *Trie[T]) walkOn(at node, ws []Word, i int) node {
	if t.gapBefore(ws, i) != "" {
		at = t.step(at, ' ')
		if at == nowhere {
			return nowhere
		}
	}
	return t.walk(at, ws[i].Text)
}

// step returns the node that a byte leads to from a node.
func (t *Trie[T]) step(at node, b byte) node {
	from := &t.nodes[at]
	for i, known := range from.bytes {
		if known == b {
			return from.to[i]
		}
	}
	return nowhere
}

// walk returns the node that text leads to from a node.
func (t *Trie[T]) walk(at node, text string) node {
	for i := range len(text) {
		at = t.step(at, text[i])
		if at == nowhere {
			break
		}
	}
	return at
}

// shortestStem is the fewest bytes that come before an ending, so "its" is no plural of "it".
const shortestStem = 3

// walkWord is like walk, and also returns where the word leads without its ending, if it has one.
// Of several endings, it takes off the shortest that leaves a whole phrase.
func (t *Trie[T]) walkWord(at node, word string) (whole, stem node) {
	rest := ""
	for _, ending := range t.lexicon.language.Endings {
		text, ok := strings.CutSuffix(word, ending)
		if !ok || len(text) < shortestStem {
			continue
		}
		if n := t.walk(at, text); n != nowhere && (stem == nowhere || t.nodes[n].value != nil) {
			stem, rest = n, ending
		}
	}
	if stem == nowhere {
		return t.walk(at, word), nowhere
	}
	return t.walk(stem, rest), stem
}

// Exact returns the value of the phrase that some words are without any ending, or nil.
func (t *Trie[T]) Exact(ws []Word) *T {
	at := root
	for i := range ws {
		at = t.walkOn(at, ws, i)
		if at == nowhere {
			break
		}
	}
	return t.nodes[at].value
}

// Matches yields the end and the value of each phrase that starts at ws[start],
// the shortest first. Of two of one length, the exact one is last.
func (t *Trie[T]) Matches(ws []Word, start int) iter.Seq2[int, *T] {
	return func(yield func(int, *T) bool) {
		at := root
		for i := start; i < len(ws); i++ {
			if i > start && t.gapBefore(ws, i) != "" {
				at = t.step(at, ' ')
				if at == nowhere {
					return
				}
			}
			whole, stem := t.walkWord(at, ws[i].Text)
			for _, n := range [...]node{stem, whole} {
				if n == nowhere {
					continue
				}
				if v := t.nodes[n].value; v != nil && !yield(i+1, v) {
					return
				}
			}
			// The phrase goes on from the whole word if it can, and otherwise from its stem.
			at = whole
			if whole == nowhere || stem != nowhere && i+1 < len(ws) && t.walkOn(whole, ws, i+1) == nowhere {
				at = stem
			}
			if at == nowhere {
				return
			}
		}
	}
}

// Values yields every value, in no order.
func (t *Trie[T]) Values() iter.Seq[*T] {
	return func(yield func(*T) bool) {
		for _, n := range t.nodes {
			if n.value != nil && !yield(n.value) {
				return
			}
		}
	}
}
