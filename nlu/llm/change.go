package llm

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/dstgen/dstgen/internal/llmschema"
	"github.com/dstgen/dstgen/runtime"
)

// maxChanges bounds the work that one reply can cause.
const maxChanges = 256

// A change is one item of a model's reply.
type change struct {
	Op    string `json:"op"`
	Slot  string `json:"slot"`
	Value scalar `json:"value"`
}

// A scalar is a value as a model wrote it. One that isn't held to the format
// may write a number, a bool or null.
type scalar struct {
	text     string
	isString bool
}

// UnmarshalJSON implements [json.Unmarshaler].
func (s *scalar) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '"':
		s.isString = true
		return json.Unmarshal(data, &s.text)
	case '{', '[':
		return errors.New("a value must be a string")
	case 'n': // null
		return nil
	}
	s.text = string(data)
	return nil
}

func decodeChanges(text string) ([]change, error) {
	var reply struct {
		Changes []change `json:"changes"`
	}
	switch err := decode(text, &reply); {
	case err != nil:
		return nil, err
	case reply.Changes == nil:
		return nil, errors.New(`it has no list "changes"`)
	case len(reply.Changes) > maxChanges:
		return nil, fmt.Errorf("it has more than %d changes", maxChanges)
	}
	return reply.Changes, nil
}

func decode(text string, v any) error {
	if len(text) > MaxReplySize {
		return fmt.Errorf("it is longer than %d KiB", MaxReplySize/kibibyte)
	}
	err := json.Unmarshal([]byte(text), v)
	if e, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		// Its own text names Go's types, which would mean nothing to a model.
		kind, _, _ := strings.Cut(e.Value, " ")
		return fmt.Errorf("%s can't be a JSON %s", strings.TrimSuffix("reply."+e.Field, "."), kind)
	}
	if err != nil {
		return fmt.Errorf("it isn't the JSON that was asked for: %w", err)
	}
	return nil
}

// withoutThoughts drops the reasoning that some servers leave at the start of a reply, with any drafts in it.
// Some chat templates write the opening tag themselves.
func withoutThoughts(text string) string {
	text = strings.TrimSpace(text)
	closing := "\n</think>" // The user's words are in JSON, so they have no line break.
	if strings.HasPrefix(text, "<think>") && !strings.Contains(text, closing) {
		closing = "</think>"
	}
	if _, answer, hasThoughts := strings.Cut(text, closing); hasThoughts {
		return strings.TrimSpace(answer)
	}
	return text
}

// answerIn returns the JSON of a reply, without any reasoning or Markdown code fence. A fence in the midst of
// prose counts only if what the model was shown has no such JSON, which it might be quoting in a refusal.
func answerIn(reply, shown string) string {
	const fence = "```"
	if len(reply) > MaxReplySize {
		return reply // It is refused for its size.
	}
	text := withoutThoughts(reply)
	before, rest, _ := strings.Cut(text, fence)
	inside, after, isFenced := strings.Cut(rest, fence)
	if strings.HasPrefix(text, "{") || strings.HasPrefix(text, "<think>") || !isFenced {
		return text
	}
	if before == "" && strings.HasSuffix(rest, fence) {
		inside, after = strings.TrimRight(rest, "`"), "" // The JSON may have a fence in a string.
	}
	mayQuote := strings.Contains(strings.ToLower(shown), `changes\"`) || strings.Contains(after, fence)
	if before+after != "" && mayQuote {
		return text
	}
	return strings.TrimLeft(inside, "`jsonJSON")
}

func (c change) op() string { return strings.ToLower(strings.TrimSpace(c.Op)) }

// isOpen reports whether the change only asks to be shown a service's slots.
func (c change) isOpen() bool { return c.op() == llmschema.OpOpen }

// service returns the service that a change is about, or nil.
func (c change) service(schema *runtime.Schema) *runtime.Service {
	if c.isOpen() {
		if service, err := lookUp(c.Slot, schema.Service, schema.Services()); err == nil {
			return service
		}
	}
	if at, err := findPlace(schema, c.Slot); err == nil {
		return at.slot.Service()
	}
	if intent, err := lookUp(c.Slot, schema.Intent, schema.Intents()); err == nil {
		return intent.Service()
	}
	// A model that guesses at the name of a slot still names its service.
	for _, service := range schema.Services() {
		if strings.HasPrefix(c.Slot, service.Name+"-") {
			return service
		}
	}
	return nil
}

// lookUp finds a key exactly, or else in another letter case if only one fits.
// Anthropic doesn't guarantee the case of an enum's value.
func lookUp[T fmt.Stringer](key string, exact func(string) (T, error), all []T) (T, error) {
	found, err := exact(key)
	if err == nil {
		return found, nil
	}
	var fits []T
	for _, x := range all {
		if strings.EqualFold(x.String(), key) {
			fits = append(fits, x)
		}
	}
	if len(fits) != 1 {
		return found, err
	}
	return fits[0], nil
}
