package proptest

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/dstgen/dstgen/internal/text/jsonl"
	"github.com/dstgen/dstgen/internal/text/textfile"
	"github.com/dstgen/dstgen/internal/wire/turnjson"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/runtime"
)

var update = flag.Bool("dstgen.update", false, "rewrite the expected states of recorded conversations")

// Replay plays the recorded conversations in a folder from start, and reports
// the first state of each that differs from the expected one.
//
// Each .jsonl file has lines of dst track, with the state that each must give
// under the key "want". A line with a value such as "tomorrow" has its time
// under "now". One with a state's JSON under "resume_from" is played from that.
// The test flag -dstgen.update writes the expected states.
//
// A bot's Conversation.Export writes such a file.
func Replay[S any, P State[S]](tb testing.TB, start S, dir string) {
	tb.Helper()
	replayFolder(tb, P(&start).Dynamic(), nil, dir)
}

// ReplayText is like [Replay], but has a front end read each line that has "text", in place of
// its recorded acts. Confidences aren't compared, since they change with a front end's weights.
func ReplayText[S any, P State[S]](tb testing.TB, start S, frontEnd nlu.FrontEnd, dir string) {
	tb.Helper()
	replayFolder(tb, P(&start).Dynamic(), frontEnd, dir)
}

func replayFolder(tb testing.TB, start runtime.State, frontEnd nlu.FrontEnd, dir string) {
	tb.Helper()
	entries, err := os.ReadDir(dir)
	entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool { return !isRecording(e) })
	if err != nil || len(entries) == 0 {
		tb.Errorf("no recorded conversations: %v", cmp.Or(err, errors.New(dir+" has no .jsonl files")))
	}
	for _, entry := range entries {
		r := recording{
			path:     filepath.Join(dir, entry.Name()),
			start:    start,
			frontEnd: frontEnd,
			states:   map[jsonl.Scalar]runtime.State{},
			differed: map[jsonl.Scalar]bool{},
			applied:  map[message]bool{},
		}
		if err := r.replay(); err != nil {
			tb.Error(err)
		}
	}
}

func isRecording(e os.DirEntry) bool {
	isHidden := strings.HasPrefix(e.Name(), ".") // Editors and macOS leave hidden files with the same extension.
	return !e.IsDir() && !isHidden && textfile.Ext(e.Name()) == ".jsonl"
}

// A recording is one file of conversations, while it is replayed.
type recording struct {
	path     string
	start    runtime.State
	frontEnd nlu.FrontEnd // It is nil if the recorded acts are played.
	states   map[jsonl.Scalar]runtime.State
	differed map[jsonl.Scalar]bool
	applied  map[message]bool

	updated     bytes.Buffer
	differences []error
}

type message struct{ conversation, id jsonl.Scalar }

func (r *recording) replay() error {
	file, err := textfile.Open(r.path)
	if err != nil {
		return err
	}
	for line, err := range jsonl.Lines(file) {
		if err == nil {
			err = r.play(line)
		}
		if err != nil {
			return errors.Join(fmt.Errorf("%s:%d: %w", r.path, line.Number, err), file.Close())
		}
	}
	if err := file.Close(); err != nil {
		return err
	}
	switch {
	case len(r.states) == 0:
		return fmt.Errorf("%s has no turns", r.path)
	case len(r.differences) == 0:
		return nil
	case !*update:
		//nolint:revive,staticcheck // This is a sentence of its own, on the last line of the report.
		advice := errors.New("If the new states are right, run this package's tests with -dstgen.update.")
		return errors.Join(append(r.differences, advice)...)
	}
	return textfile.Write(r.path, func(w io.Writer) error {
		_, err := r.updated.WriteTo(w)
		return err
	})
}

type recordedLine struct {
	turnjson.Line
	turnjson.Circumstances
	Text       json.RawMessage `json:"text"` // Without a front end it is a note, and may be anything.
	ResumeFrom json.RawMessage `json:"resume_from"`
	Want       *turnjson.State `json:"want"`
}

func (r *recording) play(l jsonl.Line) (err error) {
	var line recordedLine
	if err := l.Decode(&line); err != nil {
		return err
	}
	if _, ok := r.states[line.ID]; !ok {
		r.states[line.ID] = r.start.Clone()
	}
	state, m := r.states[line.ID], message{conversation: line.ID, id: line.MessageID}
	if isRepeat := m.id != "" && r.applied[m]; isRepeat {
		state = state.Clone() // The line is checked, and leaves the conversation as it is.
	}
	r.applied[m] = true
	played, err := r.apply(line, state)
	if err != nil {
		return err
	}
	got := turnjson.Describe(r.states[line.ID])
	if diff := r.difference(line.Want, &got); diff != "" && !r.differed[line.ID] {
		r.differed[line.ID] = true
		report := fmt.Errorf("%s:%d: the state differs after\n%s\n%s", r.path, l.Number, played, diff)
		r.differences = append(r.differences, report)
	}
	return r.rewrite(l, got)
}

func (r *recording) apply(line recordedLine, state runtime.State) (played Turn, err error) {
	in := nlu.Input{State: state}
	if err := line.ApplyTo(&in.Options); err != nil {
		return played, err
	}
	if line.ResumeFrom != nil {
		if err := state.UnmarshalJSON(line.ResumeFrom); err != nil {
			return played, fmt.Errorf(`"resume_from": %w`, err)
		}
	}
	readsText := r.frontEnd != nil && line.Text != nil
	if readsText {
		line.User = []turnjson.Act{}
	}
	turn, err := line.Read(state.Schema(), in.Options)
	if err != nil {
		return played, err
	}
	if !readsText {
		_, err = turn.Apply(state)
		return Turn{System: turn.System, User: turn.User}, err
	}
	if json.Unmarshal(line.Text, &in.Text) != nil {
		return played, errors.New(`"text" must be a string, with what the user said`)
	}
	if err := state.Say(turn.SystemIn(state)...); err != nil {
		return played, err
	}
	heard, err := nlu.Update(context.Background(), r.frontEnd, in)
	return Turn{System: turn.System, User: heard.Hypotheses}, err
}

// rewrite adds a line to the updated file, with got as its expected state and its other keys as they are.
func (r *recording) rewrite(l jsonl.Line, got turnjson.State) error {
	var keys map[string]json.RawMessage
	var want bytes.Buffer
	if err := cmp.Or(l.Decode(&keys), jsonl.NewEncoder(&want).Encode(got)); err != nil {
		return err
	}
	maps.DeleteFunc(keys, func(key string, _ json.RawMessage) bool { return strings.EqualFold(key, "want") })
	keys["want"] = want.Bytes()
	return jsonl.NewEncoder(&r.updated).Encode(keys)
}
