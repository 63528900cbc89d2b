package corpus

import (
	"encoding/json"
	"iter"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/dstgen/dstgen/internal/text/jsonl"
	"github.com/dstgen/dstgen/runtime"
)

type bookingLine struct {
	Text  string            `json:"text"`
	Asked []string          `json:"asked"`
	Spans map[string]string `json:"spans"`
}

const bookingService, bookingIntent = "restaurant", "restaurant-BookTable"

// ReadRestaurants8k yields each line of that set as a dialogue of one turn, with
// the booking [Dialogue.Underway]. Each span is a mention and a gold spelling. It is
// an inform too if its slot reads it, and otherwise its mention has no canonical text.
// An error is the last thing yielded.
func ReadRestaurants8k(path string, schema *runtime.Schema) iter.Seq2[*Dialogue, error] {
	return func(yield func(*Dialogue, error) bool) {
		err := eachLine(path, func(number int, line string) (bool, error) {
			d, err := readBookingLine(number, line, schema)
			return err == nil && yield(d, nil), err
		})
		if err != nil {
			yield(nil, err)
		}
	}
}

// IsHeldOut reports whether a dialogue is kept for measuring, so that nothing may be
// trained on it. That is every fifth line of Restaurants-8k, which has no other part here.
func IsHeldOut(d *Dialogue) bool {
	const every = 5
	return d.Format == Restaurants8k && d.line%every == 0
}

func readBookingLine(number int, line string, schema *runtime.Schema) (*Dialogue, error) {
	var from bookingLine
	if err := json.Unmarshal([]byte(line), &from); err != nil {
		return nil, jsonl.Explain(err)
	}
	intent, err := schema.Intent(bookingIntent)
	if err != nil {
		return nil, err
	}
	d := &Dialogue{ID: strconv.Itoa(number), Format: Restaurants8k, Underway: intent, line: number}
	t := Turn{Text: from.Text, Gold: []Frame{{Service: intent.Service(), Values: map[*runtime.Slot]Gold{}}}}
	for _, name := range from.Asked {
		slot, err := schema.Slot(runtime.SlotKey(bookingService, name))
		if err != nil {
			return nil, err
		}
		t.System = append(t.System, slot.Ask())
	}
	for _, name := range slices.Sorted(maps.Keys(from.Spans)) {
		slot, err := schema.Slot(runtime.SlotKey(bookingService, name))
		if err != nil {
			return nil, err
		}
		d.addSpan(&t, slot, strings.TrimSpace(from.Spans[name]))
	}
	d.Turns = []Turn{t}
	return d, nil
}

func (d *Dialogue) addSpan(t *Turn, slot *runtime.Slot, span string) {
	if slot.Type == runtime.TypeTime {
		span = withHalfOfDay(t.Text, span)
	}
	m := Mention{Slot: slot, Spelling: span, ByUser: true}
	var values []runtime.Value
	if v, err := slot.Parse(withoutNoun(span), d.Format.Options()); err == nil {
		m.Canonical = v.Text()
		values = append(values, v)
		t.User = append(t.User, slot.Inform(v, 1))
	} else {
		d.Rejected++
	}
	d.addMention(t, m)
	t.Gold[0].Values[slot] = newGold([]string{span}, values)
}

var leadingHalfOfDay = regexp.MustCompile(`(?i)^ *[ap]\.?m\b`)

// withHalfOfDay extends the span of a time, which often stops before its "PM".
func withHalfOfDay(text, span string) string {
	_, after, _ := strings.Cut(text, span)
	return span + leadingHalfOfDay.FindString(after)
}

var countOfGuests = regexp.MustCompile(`(?i)^(?:the )?(\S+) (?:people|persons?|adults?|guests?)$`)

// withoutNoun leaves the number of a span such as "4 people", since a slot parses only the number.
func withoutNoun(span string) string { return countOfGuests.ReplaceAllString(span, "$1") }
