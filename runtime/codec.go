package runtime

import (
	"fmt"
	"math"
	"strconv"
	"time"

	"github.com/dstgen/dstgen/internal/lang/values"
	"github.com/dstgen/dstgen/normalizers"
)

// A codec converts between a Go type and the scalar that stores it.
type codec[T any] interface {
	encode(*Slot, T) scalar
	decode(scalar) T
	text(T) string
}

// A format handles the scalars of one [Type] without their Go type.
type format struct {
	canon
	speech
}

// canon is the canonical text and the range of a type's values.
type canon struct {
	read   func(*Slot, string) (scalar, error)
	write  func(*Slot, scalar) string
	limits func(*Slot) (least, most int64)
}

var formats = [...]format{
	TypeText: {canonOf[string](textCodec{}, func(text string) (string, error) { return text, nil }, "", ""), speech{parseText, findTerms}},
	TypeEnum: {canon{readEnum, writeEnum, func(s *Slot) (int64, int64) { return 1, int64(len(s.Values)) }}, speech{parseEnum, findTerms}},
	TypeBool: formatOf[bool](boolCodec{}, normalizers.Bools, false, true),
	// The least int is left to noScalar.
	TypeInt:    formatOf[int](intCodec{}, normalizers.Ints, -math.MaxInt, math.MaxInt),
	TypeNumber: formatOf[float64](numberCodec{}, normalizers.Numbers, -math.MaxFloat64, math.MaxFloat64),
	TypeMoney: formatOf[normalizers.Money](moneyCodec{}, normalizers.Amounts,
		normalizers.NewMoney(-math.MaxInt64, normalizers.MoneyDecimals, ""),
		normalizers.NewMoney(math.MaxInt64, normalizers.MoneyDecimals, "")),
	TypeDate: formatOf[normalizers.Date](dateCodec{}, normalizers.Dates, firstDate, normalizers.NewDate(9999, time.December, 31)),
	TypeTime: formatOf[normalizers.Time](timeCodec{}, normalizers.Times, normalizers.Time{}, normalizers.NewTime(24, 0)),
	TypeDuration: formatOf[normalizers.Duration](durationCodec{}, normalizers.Durations,
		normalizers.Duration{}, normalizers.DurationOf(math.MaxInt64)),
}

func formatOf[T comparable](c codec[T], parser normalizers.Parser[T], least, most T) format {
	return format{canonOf(c, parser.Decode, least, most), speechOf(c, parser)}
}

func canonOf[T any](c codec[T], read func(string) (T, error), least, most T) canon {
	return canon{
		read: func(s *Slot, text string) (scalar, error) {
			v, err := read(text)
			return c.encode(s, v), err
		},
		write:  func(_ *Slot, v scalar) string { return c.text(c.decode(v)) },
		limits: func(s *Slot) (int64, int64) { return c.encode(s, least).number, c.encode(s, most).number },
	}
}

type textCodec struct{}

func (textCodec) encode(_ *Slot, v string) scalar { return scalar{text: v} }
func (textCodec) decode(v scalar) string          { return v.text }
func (textCodec) text(v string) string            { return v }

// Enumeration is met by generated enums. Their values count from 1, so that
// the zero value is never mistaken for one of them.
type Enumeration interface {
	~uint16
	fmt.Stringer
}

type enumCodec[E Enumeration] struct{}

func (enumCodec[E]) encode(_ *Slot, v E) scalar { return scalar{number: int64(v)} }
func (enumCodec[E]) decode(v scalar) E          { return E(v.number) }
func (enumCodec[E]) text(v E) string            { return v.String() }

func readEnum(s *Slot, name string) (scalar, error) {
	i, ok := s.vocabulary.Index(name)
	if current, renamed := s.FormerValues[name]; !ok && renamed {
		i, ok = s.vocabulary.Index(current)
	}
	if !ok {
		return scalar{}, &normalizers.ParseError{Text: name, Expected: s.vocabulary.String()}
	}
	return scalar{number: int64(i + 1)}, nil
}

func writeEnum(s *Slot, v scalar) string { return s.Values[v.number-1].Name }

type boolCodec struct{}

func (boolCodec) decode(v scalar) bool { return v.number != 0 }
func (boolCodec) text(v bool) string   { return strconv.FormatBool(v) }

func (boolCodec) encode(_ *Slot, v bool) scalar {
	if v {
		return scalar{number: 1}
	}
	return scalar{}
}

type intCodec struct{}

func (intCodec) encode(_ *Slot, v int) scalar { return scalar{number: int64(v)} }
func (intCodec) decode(v scalar) int          { return int(v.number) }
func (intCodec) text(v int) string            { return strconv.Itoa(v) }

type numberCodec struct{}

func (numberCodec) encode(_ *Slot, v float64) scalar { return scalar{number: values.FloatKey(v)} }
func (numberCodec) decode(v scalar) float64          { return values.FloatOf(v.number) }
func (numberCodec) text(v float64) string            { return normalizers.Numbers.Text(v) }

type moneyCodec struct{}

func (moneyCodec) text(v normalizers.Money) string { return v.String() }

func (moneyCodec) encode(s *Slot, v normalizers.Money) scalar {
	amount, _ := v.Amount(normalizers.MoneyDecimals)
	if v.Currency() == "" {
		return scalar{s.Currency, amount}
	}
	return scalar{v.Currency(), amount}
}

func (moneyCodec) decode(v scalar) normalizers.Money {
	return normalizers.NewMoney(v.number, normalizers.MoneyDecimals, v.text)
}

var firstDate = normalizers.NewDate(1, time.January, 1)

type dateCodec struct{}

func (dateCodec) decode(v scalar) normalizers.Date { return firstDate.AddDays(int(v.number - 1)) }
func (dateCodec) text(v normalizers.Date) string   { return v.String() }

func (dateCodec) encode(_ *Slot, v normalizers.Date) scalar {
	return scalar{number: int64(v.Sub(firstDate) + 1)}
}

type timeCodec struct{}

func (timeCodec) text(v normalizers.Time) string { return v.String() }

func (timeCodec) encode(_ *Slot, v normalizers.Time) scalar {
	return scalar{number: int64(v.Hour()*60 + v.Minute())}
}

func (timeCodec) decode(v scalar) normalizers.Time {
	return normalizers.NewTime(int(v.number/60), int(v.number%60))
}

type durationCodec struct{}

func (durationCodec) text(v normalizers.Duration) string { return v.String() }

func (durationCodec) encode(_ *Slot, v normalizers.Duration) scalar {
	return scalar{number: v.Seconds()}
}

func (durationCodec) decode(v scalar) normalizers.Duration {
	return normalizers.NewDuration(v.number)
}
