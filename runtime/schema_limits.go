package runtime

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/dstgen/dstgen/internal/schema/today"
)

// limits say which values a slot takes.
type limits struct {
	min, max int64 // These bound the number of a scalar, or of each end of a range.

	// A number within these needs no other check. They hold no number if the slot
	// has other limits too.
	plainMin, plainMax int64

	minDays, maxDays Optional[int] // These are bounds that count from today.

	pattern  *regexp.Regexp // It matches the whole of a text.
	anywhere *regexp.Regexp // It finds the pattern in a sentence.
}

func (s *Slot) compileLimits() error {
	s.min, s.max = s.Type.info().limits(s)
	err := errors.Join(
		s.readBound(s.Min, &s.min, &s.minDays),
		s.readBound(s.Max, &s.max, &s.maxDays),
		s.compileFormat())
	if err != nil {
		return err
	}
	hasReversedDays := s.minDays.Valid && s.maxDays.Valid && s.minDays.Value > s.maxDays.Value
	if s.min > s.max || hasReversedDays {
		return fmt.Errorf("the minimum %s is above the maximum %s", s.Min, s.Max)
	}
	s.plainMin, s.plainMax = s.min, s.max
	limitsText := s.Format != 0 || s.Pattern != "" || (s.MaxItems > 0 && s.Type == TypeText)
	if s.Currency != "" || s.Range || limitsText {
		s.plainMin, s.plainMax = 1, 0
	}
	return nil
}

func (s *Slot) readBound(text string, number *int64, days *Optional[int]) error {
	if text == "" {
		return nil
	}
	if offset, ok := today.Parse(text); ok && s.Type == TypeDate {
		*days = Some(offset)
		return nil
	}
	v, err := s.Type.info().decode(s, text)
	*number = v.number
	return err
}

func (s *Slot) compileFormat() error {
	switch {
	case s.Format == 0 && s.Pattern == "":
		return nil
	case s.Type != TypeText:
		return errors.New("a format or a pattern needs the type text")
	case s.Format != 0 && !slices.Contains(s.Format.Values(), s.Format):
		return fmt.Errorf("unknown format %s", s.Format)
	case s.Pattern == "" || s.pattern != nil:
		return nil
	}
	var err error
	s.anywhere, err = regexp.Compile(s.Pattern)
	if err != nil {
		return err
	}
	s.anywhere.Longest()
	s.pattern, err = regexp.Compile(`\A(?:` + s.Pattern + `)\z`)
	return err
}
