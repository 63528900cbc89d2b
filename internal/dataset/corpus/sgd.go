package corpus

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/text/jsonl"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/runtime"
)

type sgdDialogue struct {
	ID       jsonl.Scalar `json:"dialogue_id"`
	Services []string     `json:"services"`
	Turns    []sgdTurn    `json:"turns"`
}

type sgdTurn struct {
	Speaker   string     `json:"speaker"`
	Utterance string     `json:"utterance"`
	Frames    []sgdFrame `json:"frames"`
}

type sgdFrame struct {
	Service string      `json:"service"`
	Actions []sgdAction `json:"actions"`
	State   *sgdState   `json:"state"`
	Call    *struct {
		Method     string                  `json:"method"`
		Parameters map[string]jsonl.Scalar `json:"parameters"`
	} `json:"service_call"`
}

type sgdAction struct {
	Act       string   `json:"act"`
	Slot      string   `json:"slot"`
	Values    []string `json:"values"`
	Canonical []string `json:"canonical_values"`
}

type sgdState struct {
	Intent    string              `json:"active_intent"`
	Requested []string            `json:"requested_slots"`
	Values    map[string][]string `json:"slot_values"`
}

// isBlank reports whether the state is absent or has no members, as in a file that awaits predictions.
func (s *sgdState) isBlank() bool {
	return s == nil || s.Intent == "" && s.Requested == nil && s.Values == nil
}

const (
	sgdDontCare = "dontcare"
	sgdNoIntent = "NONE"
)

// sgdActs has all of SGD's acts, with those that change no state.
var sgdActs = []string{
	"AFFIRM", "AFFIRM_INTENT", "CONFIRM", "GOODBYE", "INFORM", "INFORM_COUNT", "INFORM_INTENT",
	"NEGATE", "NEGATE_INTENT", "NOTIFY_FAILURE", "NOTIFY_SUCCESS", "OFFER", "OFFER_INTENT",
	"REQUEST", "REQUEST_ALTS", "REQ_MORE", "SELECT", "THANK_YOU",
}

type sgdReader struct {
	*Dialogue
	schema   *runtime.Schema
	turn     Turn             // the one being read
	service  *runtime.Service // that of the frame being read
	meanings meanings
}

func readSGD(raw json.RawMessage, schema *runtime.Schema) (*Dialogue, error) {
	var from sgdDialogue
	err := json.Unmarshal(raw, &from)
	r := sgdReader{Dialogue: &Dialogue{ID: string(from.ID), Format: SGD, raw: raw}, schema: schema, meanings: newMeanings()}
	if err != nil {
		return r.Dialogue, jsonl.Explain(err)
	}
	if from.Turns == nil {
		return r.Dialogue, errors.New(`it has no "turns": give a file of dialogues`)
	}
	r.Services = servicesNamed(from.Services, schema)
	for i, turn := range from.Turns {
		if err := r.read(turn); err != nil {
			return r.Dialogue, fmt.Errorf("turn %d: %w", i+1, err)
		}
	}
	return r.Dialogue, nil
}

// servicesNamed returns nil if a name is unknown, so that a slip in the list shuts no service out.
func servicesNamed(names []string, schema *runtime.Schema) (services []*runtime.Service) {
	isListed := map[*runtime.Service]bool{}
	for _, name := range names {
		service, err := schema.Service(name)
		if err != nil {
			return nil
		}
		isListed[service] = true
	}
	for _, service := range schema.Services() {
		if isListed[service] {
			services = append(services, service)
		}
	}
	return services
}

func (r *sgdReader) read(from sgdTurn) error {
	byUser := strings.EqualFold(from.Speaker, "USER")
	if !byUser && !strings.EqualFold(from.Speaker, "SYSTEM") {
		return fmt.Errorf("the speaker is %s: make it USER or SYSTEM", spelling.Quote(from.Speaker))
	}
	before := r.turn
	for _, frame := range from.Frames {
		if err := r.readFrame(frame, byUser); err != nil {
			return err
		}
	}
	if !byUser {
		r.turn.Prompt = from.Utterance
		return nil
	}
	r.turn.System, r.turn.outcomes = before.System, before.outcomes // No label of the user's may pass for the system's.
	r.turn.Text = from.Utterance
	r.Turns = append(r.Turns, r.turn)
	r.turn = Turn{}
	return nil
}

func (r *sgdReader) readFrame(frame sgdFrame, byUser bool) error {
	service, err := r.schema.Service(frame.Service)
	if err != nil {
		return fmt.Errorf("%w; or give the --schema that goes with this data", err)
	}
	r.service = service
	for _, action := range frame.Actions {
		action.Act = strings.ToUpper(strings.TrimSpace(action.Act))
		if len(action.Canonical) != len(action.Values) {
			action.Canonical = action.Values
		}
		if err := r.readAction(action, byUser); err != nil {
			return err
		}
	}
	if !byUser {
		return r.readCall(frame)
	}
	r.turn.Services = append(r.turn.Services, service)
	if frame.State.isBlank() {
		return nil
	}
	return r.readState(frame.State)
}

func (r *sgdReader) slot(name string) (*runtime.Slot, error) {
	return r.schema.Slot(runtime.SlotKey(r.service.Name, name))
}

func (r *sgdReader) readAction(a sgdAction, byUser bool) error {
	t := &r.turn
	switch a.Act {
	case "AFFIRM", "AFFIRM_INTENT":
		t.User = append(t.User, r.schema.Yes(1))
	case "NEGATE", "NEGATE_INTENT":
		t.User = append(t.User, r.schema.No(1))
	case "REQ_MORE":
		t.System = append(t.System, r.schema.AskMore())
	case "NOTIFY_SUCCESS", "NOTIFY_FAILURE":
		t.outcomes = append(t.outcomes, outcome{service: r.service, succeeded: a.Act == "NOTIFY_SUCCESS"})
	case "INFORM_INTENT", "OFFER_INTENT":
		intent, err := r.schema.Intent(r.service.Name + "-" + strings.Join(a.Canonical, ""))
		if err != nil {
			return err
		}
		if byUser {
			t.User = append(t.User, intent.Start(1))
		} else {
			t.System = append(t.System, intent.Offer())
		}
	case "SELECT":
		t.User = append(t.User, r.schema.Select(1))
		if a.Slot != "" { // The value picks one of several offers.
			return r.readSlotAction(a, byUser)
		}
	case "OFFER":
		if len(t.outcomes) == 0 { // Only its results show that a search was made.
			t.outcomes = append(t.outcomes, outcome{service: r.service, succeeded: true, search: true})
		}
		return r.readSlotAction(a, byUser)
	case "INFORM", "REQUEST", "CONFIRM":
		return r.readSlotAction(a, byUser)
	default:
		if !slices.Contains(sgdActs, a.Act) {
			return fmt.Errorf("unknown act %s: %s", spelling.Quote(a.Act), spelling.Advice(a.Act, sgdActs))
		}
	}
	return nil
}

func (r *sgdReader) readSlotAction(a sgdAction, byUser bool) error {
	slot, err := r.slot(a.Slot)
	if err != nil {
		return err
	}
	t := &r.turn
	switch {
	case a.Act == "REQUEST" && byUser:
		t.User = append(t.User, slot.Request())
		return nil
	case a.Act == "REQUEST" && len(a.Values) != 1: // Several values are only examples.
		t.System = append(t.System, slot.Ask())
		return nil
	}
	for i, text := range a.Canonical {
		if text == sgdDontCare {
			if byUser {
				t.User = append(t.User, slot.DontCare(1))
			} else {
				t.System = append(t.System, slot.ConfirmHeld())
			}
			continue
		}
		m := Mention{
			Slot:      slot,
			Canonical: text,
			Spelling:  a.Values[i],
			ByUser:    byUser,
		}
		r.addMention(t, m)
		r.meanings.add(m)
		switch v, err := slot.Decode(text); {
		case err != nil:
			r.Rejected++
		case byUser:
			t.User = append(t.User, slot.Inform(v, 1))
		case a.Act == "OFFER":
			t.System = append(t.System, slot.Offer(v))
		case a.Act == "INFORM":
			t.System = append(t.System, slot.Tell(v))
		default:
			t.System = append(t.System, slot.Confirm(v))
		}
	}
	return nil
}

func (r *sgdReader) readState(state *sgdState) error {
	frame := Frame{
		Service:   r.service,
		Values:    map[*runtime.Slot]Gold{},
		HasIntent: true,
		Requested: state.Requested,
	}
	if state.Intent != sgdNoIntent {
		frame.Intent = state.Intent
	}
	for name, spellings := range state.Values {
		slot, err := r.slot(name)
		if err != nil {
			return err
		}
		if len(spellings) > 0 {
			frame.Values[slot] = r.gold(slot, spellings)
		}
	}
	r.turn.Gold = append(r.turn.Gold, frame)
	return nil
}

func (r *sgdReader) gold(slot *runtime.Slot, spellings []string) Gold {
	if spellings[0] == sgdDontCare {
		return newDontCare(spellings)
	}
	var values []runtime.Value
	for _, text := range spellings {
		if v, ok := r.meaning(slot, text); ok {
			values = append(values, v)
		}
		if slot.Type == runtime.TypeMoney { // SGD's canonical form leaves out the currency that was said.
			if v, err := slot.Parse(text, SGD.Options()); err == nil {
				values = append(values, v)
			}
		}
	}
	return newGold(spellings, values)
}

// meaning returns the value of a spelling in a label, from the act that had it.
func (r *sgdReader) meaning(slot *runtime.Slot, text string) (runtime.Value, bool) {
	if canonical, ok := r.meanings.find(slot, text); ok {
		if v, err := slot.Decode(canonical); err == nil {
			return v, true
		}
	}
	v, err := slot.Parse(text, SGD.Options())
	return v, err == nil
}

func (r *sgdReader) readCall(frame sgdFrame) error {
	if frame.Call == nil || len(r.Turns) == 0 {
		return nil
	}
	intent, err := r.schema.Intent(r.service.Name + "-" + frame.Call.Method)
	if err != nil {
		return err
	}
	call := &Call{Intent: intent, Arguments: map[*runtime.Slot]string{}}
	for name, text := range frame.Call.Parameters {
		slot, err := r.slot(name)
		if err != nil {
			return err
		}
		call.Arguments[slot] = string(text)
	}
	r.Turns[len(r.Turns)-1].Call = call
	return nil
}
