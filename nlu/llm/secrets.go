package llm

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/internal/private"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// secrets keeps the values of a state's sensitive slots out of text.
type secrets struct {
	values  []secret
	options normalizers.Options

	// readBack says that the bot has just spoken of one, in words that can't be
	// foreseen: "the card ending in 42".
	readBack bool

	// said has the user's words for each marker in the utterance.
	said map[string]string
}

type secret struct {
	slot  *runtime.Slot
	value runtime.Value
}

var markers = regexp.MustCompile(`<hidden \d+>`)

func newSecrets(in nlu.Input) *secrets {
	s := &secrets{options: in.Options, said: map[string]string{}}
	add := func(slot *runtime.Slot, get func() (runtime.Value, bool)) bool {
		if slot == nil || !slot.Sensitive {
			return false
		}
		v, ok := get()
		if ok && !slices.Contains(s.values, secret{slot, v}) {
			s.values = append(s.values, secret{slot, v})
		}
		return ok
	}
	for slot := range liveSlots(in.State) {
		if !slot.Sensitive {
			continue
		}
		for item := range in.State.Items(slot) {
			add(slot, runtime.Some(item.Value).Get)
		}
		// The entry of a list that is set only describes it.
		if slot.MaxItems == 0 || !in.State.Slot(slot).IsSet() {
			add(slot, in.State.Recall(slot).Get)
			add(slot, in.State.Latest(slot).Get)
			add(slot, in.State.Archived(slot).Get)
		}
	}
	for a := range in.State.StandingOffer() {
		add(a.Slot(), a.Value)
	}
	for a := range in.State.Pending() {
		isOfList := a.Kind() == runtime.SystemConfirm && a.Slot().MaxItems > 0
		s.readBack = add(a.Slot(), a.Value) || s.readBack || isOfList && private.HoldsSecret(a.Slot())
	}
	return s
}

func (s *secrets) marker(v runtime.Value) string {
	return fmt.Sprintf("<hidden %d>", 1+slices.IndexFunc(s.values, func(x secret) bool { return x.value == v }))
}

// hide replaces each secret in text with its marker.
func (s *secrets) hide(text string) string { return s.replace(text, map[string]string{}) }

// hideSaid is like hide for the utterance, and notes what each marker stands for.
func (s *secrets) hideSaid(text string) string { return s.replace(text, s.said) }

// reveal puts the user's words back into a value from the model. It fails on a
// marker that wasn't in the utterance, so a model can't move a secret elsewhere.
func (s *secrets) reveal(text string) (revealed string, ok bool) {
	ok = true
	revealed = markers.ReplaceAllStringFunc(text, func(marker string) string {
		words, known := s.said[marker]
		ok = ok && known
		return words
	})
	return revealed, ok
}

// hideError returns an error whose text holds no secret.
func (s *secrets) hideError(err error) error { return private.Reword(err, s.hide(err.Error())) }

type span struct {
	start, end int
	marker     string
}

func (s *secrets) replace(text string, replaced map[string]string) string {
	var spans []span
	for _, x := range s.values {
		if x.slot.Type == runtime.TypeBool { // "yes" gives nothing away
			continue
		}
		marker := s.marker(x.value)
		for _, at := range spellings(text, x.value.Text()) {
			spans = append(spans, span{at[0], at[1], marker})
		}
		for m := range x.slot.Find(text, s.options) {
			if m.Err == nil && m.Value == x.value {
				spans = append(spans, span{m.Start, m.End, marker})
			}
		}
	}
	slices.SortStableFunc(spans, func(a, b span) int { return cmp.Or(a.start-b.start, b.end-a.end) })
	var out strings.Builder
	done := 0
	for _, at := range spans {
		if at.start >= done {
			out.WriteString(text[done:at.start] + at.marker)
			replaced[at.marker] = text[at.start:at.end]
		}
		done = max(done, at.end)
	}
	return out.String() + text[done:]
}
