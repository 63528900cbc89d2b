package runtime

import "encoding/json"

// An actJSON has the keys of an act in dst track.
type actJSON struct {
	Act        string   `json:"act"`
	Slot       string   `json:"slot,omitempty"`
	Value      *string  `json:"value,omitempty"`
	From       string   `json:"from,omitempty"`
	Intent     string   `json:"intent,omitempty"`
	Conf       *float32 `json:"conf,omitempty"`
	Guess      bool     `json:"guess,omitempty"`
	Index      int      `json:"index,omitempty"`
	Candidates []string `json:"candidates,omitempty"`
}

// MarshalJSON returns the hypothesis as an act of dst track. A sensitive value is "<redacted>".
func (h Hypothesis) MarshalJSON() ([]byte, error) {
	if h.Kind() == 0 {
		return json.Marshal(actJSON{Act: "invalid"})
	}
	act := actJSON{
		Act:    h.Kind().String(),
		Slot:   keyOfSlot(h.Slot()),
		Value:  shownValue(h.Value()),
		From:   keyOfSlot(h.Source()),
		Intent: keyOfIntent(h.Intent()),
		Guess:  h.IsGuess(),
		Index:  h.Choice(),
	}
	if h.confidence != 1 {
		act.Conf = &h.confidence
	}
	switch {
	case h.Kind() == UserRemove:
		act.Slot = recordKey(act.Slot, h.Record())
	case h.Kind() == UserAdjust && h.Slot().Sensitive:
		act.Value = new(redacted)
	case h.Kind() == UserAdjust:
		act.Value = new(h.Adjustment())
	}
	for candidate := range h.Candidates() {
		act.Candidates = append(act.Candidates, candidate.String())
	}
	return json.Marshal(act)
}

// MarshalJSON is [Hypothesis.MarshalJSON].
func (h HypothesisFor[S]) MarshalJSON() ([]byte, error) { return h.h.MarshalJSON() }

// MarshalJSON returns the act as dst track reads it. A sensitive value is "<redacted>".
func (a SystemAct) MarshalJSON() ([]byte, error) {
	return json.Marshal(actJSON{Act: a.kind.String(), Slot: keyOfSlot(a.slot), Value: shownValue(a.Value()), Intent: keyOfIntent(a.intent)})
}

// MarshalJSON is [SystemAct.MarshalJSON].
func (a SystemActFor[S]) MarshalJSON() ([]byte, error) { return a.a.MarshalJSON() }

// MarshalJSON returns the status, the value, the confidence and the turn. A sensitive value is "<redacted>".
func (e Entry) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Status Status  `json:"status"`
		Value  *string `json:"value,omitempty"`
		Conf   float32 `json:"conf,omitempty"`
		Turn   int     `json:"turn,omitempty"`
	}{e.Status(), shownValue(e.Get()), e.Confidence(), e.Turn()})
}

// MarshalJSON returns the names of the step's kind, slot and intent, and then its fields.
func (s Step) MarshalJSON() ([]byte, error) {
	type fields Step
	return json.Marshal(struct {
		Step      string `json:"step"`
		SlotKey   string `json:"slot_key,omitempty"`
		IntentKey string `json:"intent_key,omitempty"`
		fields
	}{s.Kind.String(), keyOfSlot(s.Slot), keyOfIntent(s.Intent), fields(s)})
}

// MarshalJSON returns the names of the change's outcome, cause and slots, and then its fields.
func (c Change) MarshalJSON() ([]byte, error) {
	type fields Change
	return json.Marshal(struct {
		Change  string `json:"change"`
		Because string `json:"because"`
		SlotKey string `json:"slot_key"`
		FromKey string `json:"from_key,omitempty"`
		fields
	}{c.Outcome.String(), c.Cause.String(), keyOfSlot(c.Slot), keyOfSlot(c.From), fields(c)})
}

func shownValue(v Value, isSet bool) *string {
	if !isSet {
		return nil
	}
	return new(v.String())
}

func keyOfSlot(slot *Slot) string {
	if slot == nil {
		return ""
	}
	return slot.key
}

func keyOfIntent(in *Intent) string {
	if in == nil {
		return ""
	}
	return in.key
}
