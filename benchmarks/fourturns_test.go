package benchmarks

import (
	"math"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/generated/travel/hotel"
	"github.com/dstgen/dstgen/internal/testutil/shareddata"
	"github.com/dstgen/dstgen/runtime"
)

// Like the Rust peer, each tracker gets its hypotheses ready made, and starts
// each dialogue from a fresh state.
var fourTurns = [][]travel.Hypothesis{
	{hotel.Day.Inform(hotel.DayThursday, 0.8)},
	{hotel.Day.Deny(hotel.DayThursday, 0.9), hotel.Day.Inform(hotel.DayFriday, 0.9)},
	{hotel.Price.DontCare(0.9), hotel.Phone.Request()},
	{hotel.Area.Inform(hotel.AreaSouth, 0.4)},
}

const afterFourTurns = "turn 4, hotel-area=south (0.4), hotel-price=<dontcare> (0.9), hotel-day=friday (0.9)"

// perTurn reports ns/turn as the Rust peer does: the best of five equal runs.
// The mean of all five is in ns/op, which counts whole dialogues.
func perTurn(b *testing.B, turns int, play func(dialogues int)) {
	const runs = 5
	b.ReportAllocs()
	b.ResetTimer()
	dialogues, best := (b.N+runs-1)/runs, time.Duration(math.MaxInt64)
	for range runs {
		start := time.Now()
		play(dialogues)
		best = min(best, time.Since(start))
	}
	b.StopTimer()
	b.ReportMetric(float64(best.Nanoseconds())/float64(dialogues*turns), "ns/turn")
}

func BenchmarkFourTurns(b *testing.B) {
	b.Run("typed", func(b *testing.B) {
		var s travel.State
		perTurn(b, len(fourTurns), func(dialogues int) {
			for range dialogues {
				s = travel.State{}
				for _, turn := range fourTurns {
					if err := s.Update(turn...); err != nil {
						b.Fatal(err)
					}
				}
			}
		})
		require.Equal(b, afterFourTurns, s.String())
	})
	b.Run("dynamic", func(b *testing.B) {
		turns := make([][]runtime.Hypothesis, len(fourTurns))
		for i, turn := range fourTurns {
			for _, h := range turn {
				turns[i] = append(turns[i], h.Dynamic())
			}
		}
		s := runtime.NewState(travel.Schema())
		perTurn(b, len(fourTurns), func(dialogues int) {
			for range dialogues {
				s.Reset()
				for _, turn := range turns {
					if err := s.Update(turn...); err != nil {
						b.Fatal(err)
					}
				}
			}
		})
		require.Equal(b, afterFourTurns, s.String())
	})
	b.Run("map", benchmarkMap)
	b.Run("handwritten", benchmarkHandwritten)
	b.Run("rust", benchmarkRust)
}

// BenchmarkMakeAndUpdate adds the cost of making the hypotheses, which includes
// checking their values.
func BenchmarkMakeAndUpdate(b *testing.B) {
	var s travel.State
	perTurn(b, len(fourTurns), func(dialogues int) {
		for range dialogues {
			s = travel.State{}
			_ = s.Update(hotel.Day.Inform(hotel.DayThursday, 0.8))
			_ = s.Update(hotel.Day.Deny(hotel.DayThursday, 0.9), hotel.Day.Inform(hotel.DayFriday, 0.9))
			_ = s.Update(hotel.Price.DontCare(0.9), hotel.Phone.Request())
			_ = s.Update(hotel.Area.Inform(hotel.AreaSouth, 0.4))
		}
	})
	require.Equal(b, afterFourTurns, s.String())
}

// benchmarkRust reports the peer's own figure, which is its best of five runs.
func benchmarkRust(b *testing.B) {
	source := shareddata.Path(b, "peers/frame_tracker.rs")
	if _, err := exec.LookPath("rustc"); err != nil {
		b.Skip("the Rust peer needs rustc")
	}
	peer := filepath.Join(b.TempDir(), "peer")
	out, err := exec.CommandContext(b.Context(), "rustc", "-O", "-o", peer, source).CombinedOutput()
	require.NoError(b, err, "%s", out)
	for b.Loop() {
		out, err = exec.CommandContext(b.Context(), peer, "bench").Output()
		require.NoError(b, err)
	}
	ns, err := strconv.ParseFloat(strings.Fields(string(out))[0], 64)
	require.NoError(b, err)
	b.ReportMetric(ns, "ns/turn")
	b.ReportMetric(0, "ns/op")
}
