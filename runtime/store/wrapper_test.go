package store_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/runtime"
	"github.com/dstgen/dstgen/runtime/store"
	"github.com/dstgen/dstgen/runtime/store/memory"
)

type (
	embedding struct{ travel.State }
	renamed   travel.State
	lazy      struct{ state *travel.State }
	dynamic   struct{ state *runtime.State }
	marked    struct {
		_ [0]func()
		embedding
	}

	byValue struct {
		travel.State
		Cart []string
		paid bool //nolint:unused // New must find it all the same.
	}
	byPointer struct {
		*travel.State
		Cart []string
	}
	nested struct{ byValue }
	named  struct {
		state travel.State
		User  struct{ Name string }
	}
	linked struct {
		travel.State
		Previous *linked
	}
	twoStates struct {
		travel.State
		Before travel.State
	}
	nilPointer struct{ *travel.State }
)

func (r *renamed) Dynamic() runtime.State { return (*travel.State)(r).Dynamic() }
func (n *named) Dynamic() runtime.State   { return n.state.Dynamic() }

func (l *lazy) Dynamic() runtime.State {
	if l.state == nil {
		l.state = new(travel.State)
	}
	return l.state.Dynamic()
}

func (d *dynamic) Dynamic() runtime.State {
	if d.state == nil {
		d.state = new(runtime.NewState(travel.Schema()))
	}
	return *d.state
}

type statePointer[S any] interface {
	*S
	Dynamic() runtime.State
}

func panicOfNew[S any, P statePointer[S]]() (message string) {
	defer func() { message = fmt.Sprint(recover()) }()
	store.New[S, P](new(memory.Backend), store.Options{})
	return ""
}

func TestNewRefusesFieldsThatItWouldDrop(t *testing.T) {
	assert.Equal(t, "store.New[store_test.byValue]: a store saves only the generated state, and would lose Cart, paid; "+
		"give New the generated state itself, and keep other data in slots or in your own table", panicOfNew[byValue]())
	assert.Contains(t, panicOfNew[byPointer](), "would lose Cart;")
	assert.Contains(t, panicOfNew[nested](), "would lose byValue.Cart, byValue.paid;")
	assert.Contains(t, panicOfNew[named](), "would lose User;")
	assert.Contains(t, panicOfNew[linked](), "would lose Previous;")
	assert.Contains(t, panicOfNew[twoStates](), "would lose all but one of State, Before;")
	assert.Contains(t, panicOfNew[nilPointer](), "hold the generated state by value")
}

func keepsTurns[S any, P statePointer[S]](t *testing.T) {
	s := store.New[S, P](new(memory.Backend), store.Options{})
	_, _, err := s.Update(t.Context(), "c", "", func(state *S) error { return P(state).Dynamic().Update() })
	require.NoError(t, err)
	state, err := s.Load(t.Context(), "c")
	require.NoError(t, err)
	assert.Equal(t, 1, P(state).Dynamic().Turn())
}

func TestAWrapperWithNothingElseWorks(t *testing.T) {
	keepsTurns[embedding](t)
	keepsTurns[renamed](t)
	keepsTurns[lazy](t)
	keepsTurns[dynamic](t)
	keepsTurns[marked](t)
}
