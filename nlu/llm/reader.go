package llm

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/clauses"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/internal/schema/sequence"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/internal/bounds"
	"github.com/dstgen/dstgen/nlu/internal/consent"
	"github.com/dstgen/dstgen/nlu/internal/private"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// A reader turns the changes of one reply into hypotheses.
type reader struct {
	in       nlu.Input
	schema   *runtime.Schema
	language *lang.Language
	support  *lang.SupportWords
	said     said
	secrets  *secrets
	words    []words.Word // of the utterance
	message  clauses.Message
	found    map[*runtime.Slot][]mention
	measured map[runtime.Type][]nlu.Span
	written  map[runtime.Value]string // These are the model's words for each value.

	ruledReading func() []runtime.Hypothesis // It is made once, and only if a change needs it.

	takesTalk bool
	isSmall   bool
	isForeign bool // The program lacks the user's language, so nothing in the utterance can bear out a value.

	// removals has each slot that the reply empties, and whether the utterance bears that out.
	removals map[*runtime.Slot]bool
	added    map[*runtime.Slot]int // It counts the new records of each list.

	result  nlu.Result
	faults  []error // These are the errors that a retry may mend.
	invalid error   // This is the first fault that is the model's, and can't be the user's.
}

func newReader(in nlu.Input, secrets *secrets) *reader {
	language, isForeign := languageOf(in)
	if isForeign {
		in.Options.Language = language.Tag()
	}
	r := &reader{
		isForeign: isForeign,
		written:   map[runtime.Value]string{},
		in:        in,
		schema:    in.State.Schema(),
		language:  language,
		support:   language.Support,
		said:      newSaid(language, in.Text),
		secrets:   secrets,
		words:     language.Lexicon().Split(nil, in.Text),
		found:     map[*runtime.Slot][]mention{},
		removals:  map[*runtime.Slot]bool{},
		added:     map[*runtime.Slot]int{},
	}
	r.ruledReading = sync.OnceValue(r.readByRules)
	return r
}

// finish makes the checks that need the whole turn.
func (r *reader) finish() nlu.Result {
	if r.isWary() {
		r.dropInventions()
		r.addOpeningAnswer()
	}
	r.shareOutMentions()
	return consent.ForModel(r.language).Apply(r.in, bounds.Apply(r.language, r.in, r.result))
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
	if _, ambiguous := errors.AsType[*normalizers.AmbiguousError](err); !ambiguous {
		r.faults = append(r.faults, r.secrets.hideError(err)) // Asked again about "at 5", a model could only guess.
	}
	r.ask(slot, err)
}

// ask has the bot ask about a slot, for a reason that no retry could mend.
func (r *reader) ask(slot *runtime.Slot, err error) {
	r.result.Rejected = append(r.result.Rejected, nlu.Rejection{Slot: slot, Err: r.secrets.hideError(err)})
	r.add(slot.Unclear())
}

func (r *reader) readAll(changes []change) {
	onlyOpens := len(changes) > 0
	for _, c := range r.inOrder(changes) {
		onlyOpens = onlyOpens && c.isOpen()
		if err := r.read(c); err != nil {
			r.refuse(err, c.op(), c.Slot, c.Value.text)
		}
	}
	if onlyOpens { // Without an error, the turn would be lost unnoticed.
		r.refuse(errors.New("it only opens services: their slots are listed, so give the changes"))
	}
}

// inOrder puts each change after those that it depends on: removals, then values as their slots follow
// each other, then new records by their number.
func (r *reader) inOrder(changes []change) []change {
	ranks := map[change]int{}
	for _, c := range changes {
		switch at, err := findPlace(r.schema, c.Slot); {
		case err != nil:
		case c.op() == runtime.UserRemove.String():
			ranks[c] = -1
		case c.op() == runtime.UserAdd.String():
			ranks[c] = sequence.MaxAfter + 2 + at.record
		default:
			ranks[c] = bounds.Depth(at.slot)
		}
	}
	return slices.SortedStableFunc(slices.Values(changes), func(a, b change) int { return ranks[a] - ranks[b] })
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
	if r.talk(kind) {
		return nil
	}
	switch kind {
	case runtime.UserYes:
		if !r.contradictsYes() {
			r.add(r.schema.Yes(sure))
		}
	case runtime.UserNo:
		r.add(r.schema.No(sure))
	case runtime.UserSelect:
		r.choose(c.Value)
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
		at, err := findPlace(r.schema, c.Slot)
		if err != nil {
			return err
		}
		return r.readPlace(kind, at, c.Value)
	}
	return nil
}

func (r *reader) readPlace(kind runtime.UserKind, at place, value scalar) error {
	list := whole(at.slot)
	isSure, isRemoved := r.removals[list]
	switch {
	case isRemoved && !isSure && list.HasRecords():
		return nil // The numbers are those of a new list, and the old one still stands.
	case isOfNoRecord(at.slot):
		r.ask(list, errTooMany(list))
	case kind == runtime.UserAdd:
		return r.addRecord(at)
	case kind == runtime.UserRemove:
		r.remove(at, value)
	case at.record != noRecord && kind != runtime.UserUnclear && kind != runtime.UserRequest:
		return fmt.Errorf("%s: %w: a record takes values in its fields, such as %s", list, runtime.ErrValue,
			list.Record(0)[0])
	default:
		return r.readSlot(kind, at.slot, value)
	}
	return nil
}

func (r *reader) readSlot(kind runtime.UserKind, slot *runtime.Slot, value scalar) error {
	held := r.in.State.Slot(slot)
	switch kind {
	case runtime.UserInform:
		if v, ok := r.wantedValue(slot, value); ok {
			r.inform(slot, v)
		}
	case runtime.UserDeny:
		if v, ok := r.value(slot, value); ok {
			r.deny(slot, v)
		}
	case runtime.UserDontCare:
		r.propose(slot.DontCare(0), r.said.hasAny(r.support.DontCare), held.Status() == runtime.DontCare)
	case runtime.UserUnknown:
		r.propose(slot.Unknown(0), r.said.hasAny(r.support.DontKnow), held.Status() == runtime.Unknown)
	case runtime.UserRequest:
		r.add(slot.Request())
	case runtime.UserUnclear:
		if !r.isWary() || r.speaksOf(slot) {
			r.ask(slot, fmt.Errorf("%s: the value is too vague", slot))
		}
	case runtime.UserAdjust:
		r.adjust(slot, value)
	case runtime.UserSameAs:
		return r.refer(slot, value.text)
	default:
		return fmt.Errorf("op: %s isn't one of the ops", kind)
	}
	return nil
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
	at, err := findPlace(r.schema, key)
	from := at.slot
	switch {
	case err != nil && slot.Sensitive: // The model may have written the value itself, which err quotes.
		return fmt.Errorf("%s: a reference to an %w", slot, runtime.ErrUnknownSlot)
	case err != nil:
		return fmt.Errorf("%s: a reference to an %w", slot, err)
	case slot.MaxItems > 0 || from.MaxItems > 0 || isOfNoRecord(from):
		return fmt.Errorf("%s: %w: a reference can't copy a list or a record: inform each value", slot,
			runtime.ErrValue)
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
