package peers

import (
	"encoding/json"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tj/go-naturaldate"

	"github.com/dstgen/dstgen/internal/testutil/shareddata"
	"github.com/dstgen/dstgen/normalizers"
)

// spokenInSGD returns the texts of one type.
func spokenInSGD(b *testing.B, typ string) (texts []string) {
	data, err := os.ReadFile(shareddata.Path(b, "data/values/sgd.jsonl"))
	require.NoError(b, err)
	for line := range strings.Lines(string(data)) {
		var value struct{ Type, Text string }
		require.NoError(b, json.Unmarshal([]byte(line), &value))
		if value.Type == typ {
			texts = append(texts, value.Text)
		}
	}
	return texts
}

func compare[T comparable](b *testing.B, typ string, parser normalizers.Parser[T]) {
	texts, now := spokenInSGD(b, typ), time.Date(2019, time.March, 1, 0, 0, 0, 0, time.UTC)
	b.Run("dstgen", func(b *testing.B) {
		b.ReportAllocs()
		for i := 0; b.Loop(); i++ {
			if _, err := parser.Parse(texts[i%len(texts)], normalizers.Options{Now: now}); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("go-naturaldate", func(b *testing.B) {
		b.ReportAllocs()
		for i := 0; b.Loop(); i++ {
			_, _ = naturaldate.Parse(texts[i%len(texts)], now, naturaldate.WithDirection(naturaldate.Future))
		}
	})
}

func BenchmarkDates(b *testing.B) { compare(b, "date", normalizers.Dates) }
func BenchmarkTimes(b *testing.B) { compare(b, "time", normalizers.Times) }
