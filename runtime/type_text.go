package runtime

import (
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"unicode"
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
	read:       readText,
	find:       findText,
}

type textCodec struct{}

func (textCodec) encode(_ *Slot, v string) scalar { return scalar{text: v} }
func (textCodec) decode(v scalar) string          { return v.text }
func (textCodec) text(v string) string            { return v }

// MaxTextLength is the most bytes that [Slot.Parse] takes for a text slot.
const MaxTextLength = 16 << 10

func readText(s *Slot, text string, options normalizers.Options) match {
	text = strings.TrimSpace(text)
	switch {
	case len(text) > MaxTextLength:
		return match{Err: &normalizers.ParseError{Text: text, Expected: fmt.Sprintf("at most %d bytes", MaxTextLength)}}
	case text == "" || !utf8.ValidString(text):
		return match{Err: &normalizers.ParseError{Text: text, Expected: "some text, in UTF-8"}}
	}
	if known, ok := readKnownText(s, text, options); ok {
		return known
	}
	if s.Format == 0 {
		return match{Value: scalar{text: text}}
	}
	canonical, err := s.Format.Parse(text, options)
	return match{Value: scalar{text: canonical}, Err: err}
}

func readKnownText(s *Slot, text string, options normalizers.Options) (m match, ok bool) {
	if s.vocabulary == nil {
		return m, false
	}
	m = readTerm(s, text, options)
	if s.Format != 0 || s.Pattern != "" {
		// A code that is one letter from a known one is another code.
		return m, m.Err == nil && !m.Guess && s.takes(m.Value)
	}
	_, isAmbiguous := errors.AsType[*normalizers.AmbiguousError](m.Err)
	return m, m.Err == nil || isAmbiguous
}

func findText(s *Slot, sentence string, options normalizers.Options, yield func(match) bool) {
	switch {
	case s.Format != 0:
		for m := range s.Format.Find(sentence, options) {
			if !yield(encodeMatch(s, textCodec{}, m)) {
				return
			}
		}
	case s.Pattern != "":
		findPattern(s, sentence, yield)
	default:
		findTerms(s, sentence, options, yield)
	}
}

// findPattern yields the matches that aren't part of a longer word.
func findPattern(s *Slot, sentence string, yield func(match) bool) {
	isInWord := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' || r == '_' }
	for _, span := range s.anywhere.FindAllStringIndex(sentence, -1) {
		start, end := span[0], span[1]
		before, _ := utf8.DecodeLastRuneInString(sentence[:start])
		after, _ := utf8.DecodeRuneInString(sentence[end:])
		if start == end || isInWord(before) || isInWord(after) {
			continue
		}
		if !yield(match{Start: start, End: end, Value: scalar{text: sentence[start:end]}}) {
			return
		}
	}
}
