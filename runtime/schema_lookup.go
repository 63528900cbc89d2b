package runtime

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/text/spelling"
)

// addFormerNames lets lookups find things by their old names, unless something
// has that name now.
func (s *Schema) addFormerNames() {
	for _, service := range s.services {
		for _, prefix := range slices.Concat([]string{service.Name}, service.FormerNames) {
			addIfNew(s.serviceByName, prefix, service)
			for _, slot := range service.Slots {
				for _, name := range slices.Concat([]string{slot.Name}, slot.FormerNames) {
					s.addFormerKey(SlotKey(prefix, strings.TrimPrefix(name, service.Name+"-")), slot)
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

func (s *Schema) addFormerKey(key string, slot *Slot) {
	addIfNew(s.slotByKey, key, slot)
	for _, field := range slices.Concat(slot.parts[1:], slot.Fields) {
		for _, name := range slices.Concat([]string{field.Name}, field.FormerNames) {
			addIfNew(s.slotByKey, fieldKey(key, field.record, name), field)
		}
	}
}

func addIfNew[T any](m map[string]*T, key string, v *T) {
	if m[key] == nil {
		m[key] = v
	}
}

// Service returns the service with the given name or former name. If there is none, the error
// wraps [ErrUnknownService] and suggests the nearest name.
func (s *Schema) Service(name string) (*Service, error) {
	return lookup(s.serviceByName, name, ErrUnknownService)
}

// Slot returns the slot with the given key or former key. If there is none, the error wraps
// [ErrUnknownSlot] and suggests the nearest key. A key such as
// "shop-pizzas[2].size" names a field, as [Slot.Record] returns it.
func (s *Schema) Slot(key string) (*Slot, error) {
	slot, err := lookup(s.slotByKey, key, ErrUnknownSlot)
	if err == nil {
		return slot, nil
	}
	if field := s.fieldPastEnd(key); field != nil {
		return field, nil
	}
	return nil, err
}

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
	advice := spelling.Advice(e.key, slices.Sorted(maps.Keys(e.all)))
	return fmt.Sprintf("%v %s: %s", e.unknown, spelling.Quote(e.key), advice)
}

// A slotNumber is a slot's index plus one, so that a zero state names no slot.
type slotNumber uint16

const noSlot slotNumber = 0

func (n slotNumber) index() uint16 { return uint16(n - 1) }

// An intentNumber is like a slotNumber, for an intent.
type intentNumber uint16

const noIntent intentNumber = 0

func (in *Intent) number() intentNumber { return intentNumber(in.index + 1) }

// intentNumbered returns nil for noIntent.
func (s *Schema) intentNumbered(n intentNumber) *Intent {
	if n == noIntent {
		return nil
	}
	return s.intents[n-1]
}

// isOfService reports whether a number is that of one of the service's intents.
func (n intentNumber) isOfService(service *Service) bool {
	return n != noIntent && service.schema.intents[n-1].service == service
}
