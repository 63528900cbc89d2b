package rasa

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
)

// A reply is the part of an answer of /model/parse that is read.
type reply struct {
	Text   string
	Intent *struct {
		Name       string
		Confidence *float64
	}
	Entities []*entity
}

// utterance returns the user's words, given those that the caller has. A button's payload, such as "/affirm", has none.
func (r *reply) utterance(given string) string {
	if strings.HasPrefix(r.Text, "/") {
		return ""
	}
	return cmp.Or(given, r.Text)
}

type entity struct {
	Entity, Role, Group, Extractor string
	Start, End                     int // They count characters.
	Value                          json.RawMessage

	// Each extractor has its own keys for a confidence, or none.
	Confidence       *float64
	EntityConfidence *float64 `json:"confidence_entity"`
	RoleConfidence   *float64 `json:"confidence_role"`
	GroupConfidence  *float64 `json:"confidence_group"`

	// Only Duckling's entities have these in a known form.
	Text string
	Info json.RawMessage `json:"additional_info"`

	// These are worked out when they are first needed.
	decodedInfo *additionalInfo
	firstWord   *int
}

// maxEntities bounds the work that one reply can cause.
const maxEntities = 1000

func decode(data []byte) (reply, error) {
	var r reply
	if len(data) > MaxReplySize {
		const kibibyte = 1 << 10
		return r, fmt.Errorf("%w: it is longer than %d KiB", ErrInvalidReply, MaxReplySize/kibibyte)
	}
	switch err := json.Unmarshal(data, &r); {
	case err != nil:
		return r, fmt.Errorf("%w: %w", ErrInvalidReply, err)
	case r.Intent == nil:
		return r, fmt.Errorf(`%w: it has no "intent"`, ErrInvalidReply)
	case len(r.Entities) > maxEntities:
		return r, fmt.Errorf("%w: it has more than %d entities", ErrInvalidReply, maxEntities)
	}
	for _, e := range r.Entities {
		if e == nil {
			return r, fmt.Errorf("%w: an entity is null", ErrInvalidReply)
		}
	}
	return r, nil
}

// unscored is the confidence of what a rule found. Duckling says 1 of everything.
const unscored = 0.9

// clampScore brings a score within 0 to 1. Some of Rasa's are similarities, which
// can be negative.
func clampScore(score *float64, fallback float32) float32 {
	if score == nil {
		return fallback
	}
	return float32(min(max(*score, 0), 1))
}

// confidence is that of both the entity and its role.
func (e *entity) confidence() float32 {
	if e.isDuckling() {
		return unscored
	}
	ofEntity := clampScore(e.EntityConfidence, clampScore(e.Confidence, unscored))
	ofRole := clampScore(e.RoleConfidence, 1)
	return ofEntity * ofRole
}

func (e *entity) isDuckling() bool {
	return strings.Contains(strings.ToLower(e.Extractor), "duckling")
}

func (e *entity) overlaps(f *entity) bool { return e.Start < f.End && f.Start < e.End }

// offsets returns where the entity is in the text that Rasa read, in bytes.
func (e *entity) offsets(text string) (start, end int) {
	start, end = len(text), len(text)
	n := 0
	for at := range text {
		if n == e.Start {
			start = at
		}
		if n == e.End {
			end = at
		}
		n++
	}
	return start, end
}

// name is how a [Mapping] refers to the entity.
func (e *entity) name() string { return strings.TrimSuffix(e.Entity+":"+e.Role, ":") }

// words returns the value if it is a string, a number or a bool, and otherwise "".
func (e *entity) words() (text string, isString bool) {
	switch {
	case len(e.Value) == 0:
		return "", false
	case strings.ContainsRune("{[n", rune(e.Value[0])): // It is an object, a list or null.
		return "", false
	case json.Unmarshal(e.Value, &text) == nil:
		return text, true
	}
	return string(e.Value), false
}
