// Package turnjson is the JSON form of turns and states, as dst track reads and
// writes them.
package turnjson

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/dstgen/dstgen/internal/text/jsonl"
	"github.com/dstgen/dstgen/runtime"
)

// An Act is a user act or a system act.
type Act struct {
	Act    string        `json:"act"`
	Slot   string        `json:"slot,omitempty"`
	Value  *jsonl.Scalar `json:"value,omitempty"`
	From   string        `json:"from,omitempty"`
	Intent string        `json:"intent,omitempty"`
	Conf   *float32      `json:"conf,omitempty"`
	Guess  bool          `json:"guess,omitempty"`
	Key    string        `json:"key,omitempty"` // An outcome may name its call.

	Index      *int           `json:"index,omitempty"`      // A select may take one of several, from 1 or -1.
	Candidates []jsonl.Scalar `json:"candidates,omitempty"` // An unclear value may have been any of these.

	hasNullConf bool // Many encoders write NaN as null, so it mustn't count as the certainty of an absent "conf".
}

// UnmarshalJSON refuses unknown keys: a misspelt "conf" would count as certainty.
func (a *Act) UnmarshalJSON(data []byte) error {
	type plain Act
	d := json.NewDecoder(bytes.NewReader(data))
	d.DisallowUnknownFields()
	err := d.Decode((*plain)(a))
	if err == nil {
		a.hasNullConf = a.Conf == nil && bytes.Contains(data, []byte("null")) && hasConf(data)
		return nil
	}
	if key, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		return errors.New("an act has the key " + key + ": use act, slot, value, from, intent, conf, guess, key, index and candidates")
	}
	return fmt.Errorf("in an act, %s", jsonl.Explain(err).Error())
}

// hasConf reports whether a valid act has the key "conf", whatever its value.
func hasConf(act []byte) bool {
	var keys struct{ Conf json.RawMessage }
	return json.Unmarshal(act, &keys) == nil && keys.Conf != nil
}

// OfHypothesis returns the JSON form of a hypothesis.
func OfHypothesis(h runtime.Hypothesis) Act {
	a := newAct(h.Kind().String(), h.Slot(), h.Intent())
	a.setValue(h.Value())
	a.Guess = h.IsGuess()
	if record := h.Record(); record >= 0 {
		a.Slot += "[" + strconv.Itoa(record+1) + "]"
	}
	if amount := h.Adjustment(); amount != "" {
		a.Value = new(jsonl.Scalar(amount))
	}
	if number := h.Choice(); number != 0 {
		a.Index = &number
	}
	for candidate := range h.Candidates() {
		a.Candidates = append(a.Candidates, jsonl.Scalar(candidate.Text()))
	}
	if from := h.Source(); from != nil {
		a.From = from.Key()
	}
	if h.Confidence() != 1 {
		a.Conf = new(h.Confidence())
	}
	return a
}

// OfSystemAct returns the JSON form of a system act.
func OfSystemAct(s runtime.SystemAct) Act {
	a := newAct(s.Kind().String(), s.Slot(), s.Intent())
	a.setValue(s.Value())
	return a
}

func newAct(name string, slot *runtime.Slot, intent *runtime.Intent) Act {
	a := Act{Act: name}
	if slot != nil {
		a.Slot = slot.Key()
	}
	if intent != nil {
		a.Intent = intent.Key()
	}
	return a
}

func (a *Act) setValue(v runtime.Value, ok bool) {
	if ok {
		a.Value = new(jsonl.Scalar(v.Text()))
	}
}
