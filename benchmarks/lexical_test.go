package benchmarks

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/dataset/corpus"
	"github.com/dstgen/dstgen/internal/testutil/sgdtest"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/lexical"
	"github.com/dstgen/dstgen/runtime"
)

// BenchmarkLexical reads the held-out utterances of SGD dev in turn, each
// against the state that its dialogue had.
func BenchmarkLexical(b *testing.B) {
	split := sgdtest.NewSplit(b)
	schema := sgdtest.Runtime(b, split.Load(b))
	frontEnd, err := lexical.New(schema, lexical.Options{})
	require.NoError(b, err)
	var inputs []nlu.Input
	require.NoError(b, corpus.Each(b.Context(), schema, []string{split.HeldOut},
		func(d *corpus.Dialogue) (more []nlu.Input, err error) {
			view := corpus.NewView(runtime.NewState(schema))
			for i := range d.Turns {
				turn := &d.Turns[i]
				if err := view.PlaySystem(turn); err != nil {
					return nil, err
				}
				more = append(more, nlu.Input{
					Text:     turn.Text,
					State:    view.Clone(),
					Services: d.Services,
					Options:  d.Format.Options(),
				})
				if err := view.PlayUser(turn); err != nil {
					return nil, err
				}
			}
			return more, nil
		},
		func(more []nlu.Input, _ int) error {
			inputs = append(inputs, more...)
			return nil
		}))
	for _, name := range []string{"services given", "all 17 services"} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				in := inputs[i%len(inputs)]
				if name != "services given" {
					in.Services = nil
				}
				if _, err := frontEnd.Understand(b.Context(), in); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
