package llm

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/internal/private"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// A reader turns the changes of one reply into hypotheses.
type reader struct {
	in      nlu.Input
	schema  *runtime.Schema
	stems   []string // of the utterance
	secrets *secrets

	result  nlu.Result
	faults  []error // These are the errors that a retry may mend.
	invalid error   // This is the first fault that is the model's, and can't be the user's.
}

func newReader(in nlu.Input, secrets *secrets) *reader {
	return &reader{in: in, schema: in.State.Schema(), stems: stems(in.Text), secrets: secrets}
}

func (r *reader) add(h runtime.Hypothesis) {
	if !slices.Contains(r.result.Hypotheses, h) {
		r.result.Hypotheses = append(r.result.Hypotheses, h)
	}
}

// refuse records a fault of the model's, which quotes some of its words. Only the model is sure to be shown those.
func (r *reader) refuse(err error, quoted ...string) {
	r.faults = append(r.faults, r.secrets.hideError(err))
	err = r.secrets.hideError(private.Error(r.schema, err, quoted...))
	r.result.Rejected = append(r.result.Rejected, nlu.Rejection{Err: err})
	if r.invalid == nil {
		r.invalid = err
	}
}

// reject records a value that its slot doesn't take.
func (r *reader) reject(slot *runtime.Slot, err error) {
	_, ambiguous := errors.AsType[*normalizers.AmbiguousError](err)
	err = r.secrets.hideError(err)
	if !ambiguous { // Asked again about "at 5", a model could only guess.
		r.faults = append(r.faults, err)
	}
	r.result.Rejected = append(r.result.Rejected, nlu.Rejection{Slot: slot, Err: err})
	r.add(slot.Unclear())
}

func (r *reader) readAll(changes []change) {
	onlyOpens := len(changes) > 0
	for _, c := range changes {
		onlyOpens = onlyOpens && c.isOpen()
		if err := r.read(c); err != nil {
			r.refuse(err, c.op(), c.Slot, c.Value.text)
		}
	}
	if onlyOpens { // Without an error, the turn would be lost unnoticed.
		r.refuse(errors.New("it only opens services: their slots are listed, so give the changes"))
	}
}

func (r *reader) read(c change) error {
	if c.isOpen() {
		if c.service(r.schema) != nil {
			return nil
		}
		_, err := r.schema.Service(c.Slot)
		return err
	}
	var kind runtime.UserKind
	if err := kind.UnmarshalText([]byte(c.op())); err != nil {
		return fmt.Errorf("op: %w", err)
	}
	if kind == 0 {
		return errors.New("op: it is empty")
	}
	switch kind {
	case runtime.UserYes:
		r.add(r.schema.Yes(sure))
	case runtime.UserNo:
		r.add(r.schema.No(sure))
	case runtime.UserSelect:
		r.add(r.schema.Select(sure))
	case runtime.UserStart, runtime.UserCancel:
		intent, err := lookUp(c.Slot, r.schema.Intent, r.schema.Intents())
		if err != nil {
			return err
		}
		if kind == runtime.UserStart {
			r.add(intent.Start(sure))
		} else {
			r.add(intent.Cancel(sure))
		}
	default:
		slot, err := lookUp(c.Slot, r.schema.Slot, r.schema.Slots())
		if err != nil {
			return err
		}
		return r.readSlot(kind, slot, c.Value)
	}
	return nil
}

func (r *reader) readSlot(kind runtime.UserKind, slot *runtime.Slot, value scalar) error {
	held := r.in.State.Slot(slot)
	switch kind {
	case runtime.UserInform:
		r.inform(slot, value)
	case runtime.UserDeny:
		if v, supported, ok := r.value(slot, value); ok {
			const repeatsState = false // A state holds no denials.
			r.propose(slot.Deny(v, 0), supported, repeatsState)
		}
	case runtime.UserDontCare:
		r.propose(slot.DontCare(0), r.hasCue(dontCareCues), held.Status() == runtime.DontCare)
	case runtime.UserUnknown:
		r.propose(slot.Unknown(0), r.hasCue(unknownCues), held.Status() == runtime.Unknown)
	case runtime.UserRequest:
		r.add(slot.Request())
	case runtime.UserUnclear:
		r.add(slot.Unclear())
		err := fmt.Errorf("%s: the value is too vague", slot)
		r.result.Rejected = append(r.result.Rejected, nlu.Rejection{Slot: slot, Err: err})
	case runtime.UserSameAs:
		return r.refer(slot, value.text)
	default:
		return fmt.Errorf("op: %s isn't one of the ops", kind)
	}
	return nil
}

func (r *reader) inform(slot *runtime.Slot, value scalar) {
	if v, supported, ok := r.value(slot, value); ok {
		held, _ := r.in.State.Slot(slot).Get()
		r.propose(slot.Inform(v, 0), supported, held == v)
	}
}

// propose adds a hypothesis with the confidence that the utterance gives it. It
// leaves out one that has no support and only repeats the state: each repetition
// would reinforce the slot, until a guess no longer needed confirming.
func (r *reader) propose(h runtime.Hypothesis, supported, repeatsState bool) {
	if supported || !repeatsState {
		r.add(h.WithConfidence(r.confidence(h.Slot(), supported)))
	}
}

func (r *reader) refer(slot *runtime.Slot, key string) error {
	from, err := lookUp(key, r.schema.Slot, r.schema.Slots())
	switch {
	case err != nil && slot.Sensitive: // The model may have written the value itself, which err quotes.
		return fmt.Errorf("%s: a reference to an %w", slot, runtime.ErrUnknownSlot)
	case err != nil:
		return fmt.Errorf("%s: a reference to an %w", slot, err)
	case !slot.CanCopy(from):
		return fmt.Errorf("%s: %w: a %s slot can't refer to the %s slot %s",
			slot, runtime.ErrValue, slot.Type, from.Type, from)
	case from.Sensitive && !slot.Sensitive:
		return fmt.Errorf("%s: %w: only a private slot can refer to %s", slot, runtime.ErrValue, from)
	case from == slot && r.in.State.Slot(slot).IsSet():
		return nil // The value would only reinforce itself.
	}
	source, _ := r.in.State.Recall(from).Get()
	held, isSet := r.in.State.Slot(slot).Get()
	r.propose(slot.SameAs(from, 0), r.supportsReference(from), isSet && held.Text() == source.Text())
	return nil
}

// value reads what the model wrote for a slot. It isn't ok if that is nothing, or is rejected.
func (r *reader) value(slot *runtime.Slot, value scalar) (v runtime.Value, supported, ok bool) {
	words, ok := r.secrets.reveal(strings.Join(strings.Fields(value.text), " "))
	if !ok || words == "" {
		return v, false, false
	}
	null := isNull(slot, words)
	if null && !r.isLiteralAnswer(slot, words) {
		return v, false, false
	}
	v, err := r.parse(slot, value, words)
	if err != nil {
		if markers.MatchString(value.text) { // The error quotes the secret, perhaps only in part.
			err = fmt.Errorf("%s: %w: the slot doesn't take that private value", slot, runtime.ErrValue)
		}
		r.reject(slot, err)
		return v, false, false
	}
	return v, !null && r.supports(slot, v, words), true
}

// isLiteralAnswer reports whether the user answered a question about a text slot
// with these very words, as "None" answers "Any allergies?"
func (r *reader) isLiteralAnswer(slot *runtime.Slot, words string) bool {
	return slot.Type == runtime.TypeText &&
		r.isPending(slot) &&
		hasPhrase(r.in.Text, words)
}

// parse takes an enum's name, a JSON number or a bool as canonical text, and
// anything else as the user's words.
func (r *reader) parse(slot *runtime.Slot, value scalar, words string) (runtime.Value, error) {
	if slot.Type == runtime.TypeEnum || !value.isString {
		if v, err := slot.Decode(value.text); err == nil {
			return v, nil
		}
	}
	v, err := slot.Parse(words, r.in.Options)
	if err == nil && strings.ContainsFunc(words, isControl) {
		return v, fmt.Errorf("%s: %w: it has control characters", slot, runtime.ErrValue)
	}
	return v, err
}

// nulls are what models write for no value, or copy from the state in the prompt.
var nulls = []string{"null", "none", "nil", "n/a", "undefined", "<dontcare>", "<unknown>"}

// isNull reports whether the words stand for no value. They don't if the slot lists them as one.
func isNull(slot *runtime.Slot, words string) bool {
	same := func(s string) bool { return strings.EqualFold(s, words) }
	listsWords := func(term normalizers.Term) bool { return same(term.Name) || slices.ContainsFunc(term.Synonyms, same) }
	return slices.ContainsFunc(nulls, same) && !slices.ContainsFunc(slot.Values, listsWords)
}
