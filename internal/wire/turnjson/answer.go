package turnjson

import (
	"encoding/json"
	"fmt"

	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/runtime"
)

// An Answer is what dst track and dst serve say to a [Request].
type Answer struct {
	ID json.RawMessage `json:"id"`
	*State
	Steps     []*Step             `json:"steps,omitzero"`
	Repeated  bool                `json:"repeated,omitempty"`
	Ambiguous map[string][]string `json:"ambiguous,omitempty"`
	Rejected  []string            `json:"rejected,omitempty"`
	Unread    [][2]int            `json:"unread,omitempty"`
	Changes   []string            `json:"changes,omitempty"`
	Error     string              `json:"error,omitempty"`
}

// NewAnswer describes a conversation's state just after a turn, and what was heard in that.
func NewAnswer(state runtime.State, conversation string, heard nlu.Result) Answer {
	described := Describe(state)
	if described.Next != nil {
		described.Next = DescribeStep(state, state.Next(), conversation)
	}
	a := Answer{State: &described, Rejected: linesOf(heard.Rejected)}
	for _, words := range heard.Unread {
		a.Unread = append(a.Unread, [2]int{words.Start, words.End})
	}
	return a
}

// SetChanges adds what the turn changed.
func (a *Answer) SetChanges(changes runtime.Changes) { a.Changes = linesOf(changes) }

func linesOf[T fmt.Stringer](items []T) (lines []string) {
	for _, item := range items {
		lines = append(lines, item.String())
	}
	return lines
}
