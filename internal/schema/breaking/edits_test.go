package breaking_test

import (
	"encoding/json"
	"fmt"
	"math/rand"
	"slices"
	"testing/fstest"

	"github.com/dstgen/dstgen/internal/schema/load"
)

// These drafts are the parts of a schema file that random edits change.

type draftService struct {
	draftNames
	Name    string         `json:"service_name"`
	Slots   []*draftSlot   `json:"slots"`
	Intents []*draftIntent `json:"intents"`
	Resume  bool           `json:"resume,omitempty"`
}

type draftNames struct {
	GoName      string   `json:"go_name"`
	FormerNames []string `json:"former_names,omitempty"`
}

type draftSlot struct {
	draftNames
	Name      string       `json:"name"`
	Type      string       `json:"type,omitempty"`
	Values    []string     `json:"possible_values,omitempty"`
	Max       int          `json:"max,omitempty"`
	Min       string       `json:"min,omitempty"`
	MaxItems  int          `json:"max_items,omitempty"`
	Fields    []*draftSlot `json:"fields,omitempty"`
	Required  []string     `json:"required_fields,omitempty"`
	Range     bool         `json:"range,omitempty"`
	Format    string       `json:"format,omitempty"`
	Pattern   string       `json:"pattern,omitempty"`
	After     string       `json:"after,omitempty"`
	Threshold float32      `json:"confirm_threshold,omitempty"`
	Floor     float32      `json:"noise_floor,omitempty"`
	Ratio     float32      `json:"overwrite_ratio,omitempty"`
	Keep      bool         `json:"keep,omitempty"`
}

type draftIntent struct {
	draftNames
	Name          string                       `json:"name"`
	Transactional bool                         `json:"is_transactional"`
	Required      []string                     `json:"required_slots,omitempty"`
	Optional      map[string]string            `json:"optional_slots,omitempty"`
	RequiredIf    map[string]map[string]string `json:"required_if,omitempty"`
	Confirm       *bool                        `json:"confirm,omitempty"`
	OnSuccess     string                       `json:"on_success,omitempty"`
	Needs         string                       `json:"needs,omitempty"`

	needed *draftIntent // Needs is written from it, so that it follows renames.
}

// An editor makes a random schema, and edits it as a bot's author might.
type editor struct {
	*rand.Rand
	services []*draftService
	names    int
	isPlain  bool // The schema gets no lists, records, ranges, formats or rules.
}

func pick[T any](e *editor, from []T) T { return from[e.Intn(len(from))] }

func shuffle[T any](e *editor, list []T) {
	e.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
}

func (e *editor) coin() bool { return e.Intn(2) == 0 }

func (e *editor) newName() (string, draftNames) {
	e.names++
	return fmt.Sprint("n", e.names), draftNames{GoName: fmt.Sprint("N", e.names)}
}

func (e *editor) addService() {
	s := &draftService{Resume: e.coin()}
	s.Name, s.draftNames = e.newName()
	e.services = append(e.services, s)
	for range 3 {
		e.addSlot(s)
	}
	for range 1 + e.Intn(3) {
		e.addIntent(s)
	}
}

func (e *editor) addSlot(s *draftService) *draftSlot {
	slot := e.newSlot(s.Slots)
	if !e.isPlain && e.Intn(3) == 0 {
		slot = &draftSlot{draftNames: slot.draftNames, Name: slot.Name, MaxItems: 3}
		for range 1 + e.Intn(3) {
			e.addField(slot)
		}
		slot.Required = []string{slot.Fields[0].Name}
	}
	slot.Keep = e.Intn(5) == 0
	s.Slots = append(s.Slots, slot)
	return slot
}

func (e *editor) addIntent(s *draftService) {
	in := &draftIntent{Required: []string{pick(e, s.Slots).Name}, Optional: map[string]string{}}
	in.RequiredIf = map[string]map[string]string{}
	in.Name, in.draftNames = e.newName()
	e.setBehaviour(in)
	e.addArgument(in, pick(e, s.Slots))
	if !e.isPlain && e.coin() {
		e.addCondition(s, in)
	}
	if e.Intn(4) == 0 {
		e.setNeed(in)
	}
	s.Intents = append(s.Intents, in)
}

// setNeed makes an intent need any other, or none. An edit may close a circle, which the loader refuses.
func (e *editor) setNeed(in *draftIntent) {
	in.needed = pick(e, slices.Concat(pick(e, e.services).Intents, []*draftIntent{nil}))
}

func (e *editor) writeNeeds() {
	keys := map[*draftIntent]string{}
	for _, s := range e.services {
		for _, in := range s.Intents {
			keys[in] = s.Name + "-" + in.Name
		}
	}
	for in := range keys {
		in.Needs = keys[in.needed]
	}
}

func (e *editor) setBehaviour(in *draftIntent) {
	in.Transactional, in.Confirm, in.OnSuccess = e.Intn(5) > 0, nil, ""
	if in.Transactional {
		in.Confirm = new(e.coin())
		in.OnSuccess = pick(e, []string{"keep", "keep", "archive"})
	}
}

func (e *editor) addArgument(in *draftIntent, slot *draftSlot) {
	if slices.Contains(in.Required, slot.Name) {
		return
	}
	in.Optional[slot.Name] = "dontcare"
	if slot.takesOne() && slot.MaxItems == 0 && e.coin() {
		in.Optional[slot.Name] = "1"
	}
}

// rename returns a new name, and makes the old one a former name.
func (e *editor) rename(names *draftNames, old string) string {
	names.FormerNames = append(names.FormerNames, old)
	name, _ := e.newName()
	return name
}

func (e *editor) renameSlot(s *draftService, slot *draftSlot) {
	old := slot.Name
	slot.Name = e.rename(&slot.draftNames, old)
	renameAfter(s.Slots, old, slot.Name)
	for _, in := range s.Intents {
		renameIn(in.Required, old, slot.Name)
		renameKey(in.Optional, old, slot.Name)
		renameKey(in.RequiredIf, old, slot.Name)
		for _, conditions := range in.RequiredIf {
			renameKey(conditions, old, slot.Name)
		}
	}
}

func renameIn(names []string, old, name string) {
	if i := slices.Index(names, old); i >= 0 {
		names[i] = name
	}
}

func renameKey[T any](m map[string]T, old, name string) {
	if value, ok := m[old]; ok {
		delete(m, old)
		m[name] = value
	}
}

// edit makes one change. Some break callers or stored state, which is for Compare to say.
func (e *editor) edit() {
	s := pick(e, e.services)
	slot, in := pick(e, s.Slots), pick(e, s.Intents)
	if e.coin() {
		e.editSlot(slot, s.Slots)
		return
	}
	pick(e, []func(){
		func() { e.addArgument(in, e.addSlot(s)) },
		func() { e.addArgument(in, slot) },
		func() { in.Required = append(in.Required, e.addSlot(s).Name) },
		func() { delete(in.Optional, slot.Name) },
		func() { e.setBehaviour(in) },
		func() { e.addIntent(s) },
		e.addService,
		func() { s.Name = e.rename(&s.draftNames, s.Name) },
		func() { in.Name = e.rename(&in.draftNames, in.Name) },
		func() { e.renameSlot(s, slot) },
		func() { e.addCondition(s, in) },
		func() { clear(in.RequiredIf) },
		func() { s.Resume = !s.Resume },
		func() { e.setNeed(in) },
		func() { slot.Keep = !slot.Keep },
		func() { slot.Floor = pick(e, []float32{0, 0.2, 0.6}) },
		func() { slot.Ratio = pick(e, []float32{0, 0.5, 1}) },
		func() {
			shuffle(e, e.services)
			shuffle(e, s.Slots)
			shuffle(e, s.Intents)
		},
	})()
}

// load returns the schema so far. An edit may have made it faulty, as by giving a list a default.
func (e *editor) load() (schema *load.Schema, text []byte, err error) {
	e.writeNeeds()
	text, err = json.Marshal(e.services)
	if err != nil {
		return nil, nil, err
	}
	schema, err = load.FS(fstest.MapFS{"s.json": {Data: text}}, []string{"s.json"}, nil)
	return schema, text, err
}
