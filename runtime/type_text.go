package runtime

import (
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"unicode/utf8"

	"github.com/dstgen/dstgen/normalizers"
)

// Text is a text slot of a generated state.
type Text struct{ Belief }

// Get returns the value if the status is [Set].
func (f Text) Get() (v string, ok bool) { return get(f.Belief, textCodec{}).Get() }

// Or returns the value if the status is [Set], and v otherwise.
func (f Text) Or(v string) string { return get(f.Belief, textCodec{}).Or(v) }

// String is like [Entry.String].
func (f Text) String() string { return show(f.Belief, textCodec{}) }

// LogValue implements [slog.LogValuer].
func (f Text) LogValue() slog.Value { return slog.StringValue(f.String()) }

// NewTextKey is for generated code only. It returns the key of a text slot.
func NewTextKey[S any](t Table[S], key string) *Key[S, string] {
	return newKey(t, key, TypeText, textCodec{})
}

var textType = typeInfo{
	name:       "text",
	holdsNames: true,
	decode:     func(_ *Slot, text string) (scalar, error) { return scalar{text: text}, nil },
	text:       func(_ *Slot, v scalar) string { return v.text },
	appendText: func(b []byte, _ *Slot, v scalar) []byte { return append(b, v.text...) },
	limits:     func(*Slot) (least, most int64) { return 0, 0 },
	parse:      parseText,
	find:       findTerms,
}

type textCodec struct{}

func (textCodec) encode(_ *Slot, v string) scalar { return scalar{text: v} }
func (textCodec) decode(v scalar) string          { return v.text }
func (textCodec) text(v string) string            { return v }

// MaxTextLength is the most bytes that [Slot.Parse] takes for a text slot.
const MaxTextLength = 16 << 10

func parseText(s *Slot, text string, _ normalizers.Options) (scalar, error) {
	text = strings.TrimSpace(text)
	switch {
	case len(text) > MaxTextLength:
		return scalar{}, &normalizers.ParseError{Text: text, Expected: fmt.Sprintf("at most %d bytes", MaxTextLength)}
	case text == "" || !utf8.ValidString(text):
		return scalar{}, &normalizers.ParseError{Text: text, Expected: "some text, in UTF-8"}
	case s.vocabulary == nil:
		return scalar{text: text}, nil
	}
	i, err := s.vocabulary.Parse(text)
	if err == nil {
		return s.term(i), nil
	}
	if _, isAmbiguous := errors.AsType[*normalizers.AmbiguousError](err); isAmbiguous {
		return scalar{}, err
	}
	return scalar{text: text}, nil
}
