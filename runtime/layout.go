package runtime

import "unsafe"

// This file holds the module's only uses of unsafe. A generated state has a
// named field for each slot, and the rule needs to reach them by number.
// Asking the state through an interface would move it to the heap.

// A Layout lets the runtime see the fields of the generated state T as a list.
type Layout[S, T any] struct {
	schema *Schema

	// The offsets in T of the dialogue, the first belief and the first memory.
	dialogue, beliefs, memory uintptr
}

// Parts are the places of a generated state's fields.
type Parts struct {
	Dialogue *Dialogue
	Progress []Progress // straight after the dialogue
	Memory   []Memory
	Beliefs  []*Belief // side by side, in the order of the schema
}

// NewLayout takes a function that lists the parts of a T. It panics unless they
// lie within the T as [Parts] says, which proves that the runtime reads nothing else.
func NewLayout[S, T any](t Table[S], partsOf func(*T) Parts) *Layout[S, T] {
	state := new(T)
	parts, slots := partsOf(state), len(t.schema.slots)
	ok := len(parts.Beliefs) == slots && len(parts.Memory) == slots && len(parts.Progress) == len(t.schema.services)
	offset := func(part unsafe.Pointer) uintptr {
		offset := uintptr(part) - uintptr(unsafe.Pointer(state))
		ok = ok && offset < unsafe.Sizeof(*state)
		return offset
	}
	l := &Layout[S, T]{schema: t.schema, dialogue: offset(unsafe.Pointer(parts.Dialogue))}
	if ok && len(parts.Progress) > 0 {
		ok = offset(unsafe.Pointer(&parts.Progress[0])) == l.dialogue+unsafe.Sizeof(Dialogue{})
	}
	if ok && slots > 0 {
		l.beliefs, l.memory = offset(unsafe.Pointer(parts.Beliefs[0])), offset(unsafe.Pointer(&parts.Memory[0]))
	}
	for i, belief := range parts.Beliefs {
		ok = offset(unsafe.Pointer(belief)) == l.beliefs+uintptr(i)*unsafe.Sizeof(Belief{}) && ok
	}
	if !ok {
		panic("runtime: the generated state doesn't match its schema: run go generate")
	}
	return l
}

// NewState returns the state of a new conversation.
func NewState(schema *Schema) State {
	// Neither a Dialogue nor a Progress holds a pointer, so one array serves both.
	const head = (unsafe.Sizeof(Dialogue{}) + unsafe.Sizeof(Progress{}) - 1) / unsafe.Sizeof(Progress{})
	n := len(schema.slots)
	dialogue := listOf(make([]Progress, int(head)+len(schema.services)))
	return State{schema, (*Dialogue)(dialogue), listOf(make([]Belief, n)), listOf(make([]Memory, n))}
}

// State returns a dynamic state that shares the memory of a generated one.
func (l *Layout[S, T]) State(state *T) State {
	_ = *state // a nil state must fail here, not at an offset
	base := unsafe.Pointer(state)
	return State{l.schema, (*Dialogue)(unsafe.Add(base, l.dialogue)), unsafe.Add(base, l.beliefs), unsafe.Add(base, l.memory)}
}

// Hypotheses returns hyps without their schema's type. It copies nothing.
func (*Layout[S, T]) Hypotheses(hyps []HypothesisFor[S]) []Hypothesis {
	// A HypothesisFor is a struct of one Hypothesis.
	return *(*[]Hypothesis)(unsafe.Pointer(&hyps))
}

// SystemActs is like Hypotheses, for system acts.
func (*Layout[S, T]) SystemActs(acts []SystemActFor[S]) []SystemAct {
	return *(*[]SystemAct)(unsafe.Pointer(&acts))
}

// A list is the start of an array with an element for each slot of a schema.
// With slices instead, a State would not fit in registers and an update would
// take half as long again.
type list = unsafe.Pointer

func listOf[T any](elements []T) list { return unsafe.Pointer(unsafe.SliceData(elements)) }

// beliefAt and memoryAt take the index of a slot of the state's schema.

func (s State) beliefAt(i uint16) *Belief {
	return (*Belief)(unsafe.Add(s.beliefs, uintptr(i)*unsafe.Sizeof(Belief{})))
}

func (s State) memoryAt(i uint16) *Memory {
	return (*Memory)(unsafe.Add(s.memory, uintptr(i)*unsafe.Sizeof(Memory{})))
}

func (s State) allBeliefs() []Belief { return unsafe.Slice((*Belief)(s.beliefs), len(s.schema.slots)) }
func (s State) allMemory() []Memory  { return unsafe.Slice((*Memory)(s.memory), len(s.schema.slots)) }

func (s State) progressAt(i int) *Progress { return &s.allProgress()[i] }

func (s State) allProgress() []Progress {
	if len(s.schema.services) == 0 {
		return nil
	}
	return unsafe.Slice((*Progress)(unsafe.Add(unsafe.Pointer(s.dialogue), unsafe.Sizeof(Dialogue{}))), len(s.schema.services))
}
