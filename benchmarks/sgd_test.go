package benchmarks

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/schema/load"
	"github.com/dstgen/dstgen/internal/testutil/sgdtest"
	"github.com/dstgen/dstgen/internal/testutil/shareddata"
	"github.com/dstgen/dstgen/internal/wire/turnjson"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// A conversation is a dialogue's acts, with a state to play them on.
type conversation struct {
	state    runtime.State
	services []*runtime.Service
	turns    []turnjson.Turn
}

// BenchmarkSGDTurns replays the system and user acts of SGD's dev set. In "all"
// the state has all 45 services, and in "own" just the dialogue's own. Both
// clear those services between dialogues.
func BenchmarkSGDTurns(b *testing.B) {
	split := sgdtest.NewSplit(b)
	source := split.Load(b, shareddata.Glob(b, "data/sgd/*/schema.json")...)
	large := sgdtest.Runtime(b, source)
	require.Len(b, large.Services(), sgdServices)

	var all, own []conversation
	largeState := runtime.NewState(large)
	smallStates := map[string]runtime.State{} // Dialogues with the same services share a state.
	turns := 0
	for _, dialogue := range split.Turns(b, large) {
		names := serviceNames(dialogue)
		turns += len(dialogue)
		all = append(all, newConversation(b, largeState, names, dialogue))
		key := strings.Join(names, " ")
		if _, ok := smallStates[key]; !ok {
			smallStates[key] = runtime.NewState(sgdtest.Runtime(b, withOnly(source, names)))
		}
		own = append(own, newConversation(b, smallStates[key], names, dialogue))
	}
	for name, conversations := range map[string][]conversation{"all": all, "own": own} {
		b.Run(name, func(b *testing.B) {
			perTurn(b, turns, func(rounds int) {
				for range rounds {
					for i := range conversations {
						conversations[i].play(b)
					}
				}
			})
		})
	}
}

func (c *conversation) play(b *testing.B) {
	for _, turn := range c.turns {
		if c.state.Say(turn.System...) != nil || c.state.Update(turn.User...) != nil {
			b.Fatal("a turn was refused")
		}
	}
	for _, service := range c.services {
		c.state.ResetService(service)
	}
}

func serviceNames(dialogue []turnjson.Turn) (names []string) {
	for _, turn := range dialogue {
		for _, h := range turn.User {
			if h.Intent() != nil {
				names = append(names, h.Intent().Service().Name)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// newConversation binds a dialogue to a state's schema.
func newConversation(b *testing.B, state runtime.State, names []string, dialogue []turnjson.Turn) conversation {
	c := conversation{state: state}
	for _, name := range names {
		service, err := state.Schema().Service(name)
		require.NoError(b, err)
		c.services = append(c.services, service)
	}
	for _, turn := range dialogue {
		line := turn.Line("")
		bound, err := line.Read(state.Schema(), normalizers.Options{})
		require.NoError(b, err)
		c.turns = append(c.turns, bound)
	}
	return c
}

// withOnly returns a schema of some services, without the links to the others.
func withOnly(source *load.Schema, names []string) *load.Schema {
	isInOtherService := func(slotKey string) bool {
		service, _, _ := strings.Cut(slotKey, "-")
		return !slices.Contains(names, service)
	}
	small := new(load.Schema)
	for _, service := range source.Services {
		if !slices.Contains(names, service.Name) {
			continue
		}
		copied := *service
		copied.Slots = nil
		for _, slot := range service.Slots {
			copiedSlot := *slot
			copiedSlot.CarryFrom = slices.DeleteFunc(slices.Clone(slot.CarryFrom), isInOtherService)
			copied.Slots = append(copied.Slots, &copiedSlot)
		}
		small.Services = append(small.Services, &copied)
	}
	return small
}
