package main

import (
	"errors"
	"flag"
	"fmt"
	"strings"
	"time"

	"github.com/dstgen/dstgen/internal/cli"
	"github.com/dstgen/dstgen/internal/text/jsonl"
	"github.com/dstgen/dstgen/internal/wire/turnjson"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

var normalizeCommand = cli.Command{
	Name:      "normalize",
	Summary:   "Read spoken values, one JSON object a line, and answer each in canonical text",
	Arguments: "[FILE...]",
	Example:   `echo '{"type":"time","text":"quarter to 8 in the evening"}' | dst normalize`,
	Flags: func(flags *flag.FlagSet) cli.Action {
		now := nowFlag(flags, `the `+"`TIME`"+` of speaking for lines without "ref", in RFC 3339`)
		return func(streams cli.Streams, files []string) error {
			return answerLines(streams, files, func(l jsonl.Line) normalized { return normalize(l, now()) })
		}
	},
}

// A spokenValue is a line of input. Its keys after ref are those of a slot in a schema.
type spokenValue struct {
	Type *runtime.Type `json:"type"`
	Text *string       `json:"text"`
	Ref  string        `json:"ref"`

	Values      []*string               `json:"possible_values"`
	Range       bool                    `json:"range"`
	Min         jsonl.Scalar            `json:"min"`
	Max         jsonl.Scalar            `json:"max"`
	Currency    string                  `json:"currency"`
	DateOrder   normalizers.DateOrder   `json:"date_order"`
	NextWeekday normalizers.NextWeekday `json:"next_weekday"`
	Prefer      normalizers.Direction   `json:"prefer"`
	Clock       jsonl.Scalar            `json:"clock"`
	DecimalMark normalizers.DecimalMark `json:"decimal_mark"`
	Unit        string                  `json:"unit"`
}

type normalized struct {
	Value     *string  `json:"value,omitempty"`
	Currency  string   `json:"currency,omitempty"`
	Guess     bool     `json:"guess,omitempty"`
	Ambiguous []string `json:"ambiguous,omitempty"`
	Error     string   `json:"error,omitempty"`
}

func normalize(l jsonl.Line, now time.Time) normalized {
	var in spokenValue
	slot, err := in.read(l, now)
	if err != nil {
		return normalized{Error: fmt.Sprintf("line %d: %v", l.Number, err)}
	}
	read := readValue
	if in.Range {
		read = readRange
	}
	r := read(slot, *in.Text)
	if ambiguous, ok := errors.AsType[*normalizers.AmbiguousError](r.Err); ok {
		return normalized{Ambiguous: ambiguous.Candidates}
	}
	if r.Err != nil {
		return normalized{Error: r.Err.Error()}
	}
	answer := normalized{Value: &r.Value, Guess: r.Guess}
	if slot.Type == runtime.TypeMoney {
		r.Value, answer.Currency = cutCurrency(r.Value)
	}
	return answer
}

// read fills in the value from a line, and returns a slot with its settings.
func (in *spokenValue) read(l jsonl.Line, now time.Time) (*runtime.Slot, error) {
	if err := l.Decode(in); err != nil {
		return nil, err
	}
	if in.Type == nil || in.Text == nil {
		return nil, errors.New(`give both "type" and "text"`)
	}
	options, err := in.options(now)
	if err != nil {
		return nil, err
	}
	slot := &runtime.Slot{
		Name:     "value",
		Type:     *in.Type,
		Min:      string(in.Min),
		Max:      string(in.Max),
		Currency: strings.ToUpper(in.Currency),
		Options:  options,
	}
	for _, name := range in.Values {
		if name == nil {
			return nil, errors.New(`an entry of "possible_values" is null: remove it, or write "null" in quotes`)
		}
		slot.Values = append(slot.Values, normalizers.Term{Name: *name})
	}
	if _, err := runtime.NewSchema(&runtime.Service{Slots: []*runtime.Slot{slot}}); err != nil {
		return nil, errors.Unwrap(errors.Unwrap(err)) // This drops the made-up names of the service and slot.
	}
	return slot, nil
}

func (in *spokenValue) options(now time.Time) (o normalizers.Options, err error) {
	o = normalizers.Options{
		Now:         now,
		DateOrder:   in.DateOrder,
		NextWeekday: in.NextWeekday,
		Prefer:      in.Prefer,
		DecimalMark: in.DecimalMark,
	}
	if in.Ref != "" {
		o.Now, err = turnjson.ParseMoment(in.Ref)
		if err != nil {
			return o, err
		}
	}
	if in.Unit != "" {
		o.Unit, err = normalizers.Durations.Parse("1 "+in.Unit, o)
		if err != nil {
			return o, errors.New(`make "unit" seconds, minutes, hours, days or weeks`)
		}
	}
	err = o.Clock.UnmarshalText([]byte(in.Clock))
	return o, err
}
