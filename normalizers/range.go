package normalizers

import (
	"cmp"
	"errors"
	"math"
	"strconv"
	"strings"
)

// Ordered is the set of types that have ranges.
type Ordered interface {
	int | float64 | Date | Time | Duration | Money
}

// A Range is the values from From to To, both included. An open end is a zero
// value whose Has field is false, so ranges are comparable with ==.
// The zero Range is not valid, and its text is empty.
type Range[T Ordered] struct {
	From, To       T
	HasFrom, HasTo bool
}

// Between returns the range of the values from one to another.
func Between[T Ordered](from, to T) Range[T] {
	return Range[T]{From: from, To: to, HasFrom: true, HasTo: true}
}

// AtLeast returns the range of a value and all above it.
func AtLeast[T Ordered](from T) Range[T] { return Range[T]{From: from, HasFrom: true} }

// AtMost returns the range of a value and all below it.
func AtMost[T Ordered](to T) Range[T] { return Range[T]{To: to, HasTo: true} }

// Contains reports whether v is in r. Money in another currency is not, and
// money that has no currency is compared by its amount. A range that is not
// valid contains nothing.
func (r Range[T]) Contains(v T) bool {
	if !r.IsValid() {
		return false
	}
	value := measure(v)
	return value.valid &&
		(!r.HasFrom || measure(r.From).atMost(value)) &&
		(!r.HasTo || value.atMost(measure(r.To)))
}

// IsValid reports whether r has an end, and its ends are valid, in order and of one currency.
func (r Range[T]) IsValid() bool {
	var zero T
	from, to := measure(r.From), measure(r.To)
	switch {
	case r.HasFrom && r.HasTo:
		return from.valid && to.valid && from.currency == to.currency && from.atMost(to)
	case r.HasFrom:
		return from.valid && r.To == zero
	default:
		return r.HasTo && to.valid && r.From == zero
	}
}

// rangeMark stands between the ends in canonical text.
const rangeMark = ".."

// String returns r as "A..B", "A.." or "..B", with each end in its canonical text.
func (r Range[T]) String() string {
	text, err := r.AppendText(nil)
	if err != nil {
		return "invalid range"
	}
	return string(text)
}

// AppendText implements [encoding.TextAppender].
func (r Range[T]) AppendText(b []byte) ([]byte, error) {
	if r == (Range[T]{}) {
		return b, nil
	}
	if !r.IsValid() {
		return b, errors.New("normalizers: invalid range")
	}
	if r.HasFrom {
		b = appendEnd(b, r.From)
	}
	b = append(b, rangeMark...)
	if r.HasTo {
		b = appendEnd(b, r.To)
	}
	return b, nil
}

// MarshalText implements [encoding.TextMarshaler].
func (r Range[T]) MarshalText() ([]byte, error) { return r.AppendText(nil) }

// UnmarshalText implements [encoding.TextUnmarshaler]. Empty text is the zero Range.
func (r *Range[T]) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		*r = Range[T]{}
		return nil
	}
	return unmarshal(r, text, Ranges(parserOf[T]()).Decode)
}

// isCanonicalRange reports whether text has the shape of a range's canonical text. Three dots are just a pause.
func isCanonicalRange(text string) bool {
	from, to, found := strings.Cut(text, rangeMark)
	isEnd := func(end string) bool {
		number, code, hasCode := strings.Cut(end, " ")
		isNumber := strings.Trim(number, "0123456789-:.") == "" && strings.Trim(number, ".") == number
		return isNumber && (!hasCode || number != "" && looksLikeCode(code))
	}
	return found && len(text) > len(rangeMark) && isEnd(from) && isEnd(to)
}

// decodeRange reads a range's canonical text, with a function that reads its ends.
func decodeRange[T Ordered](text string, decode func(string) (T, error)) (r Range[T], err error) {
	from, to, found := strings.Cut(text, rangeMark)
	r.HasFrom, r.HasTo = found && from != "", to != ""
	if r.HasFrom {
		r.From, err = decode(from)
	}
	if r.HasTo && err == nil {
		r.To, err = decode(to)
	}
	if err != nil {
		return Range[T]{}, err
	}
	if !r.IsValid() || strings.HasPrefix(to, ".") {
		return Range[T]{}, &ParseError{text, `a range written "A..B", "A.." or "..B", with A no greater than B`}
	}
	return r, nil
}

// A measurement is where a value stands among those of its type.
type measurement struct {
	whole    int64
	float    float64
	currency string
	valid    bool
}

func (m measurement) atMost(n measurement) bool {
	alike := m.currency == n.currency || m.currency == "" || n.currency == ""
	return alike && cmp.Or(cmp.Compare(m.whole, n.whole), cmp.Compare(m.float, n.float)) <= 0
}

// Since int and float64 have no methods, these functions switch on the type. That allocates nothing.

func measure[T Ordered](v T) (m measurement) {
	switch v := any(v).(type) {
	case int:
		m = measurement{whole: int64(v), valid: true}
	case float64:
		m = measurement{float: v, valid: !math.IsNaN(v) && !math.IsInf(v, 0)}
	case Date:
		m = measurement{whole: int64(v.day), valid: v.IsValid()}
	case Time:
		m = measurement{whole: int64(v.minutes), valid: v.IsValid()}
	case Duration:
		m = measurement{whole: v.seconds, valid: v.seconds >= 0 && v.seconds <= maxSeconds}
	case Money:
		m = measurement{whole: v.amount, currency: v.currency, valid: v.IsValid()}
	}
	return m
}

// appendEnd appends the canonical text of a valid value.
func appendEnd[T Ordered](b []byte, v T) []byte {
	switch v := any(v).(type) {
	case int:
		b = strconv.AppendInt(b, int64(v), 10)
	case float64:
		b = appendNumber(b, v)
	case Date:
		b = v.appendTo(b)
	case Time:
		b, _ = v.AppendText(b)
	case Duration:
		b, _ = v.AppendText(b)
	case Money:
		b, _ = v.AppendText(b)
	}
	return b
}

func parserOf[T Ordered]() (p Parser[T]) {
	switch p := any(&p).(type) {
	case *Parser[int]:
		*p = Ints
	case *Parser[float64]:
		*p = Numbers
	case *Parser[Date]:
		*p = Dates
	case *Parser[Time]:
		*p = Times
	case *Parser[Duration]:
		*p = Durations
	case *Parser[Money]:
		*p = Amounts
	}
	return p
}
