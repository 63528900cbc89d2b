package proptest

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/dstgen/dstgen/runtime"
)

// A reach counts how often dialogues came to each kind of act, step and outcome.
type reach map[fmt.Stringer]int

func (r reach) beforeDeed(d deed, _ runtime.State) error {
	acts, _ := d.asActs()
	for _, act := range acts {
		r[act.Kind()]++
	}
	if d.step.Kind != runtime.StepWait {
		r[d.step.Kind]++
	}
	return nil
}

func (r reach) afterTurn(at *trial) error {
	if at.before.Next().Kind == runtime.StepWait {
		r[runtime.StepWait]++
	}
	for _, h := range at.said {
		r[h.Kind()]++
	}
	for _, change := range at.changes {
		r[change.Outcome]++
	}
	return nil
}

func (r reach) String() string {
	return "the dialogues reached" +
		"\nuser acts:   " + countsOf[runtime.UserKind](r) +
		"\nsystem acts: " + countsOf[runtime.SystemKind](r) +
		"\nsteps:       " + countsOf[runtime.StepKind](r) +
		"\noutcomes:    " + countsOf[runtime.Outcome](r)
}

func countsOf[K interface {
	~uint8
	fmt.Stringer
}](r reach) string {
	counts := map[K]int{}
	for key, count := range r {
		if kind, ok := key.(K); ok {
			counts[kind] = count
		}
	}
	var texts []string
	for _, kind := range slices.Sorted(maps.Keys(counts)) {
		texts = append(texts, fmt.Sprint(kind, " ", counts[kind]))
	}
	return strings.Join(texts, ", ")
}

// complete steers more dialogues towards each kind that is allowed and hasn't been reached,
// as may happen in a short run or a large schema. It fails if even those don't get there.
func (r reach) complete(tb testing.TB, p play, goals []goal) {
	tb.Helper()
	const batch, mostBatches = 20, 200
	parameters := testParameters(tb)
	parameters.MinSuccessfulTests = batch
	for _, g := range goals {
		p.steer = g.steer
		for i := 0; i < mostBatches && r[g.kind] == 0; i++ {
			if !p.run(tb, parameters) {
				return
			}
		}
		if r[g.kind] == 0 {
			tb.Error(violation("the dialogues reach all that the schema allows", fmt.Errorf("none came to the %T %[1]v", g.kind)))
			return
		}
	}
}
