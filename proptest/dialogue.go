package proptest

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/dstgen/dstgen/internal/text/jsonl"
	"github.com/dstgen/dstgen/internal/wire/turnjson"
	"github.com/dstgen/dstgen/runtime"
)

// A Turn is what the user said, after what the bot said.
type Turn struct {
	System []runtime.SystemAct
	User   []runtime.Hypothesis
}

// Apply plays the turn on a state.
func (t Turn) Apply(state runtime.State) error {
	if err := state.Say(t.System...); err != nil {
		return err
	}
	return state.Update(t.User...)
}

// needsClock reports whether the turn is about a slot whose bounds count from today.
func (t Turn) needsClock() bool {
	needs := func(slot *runtime.Slot) bool { return slot != nil && countsFromToday(slot) }
	return slices.ContainsFunc(t.System, func(act runtime.SystemAct) bool { return needs(act.Slot()) }) ||
		slices.ContainsFunc(t.User, func(h runtime.Hypothesis) bool { return needs(h.Slot()) })
}

// String has a line for the bot, if it spoke, and one for the user.
func (t Turn) String() string {
	user := "  user:  " + list(t.User)
	if len(t.System) == 0 {
		return user
	}
	return "  bot:   " + list(t.System) + "\n" + user
}

func list[T fmt.Stringer](acts []T) string {
	if len(acts) == 0 {
		return "nothing"
	}
	texts := make([]string, len(acts))
	for i, act := range acts {
		texts[i] = act.String()
	}
	return strings.Join(texts, ", ")
}

// A Dialogue is a conversation's turns.
type Dialogue []Turn

// String describes the turns.
func (d Dialogue) String() string {
	var b strings.Builder
	for _, turn := range d {
		fmt.Fprint(&b, "\n", turn)
	}
	return b.String()
}

// Lines returns the dialogue as input for dst track, or for [Replay].
func (d Dialogue) Lines() string {
	var b strings.Builder
	for _, turn := range d {
		line := struct {
			turnjson.Line
			Now string `json:"now,omitempty"`
		}{Line: turnjson.Turn{System: turn.System, User: turn.User}.Line("c1")}
		if turn.needsClock() {
			line.Now = testMoment.Format(time.RFC3339)
		}
		_ = jsonl.NewEncoder(&b).Encode(line) // Writing to a Builder never fails.
	}
	return b.String()
}
