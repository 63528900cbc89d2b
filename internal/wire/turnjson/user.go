package turnjson

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// A userReader adds one kind of user act to the reader's turn.
type userReader func(r *reader, a Act, conf float32) error

// userActs has a row for each kind of user act: what it is about, and the method that makes it.
var userActs = map[runtime.UserKind]userReader{
	runtime.UserInform:   userAboutValue((*runtime.Slot).Inform),
	runtime.UserDeny:     userAboutValue((*runtime.Slot).Deny),
	runtime.UserDontCare: userAboutSlot((*runtime.Slot).DontCare),
	runtime.UserUnknown:  userAboutSlot((*runtime.Slot).Unknown),
	runtime.UserRequest:  userAboutSlot(withoutConfidence((*runtime.Slot).Request)),
	runtime.UserUnclear:  (*reader).readUnclear,
	runtime.UserSameAs:   (*reader).readReference,
	runtime.UserYes:      userAboutNothing((*runtime.Schema).Yes),
	runtime.UserNo:       userAboutNothing((*runtime.Schema).No),
	runtime.UserSelect:   (*reader).readSelection,
	runtime.UserStart:    userAboutIntent((*runtime.Intent).Start),
	runtime.UserCancel:   userAboutIntent((*runtime.Intent).Cancel),
	runtime.UserRemove:   (*reader).readRemoval,
	runtime.UserAdd:      (*reader).readAddition,
	runtime.UserAdjust:   (*reader).readAdjustment,
	runtime.UserRepeat:   userAboutNothing((*runtime.Schema).Repeat),
	runtime.UserHelp:     userAboutNothing((*runtime.Schema).Help),
	runtime.UserSkip:     userAboutNothing((*runtime.Schema).Skip),
	runtime.UserRestart:  userAboutNothing((*runtime.Schema).Restart),
	runtime.UserBack:     userAboutNothing((*runtime.Schema).Back),
	runtime.UserHandover: userAboutNothing((*runtime.Schema).Handover),
	runtime.UserCourtesy: userAboutNothing((*runtime.Schema).Courtesy),
}

func (r *reader) readUserAct(a Act) error {
	if a.isIgnored() {
		r.User = append(r.User, r.schema.Courtesy(1)) // The user was understood, even so.
		return nil
	}
	var kind runtime.UserKind
	if err := kind.UnmarshalText([]byte(a.Act)); err != nil {
		return err
	}
	conf, err := a.confidence(kind)
	if err != nil {
		return err
	}
	read, ok := userActs[kind]
	if !ok { // An empty name gives the zero kind, which alone has no row.
		return errNoAct
	}
	if a.Index != nil && kind != runtime.UserSelect {
		return fmt.Errorf(`%s takes no "index": only select does`, a.Act)
	}
	if a.Candidates != nil && kind != runtime.UserUnclear {
		return fmt.Errorf(`%s takes no "candidates": only unclear does`, a.Act)
	}
	return read(r, a, conf)
}

func (a Act) confidence(kind runtime.UserKind) (float32, error) {
	usesConfidence := kind != runtime.UserRequest && kind != runtime.UserUnclear
	switch {
	case a.hasNullConf && usesConfidence:
		return 0, errors.New(`"conf" is null: give a number from 0 to 1, or leave the key out if the act is certain`)
	case a.Conf == nil:
		return 1, nil
	case *a.Conf < 0 || *a.Conf > 1:
		return 0, fmt.Errorf("%w %v: it must be from 0 to 1", runtime.ErrConfidence, *a.Conf)
	}
	return *a.Conf, nil
}

func userAboutNothing(build func(*runtime.Schema, float32) runtime.Hypothesis) userReader {
	return func(r *reader, _ Act, conf float32) error {
		r.User = append(r.User, build(r.schema, conf))
		return nil
	}
}

func userAboutIntent(build func(*runtime.Intent, float32) runtime.Hypothesis) userReader {
	return func(r *reader, a Act, conf float32) error {
		intent, err := r.intent(a)
		if err != nil {
			return err
		}
		r.User = append(r.User, build(intent, conf))
		return nil
	}
}

func userAboutSlot(build func(*runtime.Slot, float32) runtime.Hypothesis) userReader {
	return func(r *reader, a Act, conf float32) error {
		slot, err := r.slot(a, "slot", a.Slot)
		if err != nil {
			return err
		}
		r.User = append(r.User, build(slot, conf))
		return nil
	}
}

func withoutConfidence(build func(*runtime.Slot) runtime.Hypothesis) func(*runtime.Slot, float32) runtime.Hypothesis {
	return func(slot *runtime.Slot, _ float32) runtime.Hypothesis { return build(slot) }
}

func userAboutValue(build func(*runtime.Slot, runtime.Value, float32) runtime.Hypothesis) userReader {
	return func(r *reader, a Act, conf float32) error {
		slot, err := r.slot(a, "slot", a.Slot)
		if err != nil {
			return err
		}
		if a.Value == nil {
			return a.missing("value")
		}
		isInform := !strings.EqualFold(a.Act, runtime.UserDeny.String())
		said := saidValue{
			at: len(r.User), slot: slot, text: string(*a.Value), conf: conf, isGuess: a.Guess, isInform: isInform, build: build,
		}
		r.User = append(r.User, slot.Unclear())
		if slot.Earlier() != nil {
			r.dependent = append(r.dependent, said)
		}
		err = r.settle(said, r.options)
		if !isInform {
			return err
		}
		return r.noteAnswer(said, err)
	}
}

// noteAnswer keeps an inform for [Turn.In], and forgives its error if the state may give the words a meaning.
func (r *reader) noteAnswer(said saidValue, err error) error {
	v, isRead := r.User[said.at].Value()
	isCanonical := isRead && v.Text() == said.text
	if isCanonical && said.slot.Type != runtime.TypeText {
		return err // A value such as "2" or "two" is itself, and not the number of a choice.
	}
	if !isCanonical {
		said.needsState = repairsIn(r.options).NeedsState(said.slot, said.text, r.options)
	}
	said.act, said.err = r.userAct, err
	r.answers = append(r.answers, said)
	if said.needsState {
		return nil
	}
	return err
}

// A saidValue is an inform or a denial whose value is yet to be read.
type saidValue struct {
	at         int // It is the act's position in the turn.
	act        int // It is the act's number in its line.
	slot       *runtime.Slot
	text       string
	conf       float32
	isGuess    bool
	isInform   bool
	needsState bool  // The words are a choice or a relative change.
	err        error // This says why the words are no value on their own.
	build      func(*runtime.Slot, runtime.Value, float32) runtime.Hypothesis
}

// settle reads a value into its place in the turn. One with several readings is
// the user's doing and no fault of the line.
func (t *Turn) settle(said saidValue, options normalizers.Options) error {
	m := readValue(said.slot, said.text, options)
	if ambiguous, ok := errors.AsType[*normalizers.AmbiguousError](m.Err); ok {
		if t.Ambiguous == nil {
			t.Ambiguous = map[string][]string{}
		}
		t.Ambiguous[said.slot.Key()] = ambiguous.Candidates
		if said.isInform {
			t.User[said.at] = said.slot.Ambiguous(m.Err, said.conf)
		}
		return nil
	}
	if m.Err != nil {
		return m.Err
	}
	t.User[said.at] = said.build(said.slot, m.Value, said.conf)
	if m.Guess || said.isGuess {
		t.User[said.at] = t.User[said.at].AsGuess()
	}
	return nil
}

// recordKey matches the key of a record, such as "shop-pizzas[2]".
var recordKey = regexp.MustCompile(`^(.+)\[([1-9][0-9]{0,8})\]$`)

func (r *reader) readRemoval(a Act, conf float32) error {
	if parts := recordKey.FindStringSubmatch(a.Slot); parts != nil {
		if list, err := r.schema.Slot(parts[1]); err == nil && list.HasRecords() {
			number, _ := strconv.Atoi(parts[2])
			r.User = append(r.User, list.RemoveRecord(number-1, conf))
			return nil
		}
	}
	if a.Value != nil {
		return errors.New(`remove takes no "value": use deny to take one value out of a list`)
	}
	return userAboutSlot((*runtime.Slot).Remove)(r, a, conf)
}

func (r *reader) readAddition(a Act, conf float32) error {
	list, err := r.slot(a, "slot", a.Slot)
	if err != nil {
		return err
	}
	if !list.HasRecords() {
		return fmt.Errorf("add needs a list of records, and %s is none: use inform", list)
	}
	r.User = append(r.User, list.AddRecord(conf))
	return nil
}

func (r *reader) readReference(a Act, conf float32) error {
	slot, err := r.slot(a, "slot", a.Slot)
	if err != nil {
		return err
	}
	from, err := r.slot(a, "from", a.From)
	if err != nil {
		return err
	}
	h := slot.SameAs(from, conf)
	switch {
	case h.Kind() != 0:
	case slot.Type != from.Type && !slot.CanCopy(from):
		return fmt.Errorf("the %s slot %s can't refer to the %s slot %s", slot.Type, slot, from.Type, from)
	default:
		return fmt.Errorf("%s can't refer to %s: both must hold one value, or both a range", slot, from)
	}
	r.User = append(r.User, h)
	return nil
}

// readSelection also informs the act's value, if it has one to pick among several offers.
func (r *reader) readSelection(a Act, conf float32) error {
	if a.Index != nil {
		return r.readChoice(a, conf)
	}
	r.User = append(r.User, r.schema.Select(conf))
	if a.Value == nil {
		return nil
	}
	inform := userAboutValue((*runtime.Slot).Inform)
	return inform(r, a, conf)
}

func (r *reader) readChoice(a Act, conf float32) error {
	switch {
	case *a.Index == 0:
		return errors.New(`"index" is 0: count from 1, or give -1 for the last`)
	case a.Value != nil:
		return errors.New(`select has both "index" and "value": give one`)
	}
	r.User = append(r.User, r.schema.Choose(*a.Index, conf))
	return nil
}

func (r *reader) readUnclear(a Act, conf float32) error {
	slot, err := r.slot(a, "slot", a.Slot)
	if err != nil {
		return err
	}
	var candidates []runtime.Value
	for _, text := range a.Candidates {
		v, err := slot.Decode(string(text))
		if err != nil {
			return err
		}
		candidates = append(candidates, v)
	}
	r.User = append(r.User, slot.OneOf(candidates, conf))
	return nil
}

func (r *reader) readAdjustment(a Act, conf float32) error {
	slot, err := r.slot(a, "slot", a.Slot)
	if err != nil {
		return err
	}
	if a.Value == nil {
		return a.missing("value")
	}
	h, err := slot.AdjustText(string(*a.Value), r.options, conf)
	r.User = append(r.User, h)
	return err
}
