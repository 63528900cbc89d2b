package runtime

import (
	"reflect"
	"unsafe"
)

// This file holds the module's only uses of unsafe. A generated state has a
// named field for each slot, and the rule needs to reach them by number.
// Asking the state through an interface would move it to the heap.
//
// Every state, generated or not, is one block: a Belief for each slot, a Memory
// for each slot, the Dialogue, and a Progress for each service. So a State is two
// words, and the rule keeps all that it needs in registers.

// A shape has the offsets in the block of a schema's states.
type shape struct {
	memory, dialogue uintptr
	block            reflect.Type // This is the type of a dynamic state.
}

func newShape(slots, services int) shape {
	block := reflect.StructOf([]reflect.StructField{
		{Name: "Beliefs", Type: reflect.ArrayOf(slots, reflect.TypeFor[Belief]())},
		{Name: "Memory", Type: reflect.ArrayOf(slots, reflect.TypeFor[Memory]())},
		{Name: "Dialogue", Type: reflect.TypeFor[Dialogue]()},
		{Name: "Progress", Type: reflect.ArrayOf(services, reflect.TypeFor[Progress]())},
	})
	return shape{block.Field(1).Offset, block.Field(2).Offset, block}
}

// NewState returns the state of a new conversation.
func NewState(schema *Schema) State { return State{schema, reflect.New(schema.block).UnsafePointer()} }

// A Layout is for generated code only. It lets the runtime see the fields of the generated state T as lists.
type Layout[S, T any] struct{ schema *Schema }

// Parts are for generated code only. They are the places of a generated state's fields, which lie in this order.
type Parts struct {
	Beliefs  []*Belief // They are in the order of the schema.
	Memory   []Memory
	Dialogue *Dialogue
	Progress []Progress
}

// NewLayout takes a function that lists the parts of a T. It panics unless they
// lie where the runtime will look for them, which proves that it reads nothing else.
func NewLayout[S, T any](t Table[S], partsOf func(*T) Parts) Layout[S, T] {
	state := new(T)
	l := Layout[S, T](t)
	if !l.State(state).liesIn(partsOf(state), unsafe.Sizeof(*state)) {
		panic("runtime: the generated state doesn't match its schema: run go generate")
	}
	return l
}

// liesIn reports whether the runtime finds each part of a generated state of some
// size where it really is.
func (s State) liesIn(parts Parts, size uintptr) bool {
	slots, services := len(s.schema.slots), len(s.schema.services)
	end := s.schema.dialogue + unsafe.Sizeof(Dialogue{}) + uintptr(services)*unsafe.Sizeof(Progress{})
	switch {
	case size < end:
		return false
	case len(parts.Beliefs) != slots, len(parts.Memory) != slots, len(parts.Progress) != services:
		return false
	case parts.Dialogue != s.dialogue():
		return false
	case services > 0 && &parts.Progress[0] != s.progressAt(0):
		return false
	}
	for i := range uint16(slots) {
		if parts.Beliefs[i] != s.beliefAt(i) || &parts.Memory[i] != s.memoryAt(i) {
			return false
		}
	}
	return true
}

// State returns a dynamic state that shares the memory of a generated one.
func (l Layout[S, T]) State(state *T) State {
	_ = *state // A nil state must fail here, and not at some offset.
	return State{l.schema, unsafe.Pointer(state)}
}

// Update is [State.Update]. It is spelt out so that the generated method that
// calls it is small enough to inline.
func (l Layout[S, T]) Update(state *T, hyps []HypothesisFor[S]) error {
	return State{l.schema, unsafe.Pointer(state)}.apply(*(*[]Hypothesis)(unsafe.Pointer(&hyps)))
}

// Hypotheses returns hyps without their schema's type. It copies nothing.
func (Layout[S, T]) Hypotheses(hyps []HypothesisFor[S]) []Hypothesis {
	// A HypothesisFor is a struct of one Hypothesis.
	return *(*[]Hypothesis)(unsafe.Pointer(&hyps))
}

// SystemActs is like Hypotheses, for system acts.
func (Layout[S, T]) SystemActs(acts []SystemActFor[S]) []SystemAct {
	return *(*[]SystemAct)(unsafe.Pointer(&acts))
}

// A block is the start of a state's memory.
type block = unsafe.Pointer

// checkBlock makes a nil state panic, where a large offset from nil might not.
func (s State) checkBlock() { _ = *(*byte)(s.block) }

func (s State) dialogue() *Dialogue { return (*Dialogue)(unsafe.Add(s.block, s.schema.dialogue)) }

// beliefAt and memoryAt take the index of a slot of the state's schema.

func (s State) beliefAt(i uint16) *Belief {
	return (*Belief)(unsafe.Add(s.block, uintptr(i)*unsafe.Sizeof(Belief{})))
}

func (s State) memoryAt(i uint16) *Memory {
	return (*Memory)(unsafe.Add(s.block, s.schema.memory+uintptr(i)*unsafe.Sizeof(Memory{})))
}

func (s State) allBeliefs() []Belief { return sliceAt[Belief](s, 0, len(s.schema.slots)) }
func (s State) allMemory() []Memory  { return sliceAt[Memory](s, s.schema.memory, len(s.schema.slots)) }

func (s State) progressAt(i int) *Progress { return &s.allProgress()[i] }

func (s State) allProgress() []Progress {
	return sliceAt[Progress](s, s.schema.dialogue+unsafe.Sizeof(Dialogue{}), len(s.schema.services))
}

func sliceAt[T any](s State, offset uintptr, n int) []T {
	if n == 0 {
		return nil
	}
	return unsafe.Slice((*T)(unsafe.Add(s.block, offset)), n)
}
