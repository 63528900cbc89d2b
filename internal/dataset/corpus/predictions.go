package corpus

import (
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/runtime"
)

// A Prediction collects a dialogue's predicted states, turn by turn.
type Prediction struct {
	dialogue *Dialogue
	turns    [][]json.RawMessage // for SGD, a state for each frame; for MultiWOZ, one
}

// NewPrediction returns an empty prediction.
func (d *Dialogue) NewPrediction() *Prediction { return &Prediction{dialogue: d} }

// Add records the state after the next turn.
func (p *Prediction) Add(state View) {
	var states []json.RawMessage
	if p.dialogue.Format == MultiWOZ {
		states = append(states, marshal(wozMetadata(state)))
	}
	for _, service := range p.dialogue.Turns[len(p.turns)].Services {
		states = append(states, marshal(sgdStateOf(state, service)))
	}
	p.turns = append(p.turns, states)
}

func sgdStateOf(state View, service *runtime.Service) sgdState {
	s := sgdState{Intent: sgdNoIntent, Requested: []string{}, Values: map[string][]string{}}
	if intent := state.Intent(service); intent != nil {
		s.Intent = intent.Name
	}
	for _, slot := range service.Slots {
		if IsLabelled(state.Slot(slot)) {
			s.Values[slot.Name] = []string{state.Spell(slot)}
		}
		if state.IsRequested(slot) {
			s.Requested = append(s.Requested, slot.Name)
		}
	}
	slices.Sort(s.Requested)
	return s
}

// IsLabelled reports whether the data sets would label a slot. Neither has a
// label for a user who doesn't know.
func IsLabelled(e runtime.Entry) bool { return e.IsSet() || e.Status() == runtime.DontCare }

func wozMetadata(state View) map[string]map[string]map[string]string {
	metadata := map[string]map[string]map[string]string{}
	for _, service := range state.Schema().Services() {
		parts := map[string]map[string]string{"semi": {}, "book": {}}
		for _, slot := range service.Slots {
			e := state.Slot(slot)
			if !IsLabelled(e) {
				continue
			}
			name := strings.TrimPrefix(strings.TrimPrefix(slot.Key(), service.Name+"-"), "book")
			parts[wozPart(service.Name, name)][wozCapitals.Replace(name)] = wozLabel(slot, e)
		}
		metadata[service.Name] = parts
	}
	return metadata
}

var wozCapitals = strings.NewReplacer("leaveat", "leaveAt", "arriveby", "arriveBy")

// wozPart returns the part of a domain's state that has a slot: "book" for the
// details of a booking, and "semi" for those of a search.
func wozPart(domain, name string) string {
	switch name {
	case "people", "stay", "time":
		return "book"
	case "day":
		if domain != "train" {
			return "book"
		}
	}
	return "semi"
}

func wozLabel(slot *runtime.Slot, e runtime.Entry) string {
	switch v, isSet := e.Get(); {
	case !isSet:
		return "dontcare"
	case slot.Type != runtime.TypeBool:
		return v.Text()
	case v.Text() == "true":
		return "yes"
	default:
		return "no"
	}
}

// JSON returns the dialogue as it was read, with the predicted states instead
// of any gold ones, and without the user's spans, which aren't predicted. For
// MultiWOZ its id and a colon come first.
func (p *Prediction) JSON() []byte {
	var dialogue object
	_ = json.Unmarshal(p.dialogue.raw, &dialogue)
	if p.dialogue.Format == MultiWOZ {
		p.fillMultiWOZ(dialogue)
		return slices.Concat(marshal(p.dialogue.ID), []byte(":"), marshal(dialogue))
	}
	p.fillSGD(dialogue)
	return marshal(dialogue)
}

func (p *Prediction) fillMultiWOZ(dialogue object) {
	dialogue.edit("log", func(i int, entry object) {
		if i%2 == 1 { // The system's entry has the state of the user's turn before it.
			entry.set("metadata", p.state(i/2, 0))
			return
		}
		entry.remove("span_info")
		if entry.remove("metadata") != nil {
			entry["metadata"] = noState
		}
	})
}

func (p *Prediction) fillSGD(dialogue object) {
	userTurns := 0
	dialogue.edit("turns", func(_ int, turn object) {
		if !strings.EqualFold(turn.text("speaker"), "USER") {
			return
		}
		turn.edit("frames", func(i int, frame object) {
			frame.remove("slots") // SGD's script then gives no span score. It would score an empty list.
			frame.set("state", p.state(userTurns, i))
		})
		userTurns++
	})
}

var noState = json.RawMessage("{}")

// state returns a predicted state. There may be none if a dialogue has one list
// under two keys that differ in case, since the reader saw only the later list.
func (p *Prediction) state(turn, frame int) json.RawMessage {
	if turn >= len(p.turns) || frame >= len(p.turns[turn]) {
		return noState
	}
	return p.turns[turn][frame]
}

// A Writer writes predictions as one file of their format.
type Writer struct {
	W      io.Writer
	format Format
}

// brackets has what opens and closes a file of each format.
var brackets = map[Format]struct{ opening, closing string }{
	SGD:      {"[\n", "\n]\n"},
	MultiWOZ: {"{\n", "\n}\n"},
	"":       {"", "[]\n"}, // A file without dialogues has no format.
}

// Write adds the result of [Prediction.JSON].
func (w *Writer) Write(format Format, dialogue []byte) error {
	before := ",\n"
	if w.format == "" {
		w.format = format
		before = brackets[format].opening
	} else if format != w.format {
		return errors.New("one file of predictions can't hold both SGD and MultiWOZ: evaluate them apart")
	}
	_, err := w.W.Write(append([]byte(before), dialogue...))
	return err
}

// Close ends the file.
func (w *Writer) Close() error {
	_, err := io.WriteString(w.W, brackets[w.format].closing)
	return err
}
