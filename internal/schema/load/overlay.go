package load

import (
	"cmp"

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
	service.GoName = cmp.Or(overlay.GoName, service.GoName)
	service.Cues = append(service.Cues, overlay.Cues...)
	service.FormerNames = append(service.FormerNames, overlay.FormerNames...)

	slots := slotDirectory(service)
	for _, entry := range overlay.Slots {
		if i, ok := c.find(slots, entry.Key); ok {
			overlaySlot(&service.Slots[i].SlotOptions, entry.Value)
		}
	}

	intents := newDirectory("intent", "the service "+spelling.Quote(service.Name.Value))
	for i := range service.Intents {
		intents.add(service.Intents[i].Name.Value)
	}
	for _, entry := range overlay.Intents {
		if i, ok := c.find(intents, entry.Key); ok {
			intent := &service.Intents[i]
			intent.GoName = cmp.Or(entry.Value.GoName, intent.GoName)
			intent.Confirm = cmp.Or(entry.Value.Confirm, intent.Confirm)
			intent.OnSuccess = cmp.Or(entry.Value.OnSuccess, intent.OnSuccess)
			intent.Cues = append(intent.Cues, entry.Value.Cues...)
			intent.FormerNames = append(intent.FormerNames, entry.Value.FormerNames...)
		}
	}
}

// overlaySlot replaces single values and possible_values, and adds to the rest.
func overlaySlot(slot *file.SlotOptions, with file.SlotOptions) {
	if len(with.PossibleValues) > 0 {
		slot.PossibleValues = with.PossibleValues
	}
	slot.Type = cmp.Or(with.Type, slot.Type)
	slot.Min = cmp.Or(with.Min, slot.Min)
	slot.Max = cmp.Or(with.Max, slot.Max)
	slot.Currency = cmp.Or(with.Currency, slot.Currency)
	slot.DateOrder = cmp.Or(with.DateOrder, slot.DateOrder)
	slot.NextWeekday = cmp.Or(with.NextWeekday, slot.NextWeekday)
	slot.Prefer = cmp.Or(with.Prefer, slot.Prefer)
	slot.Clock = cmp.Or(with.Clock, slot.Clock)
	slot.DecimalMark = cmp.Or(with.DecimalMark, slot.DecimalMark)
	slot.Unit = cmp.Or(with.Unit, slot.Unit)
	slot.ConfirmThreshold = cmp.Or(with.ConfirmThreshold, slot.ConfirmThreshold)
	slot.Sensitive = cmp.Or(with.Sensitive, slot.Sensitive)
	slot.CarryConfidence = cmp.Or(with.CarryConfidence, slot.CarryConfidence)
	slot.TakeFromOffer = cmp.Or(with.TakeFromOffer, slot.TakeFromOffer)
	slot.CarryFrom = append(slot.CarryFrom, with.CarryFrom...)
	slot.GoName = cmp.Or(with.GoName, slot.GoName)
	slot.KnownValues = append(slot.KnownValues, with.KnownValues...)
	slot.Synonyms = append(slot.Synonyms, with.Synonyms...)
	slot.ValueGoNames = append(slot.ValueGoNames, with.ValueGoNames...)
	slot.Cues = append(slot.Cues, with.Cues...)
	slot.FormerNames = append(slot.FormerNames, with.FormerNames...)
	slot.FormerValues = append(slot.FormerValues, with.FormerValues...)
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
