package rasa

import (
	"fmt"
	"slices"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/internal/private"
	"github.com/dstgen/dstgen/runtime"
)

// A turn is the reading of one reply.
type turn struct {
	*Reader
	in       nlu.Input
	language *lang.Language
	result   nlu.Result
	started  []*runtime.Service // by this turn's intents
	saysYes  bool
	saysNo   bool
	edits    map[*runtime.Slot]edit // These come from intents that need the entities.

	text  string // It is what the entities' offsets refer to.
	words []words.Word

	entities []*entity
	placed   []*entity // A trained extractor found these, and they have a slot.

	usesOrdinals bool // They have been looked at to choose a record.

	ranges map[*runtime.Slot][]match
}

// An edit is an intent such as add_pizzas. Its kind is UserAdd, or UserDeny, UserUnclear or UserRemove
// for one that starts with remove, change or clear.
type edit struct {
	kind       runtime.UserKind
	confidence float32
}

func (t *turn) add(h runtime.Hypothesis) { t.result.Hypotheses = append(t.result.Hypotheses, h) }

func (t *turn) reject(slot *runtime.Slot, err error) {
	t.result.Rejected = append(t.result.Rejected, nlu.Rejection{Slot: slot, Err: err})
	if slot != nil {
		t.add(slot.Unclear())
	}
}

// quote returns what an error may show of a name that the schema doesn't have. It could be the user's text.
func (t *turn) quote(name string) string {
	const fallback = "nlu_fallback" // Rasa's own name for a message that it didn't understand.
	if name != fallback {
		name = private.Text(t.schema, name)
	}
	return spelling.Quote(name)
}

func (t *turn) mapped(intent string) string {
	if to, ok := t.mapping.Intents[intent]; ok {
		return to
	}
	return intent
}

func (t *turn) readIntent(name string, confidence float32) {
	name = t.mapped(name)
	if name == "" {
		return
	}
	fits := best(t.intents[fold(name)], func(m meaning) int { return t.relevance(m.service) })
	if len(fits) == 0 {
		t.reject(nil, fmt.Errorf("%w %s", runtime.ErrUnknownIntent, t.quote(name)))
		return
	}
	if len(fits) > 1 {
		t.reject(nil, fmt.Errorf("%w: the intent %s fits %d places in the schema",
			ErrAmbiguous, spelling.Quote(name), len(fits)))
		return
	}
	switch m := fits[0]; m.kind {
	case runtime.UserYes:
		t.saysYes = true
		t.add(t.schema.Yes(confidence))
	case runtime.UserNo:
		t.saysNo = true
		t.add(t.schema.No(confidence))
	case runtime.UserSelect:
		t.add(t.schema.Select(confidence))
	case runtime.UserRequest:
		t.add(m.slot.Request())
	case runtime.UserUnclear, runtime.UserAdd, runtime.UserDeny:
		if m.slot.MaxItems == 0 && listOf(m.slot) == nil {
			t.add(m.slot.Unclear())
		} else {
			t.edits[m.slot] = edit{m.kind, confidence}
		}
	case runtime.UserRemove:
		t.edits[m.slot] = edit{m.kind, confidence}
		t.add(m.slot.Remove(confidence))
	case runtime.UserStart:
		t.started = append(t.started, m.service)
		t.add(m.intent.Start(confidence))
	case runtime.UserCancel:
		if focus := t.in.State.Focus(); m.intent == nil && focus != nil {
			m.intent = t.in.State.Intent(focus)
		}
		if m.intent != nil {
			t.add(m.intent.Cancel(confidence))
		}
	case runtime.UserDontCare, runtime.UserUnknown:
		t.readNoValue(name, m.kind, confidence)
	}
}

// readNoValue gives "don't care" or "don't know" to the slot that was asked about.
func (t *turn) readNoValue(name string, kind runtime.UserKind, confidence float32) {
	var asked []*runtime.Slot
	for act := range t.in.State.Pending() {
		isQuestion := act.Slot() != nil && act.Kind() != runtime.SystemOffer
		if isQuestion && !slices.Contains(asked, act.Slot()) {
			asked = append(asked, act.Slot())
		}
	}
	switch {
	case len(asked) != 1:
		t.reject(nil, fmt.Errorf("%w: the intent %s needs a question about one slot",
			ErrAmbiguous, spelling.Quote(name)))
	case kind == runtime.UserDontCare:
		t.add(asked[0].DontCare(confidence))
	default:
		t.add(asked[0].Unknown(confidence))
	}
}

// These rank a service by how likely a turn is about it, from the least.
const (
	outOfPlay = iota
	active
	inFocus
	namedByCaller
	startedNow
)

func (t *turn) relevance(service *runtime.Service) int {
	switch {
	case service == nil:
		return outOfPlay
	case slices.Contains(t.started, service):
		return startedNow
	case slices.Contains(t.in.Services, service):
		return namedByCaller
	case service == t.in.State.Focus():
		return inFocus
	case slices.Contains(slices.Collect(t.in.State.Active()), service):
		return active
	}
	return outOfPlay
}

// choose returns the slots that the turn is most likely about.
func (t *turn) choose(slots []*runtime.Slot) []*runtime.Slot {
	return best(slots, func(slot *runtime.Slot) int {
		// Doubling leaves room for a question to break a tie, but not to outrank a likelier service.
		rank := 2 * t.relevance(slot.Service())
		if t.isPending(slot) {
			rank++
		}
		return rank
	})
}

func (t *turn) isPending(slot *runtime.Slot) bool {
	for act := range t.in.State.Pending() {
		if act.Slot() != nil && described(act.Slot()) == described(slot) {
			return true
		}
	}
	return false
}

// isSoleQuestion reports whether the bot has asked for a slot, or has named no other. A read-back asks for no value.
func (t *turn) isSoleQuestion(slot *runtime.Slot) bool {
	namesOthers := false
	for act := range t.in.State.Pending() {
		switch {
		case act.Slot() == nil:
		case described(act.Slot()) != described(slot):
			namesOthers = true
		case act.Kind() == runtime.SystemAsk:
			return true
		}
	}
	return t.isPending(slot) && !namesOthers
}

// best returns the candidates of the highest rank.
func best[T any](candidates []T, rank func(T) int) (top []T) {
	highest := 0
	for _, c := range candidates {
		if r := rank(c); r > highest {
			top, highest = []T{c}, r
		} else if r == highest {
			top = append(top, c)
		}
	}
	return top
}
