package main

import (
	"errors"
	"flag"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/text/language"

	"github.com/dstgen/dstgen/internal/cli"
	"github.com/dstgen/dstgen/internal/text/jsonl"
	"github.com/dstgen/dstgen/internal/wire/turnjson"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/runtime"
	"github.com/dstgen/dstgen/runtime/store"
)

var trackCommand = cli.Command{
	Name:      "track",
	Summary:   "Read turns, one JSON object a line, and answer each with its conversation's state",
	Arguments: "[FILE...]",
	Example: `echo '{"id":"c1","user":[{"act":"inform","slot":"hotel-day","value":"fri"}]}' | ` +
		"dst track --schema travel.yaml",
	Flags: func(flags *flag.FlagSet) cli.Action {
		files := cli.NewSchemaFlags(flags)
		t := &tracker{now: nowFlag(flags, "the `TIME` of speaking, in RFC 3339, for values such as \"tomorrow\"")}
		t.reading.declare(flags)
		declareLanguage(flags, &t.language)
		stores := newStoreFlags(flags)
		flags.BoolVar(&t.explain, "changes", false, "add what each turn changed, and why")
		flags.Func("noise-floor", "leave a slot unset while its value is below this `CONFIDENCE`, unless it has a floor of its own",
			t.setNoiseFloor)
		return func(streams cli.Streams, args []string) (err error) {
			t.schema, err = files.Runtime()
			if err != nil {
				return err
			}
			if err := t.prepareFrontEnd(); err != nil {
				return err
			}
			if stores.expiry > 0 {
				// A conversation may have had an earlier life under the same id.
				t.settings = append(t.settings, runtime.RandomCallKeys())
			}
			backend, err := stores.open()
			if err != nil {
				return err
			}
			defer backend.Close()
			t.conversations = stores.store(t.schema, backend, streams.Err)
			if err := answerLines(streams, args, t.answer); err != nil {
				return err
			}
			return t.failures()
		}
	},
}

type tracker struct {
	schema        *runtime.Schema
	now           func() time.Time
	reading       frontEndFlags
	frontEnd      func() (nlu.FrontEnd, error) // It is made only if a line has text.
	language      language.Tag
	explain       bool
	settings      []runtime.Setting
	conversations *store.Store[runtime.State]
	badLines      int
	unstoredLines int
	unreadLines   int
}

// prepareFrontEnd opens it at once if it has flags, so that a wrong one is reported before any line.
func (t *tracker) prepareFrontEnd() (err error) {
	t.frontEnd = sync.OnceValues(func() (nlu.FrontEnd, error) { return t.reading.open(t.schema) })
	if t.reading.model.isUsed() || t.reading.calibration != "" {
		_, err = t.frontEnd()
		return err
	}
	return t.reading.model.check()
}

func (t *tracker) setNoiseFloor(text string) error {
	floor, err := strconv.ParseFloat(text, 32)
	isShare := floor >= 0 && floor <= 1 // NaN is neither.
	if err != nil || !isShare {
		return errors.New("give a number from 0 to 1, such as 0.2")
	}
	t.settings = append(t.settings, runtime.NoiseFloor(float32(floor)))
	return nil
}

// A storeError is the failure of a line that has no fault of its own.
type storeError struct{ error }

// A readingError is the failure of a line whose model couldn't be reached.
type readingError struct{ error }

// A lineError is a fault of a line that shows only in its conversation.
type lineError struct{ error }

func (t *tracker) failures() error {
	var counts []string
	if t.badLines > 0 {
		counts = append(counts, fmt.Sprintf("bad lines: %d", t.badLines))
	}
	if t.unstoredLines > 0 {
		counts = append(counts, fmt.Sprintf("lines that the store failed on: %d", t.unstoredLines))
	}
	if t.unreadLines > 0 {
		counts = append(counts, fmt.Sprintf("lines that the model failed on: %d", t.unreadLines))
	}
	if counts == nil {
		return nil
	}
	return fmt.Errorf("%s; their answers say why", strings.Join(counts, "; "))
}

func (t *tracker) answer(l jsonl.Line) turnjson.Answer {
	answer, err := t.track(l)
	if err != nil {
		switch {
		case errors.As(err, new(readingError)):
			t.unreadLines++
		case errors.As(err, new(storeError)):
			t.unstoredLines++
		default:
			t.badLines++
		}
		answer = turnjson.Answer{Error: fmt.Sprintf("line %d: %v", l.Number, err)}
	}
	answer.ID = l.Peek("id") // A line with other faults is still answered under its id.
	return answer
}
