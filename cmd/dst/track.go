package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"time"

	"github.com/dstgen/dstgen/internal/cli"
	"github.com/dstgen/dstgen/internal/jsonl"
	"github.com/dstgen/dstgen/internal/turns"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
	"github.com/dstgen/dstgen/runtime/store"
)

var trackCommand = cli.Command{
	Name:      "track",
	Summary:   "Read turns, one JSON object a line, and answer each with its conversation's state",
	Arguments: "[FILE...]",
	Example:   `echo '{"id":"c1","user":[{"act":"inform","slot":"hotel-day","value":"fri"}]}' | dst track --schema travel.yaml`,
	Flags: func(flags *flag.FlagSet) cli.Action {
		files := cli.NewSchemaFlags(flags)
		t := &tracker{now: nowFlag(flags, "the `TIME` of speaking, in RFC 3339, for values such as \"tomorrow\"")}
		stores := newStoreFlags(flags)
		flags.BoolVar(&t.explain, "changes", false, "add what each turn changed, and why")
		return func(streams cli.Streams, args []string) (err error) {
			if t.schema, err = files.Runtime(); err != nil {
				return err
			}
			backend, err := stores.open()
			if err != nil {
				return err
			}
			defer backend.Close()
			t.conversations = stores.store(t.schema, backend, streams.Err)
			if err := answerLines(streams, args, t.answer); err != nil || t.bad == 0 {
				return err
			}
			return fmt.Errorf("bad lines: %d; their answers say why", t.bad)
		}
	},
}

type tracker struct {
	schema        *runtime.Schema
	now           func() time.Time
	explain       bool
	conversations *store.Store[runtime.State]
	bad           int
}

type tracked struct {
	ID json.RawMessage `json:"id"`
	*turns.State
	Repeated  bool                `json:"repeated,omitempty"`
	Ambiguous map[string][]string `json:"ambiguous,omitempty"`
	Changes   []string            `json:"changes,omitempty"`
	Error     string              `json:"error,omitempty"`
}

func (t *tracker) answer(l jsonl.Line) tracked {
	var answer tracked
	if err := t.track(l, &answer); err != nil {
		t.bad++
		answer = tracked{Error: fmt.Sprintf("line %d: %v", l.Number, err)}
	}
	answer.ID = l.Peek("id") // so that a line with other faults is still answered under it
	return answer
}

func (t *tracker) track(l jsonl.Line, answer *tracked) error {
	var line turns.Line
	if err := l.Decode(&line); err != nil {
		return err
	}
	if json.Unmarshal(l.Peek("id"), &line.ID) != nil || line.ID == "" { // the id that the answer has
		return errors.New(`the line has no "id": name its conversation`)
	}
	turn, err := line.Read(t.schema, normalizers.Options{Now: t.now()})
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), storeTimeout)
	defer cancel()
	var changes runtime.Changes
	state, repeated, err := t.conversations.Update(ctx, string(line.ID), string(line.MessageID), func(state *runtime.State) (err error) {
		changes, err = turn.Apply(*state)
		return err
	})
	if err != nil {
		return err
	}
	if answer.State, answer.Repeated = new(turns.Describe(*state)), repeated; repeated {
		return nil
	}
	answer.Ambiguous = turn.Ambiguous
	for _, change := range changes {
		if t.explain {
			answer.Changes = append(answer.Changes, change.String())
		}
	}
	return nil
}
