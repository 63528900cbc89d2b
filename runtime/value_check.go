package runtime

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/lang/formats"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/normalizers"
)

// Decode reads a value's canonical text, as [Value.Text] writes it, or an enum
// value's former name. For what a user said, call [Slot.Parse].
func (s *Slot) Decode(text string) (Value, error) {
	return s.checked(s.info.decode(s, text))
}

func (s *Slot) checked(v scalar, err error) (Value, error) {
	if err == nil && !s.takes(v) {
		err = s.refusal(v)
	}
	if err != nil {
		if s.schema.hasSensitiveSlot {
			err = s.redact(err)
		}
		return Value{}, fmt.Errorf("%s: %w", s.key, err)
	}
	return Value{s, v}, nil
}

// redact takes the user's text out of an error. The caller still has the text.
func (s *Slot) redact(err error) error {
	if e, ok := errors.AsType[*normalizers.ParseError](err); ok {
		return &normalizers.ParseError{Text: redacted, Expected: e.Expected}
	}
	if e, ok := errors.AsType[*normalizers.AmbiguousError](err); ok {
		if !s.Sensitive {
			return &normalizers.AmbiguousError{Text: redacted, Candidates: e.Candidates} // The bot needs these to ask which was meant.
		}
		shown := &normalizers.AmbiguousError{Text: redacted, Candidates: slices.Repeat([]string{redacted}, len(e.Candidates))}
		return &hiddenReadings{shown, func() []string { return e.Candidates }}
	}
	return err
}

// takes reports whether v is within the slot's enum, bounds, format and pattern.
func (s *Slot) takes(v scalar) bool { return s.plainlyTakes(v) || s.takesAfterAll(v) }

// plainlyTakes is the part of takes that is small enough to inline.
func (s *Slot) plainlyTakes(v scalar) bool { return v.number >= s.plainMin && v.number <= s.plainMax }

func (s *Slot) takesAfterAll(v scalar) bool {
	switch {
	case s.HasRecords() || v.number == noScalar.number:
		return false
	case !s.Range:
		return s.isWithinBounds(v) && s.hasForm(v.text)
	}
	for end := range unpackSpan(v).given {
		if !s.isWithinBounds(end) {
			return false
		}
	}
	return true
}

func (s *Slot) isWithinBounds(v scalar) bool {
	return v.number >= s.min && v.number <= s.max && (s.Currency == "" || v.text == s.Currency)
}

// hasForm is checkForm without the error, which an update must not allocate when a reference doesn't fit.
func (s *Slot) hasForm(text string) bool {
	if s.isBlankItem(text) {
		return false
	}
	if s.Format != 0 && !formats.HasShape(formats.Kind(s.Format), text) {
		return false
	}
	return s.pattern == nil || s.pattern.MatchString(text)
}

func (s *Slot) isBlankItem(text string) bool {
	return s.MaxItems > 0 && s.Type == TypeText && strings.TrimSpace(text) == ""
}

// checkForm holds text against the slot's format and pattern.
func (s *Slot) checkForm(text string) error {
	if s.isBlankItem(text) {
		return &normalizers.ParseError{Text: text, Expected: "some text"}
	}
	if s.Format != 0 {
		if err := s.Format.Check(text); err != nil {
			return err
		}
	}
	if s.pattern != nil && !s.pattern.MatchString(text) {
		return &normalizers.ParseError{Text: text, Expected: "text that matches " + s.Pattern}
	}
	return nil
}

// refusal says why the slot doesn't take v.
func (s *Slot) refusal(v scalar) error {
	switch {
	case s.HasRecords():
		return fmt.Errorf("%w: a list of records takes values in its fields, such as %s", ErrValue, s.fieldsOf[0][0])
	case v.number == noScalar.number:
		return s.notOfType()
	case !s.Range:
		return s.refusalOfOne(v, Value{s, v})
	}
	for end := range unpackSpan(v).given {
		if !s.isWithinBounds(end) {
			return s.refusalOfOne(end, Value{s, v})
		}
	}
	return s.notOfType()
}

func (s *Slot) notOfType() error {
	if s.Range {
		return fmt.Errorf("%w: not a range for this %s slot", ErrValue, s.Type)
	}
	return fmt.Errorf("%w: not a value of this %s slot", ErrValue, s.Type)
}

// refusalOfOne says what is wrong with v, which is the whole value or one end of it.
func (s *Slot) refusalOfOne(v scalar, whole Value) error {
	if !s.Type.info().isWithinLimits(s, v) {
		return s.notOfType()
	}
	text := spelling.Quote(redacted)
	if !s.schema.hasSensitiveSlot {
		text = spelling.Quote(whole.Text())
	}
	if e, ok := errors.AsType[*normalizers.ParseError](s.checkForm(v.text)); ok {
		return fmt.Errorf("%w %s: expected %s", ErrValue, text, e.Expected)
	}
	switch {
	case v.number < s.min:
		return fmt.Errorf("%w %s: the minimum is %s", ErrValue, text, s.Min)
	case v.number > s.max:
		return fmt.Errorf("%w %s: the maximum is %s", ErrValue, text, s.Max)
	default:
		return fmt.Errorf("%w %s: the currency must be %s", ErrValue, text, s.Currency)
	}
}

// convert returns from's value v as a value of s, which has the same type.
// If s has no such value, it doesn't take the result.
func (s *Slot) convert(from *Slot, v scalar) scalar {
	switch {
	case from == s:
		return v
	case from == nil || from.Type != s.Type || from.Range != s.Range || v.isWholeList():
		return noScalar
	case s.Type == TypeEnum:
		if i, ok := s.vocabulary.Index(from.Values[v.number-1].Name); ok {
			return scalar{number: int64(i + 1)}
		}
		return noScalar
	case s.Type == TypeMoney && s.Range:
		// Packing may allocate, so it is left for a range that gains a currency.
		if ends := unpackSpan(v); ends.currency == "" && s.Currency != "" {
			ends.currency = s.Currency
			return ends.pack(s.Type)
		}
	case s.Type == TypeMoney && v.text == "":
		v.text = s.Currency
	}
	return v
}

// translate is like convert, for any slot that s can copy.
func (s *Slot) translate(from *Slot, v scalar) scalar {
	switch {
	case s.Type == TypeText && from.Type == TypeEnum:
		return scalar{text: enumName(from, v)}
	case s.Type == TypeEnum && from.Type == TypeText:
		if i, ok := s.vocabulary.Index(v.text); ok {
			return s.term(i)
		}
	}
	return s.convert(from, v)
}
