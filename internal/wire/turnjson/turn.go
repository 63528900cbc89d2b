package turnjson

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/text/jsonl"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// A Line is one turn of a conversation, after the system acts that led to it.
type Line struct {
	ID        jsonl.Scalar `json:"id"`
	MessageID jsonl.Scalar `json:"message_id,omitempty"`
	System    []Act        `json:"system,omitempty"`
	User      []Act        `json:"user"`
}

// A Turn is a line that has been checked against a schema.
type Turn struct {
	System    []runtime.SystemAct
	User      []runtime.Hypothesis
	Ambiguous map[string][]string // the candidates, by slot key
}

// Line returns the turn's JSON form.
func (t Turn) Line(id string) Line {
	l := Line{ID: jsonl.Scalar(id), User: []Act{}}
	for _, a := range t.System {
		l.System = append(l.System, OfSystemAct(a))
	}
	for _, h := range t.User {
		l.User = append(l.User, OfHypothesis(h))
	}
	return l
}

// Apply plays the turn. A turn from [Line.Read] is never refused.
func (t Turn) Apply(state runtime.State) (runtime.Changes, error) {
	if err := state.Say(t.System...); err != nil {
		return nil, err
	}
	return state.UpdateWithChanges(t.User...)
}

// Read checks the line's acts. The options are for values that aren't canonical.
func (l *Line) Read(schema *runtime.Schema, options normalizers.Options) (Turn, error) {
	if l.User == nil {
		return Turn{}, errors.New(`the line has no "user": list the user's acts, or give [] for none`)
	}
	r := reader{schema: schema, options: options}
	for i, a := range l.System {
		if r.system(a); r.err != nil {
			return Turn{}, fmt.Errorf("system act %d: %w", i+1, r.err)
		}
	}
	for i, a := range l.User {
		if r.user(a); r.err != nil {
			return Turn{}, fmt.Errorf("user act %d: %w", i+1, r.err)
		}
	}
	return r.Turn, nil
}

// A reader keeps the first error, so that an act's parts are read without a check for each.
type reader struct {
	Turn
	schema  *runtime.Schema
	options normalizers.Options
	err     error
}

func (r *reader) ok(err error) bool {
	if r.err == nil {
		r.err = err
	}
	return r.err == nil
}

func (r *reader) given(a Act, key string, present bool) bool {
	if !present {
		return r.ok(fmt.Errorf("%s needs the key %q", a.Act, key))
	}
	return r.err == nil
}

func (r *reader) slot(a Act, key, name string) (*runtime.Slot, bool) {
	slot, err := r.schema.Slot(name)
	return slot, r.given(a, key, name != "") && r.ok(err)
}

func (r *reader) intent(a Act) (*runtime.Intent, bool) {
	intent, err := r.schema.Intent(a.Intent)
	return intent, r.given(a, "intent", a.Intent != "") && r.ok(err)
}

// value reads canonical text as it stands, and other text as a user's words.
func (r *reader) value(slot *runtime.Slot, text string) (runtime.Value, error) {
	v, err := slot.Decode(text)
	hasKnownValues := slot.Type == runtime.TypeText && len(slot.Values) > 0
	if err == nil && (v.Text() == text || slot.Type == runtime.TypeEnum) && !hasKnownValues {
		return v, nil
	}
	return slot.Parse(text, r.options)
}

// silentActs are those of SGD that a state has no use for.
var silentActs = []string{"goodbye", "thank_you", "inform_count", "request_alts"}

func (r *reader) user(a Act) {
	var kind runtime.UserKind
	if slices.Contains(silentActs, strings.ToLower(a.Act)) || !r.ok(kind.UnmarshalText([]byte(a.Act))) {
		return
	}
	conf := float32(1)
	if a.Conf != nil {
		conf = *a.Conf
	}
	if conf < 0 || conf > 1 {
		r.ok(fmt.Errorf("%w %v: it must be from 0 to 1", runtime.ErrConfidence, conf))
		return
	}
	switch kind {
	case 0:
		r.ok(errors.New(`it needs the key "act"`))
	case runtime.UserYes:
		r.User = append(r.User, r.schema.Yes(conf))
	case runtime.UserNo:
		r.User = append(r.User, r.schema.No(conf))
	case runtime.UserSelect:
		if r.User = append(r.User, r.schema.Select(conf)); a.Value != nil { // one of several
			r.aboutSlot(a, runtime.UserInform, conf)
		}
	case runtime.UserStart, runtime.UserCancel:
		if intent, ok := r.intent(a); ok && kind == runtime.UserStart {
			r.User = append(r.User, intent.Start(conf))
		} else if ok {
			r.User = append(r.User, intent.Cancel(conf))
		}
	default:
		r.aboutSlot(a, kind, conf)
	}
}

func (r *reader) aboutSlot(a Act, kind runtime.UserKind, conf float32) {
	slot, ok := r.slot(a, "slot", a.Slot)
	if !ok {
		return
	}
	h := slot.Unclear()
	switch kind {
	case runtime.UserDontCare:
		h = slot.DontCare(conf)
	case runtime.UserUnknown:
		h = slot.Unknown(conf)
	case runtime.UserRequest:
		h = slot.Request()
	case runtime.UserSameAs:
		if from, ok := r.slot(a, "from", a.From); ok && slot.CanCopy(from) {
			h = slot.SameAs(from, conf)
		} else if ok {
			r.ok(fmt.Errorf("the %s slot %s can't refer to the %s slot %s", slot.Type, slot, from.Type, from))
		}
	case runtime.UserInform, runtime.UserDeny:
		if v, ok := r.spokenValue(a, slot); ok && kind == runtime.UserInform {
			h = slot.Inform(v, conf)
		} else if ok {
			h = slot.Deny(v, conf)
		}
	}
	r.User = append(r.User, h)
}

// spokenValue notes an ambiguous value, which is the user's doing and no fault of the line.
func (r *reader) spokenValue(a Act, slot *runtime.Slot) (v runtime.Value, ok bool) {
	if !r.given(a, "value", a.Value != nil) {
		return v, false
	}
	v, err := r.value(slot, string(*a.Value))
	if ambiguous, ok := errors.AsType[*normalizers.AmbiguousError](err); ok {
		if r.Ambiguous == nil {
			r.Ambiguous = map[string][]string{}
		}
		r.Ambiguous[slot.Key()] = ambiguous.Candidates
		return v, false
	}
	return v, r.ok(err)
}

func (r *reader) system(a Act) {
	var kind runtime.SystemKind
	if slices.Contains(silentActs, strings.ToLower(a.Act)) || !r.ok(kind.UnmarshalText([]byte(a.Act))) {
		return
	}
	if kind == runtime.SystemConfirm && a.Slot == "" && a.Intent != "" {
		kind = runtime.SystemConfirmIntent
	}
	switch about := intentActs[kind]; {
	case kind == 0:
		r.ok(errors.New(`it needs the key "act"`))
	case kind == runtime.SystemAskMore:
		r.System = append(r.System, r.schema.AskMore())
	case about != nil:
		if intent, ok := r.intent(a); ok {
			r.System = append(r.System, about(intent))
		}
	default:
		r.systemAboutSlot(a, kind)
	}
}

var intentActs = map[runtime.SystemKind]func(*runtime.Intent) runtime.SystemAct{
	runtime.SystemOfferIntent:   (*runtime.Intent).Offer,
	runtime.SystemConfirmIntent: (*runtime.Intent).Confirm,
	runtime.SystemAskChange:     (*runtime.Intent).AskChange,
	runtime.SystemSucceeded:     (*runtime.Intent).Succeeded,
	runtime.SystemFailed:        (*runtime.Intent).Failed,
}

// slotActs take a value. A request with one suggests it: "For Friday?"
var slotActs = map[runtime.SystemKind]func(*runtime.Slot, runtime.Value) runtime.SystemAct{
	runtime.SystemAsk:     (*runtime.Slot).Confirm,
	runtime.SystemConfirm: (*runtime.Slot).Confirm,
	runtime.SystemOffer:   (*runtime.Slot).Offer,
	runtime.SystemTell:    (*runtime.Slot).Tell,
}

func (r *reader) systemAboutSlot(a Act, kind runtime.SystemKind) {
	switch slot, ok := r.slot(a, "slot", a.Slot); {
	case !ok:
	case a.Value == nil && kind == runtime.SystemAsk:
		r.System = append(r.System, slot.Ask())
	case a.Value == nil && kind == runtime.SystemConfirm:
		r.System = append(r.System, slot.ConfirmHeld())
	case r.given(a, "value", a.Value != nil):
		if v, err := r.value(slot, string(*a.Value)); r.ok(err) {
			r.System = append(r.System, slotActs[kind](slot, v))
		}
	}
}
