package proptest

import (
	"bytes"
	"cmp"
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
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

var update = flag.Bool("dstgen.update", false, "rewrite the expected states of recorded conversations")

// Replay plays the recorded conversations in a folder from start, and reports
// the first state of each that differs from the expected one.
//
// Each .jsonl file has lines of dst track, with the state that each must give
// under the key "want". A line with a value such as "tomorrow" has its time
// under "now". The test flag -dstgen.update writes the expected states.
func Replay[S any, P State[S]](tb testing.TB, start S, dir string) {
	tb.Helper()
	entries, err := os.ReadDir(dir)
	entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool { return !isRecording(e) })
	if err != nil || len(entries) == 0 {
		tb.Errorf("no recorded conversations: %v", cmp.Or(err, errors.New(dir+" has no .jsonl files")))
	}
	for _, entry := range entries {
		r := recording{
			path:     filepath.Join(dir, entry.Name()),
			start:    P(&start).Dynamic(),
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

func (r *recording) play(l jsonl.Line) (err error) {
	var line struct {
		turnjson.Line
		Now  string          `json:"now"`
		Want *turnjson.State `json:"want"`
	}
	if err := l.Decode(&line); err != nil {
		return err
	}
	var options normalizers.Options
	if line.Now != "" {
		options.Now, err = turnjson.ParseMoment(line.Now)
		if err != nil {
			return err
		}
	}
	turn, err := line.Read(r.start.Schema(), options)
	if err != nil {
		return err
	}
	if _, ok := r.states[line.ID]; !ok {
		r.states[line.ID] = r.start.Clone()
	}
	m := message{conversation: line.ID, id: line.MessageID}
	isRepeat := m.id != "" && r.applied[m]
	if !isRepeat {
		r.applied[m] = true
		if _, err := turn.Apply(r.states[line.ID]); err != nil {
			return err
		}
	}
	got := turnjson.Describe(r.states[line.ID])
	if diff := difference(line.Want, &got); diff != "" && !r.differed[line.ID] {
		r.differed[line.ID] = true
		played := Turn{System: turn.System, User: turn.User}
		report := fmt.Errorf("%s:%d: the state differs after\n%s\n%s", r.path, l.Number, played, diff)
		r.differences = append(r.differences, report)
	}
	return r.rewrite(l, got)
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

// difference has a line for each fact that only one of two states has.
func difference(want, got *turnjson.State) string {
	if want == nil {
		return `  The line has no "want".`
	}
	wanted, found := facts(want), facts(got)
	all := maps.Clone(wanted)
	maps.Copy(all, found)
	var lines []string
	for _, name := range slices.Sorted(maps.Keys(all)) {
		if wanted[name] != found[name] {
			lines = append(lines,
				fmt.Sprintf("  - %s: %s", name, cmp.Or(wanted[name], "none")),
				fmt.Sprintf("  + %s: %s", name, cmp.Or(found[name], "none")))
		}
	}
	return strings.Join(lines, "\n")
}

// facts describes each part of a state, under the name that a report gives it.
func facts(s *turnjson.State) map[string]string {
	all := map[string]string{
		"turn":          fmt.Sprint(s.Turn),
		"requested":     strings.Join(s.Requested, ", "),
		"needs_confirm": strings.Join(s.NeedsConfirm, ", "),
		"contested":     strings.Join(s.Contested, ", "),
	}
	for key, slot := range s.Slots {
		value := slot.Status.String()
		if slot.Value != nil {
			value = fmt.Sprintf("%q", *slot.Value)
		}
		if len(slot.Values)+len(slot.Excluded) > 0 {
			value = describeItems(slot.Values, slot.Excluded)
		}
		all[key] = fmt.Sprintf("%s (%v) from turn %d", value, slot.Conf, slot.Turn)
	}
	for key, count := range s.Records {
		all["records of "+key] = fmt.Sprint(count)
	}
	for service, intent := range s.Intents {
		all["intent of "+service] = intent
	}
	if s.Next != nil {
		all["next"] = strings.Join(strings.Fields(s.Next.Step+" "+s.Next.Slot+" "+s.Next.Intent), " ")
		for key, value := range s.Next.Arguments {
			all["argument "+key] = fmt.Sprintf("%q", value)
		}
		for key, items := range s.Next.Lists {
			all["items of argument "+key] = describeItems(items.Values, items.Excluded)
		}
	}
	return all
}

func describeItems(values, excluded []string) string {
	return fmt.Sprintf("%q without %q", values, excluded)
}
