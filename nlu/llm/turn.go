package llm

import (
	"encoding/json"
	"fmt"
	"iter"
	"strings"
	"unicode"

	"github.com/dstgen/dstgen/internal/llmschema"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/runtime"
)

// A turn is all that a model is told about a conversation.
type turn struct {
	Today   string            `json:"today,omitempty"`
	Intents []string          `json:"intents,omitempty"`
	Focus   string            `json:"latest_service,omitempty"`
	State   map[string]string `json:"state,omitempty"`
	Records map[string]int    `json:"record_counts,omitempty"`
	Lists   map[string]list   `json:"lists,omitempty"`
	Earlier map[string]string `json:"mentioned_earlier,omitempty"` // what only a reference reads
	Offer   []act             `json:"standing_offer,omitempty"`
	Choices []string          `json:"choices,omitempty"` // These are what the bot's question named.
	BotActs []act             `json:"bot_acts,omitempty"`
	BotText string            `json:"bot_said,omitempty"`
	Text    string            `json:"utterance"`
}

type list struct {
	Values   []string `json:"values,omitempty"`
	Excluded []string `json:"excluded,omitempty"`
}

type act struct {
	Act   string `json:"act"`
	Slot  string `json:"slot,omitempty"`
	Value string `json:"value,omitempty"`
}

func newTurn(in nlu.Input, secrets *secrets) turn {
	t := turn{
		State:   map[string]string{},
		Records: map[string]int{},
		Lists:   map[string]list{},
		Earlier: map[string]string{},
		Offer:   newActs(in.State.StandingOffer(), secrets),
		BotActs: newActs(in.State.Pending(), secrets),
		Text:    secrets.hideSaid(in.Text),
	}
	for act := range in.State.Pending() {
		if act.Kind() == runtime.SystemAsk {
			for v := range in.State.Choices(act.Slot()) {
				t.Choices = append(t.Choices, quote(act.Slot(), v, secrets))
			}
		}
	}
	if !secrets.readBack {
		// Hiding comes first, so that the cut leaves no part of a secret.
		text := secrets.hide(in.Prompt)
		t.BotText = strings.ToValidUTF8(text[max(0, len(text)-maxBotText):], "")
	}
	if now := in.Options.Now; !now.IsZero() {
		t.Today = now.Format("Monday 2006-01-02")
	}
	if focus := in.State.Focus(); focus != nil {
		t.Focus = focus.Name
	}
	for _, service := range in.State.Schema().Services() {
		if intent := in.State.Intent(service); intent != nil {
			t.Intents = append(t.Intents, intent.Key())
		}
	}
	for slot := range liveSlots(in.State) {
		t.show(in.State, slot, secrets)
	}
	return t
}

// liveSlots yields the schema's slots, and the fields of the records that the state has.
func liveSlots(state runtime.State) iter.Seq[*runtime.Slot] {
	return func(yield func(*runtime.Slot) bool) {
		for _, slot := range state.Schema().Slots() {
			if !yield(slot) {
				return
			}
			for i := range state.Len(slot) {
				for _, field := range slot.Record(i) {
					if !yield(field) {
						return
					}
				}
			}
		}
	}
}

func (t *turn) show(state runtime.State, slot *runtime.Slot, secrets *secrets) {
	held := state.Slot(slot)
	v, isSet := held.Get()
	switch {
	case isSet && slot.HasRecords():
		t.Records[slot.Key()] = state.Len(slot)
	case isSet && slot.IsList():
		t.Lists[slot.Key()] = newList(state, slot, secrets)
	case isSet:
		t.State[slot.Key()] = quote(slot, v, secrets)
	case held.Status() != runtime.Unset:
		t.State[slot.Key()] = "<" + held.Status().String() + ">"
	}
	if v, ok := state.Recall(slot).Get(); ok && !isSet {
		t.Earlier[slot.Key()] = quote(slot, v, secrets)
	}
}

func newList(state runtime.State, slot *runtime.Slot, secrets *secrets) (l list) {
	for item := range state.Items(slot) {
		if text := quote(slot, item.Value, secrets); item.Excluded {
			l.Excluded = append(l.Excluded, text)
		} else {
			l.Values = append(l.Values, text)
		}
	}
	return l
}

func newActs(from iter.Seq[runtime.SystemAct], secrets *secrets) []act {
	var acts []act
	for a := range from {
		next := act{Act: a.Kind().String()}
		if slot := a.Slot(); slot != nil {
			next.Slot = slot.Key()
		} else if intent := a.Intent(); intent != nil {
			next.Slot = intent.Key()
		}
		if v, ok := a.Value(); ok {
			next.Value = quote(a.Slot(), v, secrets)
		}
		acts = append(acts, next)
	}
	return acts
}

func quote(slot *runtime.Slot, v runtime.Value, secrets *secrets) string {
	if slot.Sensitive {
		return secrets.marker(v)
	}
	// A link may have copied a secret into this slot.
	return llmschema.Line(secrets.hide(v.Text()), maxValue)
}

// String returns the turn as one line of JSON, in which no text can close its
// string or act on a terminal.
func (t turn) String() string {
	var raw, line strings.Builder
	encoder := json.NewEncoder(&raw)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(t) // A turn holds only strings and counts, which always encode.
	for _, r := range strings.TrimSpace(raw.String()) {
		if isControl(r) { // JSON leaves some control characters as they are.
			fmt.Fprintf(&line, `\u%04x`, r)
		} else {
			line.WriteRune(r)
		}
	}
	return line.String()
}

func isControl(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }
