package load

import (
	"go/token"
	"strings"
	"unicode"

	"github.com/dstgen/dstgen/internal/schema/file"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/runtime"
)

const maxNameLength = 200

// A checker turns what the files say into a [Schema], and collects the faults.
type checker struct {
	Faults
	serviceNames, slotKeys, intentKeys map[string]token.Position
	links                              map[*Slot][]file.Text
	former                             []formerName
}

func newChecker() *checker {
	return &checker{
		serviceNames: map[string]token.Position{},
		slotKeys:     map[string]token.Position{},
		intentKeys:   map[string]token.Position{},
		links:        map[*Slot][]file.Text{},
	}
}

// isName reports whether a name is usable. The reader has reported absent ones.
func (c *checker) isName(name file.Text) bool {
	switch {
	case !name.Present():
	case strings.TrimSpace(name.Value) == "":
		c.Add(name.Pos, "the name is empty: give one")
	case len(name.Value) > maxNameLength:
		c.Add(name.Pos, "the name %s is longer than %d bytes: shorten it", spelling.Quote(name.Value), maxNameLength)
	case strings.ContainsFunc(name.Value, unicode.IsControl):
		c.Add(name.Pos, "the name %s holds a control character: remove it", spelling.Quote(name.Value))
	default:
		return true
	}
	return false
}

// claim reports whether a key is new, and records it.
func (c *checker) claim(taken map[string]token.Position, kind, key string, pos token.Position) bool {
	first, repeated := taken[key]
	if repeated {
		c.Add(pos, "the %s %s is already declared at %s: remove or rename one", kind, spelling.Quote(key), first)
	} else {
		taken[key] = pos
	}
	return !repeated
}

func (c *checker) service(from *file.Service) *Service {
	service := &Service{
		Source:      Source{from.Name.Pos, from.GoName.Value},
		Name:        from.Name.Value,
		Description: from.Description.Value,
		Cues:        c.cues(from.Cues, false),
		FormerNames: c.formerNames("service", from.FormerNames, func(name string) string { return name }),
	}
	c.serviceNames[service.Name] = service.Pos
	names := slotDirectory(from)

	// Defaults are evidence of a slot's type, so they come before the slots.
	defaults := make([][]string, len(from.Slots))
	for _, intent := range from.Intents {
		for _, entry := range intent.Optional {
			if i, ok := names.lookup(entry.Key.Value); ok && isDefault(entry.Value) {
				defaults[i] = append(defaults[i], entry.Value.Value)
			}
		}
	}

	slots := make([]*Slot, len(from.Slots)) // nil where a slot was dropped
	for i := range from.Slots {
		slot := &from.Slots[i]
		if c.isName(slot.Name) && c.claim(c.slotKeys, "slot", names.key(slot.Name.Value), slot.Name.Pos) {
			slots[i] = c.slot(service.Name, slot, defaults[i])
			slots[i].FormerNames = c.formerNames("slot", slot.FormerNames, names.key)
			service.Slots = append(service.Slots, slots[i])
		}
	}

	arguments := &arguments{checker: c, names: names, slots: slots, readers: map[*Slot]*runtime.Slot{}}
	intentKey := func(name string) string { return service.Name + "-" + name }
	for i := range from.Intents {
		intent := &from.Intents[i]
		if c.isName(intent.Name) && c.claim(c.intentKeys, "intent", intentKey(intent.Name.Value), intent.Name.Pos) {
			checked := arguments.intent(intent)
			checked.Cues = c.cues(intent.Cues, false)
			checked.FormerNames = c.formerNames("intent", intent.FormerNames, intentKey)
			service.Intents = append(service.Intents, checked)
		}
	}
	return service
}
