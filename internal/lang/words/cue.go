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
	if c.Phrase = strings.TrimSpace(c.Phrase); strings.Contains(c.Phrase, "_") || len(split(nil, c.Phrase)) == 0 {
		return c, errors.New(`write some words, with at most one _ for the value at either end, as in "from _", "_ nights" or "return ... _"`)
	}
	return c, nil
}

// String is the inverse of [ParseCue].
func (c Cue) String() string {
	return [...]string{After: "_ ", Earlier: ""}[c.Place] + c.Phrase + [...]string{Before: " _", Earlier: " ... _"}[c.Place]
}
