package breaking

import (
	"encoding/json"
	"fmt"
	"go/token"
)

// An Impact says what a change breaks.
type Impact uint8

// The impacts.
const (
	// Callers are Go code that uses the generated API, and clients that name keys in strings.
	Callers Impact = 1 << iota

	// StoredState is the conversations that were saved under the old schema.
	StoredState

	Both = Callers | StoredState
)

func (i Impact) String() string {
	return [...]string{"nothing", Callers: "callers", StoredState: "stored state", Both: "callers and stored state"}[i]
}

// A Finding is one change that breaks something.
type Finding struct {
	Pos     token.Position // It is in the new schema, or in the old for what is gone.
	Rule    string
	Breaks  Impact
	Message string
	Fix     string // It is "" if the only one is to undo the change.
}

// String returns "file:line:column: message: fix (rule; breaks what)".
func (f Finding) String() string {
	text := f.Message
	if f.Fix != "" {
		text += ": " + f.Fix
	}
	return fmt.Sprintf("%s: %s (%s; breaks %s)", f.Pos, text, f.Rule, f.Breaks)
}

// MarshalJSON implements [json.Marshaler].
func (f Finding) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		File        string `json:"file"`
		Line        int    `json:"line"`
		Column      int    `json:"column"`
		Rule        string `json:"rule"`
		Callers     bool   `json:"breaks_callers"`
		StoredState bool   `json:"breaks_stored_state"`
		Message     string `json:"message"`
		Fix         string `json:"fix,omitempty"`
	}{
		File:        f.Pos.Filename,
		Line:        f.Pos.Line,
		Column:      f.Pos.Column,
		Rule:        f.Rule,
		Callers:     f.Breaks&Callers != 0,
		StoredState: f.Breaks&StoredState != 0,
		Message:     f.Message,
		Fix:         f.Fix,
	})
}
