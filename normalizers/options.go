package normalizers

import (
	"cmp"
	"time"

	"golang.org/x/text/language"

	"github.com/dstgen/dstgen/internal/enum"
	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/registry"
	"github.com/dstgen/dstgen/internal/lang/values"
)

// Options settle what a user's words leave open. A zero field takes its default.
type Options struct {
	// Now is the moment of speaking, in the user's own zone. Without it, a
	// text that needs it, such as "tomorrow" or "March 8", is an error.
	Now time.Time

	// Language is the user's, by default English. A program has another once it imports that
	// package under dstgen/languages. Its region, as in es-MX, gives the defaults of
	// DateOrder, Clock and DecimalMark.
	Language language.Tag `json:",omitzero"`

	DateOrder   DateOrder
	NextWeekday NextWeekday
	Prefer      Direction
	Clock       Clock
	DecimalMark DecimalMark

	// Currency is the ISO 4217 code of an amount that names none. It is also
	// what a shared name such as "$" or "pesos" means, if it can.
	Currency string

	// Unit is what a duration that names none counts. By default that is
	// seconds, and only for plain digits, which are canonical text.
	Unit Duration

	// AfterDate is a day that the date follows, such as the first of a stay.
	// "The 23rd", "Sunday" and "March 8" are the first such day after it.
	// "A week later" and "the next day" count from it. "Tomorrow" and
	// "in a week" still count from Now.
	AfterDate Date

	// AfterTime is a time that the time follows. It settles an ambiguity
	// where it can: after 14:00, "5 o'clock" is 17:00.
	AfterTime Time
}

// Or returns o, with its zero fields taken from defaults.
func (o Options) Or(defaults Options) Options {
	if o.Now.IsZero() {
		o.Now = defaults.Now
	}
	o.Language = cmp.Or(o.Language, defaults.Language)
	o.DateOrder = cmp.Or(o.DateOrder, defaults.DateOrder)
	o.NextWeekday = cmp.Or(o.NextWeekday, defaults.NextWeekday)
	o.Prefer = cmp.Or(o.Prefer, defaults.Prefer)
	o.Clock = cmp.Or(o.Clock, defaults.Clock)
	o.DecimalMark = cmp.Or(o.DecimalMark, defaults.DecimalMark)
	o.Currency = cmp.Or(o.Currency, defaults.Currency)
	o.Unit = cmp.Or(o.Unit, defaults.Unit)
	o.AfterDate = cmp.Or(o.AfterDate, defaults.AfterDate)
	o.AfterTime = cmp.Or(o.AfterTime, defaults.AfterTime)
	return o
}

// ErrLanguage is in the error for a language that the program doesn't have.
var ErrLanguage = registry.ErrUnsupported

// grammar returns the reader of the user's language, and its settings.
func (o *Options) grammar() (*values.Grammar, values.Settings, error) {
	l, err := registry.For(o.Language)
	if err != nil {
		return nil, values.Settings{}, err
	}
	s, usual := o.settings(), l.ConventionsOf(o.Language)
	if o.DateOrder == 0 {
		s.DayFirst, s.MonthFirst = usual.DayFirst, usual.MonthFirst
	}
	if o.Clock == 0 {
		s.Clock12, s.Writes24 = usual.Clock == lang.Writes12, usual.Clock == lang.Writes24
	}
	if o.DecimalMark == 0 {
		s.DecimalComma = usual.DecimalComma
	}
	if l.Values.FollowsRegion {
		if _, _, region := o.Language.Raw(); region.IsCountry() {
			s.Region = region.String()
		}
	}
	return l.Grammar(), s, nil
}

func (o *Options) settings() values.Settings {
	return values.Settings{
		Now:          o.Now,
		MonthFirst:   o.DateOrder == MonthFirst || o.DateOrder == EitherFirst,
		DayFirst:     o.DateOrder == DayFirst || o.DateOrder == EitherFirst,
		NextWeek:     o.NextWeekday == NextWeek || o.NextWeekday == NextEither,
		NextComing:   o.NextWeekday == NextComing || o.NextWeekday == NextEither,
		Past:         o.Prefer == Past,
		Clock12:      o.Clock == Clock12,
		Clock24:      o.Clock == Clock24,
		DecimalComma: o.DecimalMark == DecimalComma,
		Currency:     o.Currency,
		Unit:         max(o.Unit.seconds, 0),
		AfterDate:    o.AfterDate.day,
	}
}

// A DateOrder says how to read "3/7". A date that is valid only one way round
// is read that way. By default the month is first, but "3.7." is ambiguous,
// since nearly all who write dots put the day first.
type DateOrder uint8

// The orders of day and month.
const (
	MonthFirst  DateOrder = iota + 1 // March 7
	DayFirst                         // July 3
	EitherFirst                      // ambiguous
)

// A NextWeekday says what "next Friday" means.
type NextWeekday uint8

// The meanings of "next Friday". Weeks start on Monday.
const (
	NextWeek   NextWeekday = iota + 1 // Friday of next week; the default
	NextComing                        // the first Friday after today
	NextEither                        // ambiguous, where those differ
)

// A Direction says which "Friday", "March 8" or "the 8th" is meant.
type Direction uint8

// The directions.
const (
	Future Direction = iota + 1 // the first from today on; the default
	Past                        // the last up to today
)

// A Clock says how to read a time with no "am" or "evening". By default "7:30"
// and "ten thirty" are ambiguous, and "07:30" and "10:30" are on the 24-hour clock.
// So is "7:30" in a region that writes times so, such as Germany or Spain.
type Clock uint8

// The clocks.
const (
	Clock12 Clock = iota + 1 // "10:30" is ambiguous too
	Clock24                  // "7:30" and "ten thirty" are in the morning
)

// A DecimalMark says how to read "1,250" and "1.250". A number that is valid
// with only one mark, such as "1,5", is read with that.
type DecimalMark uint8

// The decimal marks.
const (
	DecimalPoint DecimalMark = iota + 1 // the default
	DecimalComma
)

var (
	dateOrders   = enum.Names[DateOrder]{"", "month_first", "day_first", "either"}
	nextWeekdays = enum.Names[NextWeekday]{"", "next_week", "coming", "either"}
	directions   = enum.Names[Direction]{"", "future", "past"}
	clocks       = enum.Names[Clock]{"", "12", "24"}
	decimalMarks = enum.Names[DecimalMark]{"", "point", "comma"}
)

// String returns the setting's name in a schema file.
func (o DateOrder) String() string { return dateOrders.String(o) }

// MarshalText implements [encoding.TextMarshaler].
func (o DateOrder) MarshalText() ([]byte, error) { return []byte(o.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (o *DateOrder) UnmarshalText(text []byte) error {
	return dateOrders.Unmarshal(o, "date order", text)
}

// String returns the setting's name in a schema file.
func (n NextWeekday) String() string { return nextWeekdays.String(n) }

// MarshalText implements [encoding.TextMarshaler].
func (n NextWeekday) MarshalText() ([]byte, error) { return []byte(n.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (n *NextWeekday) UnmarshalText(text []byte) error {
	return nextWeekdays.Unmarshal(n, "meaning of next", text)
}

// String returns the setting's name in a schema file.
func (d Direction) String() string { return directions.String(d) }

// MarshalText implements [encoding.TextMarshaler].
func (d Direction) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (d *Direction) UnmarshalText(text []byte) error {
	return directions.Unmarshal(d, "direction", text)
}

// String returns the setting's name in a schema file.
func (c Clock) String() string { return clocks.String(c) }

// MarshalText implements [encoding.TextMarshaler].
func (c Clock) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (c *Clock) UnmarshalText(text []byte) error { return clocks.Unmarshal(c, "clock", text) }

// String returns the setting's name in a schema file.
func (m DecimalMark) String() string { return decimalMarks.String(m) }

// MarshalText implements [encoding.TextMarshaler].
func (m DecimalMark) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (m *DecimalMark) UnmarshalText(text []byte) error {
	return decimalMarks.Unmarshal(m, "decimal mark", text)
}
