package words

import (
	"errors"
	"strings"
)

// A Place says where a cue stands.
type Place uint8

// The places, with how a schema writes each.
const (
	Naming  Place = iota // "phone number"
	Before               // "from _"
	After                // "_ nights"
	Earlier              // "return ... _"
)

// A Cue is a phrase that points to a slot.
type Cue struct {
	Phrase string
	Place  Place
}

// Opposite starts a bool's cue that makes it false: "not smoke free". Like the _ of a cue, it
// belongs to the format of schemas, and so is the same in every language.
const Opposite = "not "

var errCue = errors.New(`write some words, with at most one _ for the value at either end, ` +
	`as in "from _", "_ nights" or "return ... _"`)

// ParseCue reads a cue as a schema writes it.
func ParseCue(text string) (Cue, error) {
	c := Cue{Phrase: strings.TrimSpace(text)}
	if phrase, ok := strings.CutPrefix(c.Phrase, "_"); ok {
		c = Cue{phrase, After}
	} else if phrase, ok := strings.CutSuffix(c.Phrase, "_"); ok {
		c = Cue{strings.TrimSpace(phrase), Before}
		if phrase, ok := strings.CutSuffix(c.Phrase, "..."); ok {
			c = Cue{phrase, Earlier}
		}
	}
	c.Phrase = strings.TrimSpace(c.Phrase)
	if strings.Contains(c.Phrase, "_") || !strings.ContainsFunc(c.Phrase, startsWord) {
		return c, errCue
	}
	return c, nil
}

// String is the inverse of [ParseCue].
func (c Cue) String() string {
	switch c.Place {
	case Before:
		return c.Phrase + " _"
	case After:
		return "_ " + c.Phrase
	case Earlier:
		return c.Phrase + " ... _"
	default:
		return c.Phrase
	}
}
