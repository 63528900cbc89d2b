// Package corpus reads annotated dialogues, in the formats of SGD and of
// MultiWOZ 2.1, and two more sets for training. The quirks of each data set end
// in its reader.
package corpus

import (
	"encoding/json"
	"time"

	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// A Format is the format of a file of dialogues.
type Format string

// The formats.
const (
	SGD      Format = "SGD"
	MultiWOZ Format = "MultiWOZ 2.1"

	Restaurants8k Format = "Restaurants-8k"
)

// Options returns how the format's speakers talk. All of SGD takes place on one day.
func (f Format) Options() normalizers.Options {
	switch f {
	case MultiWOZ:
		return normalizers.Options{Clock: normalizers.Clock24, DateOrder: normalizers.DayFirst}
	case Restaurants8k: // The set has no clock, but most of its weekdays fit the months after this.
		return normalizers.Options{Now: time.Date(2018, time.August, 1, 9, 0, 0, 0, time.UTC), DateOrder: normalizers.DayFirst}
	default:
		return normalizers.Options{Now: time.Date(2019, time.March, 1, 0, 0, 0, 0, time.UTC)}
	}
}

// A Dialogue is one conversation, bound to a schema.
type Dialogue struct {
	ID       string
	Format   Format
	Turns    []Turn
	Mentions []Mention // of all the turns, and of a system's turn after the last
	Rejected int       // annotated values that their slot doesn't take

	// Services are those that the dialogue lists, or nil if it has no list. They
	// are in the schema's order, since the list's own tells which comes up first.
	Services []*runtime.Service

	// Underway is an intent that the user started before the first turn, or nil.
	Underway *runtime.Intent

	raw  json.RawMessage
	line int // from 1, in a file with one dialogue a line
}

// A Turn is what the user said, with what the system said before it.
type Turn struct {
	Prompt   string
	System   []runtime.SystemAct
	outcomes []outcome

	Text     string
	User     []runtime.Hypothesis
	Services []*runtime.Service // those that the turn has a frame for: a label, which no front end may see

	Mentions []Mention // the system's, and then the user's

	Gold []Frame // nil if the turn has no gold state
	Call *Call   // that the system made in reply
}

// An outcome is the end of a call. The data sets don't name its intent.
type outcome struct {
	service   *runtime.Service
	succeeded bool
	search    bool // The outcome was inferred from an offer, so it can only be that of a search.
}

// SystemActs returns the turn's system acts, for the state that they follow.
func (t *Turn) SystemActs(state runtime.State) []runtime.SystemAct {
	var acts []runtime.SystemAct
	for _, o := range t.outcomes {
		switch intent := state.Intent(o.service); {
		case intent == nil:
			continue
		case o.search && intent.Transactional:
			continue
		case o.succeeded:
			acts = append(acts, intent.Succeeded())
		default:
			acts = append(acts, intent.Failed())
		}
	}
	return append(acts, t.System...)
}

// A Mention is a value in an annotated act, whether or not its slot takes it.
type Mention struct {
	Slot                *runtime.Slot
	Canonical, Spelling string
	ByUser              bool
}

func (d *Dialogue) addMention(t *Turn, m Mention) {
	d.Mentions = append(d.Mentions, m)
	t.Mentions = append(t.Mentions, m)
}

// A Frame is the gold state of one service.
type Frame struct {
	Service *runtime.Service
	Values  map[*runtime.Slot]Gold

	// Only SGD labels these.
	HasIntent bool
	Intent    string // "" for none
	Requested []string
}

// A Call is a call that the system made to a service.
type Call struct {
	Intent    *runtime.Intent
	Arguments map[*runtime.Slot]string // canonical text
}

// IsCategorical reports whether SGD would list all of a slot's values.
func IsCategorical(slot *runtime.Slot) bool {
	switch slot.Type {
	case runtime.TypeEnum, runtime.TypeBool:
		return true
	case runtime.TypeInt:
		return slot.Min != "" && slot.Max != ""
	default:
		return false
	}
}
