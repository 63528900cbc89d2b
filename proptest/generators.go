package proptest

import (
	"github.com/leanovate/gopter"

	"github.com/dstgen/dstgen/runtime"
)

// Hypotheses generates each kind of [runtime.Hypothesis] that [Dialogues] has for a schema.
func Hypotheses(schema *runtime.Schema) gopter.Gen {
	blank := runtime.NewState(schema)
	return func(p *gopter.GenParameters) *gopter.GenResult {
		return gopter.NewGenResult(newScene(p.Rng, blank).hypothesis(nil), func(v any) gopter.Shrink {
			return oneByOne(simplerHypotheses(v.(runtime.Hypothesis)))
		})
	}
}

// SystemActs generates each kind of [runtime.SystemAct] that a schema has.
func SystemActs(schema *runtime.Schema) gopter.Gen {
	blank := runtime.NewState(schema)
	return func(p *gopter.GenParameters) *gopter.GenResult {
		return gopter.NewGenResult(newScene(p.Rng, blank).systemAct(), gopter.NoShrinker)
	}
}

const mostTurns = 16

// Dialogues generates a [Dialogue] that a state like start accepts.
//
// Each is about a few slots and values, so that they meet often. The bot mostly
// follows the next step and the user mostly answers it, so that intents reach
// their calls. The rest is noise: empty turns, many values for one slot, ties,
// and confidences of 0, of 1 and at the very limits of the state's settings.
//
// If the schema has a list, a range, a format or a rule between slots, users also
// guess, remove values, overfill lists and name records that aren't there.
func Dialogues(start runtime.State) gopter.Gen {
	return func(p *gopter.GenParameters) *gopter.GenResult {
		s := newScene(p.Rng, start.Clone())
		d := make(Dialogue, 1+p.Rng.Intn(mostTurns))
		for i := range d {
			d[i] = s.turn()
		}
		return gopter.NewGenResult(d, func(v any) gopter.Shrink { return shrinkDialogue(v.(Dialogue)) })
	}
}
