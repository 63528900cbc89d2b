package runtime

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/spelling"
)

// A Schema describes the services that a conversation can be about. It and
// everything reached from it must not be modified.
type Schema struct {
	services []*Service
	slots    []*Slot
	byKey    map[string]*Slot
}

// A Service is one domain of a conversation, such as hotels.
type Service struct {
	Name        string
	Description string
	Slots       []*Slot
	Intents     []*Intent
}

// An Intent is something that a user can ask a service to do. It refers to the
// slots of its service by name.
type Intent struct {
	Name          string
	Description   string
	Transactional bool // it changes something, rather than searches
	Required      []string
	Optional      []string
	Defaults      map[string]string // canonical text, for those optional slots that have a default
	Results       []string

	service *Service
}

// Key returns the name that identifies the intent in its schema: service-intent.
func (in *Intent) Key() string { return in.service.Name + "-" + in.Name }

// Service returns the service that the intent belongs to.
func (in *Intent) Service() *Service { return in.service }

// SlotKey returns the name that identifies a slot in its schema: service-slot.
// A slot name that already starts with "service-" is its own key.
func SlotKey(service, slot string) string {
	return service + "-" + strings.TrimPrefix(slot, service+"-")
}

// NewSchema checks the services and makes a schema of them, which then owns
// them. To load a schema from a file, use the schemas package.
func NewSchema(services ...*Service) (*Schema, error) {
	s := &Schema{services: services, byKey: map[string]*Slot{}}
	for _, service := range services {
		if err := s.add(service); err != nil {
			return nil, fmt.Errorf("service %q: %w", service.Name, err)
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
	for _, slot := range service.Slots {
		key := SlotKey(service.Name, slot.Name)
		switch {
		case slot.schema != nil:
			return fmt.Errorf("slot %q already belongs to a schema", slot.Name)
		case s.byKey[key] != nil:
			return fmt.Errorf("two slots have the key %q", key)
		case len(s.slots) == math.MaxUint16:
			return errors.New("too many slots")
		}
		slot.schema, slot.service, slot.key, slot.index = s, service, key, uint16(len(s.slots))
		if err := slot.compile(); err != nil {
			return fmt.Errorf("slot %q: %w", slot.Name, err)
		}
		s.slots, s.byKey[key] = append(s.slots, slot), slot
	}
	for _, intent := range service.Intents {
		if err := s.addIntent(service, intent); err != nil {
			return fmt.Errorf("intent %q: %w", intent.Name, err)
		}
	}
	return nil
}

func (s *Schema) addIntent(service *Service, intent *Intent) error {
	intent.service = service
	for _, name := range slices.Concat(intent.Required, intent.Optional, intent.Results) {
		slot, err := s.Slot(SlotKey(service.Name, name))
		if err != nil {
			return err
		}
		if text, ok := intent.Defaults[name]; ok {
			if _, err := slot.Decode(text); err != nil {
				return err
			}
		}
	}
	return nil
}

// Services returns the services in the order of their declaration.
func (s *Schema) Services() []*Service { return s.services }

// Slots returns the slots of all the services in the order of their declaration.
func (s *Schema) Slots() []*Slot { return s.slots }

// Slot returns the slot with the given key. If there is none, the error wraps
// [ErrUnknownSlot] and suggests the nearest key.
func (s *Schema) Slot(key string) (*Slot, error) {
	if slot := s.byKey[key]; slot != nil {
		return slot, nil
	}
	keys := make([]string, len(s.slots))
	for i, slot := range s.slots {
		keys[i] = slot.key
	}
	return nil, fmt.Errorf("%w %s: %s", ErrUnknownSlot, spelling.Quote(key), spelling.Advice(key, keys))
}
