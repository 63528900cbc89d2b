package bot

import (
	"encoding/json"
	"fmt"
	"io"
	"reflect"
	"slices"
	"time"

	"github.com/dstgen/dstgen/bot/internal/journal"
	"github.com/dstgen/dstgen/internal/schema/slottype"
	"github.com/dstgen/dstgen/internal/text/jsonl"
	"github.com/dstgen/dstgen/internal/wire/turnjson"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// Export writes the history as a recorded conversation, for proptest.Replay. Each line expects the state that its
// turn gave, so correct the one that went wrong. A sensitive value is replaced by a made-up one, and the ids are left out.
func (c *Conversation[S]) Export(w io.Writer) error {
	e := exporter{played: c.Dynamic().Clone()}
	e.played.Reset()
	out := jsonl.NewEncoder(w)
	for i, entry := range c.journal.Stored() {
		line, err := e.lineOf(entry)
		if err != nil {
			return about(c.ID, fmt.Errorf("turn %d of its history: %w", i+1, err))
		}
		if err := out.Encode(line); err != nil {
			return err
		}
	}
	return nil
}

type exportedLine struct {
	Text string `json:"text,omitempty"`
	turnjson.Line
	turnjson.Circumstances
	Replies    []string        `json:"replies,omitempty"`
	ResumeFrom json.RawMessage `json:"resume_from,omitempty"`
	Want       turnjson.State  `json:"want"`
}

// An exporter plays the lines as it writes them, as their test will.
type exporter struct {
	played runtime.State
	said   []turnjson.Act // The bot said these after the last line.
}

func (e *exporter) lineOf(entry journal.Entry) (line exportedLine, err error) {
	record, err := entry.Turn()
	if err != nil {
		return line, err
	}
	start, err := e.startOf(entry)
	if err != nil {
		return line, err
	}
	line = exportedLine{Text: record.Text, Replies: record.All()}
	line.Now, line.Language = record.Time.Format(time.RFC3339), record.Language
	line.Line = turnjson.Line{ID: "recorded", User: e.withStandIns(record.User)}
	recorded := start.Clone()
	if err := play(recorded, line.Line, record.Time); err != nil {
		return line, err
	}
	line.Want = turnjson.Describe(recorded)

	// The acts alone don't lead to the state if older turns have been dropped, or the user went back.
	line.System = e.withStandIns(slices.Concat(e.said, record.System))
	e.said = record.Said
	if play(e.played, line.Line, record.Time) == nil && reflect.DeepEqual(turnjson.Describe(e.played), line.Want) {
		return line, nil
	}
	e.played, line.System = recorded, nil
	line.ResumeFrom, err = start.MarshalJSON()
	return line, err
}

func (e *exporter) startOf(entry journal.Entry) (runtime.State, error) {
	start := e.played.Clone()
	snapshot, err := journal.WithStandIns(start.Schema(), entry.Before)
	if err != nil {
		return start, err
	}
	_, err = start.Restore(snapshot)
	return start, err
}

func (e *exporter) withStandIns(acts []turnjson.Act) []turnjson.Act {
	replaced := []turnjson.Act{}
	for _, act := range acts {
		slot, err := e.played.Schema().Slot(act.Slot)
		switch {
		case err != nil || !slot.Sensitive || act.Value == nil:
		case act.Act == runtime.UserAdjust.String():
			act.Value = new(jsonl.Scalar("0"))
		default:
			act.Value = new(jsonl.Scalar(slottype.StandIn(slot)))
		}
		replaced = append(replaced, act)
	}
	return replaced
}

func play(state runtime.State, line turnjson.Line, now time.Time) error {
	turn, err := line.Read(state.Schema(), normalizers.Options{Now: now})
	if err != nil {
		return err
	}
	_, err = turn.Apply(state)
	return err
}
