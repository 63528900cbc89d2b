package normalizers

import (
	"fmt"

	"github.com/dstgen/dstgen/internal/text/spelling"
)

// A ParseError reports text that doesn't name a value.
type ParseError struct {
	Text     string // the input
	Expected string // what would have been understood, such as "a date such as 2027-03-01"
}

func (e *ParseError) Error() string {
	return fmt.Sprintf("can't read %s: expected %s", spelling.Quote(e.Text), e.Expected)
}

// An AmbiguousError reports text that names several values equally well.
type AmbiguousError struct {
	Text       string   // the input
	Candidates []string // the canonical text of each value
}

func (e *AmbiguousError) Error() string {
	return fmt.Sprintf("%s is ambiguous: it could be %s", spelling.Quote(e.Text), spelling.Choice(e.Candidates))
}

// unmarshal leaves *v alone unless text parses.
func unmarshal[T any](v *T, text []byte, parse func(string) (T, error)) error {
	parsed, err := parse(string(text))
	if err == nil {
		*v = parsed
	}
	return err
}
