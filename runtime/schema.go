package runtime

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/text/spelling"
)

// A Schema describes the services that a conversation can be about. It and
// everything reached from it must not be modified.
type Schema struct {
	services []*Service
	slots    []*Slot
	intents  []*Intent
	shape

	serviceByName map[string]*Service
	slotByKey     map[string]*Slot
	intentByKey   map[string]*Intent
}

// A Service is one domain of a conversation, such as hotels.
type Service struct {
	Name        string
	Description string
	Slots       []*Slot
	Intents     []*Intent

	// Cues are words that bring up the service, for the lexical front end.
	Cues []string

	// FormerNames are the names that the service may have in stored state.
	FormerNames []string

	schema *Schema
	index  int
}

// String returns the service's name.
func (s *Service) String() string { return s.Name }

// Schema returns the schema that the service belongs to.
func (s *Service) Schema() *Schema { return s.schema }

// SlotKey returns the name that identifies a slot in its schema: service-slot.
// A slot name that already starts with "service-" is its own key.
func SlotKey(service, slot string) string {
	return service + "-" + strings.TrimPrefix(slot, service+"-")
}

// NewSchema checks the services and makes a schema of them, which then owns
// them. To load a schema from a file, use the schemas package.
func NewSchema(services ...*Service) (*Schema, error) {
	s := &Schema{serviceByName: map[string]*Service{}, slotByKey: map[string]*Slot{}, intentByKey: map[string]*Intent{}}
	for _, service := range services {
		if err := s.add(service); err != nil {
			return nil, fmt.Errorf("service %q: %w", service.Name, err)
		}
	}
	s.shape = newShape(len(s.slots), len(s.services))
	s.addFormerNames()
	for _, slot := range s.slots {
		if err := slot.link(); err != nil {
			return nil, fmt.Errorf("service %q: slot %q: %w", slot.service.Name, slot.Name, err)
		}
	}
	return s, nil
}

// MustSchema is like [NewSchema] but panics on an error.
func MustSchema(services ...*Service) *Schema {
	s, err := NewSchema(services...)
	if err != nil {
		panic("runtime: " + err.Error())
	}
	return s
}

func (s *Schema) add(service *Service) error {
	if service.schema != nil || s.serviceByName[service.Name] != nil {
		return errors.New("it is already in this schema or another")
	}
	service.schema, service.index = s, len(s.services)
	s.services, s.serviceByName[service.Name] = append(s.services, service), service
	for _, slot := range service.Slots {
		if err := s.addSlot(service, slot); err != nil {
			return fmt.Errorf("slot %q: %w", slot.Name, err)
		}
	}
	taken := map[*Slot]bool{}
	for _, intent := range service.Intents {
		if err := s.addIntent(service, intent, taken); err != nil {
			return fmt.Errorf("intent %q: %w", intent.Name, err)
		}
	}
	for slot, isTaken := range taken {
		slot.onlyResult = !isTaken
	}
	return nil
}

func (s *Schema) addSlot(service *Service, slot *Slot) error {
	key := SlotKey(service.Name, slot.Name)
	switch {
	case slot.schema != nil:
		return errors.New("it already belongs to a schema")
	case s.slotByKey[key] != nil:
		return fmt.Errorf("another has the key %q", key)
	case len(s.slots) == math.MaxUint16:
		return errors.New("too many slots")
	}
	slot.schema, slot.service, slot.key, slot.index = s, service, key, uint16(len(s.slots))
	s.slots, s.slotByKey[key] = append(s.slots, slot), slot
	return slot.compile()
}

func (s *Schema) addIntent(service *Service, in *Intent, taken map[*Slot]bool) error {
	key := service.Name + "-" + in.Name
	switch {
	case in.service != nil:
		return errors.New("it already belongs to a schema")
	case s.intentByKey[key] != nil:
		return fmt.Errorf("another has the key %q", key)
	case len(s.intents) == math.MaxUint16:
		return errors.New("too many intents")
	}
	in.service, in.key, in.index = service, key, uint16(len(s.intents))
	s.intents, s.intentByKey[key] = append(s.intents, in), in
	return in.compile(s, taken)
}

// addFormerNames lets lookups find things by their old names, unless something
// has that name now.
func (s *Schema) addFormerNames() {
	for _, service := range s.services {
		for _, prefix := range slices.Concat([]string{service.Name}, service.FormerNames) {
			addIfNew(s.serviceByName, prefix, service)
			for _, slot := range service.Slots {
				for _, name := range slices.Concat([]string{slot.Name}, slot.FormerNames) {
					addIfNew(s.slotByKey, SlotKey(prefix, strings.TrimPrefix(name, service.Name+"-")), slot)
				}
			}
			for _, in := range service.Intents {
				for _, name := range slices.Concat([]string{in.Name}, in.FormerNames) {
					addIfNew(s.intentByKey, prefix+"-"+name, in)
				}
			}
		}
	}
}

func addIfNew[T any](m map[string]*T, key string, v *T) {
	if m[key] == nil {
		m[key] = v
	}
}

// Services returns the services in the order of their declaration.
func (s *Schema) Services() []*Service { return slices.Clip(s.services) }

// Slots returns the slots of all the services in the order of their declaration.
func (s *Schema) Slots() []*Slot { return slices.Clip(s.slots) }

// Intents returns the intents of all the services in the order of their declaration.
func (s *Schema) Intents() []*Intent { return slices.Clip(s.intents) }

// Service returns the service with the given name or former name. If there is none, the error
// wraps [ErrUnknownService] and suggests the nearest name.
func (s *Schema) Service(name string) (*Service, error) {
	return lookup(s.serviceByName, name, ErrUnknownService)
}

// Slot returns the slot with the given key or former key. If there is none, the error wraps
// [ErrUnknownSlot] and suggests the nearest key.
func (s *Schema) Slot(key string) (*Slot, error) { return lookup(s.slotByKey, key, ErrUnknownSlot) }

// Intent returns the intent with the given key or former key. If there is none, the error
// wraps [ErrUnknownIntent] and suggests the nearest key.
func (s *Schema) Intent(key string) (*Intent, error) {
	return lookup(s.intentByKey, key, ErrUnknownIntent)
}

func lookup[T any](all map[string]*T, key string, unknown error) (*T, error) {
	if found := all[key]; found != nil {
		return found, nil
	}
	return nil, &lookupError[T]{all, key, unknown}
}

// A lookupError seeks the nearest key only if it is printed.
type lookupError[T any] struct {
	all     map[string]*T
	key     string
	unknown error
}

func (e *lookupError[T]) Unwrap() error { return e.unknown }

func (e *lookupError[T]) Error() string {
	return fmt.Sprintf("%v %s: %s", e.unknown, spelling.Quote(e.key), spelling.Advice(e.key, slices.Sorted(maps.Keys(e.all))))
}
