package breaking_test

import (
	"encoding/json"
	"fmt"
	"math/rand"
	"slices"
	"strconv"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/schema/load"
)

// These drafts are the parts of a schema file that random edits change.

type draftService struct {
	draftNames
	Name    string         `json:"service_name"`
	Slots   []*draftSlot   `json:"slots"`
	Intents []*draftIntent `json:"intents"`
}

type draftNames struct {
	GoName      string   `json:"go_name"`
	FormerNames []string `json:"former_names,omitempty"`
}

type draftSlot struct {
	draftNames
	Name      string   `json:"name"`
	Type      string   `json:"type"`
	Values    []string `json:"possible_values,omitempty"`
	Max       int      `json:"max,omitempty"`
	Threshold float32  `json:"confirm_threshold,omitempty"`
}

type draftIntent struct {
	draftNames
	Name          string            `json:"name"`
	Transactional bool              `json:"is_transactional"`
	Required      []string          `json:"required_slots,omitempty"`
	Optional      map[string]string `json:"optional_slots,omitempty"`
	Confirm       *bool             `json:"confirm,omitempty"`
	OnSuccess     string            `json:"on_success,omitempty"`
}

// An editor makes a random schema, and edits it as a bot's author might.
type editor struct {
	*rand.Rand
	services []*draftService
	names    int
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
	s := new(draftService)
	s.Name, s.draftNames = e.newName()
	e.services = append(e.services, s)
	for range 3 {
		e.addSlot(s)
	}
	for range 1 + e.Intn(2) {
		e.addIntent(s)
	}
}

func (e *editor) addSlot(s *draftService) *draftSlot {
	// Each type takes the value 1, which can so be any slot's default.
	slot := new(pick(e, []draftSlot{{Type: "text"}, {Type: "int", Max: 5}, {Type: "enum", Values: []string{"1", "two"}}}))
	slot.Name, slot.draftNames = e.newName()
	s.Slots = append(s.Slots, slot)
	return slot
}

func (e *editor) addIntent(s *draftService) {
	in := &draftIntent{Required: []string{pick(e, s.Slots).Name}, Optional: map[string]string{}}
	in.Name, in.draftNames = e.newName()
	e.setBehaviour(in)
	e.addArgument(in, pick(e, s.Slots))
	s.Intents = append(s.Intents, in)
}

func (e *editor) setBehaviour(in *draftIntent) {
	in.Transactional, in.Confirm, in.OnSuccess = e.Intn(5) > 0, nil, ""
	if in.Transactional {
		in.Confirm = new(e.coin())
		in.OnSuccess = pick(e, []string{"keep", "keep", "archive"})
	}
}

func (e *editor) addArgument(in *draftIntent, slot *draftSlot) {
	if !slices.Contains(in.Required, slot.Name) {
		in.Optional[slot.Name] = pick(e, []string{"dontcare", "1"})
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
	for _, in := range s.Intents {
		if i := slices.Index(in.Required, old); i >= 0 {
			in.Required[i] = slot.Name
		}
		if value, ok := in.Optional[old]; ok {
			delete(in.Optional, old)
			in.Optional[slot.Name] = value
		}
	}
}

// edit makes one change. Some break callers or stored state, which is for Compare to say.
func (e *editor) edit() {
	s := pick(e, e.services)
	slot, in := pick(e, s.Slots), pick(e, s.Intents)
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
		func() { slot.Threshold = 0.95 },
		func() { slot.Max *= 2 },
		func() { slot.Type, slot.Values, slot.Max = "text", nil, 0 },
		func() {
			if slot.Values != nil {
				slot.Values = slices.Insert(slot.Values, 0, "v"+strconv.Itoa(len(slot.Values)))
			}
		},
		func() {
			shuffle(e, e.services)
			shuffle(e, s.Slots)
			shuffle(e, s.Intents)
		},
	})()
}

func (e *editor) load(t *testing.T) (schema *load.Schema, text []byte) {
	text, err := json.Marshal(e.services)
	require.NoError(t, err)
	schema, err = load.FS(fstest.MapFS{"s.json": {Data: text}}, []string{"s.json"}, nil)
	require.NoError(t, err, "%s", text)
	return schema, text
}
