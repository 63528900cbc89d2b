// Package jsonl reads JSON a line or a file at a time, and words its errors for
// the person who wrote it.
package jsonl

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"reflect"
	"strings"
	"unicode/utf8"

	"github.com/dstgen/dstgen/internal/text/textfile"
)

// MaxLine is the most bytes that a line may have.
const MaxLine = textfile.MaxLine

const mebibyte = 1 << 20

// A Line is one line of input that isn't blank.
type Line textfile.Line

// Lines is like [textfile.Lines], without the blank ones.
func Lines(r io.Reader) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		for line, err := range textfile.Lines(r) {
			isBlank := err == nil && !line.TooLong && len(line.Text) == 0
			if !isBlank && !yield(Line(line), err) {
				return
			}
		}
	}
}

// Decode reads the line's object into v.
func (l Line) Decode(v any) error {
	switch {
	case bytes.Contains(l.Text, []byte("}\r{")): // No single JSON value has this.
		return textfile.ErrCR
	case l.TooLong:
		return fmt.Errorf("the line is longer than %d MiB", MaxLine/mebibyte)
	case !textfile.IsText(l.Text):
		return fmt.Errorf("the line %w", textfile.ErrEncoding)
	case l.Text[0] != '{':
		return errors.New("the line isn't a JSON object: write one object a line")
	}
	return Explain(json.Unmarshal(l.Text, v))
}

// Peek returns the value of a key of the line's object, or nil. It reads no
// further than that key, so a fault after it doesn't matter.
func (l Line) Peek(key string) json.RawMessage {
	d := json.NewDecoder(bytes.NewReader(l.Text))
	if opening, _ := d.Token(); opening != json.Delim('{') {
		return nil
	}
	for {
		token, err := d.Token()
		name, isKey := token.(string)
		if err != nil || !isKey {
			return nil
		}
		var value json.RawMessage
		if err := d.Decode(&value); err != nil {
			return nil
		}
		if strings.EqualFold(name, key) && utf8.Valid(value) { // Decode ignores the case of keys too.
			return value
		}
	}
}

// Explain rewords an error of encoding/json without Go's types.
func Explain(err error) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("invalid JSON at byte %d: %w", syntax.Offset, err)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		what := "a value"
		if wrong.Field != "" {
			what = fmt.Sprintf("%q", wrong.Field[strings.LastIndex(wrong.Field, ".")+1:])
		}
		return fmt.Errorf("%s is a JSON %s: make it %s", what, wrong.Value, shapeOf(wrong.Type))
	}
	return err
}

func shapeOf(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Slice:
		return "a list"
	case reflect.Struct, reflect.Map:
		return "an object"
	case reflect.Float32, reflect.Float64:
		return "a number"
	case reflect.Int:
		return "a whole number without a point"
	case reflect.Bool:
		return "true or false"
	default:
		return "a string"
	}
}

// A Scalar is a JSON string, or the text of a number or a boolean.
type Scalar string

// UnmarshalJSON implements [json.Unmarshaler].
func (s *Scalar) UnmarshalJSON(data []byte) error {
	if strings.ContainsRune(`"[{n`, rune(data[0])) { // It is a string, a list, an object or null.
		return json.Unmarshal(data, (*string)(s))
	}
	*s = Scalar(data)
	return nil
}

// NewEncoder returns an encoder that leaves <, > and & as they are.
func NewEncoder(w io.Writer) *json.Encoder {
	e := json.NewEncoder(w)
	e.SetEscapeHTML(false)
	return e
}
