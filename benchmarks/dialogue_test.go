package benchmarks

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/eval"
	"github.com/dstgen/dstgen/internal/dataset/learn"
	"github.com/dstgen/dstgen/internal/schema/load"
	"github.com/dstgen/dstgen/nlu/lexical"
)

// longDialogues are the ways in which one dialogue can be long. Each returns a
// file whose size is in proportion to n.
var longDialogues = []struct {
	name string
	file func(n int) string
}{
	{"turns", func(n int) string {
		return sgdFile(series(n, func(i int) string { return userTurn(namingFrame(i)) }))
	}},
	{"bookings", func(n int) string {
		success := systemTurn(`{"act":"NOTIFY_SUCCESS"}`)
		return sgdFile(series(n/2, func(i int) string {
			return userTurn(namingFrame(i)) + "," + success + "," + userTurn(taxiFrame)
		}))
	}},
	{"frames", func(n int) string {
		return sgdFile(userTurn(namingFrame(0)), userTurn(series(n, namingFrame)))
	}},
	{"acts", func(n int) string {
		return sgdFile(userTurn(hotelFrame(series(n, func(i int) string { return naming("INFORM", i) }), `"Inn 0"`)))
	}},
	{"offers", func(n int) string {
		offers := systemTurn(series(n, func(i int) string { return naming("OFFER", i) }))
		return sgdFile(offers, series(n, func(int) string { return userTurn(hotelFrame(`{"act":"SELECT"}`, `"Inn 0"`)) }))
	}},
	{"spellings", func(n int) string {
		label := series(n, func(i int) string { return fmt.Sprintf(`"Lodge %d"`, i) })
		return sgdFile(userTurn(hotelFrame(naming("INFORM", 0), label)), series(n, func(int) string { return userTurn(taxiFrame) }))
	}},
	{"multiwoz", func(n int) string {
		const exchange = `{"text":"The Old Bell","dialog_act":{"Hotel-Inform":[["Name","Inn %d"]]}},` +
			`{"text":"","metadata":{"hotel":{"semi":{"name":"Inn %[1]d"}}}}`
		return `{"long":{"log":[` + series(n, func(i int) string { return fmt.Sprintf(exchange, i) }) + `]}}`
	}},
}

// BenchmarkLongDialogue evaluates and learns from one dialogue at two sizes.
// The work is linear if the larger takes four times the time and the memory.
func BenchmarkLongDialogue(b *testing.B) {
	source, err := load.FS(os.DirFS("../schemas/travel"), []string{"travel.yaml"}, nil)
	require.NoError(b, err)
	schema, err := source.Runtime()
	require.NoError(b, err)
	frontEnd, err := lexical.New(schema, lexical.Options{})
	require.NoError(b, err)

	evaluate := func(b *testing.B, files []string, options eval.Options) {
		options.Predictions = io.Discard
		report, err := eval.Run(b.Context(), schema, files, options)
		require.NoError(b, err)
		require.NoError(b, report.WriteHTML(io.Discard))
	}
	jobs := []struct {
		name string
		run  func(b *testing.B, files []string)
	}{
		{"acts", func(b *testing.B, files []string) { evaluate(b, files, eval.Options{}) }},
		{"text", func(b *testing.B, files []string) { evaluate(b, files, eval.Options{FrontEnd: frontEnd}) }},
		{"learn", func(b *testing.B, files []string) {
			_, err := learn.Learn(b.Context(), source, files, func(int, int) {})
			require.NoError(b, err)
		}},
	}
	for _, dialogue := range longDialogues {
		for _, job := range jobs {
			for _, size := range []int{4_000, 16_000} {
				b.Run(fmt.Sprintf("%s/%s/%d", dialogue.name, job.name, size), func(b *testing.B) {
					path := filepath.Join(b.TempDir(), "long.json")
					require.NoError(b, os.WriteFile(path, []byte(dialogue.file(size)), 0o666))
					b.ReportAllocs()
					for b.Loop() {
						job.run(b, []string{path})
					}
				})
			}
		}
	}
}

// series returns n items with commas between them.
func series(n int, item func(i int) string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = item(i)
	}
	return strings.Join(items, ",")
}

func sgdFile(turns ...string) string { return `[{"turns":[` + strings.Join(turns, ",") + `]}]` }

func userTurn(frames string) string {
	return `{"speaker":"USER","utterance":"Book the Old Bell","frames":[` + frames + `]}`
}

func systemTurn(acts string) string {
	return `{"speaker":"SYSTEM","frames":[{"service":"hotel","actions":[` + acts + `]}]}`
}

const taxiFrame = `{"service":"taxi","actions":[{"act":"INFORM_INTENT","values":["BookTaxi"]}],"state":{}}`

func hotelFrame(acts, label string) string {
	return `{"service":"hotel","actions":[` + acts + `],"state":{"slot_values":{"name":[` + label + `]}}}`
}

// namingFrame books a hotel whose name differs for each i.
func namingFrame(i int) string {
	return hotelFrame(`{"act":"INFORM_INTENT","values":["BookRoom"]},`+naming("INFORM", i), fmt.Sprintf(`"Inn %d"`, i))
}

func naming(act string, i int) string {
	return fmt.Sprintf(`{"act":%q,"slot":"name","values":["Old Bell"],"canonical_values":["Inn %d"]}`, act, i)
}
