package corpus

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/text/jsonl"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/runtime"
)

// The log alternates from the user, and each system entry has the state of the
// user's turn before it.
type wozDialogue struct {
	Log []struct {
		Text     string               `json:"text"`
		Metadata map[string]wozDomain `json:"metadata"`
		Acts     json.RawMessage      `json:"dialog_act"` // a string where there are no labels
	} `json:"log"`
}

type wozDomain struct {
	Semi map[string]json.RawMessage `json:"semi"`
	Book map[string]json.RawMessage `json:"book"`
}

// wozNames gives, for a name in the acts, those that a schema may have for the slot.
var wozNames = map[string][]string{
	"addr":   {"address"},
	"arrive": {"arriveby"},
	"car":    {"car", "type"},
	"depart": {"departure"},
	"dest":   {"destination"},
	"fee":    {"fee", "entrancefee"},
	"id":     {"id", "trainid"},
	"leave":  {"leaveat"},
	"open":   {"hours", "openhours"},
	"post":   {"postcode"},
	"price":  {"pricerange"},
	"ref":    {"reference", "ref"},
	"ticket": {"price"},
	"time":   {"time", "booktime", "duration"},
}

type wozReader struct {
	*Dialogue
	schema   *runtime.Schema
	bookable string // the domain that an act of "Booking" is about
}

func readMultiWOZ(id string, raw json.RawMessage, schema *runtime.Schema) (*Dialogue, error) {
	r := wozReader{Dialogue: &Dialogue{ID: id, Format: MultiWOZ, raw: raw}, schema: schema}
	var from wozDialogue
	err := json.Unmarshal(raw, &from)
	if err != nil && raw[0] == '{' {
		return r.Dialogue, jsonl.Explain(err)
	}
	if err != nil || from.Log == nil {
		return r.Dialogue, errors.New(`it has no "log": give MultiWOZ 2.1's object of dialogues, or SGD's list of them`)
	}
	for i := 0; i < len(from.Log); i += 2 {
		t := Turn{Text: from.Log[i].Text}
		if i > 0 {
			t.Prompt = from.Log[i-1].Text
			r.readActs(from.Log[i-1].Acts, &t, false)
		}
		r.readActs(from.Log[i].Acts, &t, true)
		if i+1 < len(from.Log) && len(from.Log[i+1].Metadata) > 0 {
			if err := r.readState(from.Log[i+1].Metadata, &t); err != nil {
				return r.Dialogue, err
			}
		}
		r.Turns = append(r.Turns, t)
	}
	return r.Dialogue, nil
}

func (r *wozReader) slot(domain, name string) (slot *runtime.Slot, err error) {
	name = strings.ToLower(name)
	for _, candidate := range append(slices.Clone(wozNames[name]), "book"+name, name) {
		slot, err = r.schema.Slot(runtime.SlotKey(domain, candidate))
		if err == nil {
			break
		}
	}
	return slot, err
}

// wozStatus reads the data set's many spellings of no value and any value.
func wozStatus(text string) runtime.Status {
	switch spelling.Fold(text) {
	case "", "none", "notmentioned", "?":
		return runtime.Unset
	case "dontcare", "donotcare", "doesntcare", "any":
		return runtime.DontCare
	default:
		return runtime.Set
	}
}

func wozValue(slot *runtime.Slot, text string) (runtime.Value, error) {
	mayBeYesOrNo := slot.Type == runtime.TypeBool || slot.Type == runtime.TypeEnum
	if mayBeYesOrNo && strings.EqualFold(text, "free") {
		text = "yes" // The labels of parking and internet use both words.
	}
	return slot.Parse(strings.ToLower(text), MultiWOZ.Options())
}

func (r *wozReader) readActs(raw json.RawMessage, t *Turn, byUser bool) {
	var acts map[string][][2]string
	_ = json.Unmarshal(raw, &acts)
	for _, name := range slices.Sorted(maps.Keys(acts)) {
		domain, act, _ := strings.Cut(strings.ToLower(name), "-")
		takesBookings := domain == "hotel" || domain == "restaurant"
		switch {
		case domain == "booking":
			domain = r.bookable
		case takesBookings && !byUser: // A run from text must owe nothing to the user's acts.
			r.bookable = domain
		case act == "reqmore" && !byUser:
			t.System = append(t.System, r.schema.AskMore())
		}
		for _, pair := range acts[name] {
			// The acts have more slots than the states, such as the number of choices.
			if slot, err := r.slot(domain, pair[0]); err == nil {
				r.readAct(t, act, slot, pair[1], byUser)
			}
		}
	}
}

func (r *wozReader) readAct(t *Turn, act string, slot *runtime.Slot, text string, byUser bool) {
	reportsFailure := act == "nooffer" || act == "nobook"
	switch status := wozStatus(text); {
	case act == "request" && byUser:
		t.User = append(t.User, slot.Request())
	case act == "request":
		t.System = append(t.System, slot.Ask())
	case status == runtime.DontCare && byUser:
		t.User = append(t.User, slot.DontCare(1))
	case status == runtime.Set && !reportsFailure:
		v, err := wozValue(slot, text)
		if err != nil {
			r.Rejected++
			return
		}
		r.addMention(t, Mention{
			Slot:      slot,
			Canonical: v.Text(),
			Spelling:  text,
			ByUser:    byUser,
		})
		switch {
		case byUser:
			t.User = append(t.User, slot.Inform(v, 1))
		case act == "recommend" || act == "select":
			t.System = append(t.System, slot.Offer(v))
		default:
			t.System = append(t.System, slot.Tell(v))
		}
	}
}

func (r *wozReader) readState(metadata map[string]wozDomain, t *Turn) error {
	t.Gold = []Frame{}
	for _, domain := range slices.Sorted(maps.Keys(metadata)) {
		frame := Frame{Values: map[*runtime.Slot]Gold{}}
		for _, part := range []map[string]json.RawMessage{metadata[domain].Semi, metadata[domain].Book} {
			for name, raw := range part {
				var text string
				if err := json.Unmarshal(raw, &text); err != nil { // "booked" holds a list, and is no slot.
					continue
				}
				if wozStatus(text) == runtime.Unset {
					continue
				}
				slot, err := r.slot(strings.ToLower(domain), name)
				if err != nil && isStrayLabel(domain, name) {
					continue
				}
				if err != nil {
					return err
				}
				frame.Service = slot.Service()
				frame.Values[slot] = wozGold(slot, text)
			}
		}
		if frame.Service != nil {
			t.Gold = append(t.Gold, frame)
		}
	}
	return nil
}

// isStrayLabel reports whether a label is one of the few that no evaluation counts.
func isStrayLabel(domain, name string) bool { return domain == "bus" || name == "ticket" }

func wozGold(slot *runtime.Slot, label string) Gold {
	spellings := strings.Split(label, "|")
	if wozStatus(label) == runtime.DontCare {
		return newDontCare(spellings)
	}
	var values []runtime.Value
	for _, text := range spellings {
		if v, err := wozValue(slot, text); err == nil {
			values = append(values, v)
		}
	}
	return newGold(spellings, values)
}
