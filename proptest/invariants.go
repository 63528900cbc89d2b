package proptest

import (
	"errors"
	"fmt"

	"github.com/dstgen/dstgen/runtime"
)

// An invariant's check returns "" if it holds, and otherwise what went wrong.
var invariants = []struct {
	name  string
	check func(runtime.State, choice) string
}{
	{"denials precede informs", denialsPrecedeInforms},
	{"dontcare is distinct from unset", dontCareIsDistinct},
	{"weak values never overwrite strong ones", weakNeverOverwrites},
}

// A full denial clears the way for any value, wherever it stands in the turn.
func denialsPrecedeInforms(s runtime.State, c choice) string {
	err := errors.Join(
		s.Update(c.slot.Inform(c.value, 1)),
		s.Update(c.slot.Inform(c.other, c.confidence), c.slot.Deny(c.value, 1)))
	got := s.Slot(c.slot)
	value, _ := got.Get()
	return expect(err, value == c.other && got.Confidence() == c.confidence, "a correction to %s left %s", c.other, s)
}

// Dontcare has no value, yet no denial of a value unsets it.
func dontCareIsDistinct(s runtime.State, c choice) string {
	err := errors.Join(s.Update(c.slot.DontCare(1)), s.Update(c.slot.Deny(c.value, 1)))
	got := s.Slot(c.slot)
	_, hasValue := got.Get()
	return expect(err, got.Status() == runtime.DontCare && !hasValue, "dontcare for %s left %s", c.slot, s)
}

func weakNeverOverwrites(s runtime.State, c choice) string {
	before := s.Slot(c.slot)
	held, _ := before.Get()
	if held == c.value || c.confidence >= s.OverwriteRatio()*before.Confidence() {
		// Make the slot strong, so that most choices test something.
		if err := s.Update(c.slot.Unknown(1)); err != nil {
			return err.Error()
		}
		before = s.Slot(c.slot)
	}
	err := s.Update(c.slot.Inform(c.value, c.confidence))
	weak := c.confidence < s.OverwriteRatio()*before.Confidence()
	return expect(err, (s.Slot(c.slot).Turn() == before.Turn()) == weak,
		"%s at %v against %s at %v left %s", c.value, c.confidence, before, before.Confidence(), s)
}

func expect(err error, holds bool, format string, args ...any) string {
	switch {
	case err != nil:
		return err.Error()
	case !holds:
		return fmt.Sprintf(format, args...)
	default:
		return ""
	}
}
