package load

import (
	"github.com/dstgen/dstgen/internal/schema/file"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/runtime"
)

func (c *checker) applyOverlay(services []file.Service, overlay file.Overlay) {
	byName := newDirectory("service", "the schema")
	for i := range services {
		byName.add(services[i].Name.Value)
	}
	for _, entry := range overlay.Services {
		if i, ok := c.find(byName, entry.Key); ok {
			c.overlayService(&services[i], entry.Value)
		}
	}
}

func (c *checker) overlayService(service *file.Service, overlay file.ServiceOverlay) {
	file.Merge(&service.ServiceOptions, overlay.ServiceOptions)

	slots := slotDirectory(service)
	var options []*file.SlotOptions // They are in the order of the directory.
	for i := range service.Slots {
		options = append(options, &service.Slots[i].SlotOptions)
	}
	for _, list := range service.Slots {
		for i := range list.Fields {
			slots.add(list.Name.Value + "." + list.Fields[i].Name.Value)
			options = append(options, &list.Fields[i].SlotOptions)
		}
	}
	for _, entry := range overlay.Slots {
		if i, ok := c.find(slots, entry.Key); ok {
			file.Merge(options[i], entry.Value)
		}
	}

	intents := newDirectory("intent", "the service "+spelling.Quote(service.Name.Value))
	for i := range service.Intents {
		intents.add(service.Intents[i].Name.Value)
	}
	for _, entry := range overlay.Intents {
		if i, ok := c.find(intents, entry.Key); ok {
			file.Merge(&service.Intents[i].IntentOptions, entry.Value)
		}
	}
}

// slotDirectory finds a service's slots by name, with or without "service-".
func slotDirectory(service *file.Service) *directory {
	d := newDirectory("slot", "the service "+spelling.Quote(service.Name.Value))
	d.key = func(name string) string { return runtime.SlotKey(service.Name.Value, name) }
	for i := range service.Slots {
		d.add(service.Slots[i].Name.Value)
	}
	return d
}
