package runtime

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
)

// A Schema describes the services that a conversation can be about. It and
// everything reached from it must not be modified.
type Schema struct {
	services []*Service
	slots    []*Slot
	intents  []*Intent
	shape

	// A user may say a secret at any question, so no error then quotes them.
	hasSensitiveSlot bool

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
	s := &Schema{
		serviceByName: map[string]*Service{},
		slotByKey:     map[string]*Slot{},
		intentByKey:   map[string]*Intent{},
	}
	for _, service := range services {
		if err := s.add(service); err != nil {
			return nil, fmt.Errorf("service %q: %w", service.Name, err)
		}
	}
	s.shape = newShape(len(s.slots), len(s.services))
	s.addFormerNames()
	for _, slot := range s.slots {
		if err := slot.findLinks(); err != nil {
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
	s.services = append(s.services, service)
	s.serviceByName[service.Name] = service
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
	slot.schema, slot.service = s, service
	slot.key, slot.index = key, uint16(len(s.slots))
	s.slots = append(s.slots, slot)
	s.slotByKey[key] = slot
	s.hasSensitiveSlot = s.hasSensitiveSlot || slot.Sensitive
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
	in.service = service
	in.key, in.index = key, uint16(len(s.intents))
	s.intents = append(s.intents, in)
	s.intentByKey[key] = in
	return in.compile(s, taken)
}

// Services returns the services in the order of their declaration.
func (s *Schema) Services() []*Service { return slices.Clip(s.services) }

// Slots returns the slots of all the services in the order of their declaration.
func (s *Schema) Slots() []*Slot { return slices.Clip(s.slots) }

// Intents returns the intents of all the services in the order of their declaration.
func (s *Schema) Intents() []*Intent { return slices.Clip(s.intents) }
