package wording

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/schema/prompt"
	"github.com/dstgen/dstgen/runtime"
)

// A subject is what a prompt is about, which says what its names mean.
type subject struct {
	service *runtime.Service
	intent  *runtime.Intent // Its slots stand for its arguments.
	slot    *runtime.Slot
	value   string // It stands for the slot, if it isn't empty.
}

// fill returns a prompt's text with the slots that it names. The text is "" if the prompt is, or lacks a value.
func (w Writer) fill(source string, about subject) (text string, named []*runtime.Slot) {
	if source == "" {
		return "", nil
	}
	parsed, err := prompt.Parse(source)
	if err != nil {
		return "", nil // Only a schema that was made in Go can have such a prompt.
	}
	text, names, _ := parsed.Fill(func(name string) string { return w.valueOf(name, about) })
	for _, name := range names {
		named = append(named, about.slotNamed(name))
	}
	return w.opening(source, text), named
}

// opening gives a capital to a prompt that starts with the name of a record.
func (w Writer) opening(source, text string) string {
	if strings.HasPrefix(source, "{"+prompt.RecordName+"}") {
		return capitalised(text)
	}
	return text
}

func (w Writer) valueOf(name string, about subject) string {
	switch slot := about.slotNamed(name); {
	case slot == nil && name == prompt.RecordName && about.record() != nil:
		return w.recordName(about.slot)
	case slot == nil:
		return ""
	case slot == about.slot && about.value != "":
		return about.value
	case about.intent != nil && slices.Contains(about.intent.Slots(), slot):
		return w.argument(about.intent, slot)
	default:
		return w.Held(slot, w.state.Recall(slot))
	}
}

// record returns the fields beside the subject's slot, if that is one.
func (s subject) record() []*runtime.Slot {
	if s.slot == nil {
		return nil
	}
	list, record := s.slot.Place()
	if list == nil || record < 0 {
		return nil
	}
	return list.Record(record)
}

func (s subject) slotNamed(name string) *runtime.Slot {
	for _, field := range s.record() {
		if field.Name == name {
			return field
		}
	}
	slot, _ := s.service.Schema().Slot(runtime.SlotKey(s.service.Name, name))
	return slot
}

func (w Writer) slotPrompt(source string, slot *runtime.Slot) string {
	text, _ := w.fill(source, subject{service: slot.Service(), slot: slot})
	return text
}

// valuePrompt is like slotPrompt, for a question that a yes may answer. It returns "" unless the prompt says the value.
func (w Writer) valuePrompt(source string, slot *runtime.Slot, value string) string {
	text, named := w.fill(source, subject{service: slot.Service(), slot: slot, value: value})
	if !slices.Contains(named, slot) {
		return ""
	}
	return text
}

func (w Writer) intentPrompt(source string, intent *runtime.Intent) string {
	text, _ := w.fill(source, subject{service: intent.Service(), intent: intent})
	return text
}

// servicePrompt returns the prompt of the service that was spoken of last, or else of the first that has one.
func (w Writer) servicePrompt(pick func(runtime.ServicePrompts) string) string {
	services := w.state.Schema().Services()
	if focus := w.state.Focus(); focus != nil {
		services = slices.Concat([]*runtime.Service{focus}, services)
	}
	for _, service := range services {
		if text, _ := w.fill(pick(service.In(w.tag).Prompts), subject{service: service}); text != "" {
			return text
		}
	}
	return ""
}
