package words

import (
	"iter"
	"maps"
	"strings"
)

// A Trie finds phrases. The spaces in them don't matter, nor does an ending such as a plural's.
type Trie[T any] struct {
	lexicon *Lexicon
	edges   map[edge]node
	values  map[node]*T
}

// A node is the place that some bytes lead to. Since no edge leads back to the root, its number
// also stands for nowhere.
type node uint32

const root, nowhere node = 0, 0

// An edge is a node and the byte that follows it, packed into one number because that is the fastest kind of key.
type edge uint64

func edgeFrom(n node, b byte) edge { return edge(n)<<8 | edge(b) }

// NewTrie returns an empty trie for the phrases of a language.
func NewTrie[T any](x *Lexicon) *Trie[T] {
	return &Trie[T]{lexicon: x, edges: map[edge]node{}, values: map[node]*T{}}
}

// At returns the place of a phrase's value, which it adds if need be. It is
// nil for a phrase without words.
func (t *Trie[T]) At(phrase string) *T {
	at := root
	for _, w := range t.lexicon.split(nil, phrase) {
		for _, b := range []byte(w.Text) {
			e := edgeFrom(at, b)
			if t.edges[e] == nowhere {
				t.edges[e] = node(len(t.edges) + 1)
			}
			at = t.edges[e]
		}
	}
	if t.values[at] == nil && at != root {
		t.values[at] = new(T)
	}
	return t.values[at]
}

// walk returns the node that text leads to from a node.
func (t *Trie[T]) walk(at node, text string) node {
	for i := range len(text) {
		at = t.edges[edgeFrom(at, text[i])]
		if at == nowhere {
			break
		}
	}
	return at
}

// walkWord is like walk, and also returns where the word leads without its ending, if it has one.
func (t *Trie[T]) walkWord(at node, word string) (whole, stem node) {
	const shortestStem = 3 // so "its" is no plural of "it"
	for _, ending := range t.lexicon.language.Endings {
		text, ok := strings.CutSuffix(word, ending)
		if !ok || len(text) < shortestStem {
			continue
		}
		if stem := t.walk(at, text); stem != nowhere {
			return t.walk(stem, ending), stem
		}
	}
	return t.walk(at, word), nowhere
}

// Matches yields the end and the value of each phrase that starts at ws[start],
// the shortest first. Of two of one length, the exact one is last.
func (t *Trie[T]) Matches(ws []Word, start int) iter.Seq2[int, *T] {
	return func(yield func(int, *T) bool) {
		at := root
		for i := start; i < len(ws); i++ {
			whole, stem := t.walkWord(at, ws[i].Text)
			for _, n := range [...]node{stem, whole} {
				if n == nowhere {
					continue
				}
				if v := t.values[n]; v != nil && !yield(i+1, v) {
					return
				}
			}
			// The phrase goes on from the whole word if it can, and otherwise from its stem.
			at = whole
			if whole == nowhere || stem != nowhere && i+1 < len(ws) && t.walk(whole, ws[i+1].Text) == nowhere {
				at = stem
			}
			if at == nowhere {
				return
			}
		}
	}
}

// Values yields every value, in no order.
func (t *Trie[T]) Values() iter.Seq[*T] { return maps.Values(t.values) }
