package proptest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/clinic"
	"github.com/dstgen/dstgen/generated/takeaway"
	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/runtime"
)

// kindsFrom returns the constants of a type, which are those that have a name.
func kindsFrom[K interface {
	~uint8
	fmt.Stringer
}](first K) (kinds []fmt.Stringer) {
	for kind := first; kind.String() != "" && !strings.ContainsAny(kind.String(), "0123456789"); kind++ {
		kinds = append(kinds, kind)
	}
	return kinds
}

func TestEveryKindIsAGoalOfSomeSchema(t *testing.T) {
	var kinds []fmt.Stringer
	for _, s := range []runtime.State{new(travel.State).Dynamic(), new(takeaway.State).Dynamic(), new(clinic.State).Dynamic()} {
		for _, g := range goalsOf(s) {
			kinds = append(kinds, g.kind)
		}
	}
	for _, all := range [][]fmt.Stringer{
		kindsFrom(runtime.UserInform), kindsFrom(runtime.SystemAsk), kindsFrom(runtime.StepWait), kindsFrom(runtime.Stored),
	} {
		require.Greater(t, len(all), 5)
		assert.Subset(t, kinds, all)
	}
}

// A failures keeps what a test would have failed with.
type failures struct {
	testing.TB
	strings.Builder
}

func (f *failures) Error(args ...any)                 { fmt.Fprint(f, args...) }
func (f *failures) Errorf(format string, args ...any) { fmt.Fprintf(f, format, args...) }

func TestAKindThatIsNeverReachedFails(t *testing.T) {
	f, reached := &failures{TB: t}, reach{}
	p := play{start: new(travel.State).Dynamic(), watchers: func() []watcher { return []watcher{reached} }}
	reached.complete(f, p, []goal{{kind: runtime.StepCall}, {kind: runtime.UserAdd}})
	assert.Contains(t, f.String(), "none came to the runtime.UserKind add")
	assert.Contains(t, reached.String(), ", call ")
}

// A callCritic objects to any outcome that names the call of a transaction.
type callCritic struct{}

func (callCritic) afterTurn(*trial) error { return nil }

func (callCritic) beforeDeed(d deed, state runtime.State) error {
	for intent := range state.Unfinished() {
		if intent.Transactional && d.call == state.Call(intent) {
			return fmt.Errorf("reports on %s", intent)
		}
	}
	return nil
}

func TestAFailureAboutCallsShrinks(t *testing.T) {
	f := &failures{TB: t}
	p := play{start: new(travel.State).Dynamic(), watchers: func() []watcher { return []watcher{callCritic{}} }}
	require.False(t, p.run(f, testParameters(t)))
	story, lines, _ := strings.Cut(f.String(), "As input for dst track:\n")
	assert.Regexp(t, `takes the step call \S+ with the key`, story)
	assert.Contains(t, story, "The lines below leave out")
	assert.LessOrEqual(t, strings.Count(lines, "\n"), 6, story)
}
