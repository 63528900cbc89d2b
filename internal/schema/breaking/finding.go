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
	Callers     Impact = 1 << iota // Go code that uses the generated API, and clients that name keys in strings
	StoredState                    // conversations saved under the old schema
	Both        = Callers | StoredState
)

func (i Impact) String() string {
	return [...]string{"nothing", Callers: "callers", StoredState: "stored state", Both: "callers and stored state"}[i]
}

// A Finding is one change that breaks something.
type Finding struct {
	Pos     token.Position // in the new schema, or in the old for what is gone
	Rule    string
	Breaks  Impact
	Message string
	Fix     string // "" if the only one is to undo the change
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
	}{f.Pos.Filename, f.Pos.Line, f.Pos.Column, f.Rule, f.Breaks&Callers != 0, f.Breaks&StoredState != 0, f.Message, f.Fix})
}
