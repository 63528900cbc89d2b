package turnjson

import (
	"errors"
	"fmt"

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
	runtime.UserUnclear:  userAboutSlot(withoutConfidence((*runtime.Slot).Unclear)),
	runtime.UserSameAs:   (*reader).readReference,
	runtime.UserYes:      userAboutNothing((*runtime.Schema).Yes),
	runtime.UserNo:       userAboutNothing((*runtime.Schema).No),
	runtime.UserSelect:   (*reader).readSelection,
	runtime.UserStart:    userAboutIntent((*runtime.Intent).Start),
	runtime.UserCancel:   userAboutIntent((*runtime.Intent).Cancel),
}

func (r *reader) readUserAct(a Act) error {
	if a.isIgnored() {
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
		v, err := r.value(a, slot)
		if ambiguous, ok := errors.AsType[*normalizers.AmbiguousError](err); ok {
			r.addAmbiguous(slot, ambiguous.Candidates)
			return nil
		}
		if err != nil {
			return err
		}
		r.User = append(r.User, build(slot, v, conf))
		return nil
	}
}

// addAmbiguous notes a value with several readings, which is the user's doing and no fault of the line.
func (r *reader) addAmbiguous(slot *runtime.Slot, candidates []string) {
	if r.Ambiguous == nil {
		r.Ambiguous = map[string][]string{}
	}
	r.Ambiguous[slot.Key()] = candidates
	r.User = append(r.User, slot.Unclear())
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
	if !slot.CanCopy(from) {
		return fmt.Errorf("the %s slot %s can't refer to the %s slot %s", slot.Type, slot, from.Type, from)
	}
	r.User = append(r.User, slot.SameAs(from, conf))
	return nil
}

// readSelection also informs the act's value, if it has one to pick among several offers.
func (r *reader) readSelection(a Act, conf float32) error {
	r.User = append(r.User, r.schema.Select(conf))
	if a.Value == nil {
		return nil
	}
	inform := userAboutValue((*runtime.Slot).Inform)
	return inform(r, a, conf)
}
