package words

import (
	"iter"
	"strings"
)

// A Trie finds phrases. The spaces in them don't matter, nor does an s after a
// word. The zero Trie is empty.
type Trie[T any] struct {
	edges  map[uint64]uint32 // by node and byte
	values map[uint32]*T
}

// At returns the place of a phrase's value, which it adds if need be. It is
// nil for a phrase without words.
func (t *Trie[T]) At(phrase string) *T {
	if t.edges == nil {
		t.edges, t.values = map[uint64]uint32{}, map[uint32]*T{}
	}
	var node uint32
	for _, w := range split(nil, phrase) {
		for _, b := range []byte(w.Text) {
			edge := uint64(node)<<8 | uint64(b)
			if t.edges[edge] == 0 {
				t.edges[edge] = uint32(len(t.edges) + 1)
			}
			node = t.edges[edge]
		}
	}
	if t.values[node] == nil && node != 0 {
		t.values[node] = new(T)
	}
	return t.values[node]
}

// walk returns the node that text leads to, or 0.
func (t *Trie[T]) walk(node uint32, text string) uint32 {
	for i := range len(text) {
		if node = t.edges[uint64(node)<<8|uint64(text[i])]; node == 0 {
			break
		}
	}
	return node
}

// Matches yields the end and the value of each phrase that starts at ws[start],
// the shortest first. Of two of one length, the exact one is last.
func (t *Trie[T]) Matches(ws []Word, start int) iter.Seq2[int, *T] {
	return func(yield func(int, *T) bool) {
		const shortestPlural = 4
		var node uint32
		for i := start; i < len(ws); i++ {
			var singular uint32
			if stem, ok := strings.CutSuffix(ws[i].Text, "s"); !ok || len(ws[i].Text) < shortestPlural {
				node = t.walk(node, ws[i].Text)
			} else if singular = t.walk(node, stem); singular == 0 {
				return
			} else {
				node = t.walk(singular, "s")
			}
			for _, n := range [...]uint32{singular, node} {
				if v := t.values[n]; v != nil && !yield(i+1, v) {
					return
				}
			}
			if node == 0 || i+1 < len(ws) && singular != 0 && t.walk(node, ws[i+1].Text) == 0 {
				node = singular
			}
			if node == 0 {
				return
			}
		}
	}
}

// Values yields every value, in no order.
func (t *Trie[T]) Values() iter.Seq[*T] {
	return func(yield func(*T) bool) {
		for _, v := range t.values {
			if !yield(v) {
				return
			}
		}
	}
}
