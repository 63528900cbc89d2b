package runtime

import (
	"errors"
	"fmt"
	"slices"

	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/normalizers"
)

// Decode reads a value's canonical text, as [Value.Text] writes it, or an enum
// value's former name. For what a user said, call [Slot.Parse].
func (s *Slot) Decode(text string) (Value, error) {
	return s.checked(s.Type.info().decode(s, text))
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
		candidates := e.Candidates // The bot needs these to ask which was meant.
		if s.Sensitive {
			candidates = slices.Repeat([]string{redacted}, len(candidates))
		}
		return &normalizers.AmbiguousError{Text: redacted, Candidates: candidates}
	}
	return err
}

// takes reports whether v is within the slot's enum or bounds.
func (s *Slot) takes(v scalar) bool {
	inBounds := v.number >= s.min && v.number <= s.max
	return inBounds && (s.Currency == "" || v.text == s.Currency)
}

// refusal says why the slot doesn't take v.
func (s *Slot) refusal(v scalar) error {
	if least, most := s.Type.info().limits(s); v.number < least || v.number > most {
		return fmt.Errorf("%w: not a value of this %s slot", ErrValue, s.Type)
	}
	text := spelling.Quote(redacted)
	if !s.schema.hasSensitiveSlot {
		text = spelling.Quote(Value{s, v}.Text())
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
	case from == nil || from.Type != s.Type:
		return noScalar
	case s.Type == TypeEnum:
		if i, ok := s.vocabulary.Index(from.Values[v.number-1].Name); ok {
			return scalar{number: int64(i + 1)}
		}
		return noScalar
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
