package rasa

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/registry"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/internal/bounds"
	"github.com/dstgen/dstgen/nlu/internal/consent"
	"github.com/dstgen/dstgen/nlu/internal/private"
	"github.com/dstgen/dstgen/runtime"
)

// A Mapping places the intents and entities that aren't named as in the schema.
// The value "" ignores one. Fields may be added.
type Mapping struct {
	// Intents gives an intent of Rasa's the name that it is read by, such as
	// "hotel-BookRoom", "affirm" or "request_phone".
	Intents map[string]string

	// Entities gives an "entity" or an "entity:role" the key of a slot, or a
	// name that the slots of several services have. A field is named without a
	// record, as in "shop-pizzas.size".
	Entities map[string]string
}

// MaxReplySize is the most bytes that a reply may have.
const MaxReplySize = 1 << 20

// Test for these errors with [errors.Is]. More may be added.
var (
	ErrInvalidReply = errors.New("rasa: the reply is invalid")

	// ErrAmbiguous is in the rejection of an intent or an entity that fits several
	// places equally well. For one that fits none, it is [runtime.ErrUnknownIntent]
	// or [runtime.ErrUnknownSlot].
	ErrAmbiguous = errors.New("ambiguous name")
)

// A Reader reads replies about one schema. It is safe for concurrent use.
type Reader struct {
	schema  *runtime.Schema
	mapping Mapping
	slots   map[string][]*runtime.Slot // by folded name and key
	intents map[string][]meaning
}

// A meaning is what an intent of Rasa's may stand for.
type meaning struct {
	kind    runtime.UserKind
	slot    *runtime.Slot
	intent  *runtime.Intent
	service *runtime.Service
}

// onlyEntities is the kind of an intent that has no act of its own.
const onlyEntities runtime.UserKind = 0

// generalIntents are the intents that every schema understands.
var generalIntents = map[string]runtime.UserKind{
	"inform":    onlyEntities,
	"affirm":    runtime.UserYes,
	"deny":      runtime.UserNo,
	"select":    runtime.UserSelect,
	"dont_care": runtime.UserDontCare,
	"dont_know": runtime.UserUnknown,
	"cancel":    runtime.UserCancel,
}

// NewReader returns a reader, or an error if the mapping names something that the
// schema doesn't have.
func NewReader(schema *runtime.Schema, mapping Mapping) (*Reader, error) {
	r := &Reader{
		schema:  schema,
		mapping: Mapping{Intents: maps.Clone(mapping.Intents), Entities: maps.Clone(mapping.Entities)},
		slots:   map[string][]*runtime.Slot{},
		intents: map[string][]meaning{},
	}
	for _, slot := range schema.Slots() {
		r.indexSlot(slot)
	}
	for _, intent := range schema.Intents() {
		start := meaning{kind: runtime.UserStart, intent: intent, service: intent.Service()}
		cancel := meaning{kind: runtime.UserCancel, intent: intent, service: intent.Service()}
		for _, name := range []string{intent.Key(), intent.Name} {
			index(r.intents, name, start)
			index(r.intents, "cancel_"+name, cancel)
		}
	}
	r.indexEdits()
	for name, kind := range generalIntents {
		if r.intents[fold(name)] == nil { // A schema's own intent, such as Cancel, comes first.
			index(r.intents, name, meaning{kind: kind})
		}
	}
	if err := r.checkMapping(); err != nil {
		return nil, err
	}
	return r, nil
}

// names returns what Rasa may call a slot or a field.
func names(slot *runtime.Slot) []string {
	all := []string{slot.Key(), strings.TrimPrefix(slot.Key(), slot.Service().Name+"-")}
	if listOf(slot) != nil {
		all = append(all, slot.Name)
	}
	return all
}

func (r *Reader) indexSlot(slot *runtime.Slot) {
	request := meaning{kind: runtime.UserRequest, slot: slot, service: slot.Service()}
	change := meaning{kind: runtime.UserUnclear, slot: slot, service: slot.Service()}
	for _, name := range names(slot) {
		index(r.slots, name, slot)
		index(r.intents, "request_"+name, request)
		index(r.intents, "change_"+name, change)
		index(r.intents, "ask_"+name, request)
	}
	for _, field := range slot.Fields {
		for _, name := range names(field) {
			index(r.slots, name, field)
		}
	}
}

// indexEdits adds the intents that edit slots, lists and records, where no other has the name.
func (r *Reader) indexEdits() {
	edits := map[string][]meaning{}
	add := func(verb string, kind runtime.UserKind, slot *runtime.Slot) {
		for _, name := range names(slot) {
			index(edits, verb+name, meaning{kind: kind, slot: slot, service: slot.Service()})
		}
	}
	for _, slot := range r.schema.Slots() {
		add("clear_", runtime.UserRemove, slot)
		if slot.MaxItems > 0 {
			add("add_", runtime.UserAdd, slot)
			add("remove_", runtime.UserDeny, slot)
		}
		for _, field := range slot.Fields {
			add("change_", runtime.UserUnclear, field)
			if field.IsList() {
				add("add_", runtime.UserAdd, field)
				add("remove_", runtime.UserDeny, field)
			}
		}
	}
	maps.Copy(edits, r.intents)
	r.intents = edits
}

func fold(name string) string { return spelling.Fold(strings.ReplaceAll(name, ".", "_")) }

// index lists v under the folded name, once.
func index[T comparable](m map[string][]T, name string, v T) {
	key := fold(name)
	if !slices.Contains(m[key], v) {
		m[key] = append(m[key], v)
	}
}

func (r *Reader) checkMapping() error {
	var faults []error
	for _, from := range slices.Sorted(maps.Keys(r.mapping.Intents)) {
		if to := r.mapping.Intents[from]; to != "" && r.intents[fold(to)] == nil {
			_, err := r.schema.Intent(to)
			faults = append(faults, mappingError(from, err))
		}
	}
	for _, from := range slices.Sorted(maps.Keys(r.mapping.Entities)) {
		if to := r.mapping.Entities[from]; to != "" && r.slots[fold(to)] == nil {
			_, err := r.schema.Slot(to)
			faults = append(faults, mappingError(from, err))
		}
	}
	return errors.Join(faults...)
}

func mappingError(from string, err error) error {
	if err == nil {
		err = errors.New("that is a former name, or has the number of a record: use the current one, without a number")
	}
	return fmt.Errorf("rasa: the mapping of %q: %w", from, err)
}

// Read turns a reply of /model/parse into hypotheses about in.State. What it can't
// place or read is rejected, and the rest applies. A yes to a transaction is checked
// against in.Text, or against the reply's text if that is empty.
func (r *Reader) Read(in nlu.Input, reply []byte) (nlu.Result, error) {
	language, err := r.check(in)
	if err != nil {
		return nlu.Result{}, err
	}
	parsed, err := decode(reply)
	if err != nil {
		return nlu.Result{}, private.Error(r.schema, err)
	}
	t := turn{Reader: r, in: in, language: language, text: cmp.Or(parsed.Text, in.Text), edits: map[*runtime.Slot]edit{}}
	if len(t.text) > nlu.MaxTextLength {
		t.text = "" // This bounds the work of looking at the words around each entity.
	}
	t.words = language.Lexicon().Split(nil, t.text)
	// Rasa joins the intents of one message with a plus.
	for name := range strings.SplitSeq(t.mapped(parsed.Intent.Name), "+") {
		t.readIntent(name, clampScore(parsed.Intent.Confidence, unscored))
	}
	// An entity that was rejected may have been a correction, but an unknown intent says nothing against a yes.
	rejectedIntents := t.result.Rejected
	t.result.Rejected = nil
	in.Text = parsed.utterance(in.Text)
	// A plain yes has nothing to add, so its entities are repeats, or accidents such as the "now" of "book it now".
	if !t.saysYes || !consent.For(language).AgreesToReadBack(in, t.result) {
		t.readEntities(parsed.Entities)
	}
	result := consent.ForModel(language).Apply(in, bounds.Apply(language, in, t.result))
	result.Rejected = append(rejectedIntents, result.Rejected...)
	return result, nil
}

// check returns the language of an input that can be read.
func (r *Reader) check(in nlu.Input) (*lang.Language, error) {
	switch {
	case in.State.Schema() != r.schema:
		return nil, errors.New("rasa: the input has no state of the reader's schema")
	case len(in.Text) > nlu.MaxTextLength:
		return nil, nlu.ErrTooLong
	}
	return registry.For(in.Options.Language)
}
