package runtime

import "unsafe"

// This file holds the module's only uses of unsafe. A generated state has a
// named field for each slot, and the rule needs to reach them by number.
// Asking the state through an interface would move it to the heap.

// A Layout lets the runtime see the fields of the generated state T as a list.
type Layout[S, T any] struct {
	schema *Schema
	offset uintptr // of the first belief in T
	count  int
}

// NewLayout takes a function that lists the beliefs of a T in the order of the
// schema. It panics unless they lie side by side within the T, which proves
// that [Layout.State] reads only beliefs.
func NewLayout[S, T any](t Table[S], beliefs func(*T) []*Belief) *Layout[S, T] {
	state := new(T)
	list := beliefs(state)
	l := &Layout[S, T]{schema: t.schema, count: len(t.schema.slots)}
	ok := len(list) == l.count
	for i, belief := range list {
		offset := uintptr(unsafe.Pointer(belief)) - uintptr(unsafe.Pointer(state))
		if i == 0 {
			l.offset = offset
		}
		ok = ok && offset < unsafe.Sizeof(*state) && offset == l.offset+uintptr(i)*unsafe.Sizeof(Belief{})
	}
	if !ok {
		panic("runtime: the generated state doesn't match its schema: run go generate")
	}
	return l
}

// State returns a dynamic state that shares the memory of its arguments.
func (l *Layout[S, T]) State(state *T, dialogue *Dialogue, memory []Memory) State {
	first := (*Belief)(unsafe.Add(unsafe.Pointer(state), l.offset))
	return State{l.schema, dialogue, unsafe.Slice(first, l.count), memory}
}

// Hypotheses returns hyps without their schema's type. It copies nothing.
func (*Layout[S, T]) Hypotheses(hyps []HypothesisFor[S]) []Hypothesis {
	// A HypothesisFor is a struct of one Hypothesis.
	return *(*[]Hypothesis)(unsafe.Pointer(&hyps))
}
