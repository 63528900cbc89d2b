package load

import (
	"errors"
	"regexp/syntax"

	"github.com/dstgen/dstgen/internal/schema/file"
	"github.com/dstgen/dstgen/internal/text/spelling"
)

// The limits of a pattern. A short one can still repeat enough to take megabytes once compiled.
const (
	maxPatternLength = 1000
	maxPatternSize   = 2000
)

func (c *checker) setPattern(slot *Slot, pattern file.Text) {
	if len(pattern.Value) > maxPatternLength {
		c.Add(pattern.Pos, "the pattern is longer than %d bytes: shorten it", maxPatternLength)
		return
	}
	// The runtime also puts the pattern in brackets, which an open \Q would swallow.
	for _, expression := range []string{pattern.Value, "(?:" + pattern.Value + ")"} {
		parsed, err := syntax.Parse(expression, syntax.Perl)
		if e, ok := errors.AsType[*syntax.Error](err); ok {
			c.Add(pattern.Pos, "the pattern has %s at %s: write it as Go's package regexp does", e.Code, spelling.Quote(e.Expr))
			return
		}
		if writtenOut(parsed) > maxPatternSize {
			c.Add(pattern.Pos, "the pattern repeats more than %d characters in all: lower its counts, or use + or *", maxPatternSize)
			return
		}
	}
	slot.Pattern = pattern.Value
}

// writtenOut returns how many characters and classes an expression has, once each count such as {4} is written out.
func writtenOut(re *syntax.Regexp) (size int) {
	if re.Op == syntax.OpLiteral {
		return len(re.Rune)
	}
	for _, part := range re.Sub {
		size += writtenOut(part)
	}
	return max(size, 1) * max(re.Min, re.Max, 1)
}
