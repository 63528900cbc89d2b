// Package private keeps the user's words out of a front end's errors. A secret may be said at any
// question, and a model may echo it anywhere, so that holds for every schema with a sensitive slot.
package private

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/runtime"
)

const redacted = "<redacted>"

func hasSecrets(schema *runtime.Schema) bool {
	return slices.ContainsFunc(schema.Slots(), HoldsSecret)
}

// HoldsSecret reports whether a slot is sensitive, or has a field that is.
func HoldsSecret(slot *runtime.Slot) bool {
	return slot.Sensitive || slices.ContainsFunc(slot.Fields, HoldsSecret)
}

// Text returns what an error may show of a text that could be the user's.
func Text(schema *runtime.Schema, text string) string {
	if hasSecrets(schema) {
		return redacted
	}
	return text
}

// Error returns what may be shown of an error that quotes some such texts, or a piece of JSON.
func Error(schema *runtime.Schema, err error, quoted ...string) error {
	if !hasSecrets(schema) {
		return err
	}
	text := err.Error()
	for _, q := range quoted {
		text = strings.ReplaceAll(text, spelling.Quote(q), spelling.Quote(redacted))
	}
	if e, ok := errors.AsType[*json.SyntaxError](err); ok {
		text = strings.ReplaceAll(text, e.Error(), fmt.Sprintf("invalid JSON at byte %d", e.Offset))
	}
	if e, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		text = strings.ReplaceAll(text, e.Error(), fmt.Sprintf("a value of the wrong type at byte %d", e.Offset))
	}
	return Reword(err, text)
}

// Reword returns an error with another text. It matches the sentinels of err, but doesn't give it up.
func Reword(err error, text string) error {
	if text == err.Error() {
		return err
	}
	return &rewordedError{text, func(target error) bool { return errors.Is(err, target) }}
}

type rewordedError struct {
	text string
	is   func(error) bool // No verb of fmt can print what a function holds.
}

func (e *rewordedError) Error() string        { return e.text }
func (e *rewordedError) Is(target error) bool { return e.is(target) }
