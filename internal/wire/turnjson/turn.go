package turnjson

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/lang/registry"
	"github.com/dstgen/dstgen/internal/repair"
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
	Ambiguous map[string][]string // These are the candidates, by slot key.

	conversation string
	callKeys     map[int]string // These outcomes name their calls, by position in System.
	dependent    []saidValue    // These may mean something else after the value that their slot follows.
	answers      []saidValue    // These may pick among the state's choices, or adjust a value.
	options      normalizers.Options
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

// Apply plays the turn. One from [Line.Read] is refused only by [Turn.In], after its system acts.
func (t Turn) Apply(state runtime.State) (runtime.Changes, error) {
	if err := t.Say(state); err != nil {
		return nil, err
	}
	read, err := t.In(state)
	if err != nil {
		return nil, err
	}
	return state.UpdateWithChanges(read.User...)
}

// In returns the turn as it reads in a conversation, where one slot's value may settle another's: "the 23rd".
// Words such as "in the morning" and "an hour later" get their meaning there too. It is an error
// if they are no value, and the state has nothing for them to pick from or to change.
func (t Turn) In(state runtime.State) (Turn, error) {
	t = t.withOrder(state)
	for _, said := range t.answers {
		hasChoices := repair.HasChoices(state, said.slot)
		if said.needsState || hasChoices {
			t = t.withAnswer(state, said)
		}
		if said.err != nil && !hasChoices && t.User[said.at] == said.slot.Unclear() {
			return Turn{}, fmt.Errorf("user act %d: %w", said.act, said.err)
		}
	}
	return t, nil
}

func (t Turn) withAnswer(state runtime.State, said saidValue) Turn {
	h, ok := repairsIn(t.options).Answer(repair.Turn{State: state, Options: t.options, Confidence: said.conf}, said.slot, said.text)
	if !ok {
		return t
	}
	if said.isGuess && h.Kind() == runtime.UserInform {
		h = h.AsGuess()
	}
	t.User, t.Ambiguous = slices.Clone(t.User), maps.Clone(t.Ambiguous)
	t.User[said.at] = h
	delete(t.Ambiguous, said.slot.Key())
	return t
}

// repairsIn returns a nil reader, which reads nothing, for a language that isn't linked. The values have reported that.
func repairsIn(options normalizers.Options) *repair.Reader {
	language, err := registry.For(options.Language)
	if err != nil {
		return nil
	}
	return repair.For(language)
}

func (t Turn) withOrder(state runtime.State) Turn {
	if len(t.dependent) == 0 {
		return t
	}
	t.User, t.Ambiguous = slices.Clone(t.User), maps.Clone(t.Ambiguous)
	for _, said := range t.dependent {
		delete(t.Ambiguous, said.slot.Key())
		t.User[said.at] = said.slot.Unclear()
		// A value that is now out of bounds stays unclear, and is asked for again.
		_ = t.settle(said, state.OptionsFor(said.slot, t.options, t.User...))
	}
	return t
}

// Say plays the system acts alone.
func (t Turn) Say(state runtime.State) error {
	for i, act := range t.System {
		act, isCurrent := t.bind(state, i, act)
		if !isCurrent {
			continue
		}
		if err := state.Say(act); err != nil {
			return err
		}
	}
	return nil
}

// NamesCalls reports whether any of the system acts is an outcome with a key.
func (t Turn) NamesCalls() bool { return len(t.callKeys) > 0 }

// SystemIn returns the system acts, with each outcome that has a key tied to its call in a state.
func (t Turn) SystemIn(state runtime.State) (acts []runtime.SystemAct) {
	for i, act := range t.System {
		if act, isCurrent := t.bind(state, i, act); isCurrent {
			acts = append(acts, act)
		}
	}
	return acts
}

// bind reports false for the outcome of a call that the conversation has moved on from.
func (t Turn) bind(state runtime.State, i int, act runtime.SystemAct) (_ runtime.SystemAct, isCurrent bool) {
	key, hasKey := t.callKeys[i]
	if !hasKey {
		return act, true
	}
	call := state.Call(act.Intent())
	return outcomeOf[act.Kind()](call), call.Key(t.conversation) == key
}

// Read checks the line's acts. The options are for values that aren't canonical.
func (l *Line) Read(schema *runtime.Schema, options normalizers.Options) (Turn, error) {
	if l.User == nil {
		return Turn{}, errors.New(`the line has no "user": list the user's acts, give [] for none, or give "text" in its place`)
	}
	r := reader{Turn: Turn{conversation: string(l.ID), options: options}, schema: schema}
	for i, a := range l.System {
		if err := r.readSystemAct(a); err != nil {
			return Turn{}, fmt.Errorf("system act %d: %w", i+1, err)
		}
	}
	for i, a := range l.User {
		r.userAct = i + 1
		if err := r.readUserAct(a); err != nil {
			return Turn{}, fmt.Errorf("user act %d: %w", i+1, err)
		}
	}
	return r.Turn, nil
}

// A reader builds a turn from the acts of a line.
type reader struct {
	Turn
	schema  *runtime.Schema
	userAct int // This user act is being read, counting from 1.
}

// ignoredActs are the acts of SGD that a state has no use for.
var ignoredActs = []string{"goodbye", "thank_you", "inform_count", "request_alts"}

func (a Act) isIgnored() bool { return slices.Contains(ignoredActs, strings.ToLower(a.Act)) }

var errNoAct = errors.New(`it needs the key "act"`)

func (a Act) missing(key string) error { return fmt.Errorf("%s needs the key %q", a.Act, key) }

// slot returns the slot that an act names under the JSON key.
func (r *reader) slot(a Act, key, name string) (*runtime.Slot, error) {
	if name == "" {
		return nil, a.missing(key)
	}
	return r.schema.Slot(name)
}

func (r *reader) intent(a Act) (*runtime.Intent, error) {
	if a.Intent == "" {
		return nil, a.missing("intent")
	}
	return r.schema.Intent(a.Intent)
}

// value reads the value of a system act.
func (r *reader) value(a Act, slot *runtime.Slot) (runtime.Value, error) {
	if a.Value == nil {
		return runtime.Value{}, a.missing("value")
	}
	m := readValue(slot, string(*a.Value), r.options)
	return m.Value, m.Err
}

// readValue reads canonical text as it stands, and other text as a user's words.
func readValue(slot *runtime.Slot, text string, options normalizers.Options) normalizers.Match[runtime.Value] {
	v, err := slot.Decode(text)
	if slot.HasRecords() {
		return normalizers.Match[runtime.Value]{Err: err}
	}
	needsClock := countsFromToday(slot) && !options.Now.IsZero() // Only reading words checks such bounds.
	if err == nil && isCanonical(slot, v, text) && !needsClock {
		return normalizers.Match[runtime.Value]{Value: v}
	}
	return slot.Read(text, options)
}

func countsFromToday(slot *runtime.Slot) bool {
	return strings.HasPrefix(slot.Min, "today") || strings.HasPrefix(slot.Max, "today")
}

// isCanonical reports whether text, which decodes to v, needs no reading as a user's words.
func isCanonical(slot *runtime.Slot, v runtime.Value, text string) bool {
	if slot.Format != 0 {
		return false // "My name is Nora" has the shape of a name.
	}
	if slot.Type == runtime.TypeText && len(slot.Values) > 0 {
		return false // Any text decodes, but it may be a synonym of a known value.
	}
	return slot.Type == runtime.TypeEnum || v.Text() == text
}
